package source

import (
	"strconv"
	"strings"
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
	switch p := n.place; {
	case p.parent == nil:
		return ""
	case p.key == nil:
		return Pointer(p.parent.Pointer(), strconv.Itoa(p.index))
	default:
		return Pointer(p.parent.Pointer(), p.key.Text)
	}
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

// Without returns the file as if the members at some pointers were not in it.
func (f *File) Without(pointers []string) *File {
	if len(pointers) == 0 {
		return f
	}
	return &File{Name: f.Name, Text: f.Text, Root: f.Root.without(pointers)}
}

// without copies only the way to each pointer, since an alias may share the rest.
func (n *Node) without(pointers []string) *Node {
	if len(pointers) == 0 {
		return n
	}
	removed, below := map[string]bool{}, map[string][]string{}
	for _, pointer := range pointers {
		step, _, deeper := strings.Cut(pointer[1:], "/")
		if key := unescaper.Replace(step); deeper {
			below[key] = append(below[key], pointer[1+len(step):])
		} else {
			removed[key] = true
		}
	}
	pruned := &Node{Kind: n.Kind, Offset: n.Offset, place: n.place}
	for i, item := range n.Items {
		pruned.Items = append(pruned.Items, item.without(below[strconv.Itoa(i)]))
	}
	for _, m := range n.Members {
		if !removed[m.Key.Text] {
			pruned.Add(Member{m.Key, m.Value.without(below[m.Key.Text])})
		}
	}
	return pruned
}
