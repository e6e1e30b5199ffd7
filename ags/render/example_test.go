package render_test

import (
	"bytes"
	"fmt"
	"log"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/ags/render"
)

func ExampleText() {
	doc, err := ags.Parse("note.agraph.yaml", []byte(`
ags_version: "1.0"
kind: AgenticGraph
id: note
title: Write a note
objective: A note exists.
entrypoints: [draft]
nodes:
  draft: {title: Draft it, description: Write three lines., constraints: {max_total_tokens: 50000}}
`))
	if err != nil {
		log.Fatal(err)
	}
	plan, err := doc.Plan()
	if err != nil {
		log.Fatal(err)
	}
	var out bytes.Buffer
	models := []render.Model{{Tier: "standard", Name: "my-model", MaxUSDPerMillion: new(10.0)}}
	if err := render.Text(&out, plan, render.Options{Models: models}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Split(out.String(), "\n\n")[2])
	// Output:
	// Nodes, in order (* on the critical path)
	// *  1. draft: Draft it
	//       task, standard → my-model, at most $0.50
}
