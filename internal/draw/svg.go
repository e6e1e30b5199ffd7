package draw

import (
	"bufio"
	_ "embed"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// CSS styles a picture, in light and dark.
//
//go:embed picture.css
var CSS string

// A pen writes lines, and keeps the first error for Flush.
type pen struct{ *bufio.Writer }

func newPen(w io.Writer) pen { return pen{bufio.NewWriter(w)} }

func (p pen) printf(format string, args ...any) { _, _ = fmt.Fprintf(p, format, args...) }

// escape also replaces what XML cannot hold.
func escape(s string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(s))
	return b.String()
}

// WriteSVG writes one element to put in a page that has [CSS]. It has no style,
// script or id of its own.
func (p *Picture) WriteSVG(w io.Writer) error {
	out := newPen(w)
	openSVG(out, p.Width, p.Height)
	p.paint(out)
	out.printf("</svg>\n")
	return out.Flush()
}

func openSVG(out pen, width, height int) {
	out.printf(`<svg xmlns="http://www.w3.org/2000/svg" class="ags-plan" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n", width, height)
}

// paint puts edges over containers, and under labels and cards.
func (p *Picture) paint(out pen) {
	for _, b := range p.Boxes {
		if b.Header > 0 {
			b.paint(out)
		}
	}
	for _, labelled := range []bool{false, true} {
		for _, e := range p.Edges {
			if (e.Label != nil) == labelled {
				e.paint(out)
			}
		}
	}
	for _, b := range p.Boxes {
		if b.Header == 0 {
			b.paint(out)
		}
	}
}

func classIf(applies bool, class string) string {
	if applies {
		return " " + class
	}
	return ""
}

func (b Box) paint(out pen) {
	classes := b.Type + classIf(b.Tier != "", "tier-"+b.Tier) + classIf(b.Header > 0, "open") + classIf(b.Critical, "critical") +
		classIf(!b.card.Reachable, "aside") + classIf(b.card.unserved, "unserved")
	out.printf(`<g class="node %s" data-path="%s" data-type="%s"`, escape(classes), escape(b.Path), escape(b.Type))
	if first := b.card.Node.path; first != b.Path {
		out.printf(` data-first-use="%s"`, escape(first))
	}
	out.printf("><title>%s: %s</title>", escape(b.Path), escape(text.Line(b.card.Title)))
	out.printf(`<rect class="card" x="%d" y="%d" width="%d" height="%d" rx="10"/>`, b.X, b.Y, b.W, b.H)
	if b.Header > 0 {
		out.printf(`<rect class="body" x="%d" y="%d" width="%d" height="%d" rx="6"/>`, b.X+6, b.Y+b.Header, b.W-12, b.H-b.Header-6)
	}
	for _, t := range b.Texts {
		t.paint(out)
	}
	left := b.X + b.W - badgeInset
	out.printf(`<g class="badge"><rect x="%d" y="%d" width="76" height="18" rx="9"/><text x="%d" y="%d"></text></g></g>`+"\n", left, b.Y-9, left+38, b.Y+4)
}

func (t Text) paint(out pen) {
	out.printf(`<text class="%s" x="%d" y="%d">%s</text>`, t.Class, t.X, t.Y, escape(t.Text))
}

func (e Edge) paint(out pen) {
	out.printf(`<g class="edge %s" data-from="%s" data-to="%s" data-scope="%s">`, escape(e.Kind+classIf(e.Critical, "critical")), escape(e.From), escape(e.To), escape(e.Scope))
	out.printf(`<path class="line" d="%s"/><path class="arrow" d="%s"/>`, e.D, e.Arrow)
	if e.Label != nil {
		out.printf(`<title>%s</title><rect class="label" x="%d" y="%d" width="%d" height="%d" rx="6"/>`, escape(e.caption), e.LabelX, e.LabelY, e.LabelW, e.LabelH)
	}
	for i, line := range e.Label {
		Text{"caption", line, e.LabelX + e.LabelW/2, e.LabelY + 14*(i+1)}.paint(out)
	}
	out.printf("</g>\n")
}

// WriteSVG writes a file that stands alone: the picture, with the summary and
// the asks beside it.
func (r *Review) WriteSVG(w io.Writer) error {
	const panel, inset = 420, 26
	picture := Layout(r, Full)
	side := &face{spot: spot{h: 18}}
	set := func(class string, f font, lineHeight float64, line string) {
		side.set(class, inset, lineHeight, wrap(line, f, panel-2*inset, 0))
	}
	heading := func(class, title string) {
		side.h += 12
		set(class, smallFont, 16, strings.ToUpper(title))
		side.h++
	}
	set("id", codeFont, 16, text.Line(r.GraphID))
	set("headline", sans(19*1.07), 25, text.Line(r.Title))
	side.h += 4
	for _, fact := range r.summary() {
		heading("heading", fact.Name)
		for _, value := range fact.Values {
			set("value"+classIf(fact.Name == criticalRow, "critical"), sans(13), 18, value)
		}
	}
	for _, group := range r.askGroups() {
		heading("heading "+askVerbs[group.Kind], group.Title)
		if len(group.Asks) == 0 {
			set("value", sans(13), 18, "nothing")
		}
		for _, ask := range group.Asks {
			side.h += 2
			side.texts = append(side.texts, Text{"fact", "•", inset, px(side.h + 15)})
			how := smallFont.width(ask.How)
			side.texts = append(side.texts, Text{"how", ask.How, panel - inset, px(side.h + 15)})
			side.set("ask", inset+12, 15, wrap(oneLine(ask.Thing()), codeFont, max(panel-2*inset-22-how, 100), 0))
		}
	}
	for _, note := range r.Notes {
		side.h += 12
		set("fact", factFont, 16, text.Line(note))
	}

	out := newPen(w)
	width, height := panel+picture.Width+margin, max(picture.Height, px(side.h)+inset)
	openSVG(out, width, height)
	out.printf("<title>%s</title>\n<style>\n%s</style>\n", escape(text.Line(r.Title)), CSS)
	out.printf(`<rect class="paper" width="%d" height="%d"/><rect class="panel" width="%d" height="%[2]d"/>`+"\n", width, height, panel)
	for _, t := range side.texts {
		t.paint(out)
	}
	out.printf("\n"+`<g transform="translate(%d)">`+"\n", panel+margin/2)
	picture.paint(out)
	out.printf("</g>\n</svg>\n")
	return out.Flush()
}
