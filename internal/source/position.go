package source

import (
	"fmt"
	"sort"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A Pos is a place in a file. Lines and columns count from 1, and a column
// counts characters.
type Pos struct {
	File         string
	Line, Column int
}

func (p Pos) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// A Span is a range of bytes in File.Text.
type Span struct{ Start, End int }

// A mark is a known position. There is one at the start of each line and every
// so often within it, so that a minified file is as quick to search as any.
type mark struct{ offset, line, column int }

func (f *File) index() []mark {
	f.indexed.Do(func() {
		line, column := 1, 1
		f.marks = append(make([]mark, 0, 1+strings.Count(f.Text, "\n")+len(f.Text)/128), mark{0, 1, 1})
		for i, r := range f.Text {
			if column%128 == 0 {
				f.marks = append(f.marks, mark{i, line, column})
			}
			column++
			if r == '\n' || r == '\r' && !strings.HasPrefix(f.Text[i+1:], "\n") {
				line, column = line+1, 1
				f.marks = append(f.marks, mark{i + 1, line, column})
			}
		}
	})
	return f.marks
}

// Pos returns the position of an offset.
func (f *File) Pos(offset int) Pos {
	offset = max(0, min(offset, len(f.Text)))
	marks := f.index()
	m := marks[sort.Search(len(marks), func(i int) bool { return marks[i].offset > offset })-1]
	return Pos{f.Name, m.line, m.column + utf8.RuneCountInString(f.Text[m.offset:offset])}
}

// Offset returns the offset of a position, or of the end of its line if the
// line is shorter.
func (f *File) Offset(line, column int) int {
	marks := f.index()
	next := sort.Search(len(marks), func(i int) bool { return marks[i].after(line, column) })
	return f.offsetFrom(marks[max(0, next-1)], line, column)
}

func (m mark) after(line, column int) bool {
	return m.line > line || m.line == line && m.column > column
}

func (f *File) offsetFrom(m mark, line, column int) int {
	for i, r := range f.Text[m.offset:] {
		if m.line == line && m.column >= column || r == '\n' || r == '\r' {
			return m.offset + i
		}
		m.column++
	}
	return len(f.Text)
}

// Span returns the text of a scalar, or the first character of anything else.
func (f *File) Span(n *Node) Span {
	switch {
	case n.Kind == Array || n.Kind == Object:
		return Span{n.Offset, n.Offset + 1}
	case n.style == singleQuoted || n.style == doubleQuoted:
		end := f.Within(n, 0, len(n.Text)).End
		return Span{n.Offset, end + 1 + strings.IndexByte(f.Text[end:], f.Text[n.Offset])}
	}
	return f.Within(n, 0, len(n.Text))
}

// Within returns where the bytes n.Text[from:to] of a scalar were written.
//
// Folding and indentation add and remove only white space, so the k-th visible
// character of the value is the k-th visible character, or escape, of the text.
func (f *File) Within(n *Node, from, to int) Span {
	from = max(0, min(from, len(n.Text)))
	to = max(from, min(to, len(n.Text)))
	skip, take := countVisible(n.Text[:from]), countVisible(n.Text[from:to])

	at := n.Offset
	switch n.style {
	case singleQuoted, doubleQuoted:
		at++
	case block:
		if skip+take > 0 {
			at += strings.IndexAny(f.Text[at:], "\r\n")
		}
	}
	span := Span{at, at}
	for seen := 0; seen < skip+take && at < len(f.Text); {
		visible, width := nextCharacter(f.Text[at:], n.style)
		if visible {
			if seen == skip {
				span.Start = at
			}
			seen++
			span.End = at + width
		}
		at += width
	}
	if take == 0 {
		span.Start = span.End
	}
	return span
}

func isVisible(r rune) bool { return r != ' ' && r != '\t' && r != '\n' && r != '\r' }

func countVisible(s string) (n int) {
	for _, r := range s {
		if isVisible(r) {
			n++
		}
	}
	return n
}

// nextCharacter measures the spelling of the first character of a scalar's text.
func nextCharacter(s string, st style) (visible bool, width int) {
	if st == singleQuoted && strings.HasPrefix(s, "''") {
		return true, 2
	}
	if st != doubleQuoted || s[0] != '\\' || len(s) < 2 {
		r, width := utf8.DecodeRuneInString(s)
		return isVisible(r), width
	}
	if r, width := hexEscape(s); width > 0 {
		if utf16.IsSurrogate(r) {
			width *= 2
		}
		return isVisible(r), width
	}
	return !strings.Contains("ntr \t\r\n", s[1:2]), 2
}

// hexEscape reads a leading \xXX, \uXXXX or \UXXXXXXXX. The width is 0 if there is none.
func hexEscape(s string) (r rune, width int) {
	if len(s) < 2 || s[0] != '\\' {
		return 0, 0
	}
	width = escapeWidths[s[1]]
	if width == 0 || len(s) < width {
		return 0, 0
	}
	code, err := strconv.ParseUint(s[2:width], 16, 31)
	if err != nil {
		return 0, 0
	}
	return rune(code), width
}

var escapeWidths = map[byte]int{'x': 4, 'u': 6, 'U': 10}

// surrogatePair reads a leading \uD83D\uDE00, which is 12 bytes long.
func surrogatePair(s string) (rune, bool) {
	high, first := hexEscape(s)
	low, second := hexEscape(s[first:])
	r := utf16.DecodeRune(high, low)
	return r, first == 6 && second == 6 && r != utf8.RuneError
}
