// Command ags-conformance tests implementations of the Agentic Graph Specification 1.0.
package main

import (
	"os"

	"github.com/agenticgraph/agentic-graph/internal/kitcli"
)

func main() { os.Exit(kitcli.Main(os.Args[1:])) }
