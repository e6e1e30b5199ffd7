// Package source reads JSON and YAML 1.2 (core schema) into a tree that keeps
// the order of keys and the place of every value.
package source

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// The limits on one file. Values, text and depth count with aliases expanded.
const (
	MaxBytes     = 16 << 20
	MaxDepth     = 200
	MaxValues    = 2_000_000
	MaxTextBytes = 64 << 20
	// maxPathBytes keeps JSON Pointers short, of which each finding has one.
	maxPathBytes = 8 << 10

	maxErrors = 100
	bom       = "\ufeff"
)

// A File is a text and, if it parsed, its tree.
type File struct {
	Name string
	// Text is the content without a byte order mark. Offsets count from its start.
	Text string
	// Root is nil for a file that holds nothing, or did not parse.
	Root *Node
	// Values is how many values and keys it holds, counting what aliases repeat.
	Values int

	indexed sync.Once
	marks   []mark
}

// NewFile returns a File that can give positions and lines, without parsing it.
func NewFile(name string, data []byte) *File {
	return &File{Name: name, Text: strings.TrimPrefix(string(data), bom)}
}

// IsJSON reports whether a file of this name is read as JSON.
func IsJSON(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".json")
}

// Parse reads data as JSON if name ends in .json, and otherwise as YAML. The
// File is never nil, and the error is always of type Errors.
func Parse(name string, data []byte) (*File, error) {
	return ParseAs(name, data, IsJSON(name))
}

// ParseAs is Parse for a name that does not tell the form.
func ParseAs(name string, data []byte, isJSON bool) (*File, error) {
	b := builder{file: NewFile(name, data)}
	var root *Node
	switch {
	case len(data) > MaxBytes:
		b.fail(0, 0, "the file is larger than the limit of %d MiB", MaxBytes>>20)
	case !b.checkEncoding():
	case strings.HasPrefix(b.file.Text, "```"):
		b.fail(0, 3, "the file starts with a Markdown code fence; remove this line, and the one that closes it")
	case isJSON && len(b.file.Text) != len(data):
		b.fail(0, 0, "the file starts with a byte order mark (BOM), which JSON does not allow; save it as UTF-8 without BOM")
	case isJSON:
		root = b.readJSON()
	default:
		root = b.readYAML()
	}
	if len(b.errs) > 0 {
		return b.file, b.errs
	}
	b.file.Root, b.file.Values = root, b.size.values
	return b.file, nil
}

// An Error is a fault in a file's text.
type Error struct {
	Pos     Pos
	Span    Span
	Pointer string
	Message string
	// RepeatedKey marks a key that occurs twice in one mapping.
	RepeatedKey bool
}

func (e *Error) Error() string { return e.Pos.String() + ": " + e.Message }

// Errors are the independent faults of one file, in order.
type Errors []*Error

func (es Errors) Error() string {
	lines := make([]string, len(es))
	for i, e := range es {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// A builder holds what reading JSON and reading YAML have in common.
type builder struct {
	file      *File
	errs      Errors
	path      []string
	pathBytes int
	spare     []Node
	size      size
	stopped   bool
	// lenient rounds large whole numbers, which is how encoding/json spells some floats.
	lenient bool
}

// size is how much a tree holds once its aliases are expanded.
type size struct{ values, text int }

func (b *builder) fail(start, end int, format string, args ...any) {
	b.record(Error{Span: Span{start, end}, Message: fmt.Sprintf(format, args...)})
}

func (b *builder) record(e Error) {
	if !b.stopped {
		e.Pos, e.Pointer = b.file.Pos(e.Span.Start), Pointer("", b.path...)
		b.errs = append(b.errs, &e)
		b.stopped = len(b.errs) == maxErrors
	}
}

func (b *builder) failAt(n *Node, format string, args ...any) {
	span := b.file.Span(n)
	b.fail(span.Start, span.End, format, args...)
}

// newNode takes nodes from the heap many at a time.
func (b *builder) newNode(offset int) *Node {
	if len(b.spare) == 0 {
		b.spare = make([]Node, 8+min(b.size.values, 256))
	}
	n := &b.spare[0]
	b.spare, n.Offset = b.spare[1:], offset
	return n
}

// enter and leave stand around the reading of a key's value.
func (b *builder) enter(key *Node) {
	if b.pathBytes += len(key.Text); b.pathBytes > maxPathBytes {
		b.fail(key.Offset, key.Offset+1, "this key, with those above it, is longer than the limit of %d KiB", maxPathBytes>>10)
		b.stopped = true
	}
	b.path = append(b.path, key.Text)
}

func (b *builder) leave(key *Node) {
	b.path, b.pathBytes = b.path[:len(b.path)-1], b.pathBytes-len(key.Text)
}

// grow counts a subtree against the limits, and reports whether to read on.
func (b *builder) grow(offset int, by size, height int) bool {
	b.size.values += by.values
	b.size.text += by.text
	switch {
	case len(b.path)+height > MaxDepth:
		b.fail(offset, offset, "values are nested deeper than the limit of %d levels", MaxDepth)
	case b.size.values > MaxValues:
		b.fail(offset, offset, "the file holds more than the limit of %d values, counting what aliases repeat", MaxValues)
	case b.size.text > MaxTextBytes:
		b.fail(offset, offset, "the file holds more than the limit of %d MiB of text, counting what aliases repeat", MaxTextBytes>>20)
	default:
		return !b.stopped
	}
	b.stopped = true
	return false
}

// addMember adds a member to an object, unless its key is there already.
func (b *builder) addMember(object *Node, m Member) {
	if first := object.Key(m.Key.Text); first != nil {
		message := fmt.Sprintf("key %q is repeated; it is first set on line %s", text.Clip(m.Key.Text, 70), b.lineOf(first.Offset))
		b.record(Error{Span: b.file.Span(m.Key), Message: message, RepeatedKey: true})
		return
	}
	m.Key.hang(place{object, m.Key, 0})
	m.Value.hang(place{object, m.Key, 0})
	object.Add(m)
}

func (b *builder) checkEncoding() bool {
	text := b.file.Text
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		b.fail(0, 0, "the file is UTF-16; save it as UTF-8")
		return false
	}
	if utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return true
	}
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd") {
			b.fail(i, i+1, "the file is not UTF-8 (byte 0x%02X); save it as UTF-8", text[i])
			return false
		}
		if r == 0 {
			b.fail(i, i+1, "the file holds a NUL byte, so it is binary or UTF-16; save it as UTF-8 text")
			return false
		}
	}
	return true
}
