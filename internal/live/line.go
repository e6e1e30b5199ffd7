package live

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Styles, as a terminal's SGR parameters.
const (
	plain  = ""
	bold   = "1"
	faint  = "2"
	red    = "31"
	green  = "32"
	yellow = "33"
	cyan   = "36"
)

// A piece is text in one style. It holds no control character.
type piece struct{ style, text string }

type line []piece

func (l line) width() (cells int) {
	for _, p := range l {
		cells += widthOf(p.text)
	}
	return cells
}

// clip cuts a line to a number of cells, and marks the cut.
func (l line) clip(cells int) (clipped line) {
	if l.width() <= cells {
		return l
	}
	for _, p := range l {
		if kept := head(p.text, cells-1); kept != p.text {
			return append(clipped, piece{p.style, kept + "…"})
		}
		clipped, cells = append(clipped, p), cells-widthOf(p.text)
	}
	return clipped
}

func (l line) render(colour bool) string {
	var b strings.Builder
	for _, p := range l {
		if colour && p.style != plain {
			b.WriteString("\x1b[" + p.style + "m" + p.text + "\x1b[m")
		} else {
			b.WriteString(p.text)
		}
	}
	return b.String()
}

// cellsOf errs on the wide side where terminals differ.
func cellsOf(r rune) int {
	const asEmoji = '\uFE0F' // it widens the character before it
	switch {
	case r < 0x300 || r == asEmoji:
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return 0
	}
	kind := width.LookupRune(r).Kind()
	return 1 + one(kind == width.EastAsianWide || kind == width.EastAsianFullwidth)
}

func widthOf(s string) (cells int) {
	for _, r := range s {
		cells += cellsOf(r)
	}
	return cells
}

// head is the start of s that fits a number of cells.
func head(s string, cells int) string {
	for i, r := range s {
		if cells -= cellsOf(r); cells < 0 {
			return s[:i]
		}
	}
	return s
}

// tail shortens a path, which is ASCII and tells most at its end.
func tail(path string, cells int) string {
	if len(path) <= cells {
		return path
	}
	return "…" + path[len(path)-max(cells-1, 0):]
}

func pad(cells int) string { return strings.Repeat(" ", max(cells, 0)) }
