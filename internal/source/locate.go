package source

import (
	"slices"
	"strconv"
)

// A place says where a value or a key hangs in the tree.
type place struct {
	parent *Node
	key    *Node // nil in an array
	index  int
}

// hang gives a node its place, unless it is an alias and so has one.
func (n *Node) hang(p place) {
	if n.place.parent == nil {
		n.place = p
	}
}

func (n *Node) addItem(item *Node) {
	item.hang(place{n, nil, len(n.Items)})
	n.Items = append(n.Items, item)
}

// Pointer returns the JSON Pointer of a value, or of a key's value. For an
// aliased value it is that of the anchor.
func (n *Node) Pointer() string {
	var steps []string
	for p := n.place; p.parent != nil; p = p.parent.place {
		if p.key == nil {
			steps = append(steps, strconv.Itoa(p.index))
		} else {
			steps = append(steps, p.key.Text)
		}
	}
	slices.Reverse(steps)
	return Pointer("", steps...)
}

// Label returns the text that stands for a value in a message: a scalar itself,
// the key of anything larger or empty, or else a mapping's first key.
func (f *File) Label(n *Node) Span {
	if n.Text == "" && n.Kind != String {
		if key := n.place.key; key != nil {
			return f.Span(key)
		}
		if len(n.Members) > 0 {
			return f.Span(n.Members[0].Key)
		}
	}
	return f.Span(n)
}

// WithRoot returns the file as if its text held another tree.
func (f *File) WithRoot(root *Node) *File {
	if root == f.Root {
		return f
	}
	return &File{Name: f.Name, Text: f.Text, Root: root, Values: f.Values}
}

// Emptied returns an array or object that has n's place, and nothing in it.
func (n *Node) Emptied() *Node { return &Node{Kind: n.Kind, Offset: n.Offset, place: n.place} }
