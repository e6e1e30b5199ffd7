package draw

import "strings"

// Detail says how much a card tells.
type Detail int

const (
	// Brief cards have a node's id, title, model and bounds.
	Brief Detail = iota
	// Full cards add its cost, its retries and what it asks for.
	Full
)

// A Picture is a plan laid out. All its coordinates are absolute.
type Picture struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Boxes has each container before the boxes in it.
	Boxes []Box  `json:"boxes"`
	Edges []Edge `json:"edges"`
}

// A Box is one node at one path.
type Box struct {
	// Path is the ids from the root joined by dots, and Scope is the container's path.
	Path  string   `json:"path"`
	Scope string   `json:"scope"`
	ID    string   `json:"id"`
	Type  string   `json:"type"`
	Tier  string   `json:"tier,omitempty"`
	Title []string `json:"title"`
	X     int      `json:"x"`
	Y     int      `json:"y"`
	W     int      `json:"w"`
	H     int      `json:"h"`
	// Header is the height of an open container's own part.
	Header int `json:"header,omitempty"`
	// SameAs is set on a shut container: its body is drawn at that path.
	SameAs   string `json:"same_as,omitempty"`
	Critical bool   `json:"critical,omitempty"`
	Texts    []Text `json:"texts"`

	card *card
}

// A Text is one line, which starts at X on the baseline Y.
type Text struct {
	Class string `json:"class"`
	Text  string `json:"text"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
}

// An Edge joins two boxes of one scope, by their paths.
type Edge struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Scope string `json:"scope"`
	Kind  string `json:"kind"`
	// D and Arrow are the path data of the line and of its head.
	D     string `json:"d"`
	Arrow string `json:"arrow"`
	// Label's lines are centred in its rectangle, 14 apart, from LabelY+14.
	Label    []string `json:"label,omitempty"`
	LabelX   int      `json:"label_x,omitempty"`
	LabelY   int      `json:"label_y,omitempty"`
	LabelW   int      `json:"label_w,omitempty"`
	LabelH   int      `json:"label_h,omitempty"`
	Critical bool     `json:"critical,omitempty"`

	caption string // uncut
}

const margin = 24

// Layout places every node and edge. The same review gives the same picture.
func Layout(r *Review, detail Detail) *Picture {
	root := newSheet(r.unfold(), detail)
	p := &Picture{Width: px(root.w) + 2*margin, Height: px(root.h) + 2*margin, Edges: []Edge{}}
	p.add(root, margin, margin)
	return p
}

func (p *Picture) add(s *sheet, x, y float64) {
	for _, f := range s.faces {
		left, top := px(x+f.x-f.w/2), px(y+s.rows[f.row].top)
		for i := range f.texts {
			f.texts[i].X += left
			f.texts[i].Y += top
		}
		p.Boxes = append(p.Boxes, Box{
			Path: f.path, Scope: s.path, ID: f.ID, Type: f.Type, Tier: f.Tier, Title: f.title, X: left, Y: top, W: px(f.w), H: px(f.h),
			Header: px(f.header), SameAs: f.sameAs, Critical: f.critical, Texts: f.texts, card: f.card,
		})
		if f.sheet != nil {
			p.add(f.sheet, x+f.x-f.sheet.w/2, float64(top)+f.header+bodyMargin)
		}
	}
	for i, l := range s.links {
		ln := s.lines[i]
		e := Edge{
			From: s.cards[l.from].path, To: s.cards[l.to].path, Scope: s.path, Kind: l.Kind, Label: ln.caption,
			Critical: s.critical && l.critical, caption: strings.Join(l.caption(), ", "),
		}
		e.D, e.Arrow = s.trace(ln, x, y)
		if label := ln.label; label != nil {
			row := s.rows[label.row]
			e.LabelX, e.LabelY, e.LabelW, e.LabelH = px(x+label.x-label.w/2), px(y+row.top+(row.height-label.h)/2), px(label.w), px(label.h)
		}
		p.Edges = append(p.Edges, e)
	}
}
