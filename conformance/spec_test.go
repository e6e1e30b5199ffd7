package conformance_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/agenticgraph/agentic-graph/conformance"
	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/kit"
)

var update = flag.Bool("update", false, "write the rules of SPEC.md again")

var loadKit = sync.OnceValues(func() (*kit.Kit, []error) { return kit.Load(conformance.Files()) })

func TestEveryCaseIsSoundAndEveryRuleHasOne(t *testing.T) {
	k, problems := loadKit()
	for _, problem := range slices.Concat(problems, k.Gaps()) {
		t.Error(problem)
	}
}

func TestEveryCodeOfTheStandardHasACase(t *testing.T) {
	k, _ := loadKit()
	for _, group := range diag.Groups {
		for _, code := range group.Codes {
			expects := func(c *kit.Case) bool { return slices.Contains(c.Codes, code.ID) }
			if !strings.HasPrefix(code.ID, "LN") && !slices.ContainsFunc(k.Cases, expects) {
				t.Errorf("no case expects %s", code.ID)
			}
		}
	}
}

func TestSpecHoldsTheRules(t *testing.T) {
	const path, marker = "../SPEC.md", "<!-- The rest is written from conformance/rules by: go test ./conformance -update -->\n"
	written, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	preface, _, _ := strings.Cut(string(written), marker)
	want := preface + marker + rulesInMarkdown()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if string(written) != want {
		t.Error("SPEC.md is out of date; run: go test ./conformance -update")
	}
}

func rulesInMarkdown() string {
	k, _ := loadKit()
	var contents []string
	var body strings.Builder
	for _, topic := range k.Topics {
		anchor := strings.NewReplacer(" ", "-", ",", "", "`", "", "'", "", ":", "").Replace(strings.ToLower(topic.Title))
		contents = append(contents, fmt.Sprintf("[%s](#%s)", topic.Title, anchor))
		fmt.Fprintf(&body, "\n## %s\n\n", topic.Title)
		for _, r := range topic.Rules {
			fmt.Fprintf(&body, "- **%s** (level %d, %s, %s) %s\n", r.ID, r.Level, r.Strength, r.Source(), strings.TrimSpace(r.Text))
			if r.Ruling != "" {
				fmt.Fprintf(&body, "  *Why:* %s\n", strings.TrimSpace(r.Ruling))
			}
			if r.Untestable != "" {
				fmt.Fprintf(&body, "  *No case:* %s\n", strings.TrimSpace(r.Untestable))
			}
		}
	}
	return "\n" + strings.Join(contents, " ·\n") + "\n" + body.String()
}
