package harness_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
)

// A run that needs a person returns its questions. With a store from package
// sqlite, the answer and the resume could come from other processes.
func Example() {
	graph := &ags.Graph{
		ID: "order", Title: "Order paper", Objective: "Find out how much paper to order.",
		Entrypoints: []string{"ask"},
		Nodes: []ags.Node{{
			ID: "ask", Type: "gate", Title: "Ask the office", Description: "How many boxes?",
			Gate: &ags.Gate{Mode: "input", Collect: []ags.Param{{Name: "boxes", Type: "integer", Description: "Boxes of paper."}}},
		}},
		Outputs: []ags.GraphOutput{{Name: "boxes", Type: "integer", Description: "The order.", From: "nodes.ask.outputs.boxes"}},
	}
	document, err := graph.Document()
	if err != nil {
		log.Fatal(err)
	}
	h, err := harness.New(harness.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := h.Run(context.Background(), document, harness.RunOptions{ID: "first"})
	if err != nil {
		log.Fatal(err)
	}
	question := result.Questions[0]
	fmt.Println(result.Record.Status, question.Prompt)

	fmt.Println(h.Answer("first", question.ID, harness.Answer{Values: map[string]any{"boxes": "some"}}))
	fmt.Println(h.Answer("first", question.ID, harness.Answer{Values: map[string]any{"boxes": 4}}))
	if result, err = h.Resume(context.Background(), "first", harness.ResumeOptions{}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Record.Status, result.Outputs["boxes"])
	// Output:
	// awaiting_human How many boxes?
	// ask: field boxes: want an integer, got the string "some"
	// <nil>
	// succeeded 4
}

// shouter is an agent that needs no model.
type shouter struct{}

func (shouter) Profile() harness.Profile {
	return harness.Profile{Models: []harness.Model{{Tier: "standard", Name: "shouter"}}}
}

func (shouter) Work(_ context.Context, task *harness.Task) (harness.Outcome, error) {
	return harness.Outcome{Outputs: map[string]any{"loud": strings.ToUpper(task.Inputs["word"].(string))}}, nil
}

func ExampleAgent() {
	document, err := ags.Parse("shout.yaml", []byte(`
ags_version: "1.0"
kind: AgenticGraph
id: shout
title: Shout
objective: Be heard.
entrypoints: [shout]
nodes:
  shout:
    title: Shout
    description: Say the word loudly.
    inputs: {word: {type: string, description: A word., value: hello}}
    outputs: {loud: {type: string, description: "The word, louder."}}
    success: {criteria: [{id: heard, kind: external, description: It can be heard., check: ear}]}
`))
	if err != nil {
		log.Fatal(err)
	}
	h, err := harness.New(harness.Options{
		Agent: shouter{},
		Checkers: map[string]harness.Checker{
			"ear": func(_ context.Context, c harness.Check) (bool, string, error) {
				return c.Outputs["loud"] == "HELLO", fmt.Sprint("heard ", c.Outputs["loud"]), nil
			},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := h.Run(context.Background(), document, harness.RunOptions{ID: "r"}); err != nil {
		log.Fatal(err)
	}
	history, err := h.History("r")
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range history {
		fmt.Println(strings.TrimSpace(event.Kind + " " + event.Status + " " + event.Detail))
	}
	// Output:
	// run_started
	// node_started running
	// attempt_started
	// criterion_evaluated passed heard HELLO
	// attempt_ended succeeded
	// node_ended succeeded
	// run_finished succeeded
}
