package diag

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the tables of docs/diagnostics.md again")

func TestThePageListsEveryCode(t *testing.T) {
	const (
		path   = "../../docs/diagnostics.md"
		marker = "<!-- The rest is written by: go test ./internal/diag -update -->\n"
	)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(data), "\r\n", "\n")
	want, _, _ := strings.Cut(page, marker)
	want += marker
	for _, group := range Groups {
		want += fmt.Sprintf("\n## %s\n\n| Code | Severity | Meaning |\n| --- | --- | --- |\n", group.Title)
		for _, code := range group.Codes {
			want += fmt.Sprintf("| %s | %s | %s |\n", code.ID, cmp.Or(code.Severity, "by policy"), code.Meaning)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if page != want {
		t.Error("docs/diagnostics.md is out of date; run: go test ./internal/diag -update")
	}
}

func TestTheTableHasTheStandardsCodes(t *testing.T) {
	seen, counts := map[string]bool{}, map[string]int{}
	for _, group := range Groups {
		for _, code := range group.Codes {
			if seen[code.ID] {
				t.Errorf("%s is listed twice", code.ID)
			}
			seen[code.ID] = true
			counts[code.ID[:2]]++
		}
	}
	if counts["AG"] != 47 || counts["RT"] != 19 {
		t.Errorf("got %v, want 47 AG codes and 19 RT codes", counts)
	}
}
