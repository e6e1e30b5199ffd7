// This program builds a graph in Go, and runs it with Go functions as its handlers.
package main

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
)

func step(id, from string, after ...string) ags.Node {
	return ags.Node{
		ID: id, Title: id, Description: "Do the step " + id + ".", DependsOn: after,
		Inputs:  []ags.Input{{Name: "in", Type: "any", Description: "What to work on.", From: from}},
		Outputs: []ags.Output{{Name: "out", Type: "any", Description: "The result."}},
		Extra:   ags.Extra{"x-agsrun-handler": map[string]any{"function": id}},
	}
}

func main() {
	doc := must((&ags.Graph{
		ID: "words", Title: "Count words", Objective: "Count the words of a text.", Entrypoints: []string{"split"},
		Params:  []ags.Param{{Name: "text", Type: "text", Description: "The text."}},
		Nodes:   []ags.Node{step("split", "params.text"), step("count", "nodes.split.outputs.out", "split")},
		Outputs: []ags.GraphOutput{{Name: "words", Type: "integer", Description: "How many.", From: "nodes.count.outputs.out"}},
	}).Document())
	h := must(harness.New(harness.Options{Handlers: map[string]harness.Handler{
		"split": func(_ context.Context, call harness.HandlerCall) (map[string]any, error) {
			return map[string]any{"out": strings.Fields(call.Inputs["in"].(string))}, nil
		},
		"count": func(_ context.Context, call harness.HandlerCall) (map[string]any, error) {
			return map[string]any{"out": len(call.Inputs["in"].([]any))}, nil
		},
	}}))
	result := must(h.Run(context.Background(), doc, harness.RunOptions{Params: map[string]any{"text": "plan first, then trust"}}))
	fmt.Println(result.Record.Status, result.Outputs)
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}
