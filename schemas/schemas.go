// Package schemas holds JSON Schemas (draft 2020-12) for AGS 1.0 graphs and
// run records. They accept and reject the same documents as the schemas that
// the standard publishes.
package schemas

import _ "embed" // for the schema files

var (
	//go:embed graph.schema.json
	graph string
	//go:embed run.schema.json
	run string
)

// Graph returns a copy of the schema of a graph document.
func Graph() []byte { return []byte(graph) }

// Run returns a copy of the schema of a run record.
func Run() []byte { return []byte(run) }
