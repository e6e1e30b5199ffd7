package draw

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// WriteMermaid writes a flowchart. Its nodes are numbered, since an id of the
// graph may be a keyword of Mermaid.
func (r *Review) WriteMermaid(w io.Writer) error {
	m := mermaid{pen: newPen(w), classes: map[string][]string{}}
	m.printf("%%%%{init: {\"flowchart\": {\"wrappingWidth\": 640}}}%%%%\nflowchart TB\n")
	m.frame(r.unfold(), "  ")
	m.printf("  summary[\"<b>%s</b><br>%s\"]\n", mermaidText(text.Line(r.GraphID+": "+r.Title)), mermaidLines(r.plainSummary()))
	m.classes["about"] = []string{"summary"}
	for _, class := range []struct{ name, style string }{
		{"task", "fill:#fff,stroke:#8d96a8,color:#1a2030"},
		{"gate", "fill:#fff6e2,stroke:#96580a,color:#1a2030"},
		{"decision", "fill:#f6f1ff,stroke:#7040c4,color:#1a2030"},
		{"container", "fill:#e7f5f6,stroke:#0c7079,color:#1a2030"},
		{"body", "fill:none,stroke:#0c7079"},
		{"about", "fill:#f5f6f9,stroke:#d0d5df,color:#1a2030,text-align:left"},
		{"critical", "stroke:#2f5fe0,stroke-width:3px"},
	} {
		if members := m.classes[class.name]; members != nil {
			m.printf("  classDef %s %s\n  class %s %[1]s\n", class.name, class.style, strings.Join(members, ","))
		}
	}
	return m.Flush()
}

type mermaid struct {
	pen
	classes map[string][]string
}

func (m mermaid) frame(f *frame, indent string) {
	for _, c := range f.cards {
		if c.inside == nil {
			m.card(c, indent)
			continue
		}
		// Mermaid leaves no room for a subgraph's long title, so the container is a node in it.
		m.printf("%ssubgraph s%d[\" \"]\n", indent, c.number)
		m.classes["body"] = append(m.classes["body"], fmt.Sprint("s", c.number))
		m.card(c, indent+"  ")
		m.frame(c.inside, indent+"  ")
		for _, first := range c.inside.firstCards() {
			m.printf("%s  n%d -.- n%d\n", indent, c.number, first.number)
		}
		m.printf("%send\n", indent)
	}
	for _, l := range f.links {
		from, arrow := fmt.Sprint("n", f.cards[l.from].number), "-->"
		if f.cards[l.from].inside != nil {
			from = "s" + from[1:]
		}
		if f.critical && l.critical {
			arrow = "==>"
		} else if l.Kind != "sequence" {
			arrow = "-.->"
		}
		if caption := l.plainCaption(); caption != nil {
			arrow += `|"` + mermaidLines(caption) + `"|`
		}
		m.printf("%s%s %s n%d\n", indent, from, arrow, f.cards[l.to].number)
	}
}

func (m mermaid) card(c *card, indent string) {
	name, class, shape := fmt.Sprint("n", c.number), c.Type, `("%s")`
	switch c.Type {
	case "task":
	case "gate":
		shape = `(["%s"])`
	case "decision":
		shape = `{{"%s"}}`
	default:
		class, shape = "container", `[["%s"]]`
	}
	title, rest := c.plainLines()
	label := mermaidText(c.heading()) + "<br><b>" + mermaidLines(title) + "</b>"
	if rest != nil {
		label += "<br>" + mermaidLines(rest)
	}
	m.printf("%s%s"+shape+"\n", indent, name, label)
	m.classes[class] = append(m.classes[class], name)
	if c.critical {
		m.classes["critical"] = append(m.classes["critical"], name)
	}
}

func mermaidLines(lines []string) string {
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = mermaidText(line)
	}
	return strings.Join(escaped, "<br>")
}

// Mermaid acts on these even within quotes.
var mermaidWords = strings.NewReplacer("direction", "#100;irection", "www.", "www#46;")

// Mermaid 11 finds its line breaks, maths, icons and placeholders even among character codes.
var mermaidPairs = map[[2]rune]bool{{'\\', 'n'}: true, {'$', '$'}: true, {':', 'f'}: true, {'ﬂ', '°'}: true, {'¶', 'ß'}: true}

// mermaidText writes as a character code all that Mermaid could read as its own
// syntax, or as Markdown, HTML, maths or an icon.
func mermaidText(s string) string {
	var b strings.Builder
	runes := []rune(s)
	isWord := func(i int) bool {
		return i >= 0 && i < len(runes) && unicode.In(runes[i], unicode.L, unicode.N, unicode.M)
	}
	for i, r := range runes {
		if i > 0 && mermaidPairs[[2]rune{runes[i-1], r}] {
			b.WriteString("#8288;") // a word joiner, which is not seen
		}
		startsList := i > 0 && unicode.IsDigit(runes[i-1]) && !isWord(i+1) && (r == '.' || r == ')')
		switch {
		case isWord(i), r == '_' && isWord(i-1) && isWord(i+1), strings.ContainsRune(" ,/('?·→•…", r),
			i > 0 && !startsList && strings.ContainsRune(".)-+!", r):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return mermaidWords.Replace(b.String())
}
