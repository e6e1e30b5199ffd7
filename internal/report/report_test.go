package report

import (
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// render underlines the word HERE.
func render(text string, colour bool) []string {
	file := source.NewFile("", []byte(text))
	at := file.Pos(strings.Index(file.Text, "HERE"))
	var out strings.Builder
	write(&out, file, []ags.Finding{{
		Code: "AG001", Severity: "error", Message: "a\x1b[2J\nb", File: "f",
		Line: at.Line, Column: at.Column, EndLine: at.Line, EndColumn: at.Column + 4,
	}}, colour)
	return strings.Split(out.String(), "\n")
}

func TestUnderlineStandsBeneathItsText(t *testing.T) {
	for before, width := range map[string]int{"\ufeffa: ": 3, "x\r\n\té: ": 7, "名前: ": 6, "e\u0301 ": 2, "\x1b ": 5} {
		lines := render(before+"HERE after\r\nnext", false)
		if want := "      | " + strings.Repeat(" ", width) + "^^^^"; lines[2] != want || !strings.HasSuffix(lines[1], "HERE after") {
			t.Errorf("after %q:\n%s", before, strings.Join(lines, "\n"))
		}
	}
}

func TestALongLineIsClipped(t *testing.T) {
	lines := render(strings.Repeat("é", 5000)+"HERE"+strings.Repeat("z", 5000), false)
	shown := []rune(lines[1])
	at := strings.IndexByte(lines[2], '^')
	if len(shown) > window+10 || string(shown[at:at+4]) != "HERE" || strings.Count(lines[1], "…") != 2 {
		t.Error(strings.Join(lines, "\n"))
	}
}

func TestOnlyOurOwnEscapesReachTheTerminal(t *testing.T) {
	if plain := strings.Join(render("\x1b[2J HERE", false), "\n"); strings.Contains(plain, "\x1b") {
		t.Errorf("%q", plain)
	}
	if lines := render("HERE", true); !strings.Contains(lines[2], "\x1b[1;31m^^^^\x1b[0m") {
		t.Errorf("%q", lines)
	}
}
