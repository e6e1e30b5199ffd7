package kitcli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// writeText prints what did not pass, or with traffic all cases, and then the totals.
func writeText(w io.Writer, r *kit.Report, quiet bool) {
	unsupported, known := map[string]int{}, 0
	for _, o := range r.Outcomes {
		switch {
		case o.Traffic != nil:
			writeOutcome(w, r, o)
		case o.Known != "":
			known++
		case o.Result == kit.Unsupported:
			unsupported[o.Problems[0]]++
		case o.Result != kit.Passed && !quiet:
			writeOutcome(w, r, o)
		}
	}
	for _, why := range slices.Sorted(maps.Keys(unsupported)) {
		fmt.Fprintf(w, "UNSUPPORTED in %s: %s\n", text.Count(unsupported[why], "case"), text.Line(why))
	}
	for _, stale := range r.Stale {
		fmt.Fprintln(w, "STALE", text.Line(stale))
	}
	fmt.Fprintf(w, "\n%s, tested for level %d\n\n", title(r), r.Tested)
	writeTotals(w, r)
	if known > 0 {
		fmt.Fprintf(w, "Known not to pass: %d.\n", known)
	}
	fmt.Fprintf(w, "Level earned: %s (declared: %d)", r.EarnedText(), r.Implementation.Level)
	if len(r.NotRun) > 0 {
		fmt.Fprintf(w, ", with %s of the standard not run", text.Count(len(r.NotRun), "case"))
	}
	fmt.Fprintln(w, ".")
}

func title(r *kit.Report) string {
	return text.Line(r.Implementation.Name + " " + r.Implementation.Version)
}

func writeOutcome(w io.Writer, r *kit.Report, o *kit.Outcome) {
	fmt.Fprintf(w, "%s %s (level %d, %s)\n", strings.ToUpper(o.Result), o.Name, o.Level, o.Basis)
	for line := range strings.Lines(text.Safe(strings.Join(append(slices.Clone(o.Traffic), o.Explain(r.Rules)), "\n"))) {
		fmt.Fprintln(w, "   ", strings.TrimSuffix(line, "\n"))
	}
}

func writeTotals(w io.Writer, r *kit.Report) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\tpassed\tfailed\terrored\tunsupported\ttotal\t")
	row := func(name string, t kit.Tally) {
		if t.Total > 0 {
			fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t\n", name, t.Passed, t.Failed, t.Errored, t.Unsupported, t.Total)
		}
	}
	for level := range kit.HighestLevel + 1 {
		row(fmt.Sprint("level ", level), r.Tally(kit.Standard, level))
	}
	row("rulings", r.Tally(kit.Ruling, -1))
	_ = table.Flush()
	fmt.Fprintln(w)
}

// writeComparison prints reports side by side, as a Markdown table.
func writeComparison(w io.Writer, reports []*kit.Report) {
	fmt.Fprintln(w, "| Implementation | Declares | Earns | Level 0 | Level 1 | Level 2 | Level 3 | Rulings |")
	fmt.Fprintln(w, strings.Repeat("| --- ", 8)+"|")
	for _, r := range reports {
		cells := []string{strings.ReplaceAll(title(r), "|", `\|`), fmt.Sprint(r.Implementation.Level), r.EarnedText()}
		for level := range kit.HighestLevel + 1 {
			cells = append(cells, share(r.Tally(kit.Standard, level)))
		}
		fmt.Fprintf(w, "| %s | %s |\n", strings.Join(cells, " | "), share(r.Tally(kit.Ruling, -1)))
	}
}

// share gives the cases passed out of those that the adapter could put.
func share(t kit.Tally) string {
	switch {
	case t.Total == 0:
		return "-"
	case t.Unsupported > 0:
		return fmt.Sprintf("%d/%d, %d unsupported", t.Passed, t.Total-t.Unsupported, t.Unsupported)
	}
	return fmt.Sprintf("%d/%d", t.Passed, t.Total)
}
