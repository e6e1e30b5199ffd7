package main

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
)

func TestGeneratedGraphsAreValid(t *testing.T) {
	for name, text := range map[string]string{
		"chain": chain.graph(50, task), "fan": fan.graph(50, task), "layers": layers.graph(50, task), "maps": nestedMaps(50),
	} {
		doc, err := ags.Parse("g.yaml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		plan, err := doc.Plan()
		if err != nil {
			t.Fatal(err)
		}
		nodes := 0
		for _, scope := range plan.Scopes {
			nodes += len(scope.Steps)
		}
		if nodes != 50 {
			t.Errorf("%s has %d nodes", name, nodes)
		}
	}
}

func TestEachRefusalNamesItsLimit(t *testing.T) {
	b := &bench{dir: t.TempDir()}
	for i, h := range hostiles {
		if h.says == "" {
			continue
		}
		doc, err := ags.Load(b.writeHostile(i))
		if err == nil {
			_, err = doc.Plan()
		}
		invalid, ok := errors.AsType[*ags.InvalidError](err)
		if !ok || len(invalid.Findings) > 25 ||
			!slices.ContainsFunc(invalid.Findings, func(f ags.Finding) bool { return strings.Contains(f.Message, h.says) }) {
			t.Errorf("%s: want a short refusal that says %q, got %.500v", h.name, h.says, err)
		}
	}
}
