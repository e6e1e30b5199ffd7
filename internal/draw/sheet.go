package draw

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/dag"
)

// A sheet is one frame, laid out with its top left corner at the origin.
type sheet struct {
	*frame
	faces []*face
	spots []*spot // of the faces
	lines []*line // of the links
	rows  map[int]*band
	w, h  float64
}

// A band is the stretch of height that one row takes.
type band struct {
	top, height float64
	hasCards    bool
	reach       float64 // the farthest that an edge goes sideways to get here
}

// A line is a link on a sheet. It is placed from the top down, so a call that
// leads back to an earlier node is turned round.
type line struct {
	wire
	caption    []string
	turned     bool
	start, end float64 // the x at which it leaves and arrives
}

func newSheet(f *frame, detail Detail) *sheet {
	s := &sheet{frame: f, rows: map[int]*band{}}
	for _, c := range f.cards {
		face := newFace(c, detail)
		s.faces, s.spots = append(s.faces, face), append(s.spots, &face.spot)
	}
	graph := make(dag.Graph, len(f.cards))
	for _, l := range f.links {
		graph.Add(l.from, l.to)
	}
	component, _ := graph.Components()
	graph = make(dag.Graph, len(f.cards))
	var wires []*wire
	for _, l := range f.links {
		ln := newLine(l)
		if ln.turned = component[l.from] == component[l.to] && l.from > l.to; ln.turned {
			ln.from, ln.to = l.to, l.from
		}
		graph.Add(ln.from, ln.to)
		s.lines, wires = append(s.lines, ln), append(wires, &ln.wire)
	}
	place(s.spots, wires, graph.Order())
	s.measure()
	s.spreadEnds()
	return s
}

func newLine(l link) *line {
	ln := &line{wire: wire{from: l.from, to: l.to}}
	for _, part := range l.caption() {
		ln.caption = append(ln.caption, wrap(part, smallFont, 190, 3)...)
	}
	if ln.caption != nil {
		ln.label = &spot{h: float64(14*len(ln.caption) + 6)}
		for _, text := range ln.caption {
			ln.label.w = max(ln.label.w, math.Ceil(smallFont.width(text))+16)
		}
	}
	return ln
}

// measure stacks the rows, and moves everything to the origin. Edges pass each
// row straight down and bend only between rows, so they cannot cut a corner.
func (s *sheet) measure() {
	all := slices.Clone(s.spots)
	for _, ln := range s.lines {
		all = append(all, ln.way...)
	}
	for i, p := range all {
		if p.h > 0 {
			b := cmp.Or(s.rows[p.row], &band{})
			s.rows[p.row], b.height, b.hasCards = b, max(b.height, p.h), b.hasCards || i < len(s.spots)
		}
	}
	isIdle := func(p *spot) bool { return s.rows[p.row] == nil }
	all = slices.DeleteFunc(all, isIdle)
	left, right := math.Inf(1), math.Inf(-1)
	for _, p := range all {
		left, right = min(left, p.x-p.w/2), max(right, p.x+p.w/2)
	}
	for _, p := range all {
		p.x -= left
	}
	for _, ln := range s.lines {
		ln.way = slices.DeleteFunc(ln.way, isIdle)
		x := s.spots[ln.from].x
		for _, p := range append(slices.Clone(ln.way), s.spots[ln.to]) {
			s.rows[p.row].reach, x = max(s.rows[p.row].reach, math.Abs(p.x-x)), p.x
		}
	}
	var above *band
	for _, row := range slices.Sorted(maps.Keys(s.rows)) {
		b := s.rows[row]
		if above != nil {
			gap := 28.0
			if above.hasCards && b.hasCards {
				gap = 38
			}
			b.top = s.h + math.Round(gap+min(b.reach/12, 70))
		}
		s.h, above = b.top+b.height, b
	}
	s.w = math.Ceil(right - left)
}

// spreadEnds gives the edges of one card their own points on it, in the order of
// where they go, and clear of the badge.
func (s *sheet) spreadEnds() {
	type end struct {
		x       *float64
		towards float64
	}
	ends := make([][]end, 2*len(s.spots))
	for _, ln := range s.lines {
		next, previous := s.spots[ln.to], s.spots[ln.from]
		if len(ln.way) > 0 {
			next, previous = ln.way[0], ln.way[len(ln.way)-1]
		}
		ends[2*ln.from] = append(ends[2*ln.from], end{&ln.start, next.x})
		ends[2*ln.to+1] = append(ends[2*ln.to+1], end{&ln.end, previous.x})
	}
	for i, side := range ends {
		slices.SortStableFunc(side, func(a, b end) int { return cmp.Compare(a.towards, b.towards) })
		card, gaps := s.spots[i/2], float64(len(side)-1)
		step := min(20, (card.w-2*badgeInset-8)/max(gaps, 1))
		for k, e := range side {
			*e.x = card.x + (float64(k)-gaps/2)*step
		}
	}
}

// trace returns the path data of a line and of its arrowhead, on a sheet at x, y.
func (s *sheet) trace(ln *line, x, y float64) (d, arrow string) {
	const head = 8
	from, to := s.spots[ln.from], s.spots[ln.to]
	atX, atY := ln.start, s.rows[from.row].top+from.h
	endY := s.rows[to.row].top
	tipX, tipY, back := ln.end, endY, -head
	if ln.turned {
		tipX, tipY, back = atX, atY, head
		atY += head
	} else {
		endY -= head
	}
	var b strings.Builder
	fmt.Fprintf(&b, "M%d %d", px(x+atX), px(y+atY))
	down := func(toY float64) {
		if toY > atY {
			fmt.Fprintf(&b, "V%d", px(y+toY))
			atY = toY
		}
	}
	bend := func(toX, toY float64) {
		middle := px(y + (atY+toY)/2)
		fmt.Fprintf(&b, "C%d %d %d %d %d %d", px(x+atX), middle, px(x+toX), middle, px(x+toX), px(y+toY))
		atX, atY = toX, toY
	}
	down(s.rows[from.row].top + s.rows[from.row].height)
	for _, p := range ln.way {
		row := s.rows[p.row]
		bend(p.x, row.top)
		down(row.top + row.height)
	}
	bend(ln.end, endY)
	return b.String(), fmt.Sprintf("M%d %dl-4.5 %dh9z", px(x+tipX), px(y+tipY), back)
}

func px(v float64) int { return int(math.Round(v)) }
