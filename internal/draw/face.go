package draw

import (
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// The fonts and sizes here are those of picture.css.
var (
	titleFont = sans(14 * 1.07)
	factFont  = sans(11.5)
	smallFont = sans(11)
	kindFont  = sans(9.5 * 1.2)
	codeFont  = mono(11)
)

const (
	padding    = 14
	bodyMargin = 22
	badgeInset = 84
	verbWidth  = 48
)

// A face is a card with its text set, relative to its top left corner.
type face struct {
	*card
	spot
	title  []string
	texts  []Text
	header float64
	sheet  *sheet
}

func newFace(c *card, detail Detail) *face {
	f := &face{card: c, spot: spot{w: 300, h: 8}}
	if detail == Brief {
		f.w = 232
	}
	if c.inside != nil {
		f.sheet = newSheet(c.inside, detail)
		f.w = max(f.w, f.sheet.w+2*bodyMargin)
	}
	room, idRoom := f.w-2*padding, f.w-2*padding
	if c.Type != "task" {
		kind := strings.ToUpper(c.Type)
		idRoom -= kindFont.width(kind) + 6
		f.texts = append(f.texts, Text{"kind", kind, px(f.w - padding - kindFont.width(kind)), 23})
	}
	f.set("id", padding, 15, wrap(c.ID, codeFont, idRoom, 0))
	f.title = wrap(text.Line(c.Title), titleFont, room, 0)
	f.h++
	f.set("title", padding, 18, f.title)
	f.h += 3
	f.set("model", padding, 16, wrap(c.route(), sans(11.5*1.07), room, 2))
	f.set("fact", padding, 16, c.facts(detail, factFont, room))
	if lists := c.wantLists(); detail == Full && lists != nil {
		f.h += 4
		for _, list := range lists {
			f.texts = append(f.texts, Text{"verb " + list.Verb, list.Verb, padding, px(f.h + 15)})
			f.set("ask", padding+verbWidth, 15, list.lines(codeFont, room-verbWidth))
		}
	}
	if f.h += 13; f.sheet != nil {
		f.header = f.h
		f.h += f.sheet.h + 2*bodyMargin
	}
	return f
}

func (f *face) set(class string, x int, lineHeight float64, lines []string) {
	for _, line := range lines {
		f.h += lineHeight
		f.texts = append(f.texts, Text{class, line, x, px(f.h)})
	}
}
