package conformance_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/diag"
)

func fixtures(t *testing.T, folder string) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, "*.agraph.*"))
	if len(paths) == 0 {
		t.Fatalf("%s holds no fixtures", folder)
	}
	return paths
}

func findingsOf(t *testing.T, path string) []ags.Finding {
	t.Helper()
	doc, err := ags.Load(path)
	if invalid := (*ags.InvalidError)(nil); errors.As(err, &invalid) {
		return invalid.Findings
	} else if err != nil {
		t.Fatal(err)
	}
	return doc.Validate()
}

func TestEachInvalidFixtureDrawsItsCodeAlone(t *testing.T) {
	covered := map[string]bool{}
	for _, path := range fixtures(t, "invalid") {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		first, _, _ := strings.Cut(string(data), "\n")
		code, ok := strings.CutPrefix(strings.TrimSpace(first), "# EXPECT: ")
		if !ok || !strings.HasPrefix(filepath.Base(path), strings.ToLower(code)+"-") {
			t.Errorf("%s must start with # EXPECT: and the code in its name", path)
		}
		covered[code] = true
		if found := findingsOf(t, path); len(found) != 1 || found[0].Code != code {
			t.Errorf("%s: want only %s, got %v", path, code, found)
		}
	}
	for _, group := range diag.Groups {
		for _, code := range group.Codes {
			if strings.HasPrefix(code.ID, "AG") && !strings.HasPrefix(code.ID, "AG3") && !covered[code.ID] {
				t.Errorf("%s has no fixture", code.ID)
			}
		}
	}
}

func TestValidFixturesDrawNothing(t *testing.T) {
	for _, path := range fixtures(t, "valid") {
		for _, f := range findingsOf(t, path) {
			t.Error(f)
		}
	}
}
