// Package report prints findings for people, each above its underlined source line.
package report

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A longer line is cut to this many characters around the place.
const window = 140

var colours = map[string]string{diag.Error: "1;31", diag.Warning: "1;33", diag.Info: "1;36"}

// Findings prints the findings of one text. That is a Document's Source, or an
// InvalidError's. It uses colour if w is a terminal and NO_COLOR is not set.
func Findings(w io.Writer, src []byte, findings []ags.Finding) {
	if len(findings) == 0 {
		return
	}
	file, isFile := w.(*os.File)
	colour := isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	write(w, source.NewFile("", src), findings, colour)
}

func write(w io.Writer, file *source.File, findings []ags.Finding, colour bool) {
	paint := func(code, s string) string {
		if !colour {
			return s
		}
		return "\x1b[" + code + "m" + s + "\x1b[0m"
	}
	out := bufio.NewWriter(w)
	for _, f := range findings {
		tint := colours[f.Severity]
		fmt.Fprintf(out, "%s %s %s\n", paint("1", fmt.Sprintf("%s:%d:%d:", text.Line(f.File), f.Line, f.Column)),
			paint(tint, f.Severity+" "+f.Code+":"), text.Line(f.Message))
		if before, marked, after := excerpt(file, f); strings.TrimSpace(before+marked+after) != "" {
			fmt.Fprintf(out, "%5d | %s\n", f.Line, strings.TrimRight(before+marked+after, " "))
			fmt.Fprintf(out, "%*s | %s%s\n", max(5, len(strconv.Itoa(f.Line))), "",
				strings.Repeat(" ", cells(before)), paint(tint, strings.Repeat("^", max(1, cells(marked)))))
		}
	}
	_ = out.Flush() // as with any write to a terminal, nothing can be done
}

// excerpt returns a finding's first line in three parts, ready to print.
func excerpt(file *source.File, f ags.Finding) (before, marked, after string) {
	lineEnd := file.Offset(f.Line, math.MaxInt)
	first := max(1, min(f.Column-window/2, file.Pos(lineEnd).Column-window))
	from, to := file.Offset(f.Line, first), file.Offset(f.Line, first+window)
	start := file.Offset(f.Line, f.Column)
	end := max(start, min(file.Offset(f.EndLine, f.EndColumn), to))

	show := func(from, to int) string { return text.Safe(strings.ReplaceAll(file.Text[from:to], "\t", "    ")) }
	before, marked, after = show(from, start), show(start, end), show(end, max(end, to))
	if first > 1 {
		before = "…" + before
	}
	if to < lineEnd {
		after += "…"
	}
	return before, marked, after
}

// cells returns how wide s is on a terminal.
func cells(s string) (n int) {
	for _, r := range s {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
