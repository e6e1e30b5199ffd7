package explain

import (
	"errors"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/refs"
)

// load reads a graph beside which lies the one that LN001 speaks of.
func load(graph string) (*ags.Document, error) {
	beside := map[string]string{"example.agraph.yaml": graph, "review.agraph.yaml": Of("AG115").Right}
	return ags.Loader(func(name string) ([]byte, error) {
		if beside[name] == "" {
			return refs.ReadFile(name)
		}
		return []byte(beside[name]), nil
	}).Load("example.agraph.yaml")
}

func findings(t *testing.T, graph string) []ags.Finding {
	doc, err := load(graph)
	if invalid, ok := errors.AsType[*ags.InvalidError](err); ok {
		return invalid.Findings
	} else if err != nil {
		t.Fatal(err)
	}
	return doc.Validate()
}

func TestEveryCodeIsExplained(t *testing.T) {
	count := 0
	for _, group := range diag.Groups {
		for _, code := range group.Codes {
			count++
			t.Run(code.ID, func(t *testing.T) {
				switch entry := Of(code.ID); {
				case group.Title == "During a run":
					if !strings.HasPrefix(entry.Text, "Cause: ") || !strings.Contains(entry.Text, "\n\nRemedy: ") {
						t.Errorf("no cause and remedy in %q", entry.Text)
					}
				case entry.Text == "" || entry.Wrong == "":
					t.Error("no text and example")
				case group.Title == "Before a run":
					checkRuns(t, code.ID, entry)
				default:
					checkGraphs(t, code.ID, entry)
				}
			})
		}
	}
	if len(entries()) != count {
		t.Errorf("%d entries for %d codes", len(entries()), count)
	}
}

func checkGraphs(t *testing.T, id string, entry Entry) {
	if found := findings(t, entry.Wrong); len(found) != 1 || found[0].Code != id {
		t.Errorf("the wrong graph draws %v:\n%s", found, entry.Wrong)
	}
	if found := findings(t, entry.Right); len(found) > 0 {
		t.Errorf("the right graph draws %v:\n%s", found, entry.Right)
	}
}

// checkRuns starts the two graphs in the way that the entry's text says.
func checkRuns(t *testing.T, id string, entry Entry) {
	options, run := harness.Options{Workspace: t.TempDir()}, harness.RunOptions{DryRun: true}
	switch id {
	case "AG301":
		run.DryRun = false // which would make the param up
	case "AG302":
		run.Params = map[string]any{"audience": "admins"}
	case "AG303":
		options.Level = new(1)
	}
	h, err := harness.New(options)
	if err != nil {
		t.Fatal(err)
	}
	for graph, want := range map[string]string{entry.Wrong: id, entry.Right: ""} {
		doc, err := load(graph)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if _, err := h.Run(t.Context(), doc, run); err != nil {
			got = err.Error()
			if refused, ok := errors.AsType[*harness.RefusedError](err); ok {
				got = refused.Code
			}
		}
		if got != want || len(doc.Validate()) > 0 {
			t.Errorf("got %q and %v, want %q, for:\n%s", got, doc.Validate(), want, graph)
		}
	}
}
