// Command ags-run plans and runs graphs of the Agentic Graph Specification 1.0.
package main

import (
	"os"

	"github.com/agenticgraph/agentic-graph/internal/runcli"
)

func main() { os.Exit(runcli.Main(os.Args[1:])) }
