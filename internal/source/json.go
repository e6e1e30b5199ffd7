package source

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"
)

// A jsonReader walks text that encoding/json has accepted, to note the places
// and repeated keys that the package does not report.
type jsonReader struct {
	*builder
	text string
	at   int
}

func (b *builder) readJSON() *Node {
	text := b.file.Text
	if strings.TrimSpace(text) == "" {
		return nil
	}
	var syntax *json.SyntaxError
	if data := []byte(text); !json.Valid(data) && errors.As(json.Unmarshal(data, new(any)), &syntax) {
		b.explainJSON(syntax)
		return nil
	}
	if at, past := pastMaxValues(text); past {
		b.grow(at, size{values: MaxValues + 1}, 0)
		return nil
	}
	return (&jsonReader{builder: b, text: text}).value()
}

// pastMaxValues finds where valid JSON has too many values, without building them.
func pastMaxValues(text string) (at int, past bool) {
	quoted, values := false, 0
	for ; at < len(text) && values <= MaxValues; at++ {
		switch c := text[at]; {
		case c == '\\':
			at++
		case c == '"':
			quoted = !quoted
		case !quoted && (c == ',' || c == ':' || c == '[' && text[at+1] != ']'):
			values++
		}
	}
	return at, values > MaxValues
}

func (b *builder) explainJSON(err *json.SyntaxError) {
	text, at := b.file.Text, max(0, int(err.Offset)-1)
	before := strings.TrimRight(text[:at], " \t\r\n")
	switch {
	case strings.Contains(err.Error(), "unexpected end"):
		end := len(strings.TrimRight(text, " \t\r\n"))
		b.fail(end, end, "invalid JSON: the text ends before its last bracket or quote is closed")
	case strings.Contains(err.Error(), "max depth"):
		b.grow(at, size{}, MaxDepth+1)
	case strings.Contains(err.Error(), "in string"):
		b.fail(at, at+1, "invalid JSON: %v", err)
	case (text[at] == '}' || text[at] == ']') && strings.HasSuffix(before, ","):
		b.fail(len(before)-1, len(before), "invalid JSON: no comma may come before %q", text[at:at+1])
	case text[at] == '/' || text[at] == '#':
		b.fail(at, at+1, "invalid JSON: comments are not allowed")
	case text[at] == '"' && strings.Contains(err.Error(), "after") && !strings.HasSuffix(err.Error(), "key"):
		b.fail(at, at+1, "invalid JSON: a comma is missing before this string")
	default:
		b.fail(at, at+1, "invalid JSON: %v", err)
	}
}

// peek skips white space and separators.
func (r *jsonReader) peek() byte {
	for strings.IndexByte(" \t\r\n,:", r.text[r.at]) >= 0 {
		r.at++
	}
	return r.text[r.at]
}

func (r *jsonReader) value() *Node {
	first := r.peek()
	n := r.newNode(r.at)
	if !r.grow(r.at, size{values: 1}, 0) {
		return n
	}
	switch first {
	case '{':
		n.Kind = Object
		for r.at++; !r.stopped && r.peek() != '}'; {
			key := r.value()
			r.enter(key)
			r.addMember(n, Member{key, r.value()})
			r.leave(key)
		}
		r.at++
	case '[':
		n.Kind = Array
		for r.at++; !r.stopped && r.peek() != ']'; {
			r.path = append(r.path, strconv.Itoa(len(n.Items)))
			n.addItem(r.value())
			r.path = r.path[:len(r.path)-1]
		}
		r.at++
	case '"':
		r.quoted(n)
	default:
		n.Text = r.text[r.at:]
		if end := strings.IndexAny(n.Text, " \t\r\n,]}"); end >= 0 {
			n.Text = n.Text[:end]
		}
		r.at += len(n.Text)
		r.resolve(n)
	}
	return n
}

func (r *jsonReader) quoted(n *Node) {
	n.Kind, n.style = String, doubleQuoted
	escaped := false
	for r.at++; r.text[r.at] != '"'; r.at++ {
		if r.text[r.at] != '\\' {
			continue
		}
		escaped = true
		if _, ok := surrogatePair(r.text[r.at:]); ok {
			r.at += 10
		} else if c, width := hexEscape(r.text[r.at:]); utf16.IsSurrogate(c) {
			r.fail(r.at, r.at+width, "%s is half of a surrogate pair, and no character", r.text[r.at:r.at+width])
			r.stopped = true
		}
		r.at++
	}
	r.at++
	n.Text = r.text[n.Offset+1 : r.at-1]
	if escaped {
		_ = json.Unmarshal([]byte(r.text[n.Offset:r.at]), &n.Text) // the whole text is valid
	}
}
