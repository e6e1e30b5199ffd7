package draw

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/d2lang/dagro"
)

// Dagre's time grows faster than its input, which has a point for each node and
// for each rank that an edge crosses. Past these sizes a scope is packed in rows.
const (
	dagreNodes  = 200
	dagrePoints = 1000
	rowLength   = 12
	nodeGap     = 36
)

// A spot is a rectangle to place: a card, a label, or a point that an edge
// passes. Placing it gives it a row and the x of its centre.
type spot struct {
	w, h, x float64
	row     int
}

// A wire is an edge to place. The wires of a scope form no cycle.
type wire struct {
	from, to int
	label    *spot
	// way holds what the wire passes, from the top down, with its label.
	way []*spot
}

// place arranges one scope's cards, and the wires between them, from top to bottom.
func place(cards []*spot, wires []*wire, order []int) {
	incoming := make([][]*wire, len(cards))
	for _, w := range wires {
		incoming[w.to] = append(incoming[w.to], w)
	}
	ranks, points := make([]int, len(cards)), len(cards)
	for _, i := range order {
		for _, w := range incoming[i] {
			ranks[i] = max(ranks[i], ranks[w.from]+1)
		}
	}
	for _, w := range wires {
		points += ranks[w.to] - ranks[w.from]
	}
	if len(cards) > dagreNodes || points > dagrePoints || placeByDagre(cards, wires) != nil {
		placeInRows(cards, incoming, ranks)
	}
}

func placeByDagre(cards []*spot, wires []*wire) error {
	in, out := dagro.DefaultLayoutInput(), dagro.LayoutOutput{}
	in.NodeSep, in.EdgeSep = nodeGap, 18
	for i, c := range cards {
		in.Nodes = append(in.Nodes, dagro.LayoutNode{ID: strconv.Itoa(i), Parent: -1, Width: c.w, Height: c.h})
	}
	for i, w := range wires {
		edge := dagro.NewLayoutEdge(w.from, w.to)
		edge.Name, edge.HasName, edge.LabelPos = strconv.Itoa(i), true, "c"
		if w.label != nil {
			edge.Width, edge.Height = w.label.w, w.label.h
		}
		in.Edges = append(in.Edges, edge)
	}
	if err := dagro.LayoutTyped(&in, &out); err != nil {
		return err
	}
	// All that Dagre puts in one rank has the same y, which so names the row.
	rowAt := func(y float64) int { return int(math.Round(y)) }
	for i, c := range cards {
		c.x, c.row = out.Nodes[i].X, rowAt(out.Nodes[i].Y)
	}
	for i, w := range wires {
		edge := out.Edges[i]
		for _, p := range edge.Points[1 : len(edge.Points)-1] {
			point := &spot{}
			if w.label != nil && rowAt(p.Y) == rowAt(edge.Y) {
				point = w.label
			}
			point.x, point.row = p.X, rowAt(p.Y)
			w.way = append(w.way, point)
		}
	}
	return nil
}

// placeInRows puts each rank in rows of its own, ordered by where its cards'
// predecessors are. An edge goes straight to its end, behind what is in the way.
func placeInRows(cards []*spot, incoming [][]*wire, ranks []int) {
	members := make([][]int, slices.Max(ranks)+1)
	for i, rank := range ranks {
		members[rank] = append(members[rank], i)
	}
	row := 0
	for _, rank := range members {
		for _, i := range rank {
			for _, w := range incoming[i] {
				cards[i].x += cards[w.from].x / float64(len(incoming[i]))
			}
		}
		slices.SortStableFunc(rank, func(a, b int) int { return cmp.Compare(cards[a].x, cards[b].x) })
		for chunk := range slices.Chunk(rank, rowLength) {
			var labels, line []*spot
			for _, i := range chunk {
				line = append(line, cards[i])
				for _, w := range incoming[i] {
					if w.label != nil {
						labels, w.way = append(labels, w.label), []*spot{w.label}
					}
				}
			}
			for spots := range slices.Chunk(labels, 2*rowLength) {
				row++
				centre(spots, row)
			}
			row++
			centre(line, row)
		}
	}
}

func centre(spots []*spot, row int) {
	right := 0.0
	for _, s := range spots {
		s.row, s.x, right = row, right+s.w/2, right+s.w+nodeGap
	}
	for _, s := range spots {
		s.x -= (right - nodeGap) / 2
	}
}
