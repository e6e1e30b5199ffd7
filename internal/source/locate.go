package source

import "strconv"

// A place says where a value or a key hangs in the tree.
type place struct {
	parent *Node
	key    *Node // nil in an array
	index  int
}

func (f *File) place(n *Node) place {
	f.placed.Do(func() {
		f.places = map[*Node]place{}
		f.addPlaces(f.Root)
	})
	return f.places[n]
}

func (f *File) addPlaces(parent *Node) {
	add := func(n *Node, p place) {
		if _, aliased := f.places[n]; !aliased {
			f.places[n] = p
			f.addPlaces(n)
		}
	}
	for i, item := range parent.Items {
		add(item, place{parent, nil, i})
	}
	for _, m := range parent.Members {
		add(m.Key, place{parent, m.Key, 0})
		add(m.Value, place{parent, m.Key, 0})
	}
}

// PointerTo returns the JSON Pointer of a value, or of a key's value. For an
// aliased value it is that of the anchor.
func (f *File) PointerTo(n *Node) string {
	switch p := f.place(n); {
	case p.parent == nil:
		return ""
	case p.key == nil:
		return Pointer(f.PointerTo(p.parent), strconv.Itoa(p.index))
	default:
		return Pointer(f.PointerTo(p.parent), p.key.Text)
	}
}

// Label returns the text that stands for a value in a message: a scalar itself,
// the key of anything larger or empty, or else a mapping's first key.
func (f *File) Label(n *Node) Span {
	if n.Text == "" && n.Kind != String {
		if key := f.place(n).key; key != nil {
			return f.Span(key)
		}
		if len(n.Members) > 0 {
			return f.Span(n.Members[0].Key)
		}
	}
	return f.Span(n)
}
