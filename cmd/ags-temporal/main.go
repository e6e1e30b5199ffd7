// Command ags-temporal runs graphs of the Agentic Graph Specification 1.0 on a Temporal cluster.
package main

import (
	"os"

	"github.com/agenticgraph/agentic-graph/internal/temporalcli"
)

func main() { os.Exit(temporalcli.Main(os.Args[1:])) }
