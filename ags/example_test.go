package ags_test

import (
	"fmt"
	"log"

	"github.com/agenticgraph/agentic-graph/ags"
)

func ExampleDocument_Validate() {
	doc, err := ags.Parse("notes.agraph.yaml", []byte(`ags_version: "1.0"
kind: AgenticGraph
id: notes
title: Release notes
objective: Write and review the release notes.
constraints: {max_cost_usd: 2}
entrypoints: [write]
nodes:
  write: {title: Write, description: Write the notes.}
  review: {title: Review, description: Review the notes., depends_on: [wirte]}
`))
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range doc.Validate() {
		fmt.Println(finding)
	}
	// Output:
	// notes.agraph.yaml:10:72: error AG114: "depends_on" names "wirte", but there is no such node; did you mean "write"?
}

func ExampleGraph_Document() {
	graph := &ags.Graph{
		ID: "notes", Title: "Release notes", Objective: "Write the release notes, and have them approved.",
		Entrypoints: []string{"write"},
		Nodes: []ags.Node{{
			ID: "write", Title: "Write", Description: "Write the notes.",
			Failure: &ags.Failure{Retry: &ags.Retry{MaxAttempts: 3}},
		}, {
			ID: "approve", Type: "gate", Title: "Approve", Description: "Approve the notes.",
			DependsOn: []string{"write"}, Gate: &ags.Gate{Mode: "approve"},
		}},
	}
	doc, err := graph.Document()
	if err != nil {
		log.Fatal(err)
	}
	plan, err := doc.Plan()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Order, "level", plan.Level, "at most", plan.WorstCaseExecutions, "executions")
	// Output: [write approve] level 1 at most 4 executions
}

func ExampleGraph_YAML() {
	data, err := ags.Graph{
		ID: "hello", Title: "Hello", Objective: "Greet the reader.",
		Entrypoints: []string{"greet"},
		Nodes:       []ags.Node{{ID: "greet", Title: "Greet", Description: "Say hello.", Extra: ags.Extra{"x-acme-team": "docs"}}},
	}.YAML()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(data))
	// Output:
	// ags_version: "1.0"
	// kind: AgenticGraph
	// id: hello
	// title: Hello
	// objective: Greet the reader.
	// entrypoints:
	//   - greet
	// nodes:
	//   greet:
	//     title: Greet
	//     description: Say hello.
	//     x-acme-team: docs
}
