package draw

import (
	"io"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// WriteDOT writes a graph for Graphviz. Its nodes are named by their paths.
func (r *Review) WriteDOT(w io.Writer) error {
	out := newPen(w)
	out.printf(`digraph plan {
  graph [compound=true, fontname="Helvetica", fontsize=11, labeljust=l, labelloc=b, pad=0.3]
  node [shape=box, style="rounded,filled", fillcolor="#ffffff", color="#8d96a8", fontname="Helvetica", fontsize=11, margin="0.18,0.1"]
  edge [color="#8d96a8", fontname="Helvetica", fontsize=10]
`)
	dotFrame(out, r.unfold(), "  ")
	about := append([]string{""}, wrap(text.Line(r.GraphID+": "+r.Title), fixed, 72, 0)...)
	out.printf("  label=%s\n}\n", dotLines(append(about, r.plainSummary()...)))
	return out.Flush()
}

const dotCritical = `, color="#2f5fe0", penwidth=2`

func dotFrame(out pen, f *frame, indent string) {
	for _, c := range f.cards {
		if c.inside == nil {
			dotCard(out, c, indent)
			continue
		}
		out.printf("%ssubgraph cluster_%d {\n%[1]s  graph [style=rounded, color=\"#0c7079\"]\n", indent, c.number)
		dotCard(out, c, indent+"  ")
		dotFrame(out, c.inside, indent+"  ")
		for _, first := range c.inside.firstCards() {
			out.printf("%s  %q -> %q [style=dotted, arrowhead=none]\n", indent, c.path, first.path)
		}
		out.printf("%s}\n", indent)
	}
	for _, l := range f.links {
		from, to := f.cards[l.from], f.cards[l.to]
		style := map[string]string{"sequence": "solid", "conditional": "dashed", "on_failure": `dashed, color="#c4372f"`, callKind: "dotted"}[l.Kind]
		out.printf("%s%q -> %q [style=%s", indent, from.last().path, to.path, style)
		if from.inside != nil {
			out.printf(", ltail=cluster_%d", from.number)
		}
		if to.inside != nil {
			out.printf(", lhead=cluster_%d", to.number)
		}
		if f.critical && l.critical {
			out.printf(dotCritical)
		}
		if caption := l.plainCaption(); caption != nil {
			out.printf(", label=%s", dotLines(caption))
		}
		out.printf("]\n")
	}
}

// last is the card at which a container's work ends. An edge cannot leave a
// cluster, only a node in it.
func (c *card) last() *card {
	if c.inside != nil {
		for i := len(c.inside.cards) - 1; i >= 0; i-- {
			if inner := c.inside.cards[i]; inner.Critical {
				return inner.last()
			}
		}
	}
	return c
}

func dotCard(out pen, c *card, indent string) {
	title, rest := c.plainLines()
	out.printf("%s%q [label=%s", indent, c.path, dotLines(append(append([]string{c.heading()}, title...), rest...)))
	switch c.Type {
	case "task":
	case "gate":
		out.printf(`, fillcolor="#fff6e2"`)
	case "decision":
		out.printf(`, fillcolor="#f6f1ff"`)
	default:
		out.printf(`, fillcolor="#e7f5f6"`)
	}
	if c.critical {
		out.printf(dotCritical)
	}
	out.printf("]\n")
}

// Graphviz reads entities in a label, and copies into its SVG what XML forbids.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\uFFFE", "\uFFFD", "\uFFFF", "\uFFFD")

// dotLines quotes lines, set flush left. Graphviz limits the length of a string,
// but not that of a sum of them.
func dotLines(lines []string) string {
	var b strings.Builder
	start := 0
	for _, line := range lines {
		if b.Len()-start > 4000 {
			b.WriteString("\" +\n    \"")
			start = b.Len()
		}
		b.WriteString(dotEscapes.Replace(line) + `\l`)
	}
	return `"` + b.String() + `"`
}
