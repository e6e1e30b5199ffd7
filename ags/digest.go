package ags

import (
	"crypto/sha256"
	"encoding/base64"
	"hash"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/gowebpki/jcs"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

func digestOf(root *source.Node) string {
	sum := sha256.New()
	writeCanonical(sum, root)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum.Sum(nil))
}

// pieceBytes is about how much the canonicalizer gets at a time, since it holds
// many times the size of its input.
const pieceBytes = 16 << 10

// writeCanonical writes the RFC 8785 form of a tree.
func writeCanonical(out hash.Hash, n *source.Node) {
	mark := func(first bool, opening byte) {
		if !first {
			opening = ','
		}
		out.Write([]byte{opening})
	}
	switch large := roomLeft(n, pieceBytes) < 0; {
	case large && n.Kind == source.Array:
		for i, item := range n.Items {
			mark(i == 0, '[')
			writeCanonical(out, item)
		}
		out.Write([]byte("]"))
	case large && n.Kind == source.Object:
		for i, m := range slices.SortedFunc(slices.Values(n.Members), byCodeUnits) {
			mark(i == 0, '{')
			writeCanonical(out, m.Key)
			out.Write([]byte(":"))
			writeCanonical(out, m.Value)
		}
		out.Write([]byte("}"))
	default:
		piece, _ := jcs.Transform(n.JSON()) // a tree holds only what it takes
		out.Write(piece)
	}
}

// roomLeft takes the rough size of a tree from room, and stops once there is none.
func roomLeft(n *source.Node, room int) int {
	room -= 16 + len(n.Text)
	for i := 0; i < len(n.Items) && room >= 0; i++ {
		room = roomLeft(n.Items[i], room)
	}
	for i := 0; i < len(n.Members) && room >= 0; i++ {
		room = roomLeft(n.Members[i].Value, room-len(n.Members[i].Key.Text))
	}
	return room
}

// byCodeUnits orders keys as UTF-16 would.
func byCodeUnits(a, b source.Member) int {
	x, y := a.Key.Text, b.Key.Text
	for x != "" && y != "" {
		r, size := utf8.DecodeRuneInString(x)
		if other, _ := utf8.DecodeRuneInString(y); r != other {
			return slices.Compare(utf16.AppendRune(make([]uint16, 0, 2), r), utf16.AppendRune(make([]uint16, 0, 2), other))
		}
		x, y = x[size:], y[size:]
	}
	return len(x) - len(y)
}
