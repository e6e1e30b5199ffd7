package source

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A Kind is one of the six JSON types.
type Kind uint8

// The kinds of node.
const (
	Null Kind = iota
	Bool
	Number
	String
	Array
	Object
)

// A style is how a scalar is spelt in the text.
type style uint8

const (
	plain style = iota
	singleQuoted
	doubleQuoted
	block
)

// A Node is one value. An alias is the very Node that its anchor marks.
// Methods that look things up accept a nil Node, so that they can be chained.
type Node struct {
	Kind  Kind
	style style
	Bool  bool
	// Offset is where the value starts in File.Text.
	Offset int
	// Text is a string's value, or another scalar as it was written.
	Text    string
	Number  float64
	Items   []*Node
	Members []Member

	place place
	index map[string]int // of Members, in a large object
}

// A Member is one entry of an object.
type Member struct{ Key, Value *Node }

const indexFrom = 16

// Add appends a member to an object.
func (n *Node) Add(m Member) {
	n.Members = append(n.Members, m)
	if len(n.Members) == indexFrom {
		n.index = make(map[string]int, cap(n.Members))
	}
	for i := len(n.index); n.index != nil && i < len(n.Members); i++ {
		n.index[n.Members[i].Key.Text] = i
	}
}

func (n *Node) member(key string) Member {
	if n == nil {
		return Member{}
	}
	if n.index != nil {
		if i, ok := n.index[key]; ok {
			return n.Members[i]
		}
		return Member{}
	}
	for _, m := range n.Members {
		if m.Key.Text == key {
			return m
		}
	}
	return Member{}
}

// Key returns an object's key of this name, or nil.
func (n *Node) Key(name string) *Node { return n.member(name).Key }

// Get follows keys down from n, and returns nil if one is missing.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		n = n.member(key).Value
	}
	return n
}

// Str returns a string's value, and "" for anything else.
func (n *Node) Str() string {
	if n == nil || n.Kind != String {
		return ""
	}
	return n.Text
}

// List returns an array's items, and nothing for anything else.
func (n *Node) List() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Entries returns an object's members, and nothing for anything else.
func (n *Node) Entries() []Member {
	if n == nil {
		return nil
	}
	return n.Members
}

// Keys returns the names of an object's members, in order.
func (n *Node) Keys() []string {
	keys := make([]string, len(n.Entries()))
	for i, m := range n.Entries() {
		keys[i] = m.Key.Text
	}
	return keys
}

// Strings returns the strings of an array.
func (n *Node) Strings() []string {
	strs := make([]string, len(n.List()))
	for i, item := range n.List() {
		strs[i] = item.Str()
	}
	return strs
}

// Num returns a number's value, and fallback for anything else.
func (n *Node) Num(fallback float64) float64 {
	if n == nil || n.Kind != Number {
		return fallback
	}
	return n.Number
}

// Is returns a boolean's value, and fallback for anything else.
func (n *Node) Is(fallback bool) bool {
	if n == nil || n.Kind != Bool {
		return fallback
	}
	return n.Bool
}

// Find follows a JSON Pointer as far as it leads. The member has no Key where
// it is an array's item or n itself.
func (n *Node) Find(pointer string) (m Member, found bool) {
	m.Value = n
	for _, step := range strings.Split(pointer, "/")[1:] {
		next := m.Value.member(unescaper.Replace(step))
		if m.Value.Kind == Array {
			if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(m.Value.Items) {
				next.Value = m.Value.Items[i]
			}
		}
		if next.Value == nil {
			return m, false
		}
		m = next
	}
	return m, true
}

var (
	escaper   = strings.NewReplacer("~", "~0", "/", "~1")
	unescaper = strings.NewReplacer("~1", "/", "~0", "~")
)

// Pointer extends a JSON Pointer by some steps.
func Pointer(base string, steps ...string) string {
	pointer := append(make([]byte, 0, 128), base...)
	for _, step := range steps {
		pointer = append(append(pointer, '/'), escaper.Replace(step)...)
	}
	return string(pointer)
}

// Value returns the tree as encoding/json would decode it.
func (n *Node) Value() any {
	switch n.Kind {
	case Bool:
		return n.Bool
	case Number:
		return n.Number
	case String:
		return n.Text
	case Array:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = item.Value()
		}
		return items
	case Object:
		members := make(map[string]any, len(n.Members))
		for _, m := range n.Members {
			members[m.Key.Text] = m.Value.Value()
		}
		return members
	}
	return nil
}

// Describe names a value in a message: `the number 3.10`, `a list`.
func (n *Node) Describe() string {
	switch n.Kind {
	case Bool:
		return "the boolean " + n.Text
	case Number:
		return "the number " + text.Clip(n.Text, 40)
	case String:
		return fmt.Sprintf("the string %q", text.Clip(n.Text, 40))
	case Array:
		return "a list"
	case Object:
		return "a mapping"
	}
	if n.Text == "" {
		return "empty"
	}
	return "null"
}

// QuoteHint says how to turn a number or a boolean into the string that was
// meant. It is "" for other values.
func (n *Node) QuoteHint() string {
	if n.Kind != Number && n.Kind != Bool {
		return ""
	}
	return fmt.Sprintf("; quote it: %q", text.Clip(n.Text, 40))
}
