package draw

import (
	"cmp"
	"math"
	"slices"
)

// A length orders paths by estimated time, then, since few graphs estimate it,
// by the number of nodes, and then by estimated cost.
type length struct{ seconds, nodes, cost float64 }

func (l length) plus(other length) length {
	return length{min(l.seconds+other.seconds, math.MaxFloat64), l.nodes + other.nodes, l.cost + other.cost}
}

func (l length) exceeds(other length) bool {
	return cmp.Or(cmp.Compare(l.seconds, other.seconds), cmp.Compare(l.nodes, other.nodes), cmp.Compare(l.cost, other.cost)) > 0
}

// length counts one pass of a container's body, as the estimated cost does.
func (n *Node) length() length {
	own := length{nodes: 1, cost: n.EstimatedCostUSD}
	if n.body != nil {
		own.seconds, own.nodes = n.body.length.seconds, n.body.length.nodes
	}
	own.seconds = cmp.Or(orZero(n.Node.Estimate).WallClockSeconds, own.seconds)
	return own
}

// findCriticalPath marks the longest path of a run in which nothing fails.
func (s *Scope) findCriticalPath() {
	incoming := make([][]*link, len(s.Nodes))
	for i := range s.links {
		if l := &s.links[i]; l.Kind != callKind && l.Kind != "on_failure" {
			incoming[l.to] = append(incoming[l.to], l)
		}
	}
	isEntry := map[string]bool{}
	for _, id := range s.Fragment.Entrypoints {
		isEntry[id] = true
	}
	upTo, via, last := make([]length, len(s.Nodes)), make([]*link, len(s.Nodes)), -1
	for i, n := range s.Nodes {
		for _, l := range incoming[i] {
			if upTo[l.from].exceeds(upTo[i]) {
				upTo[i], via[i] = upTo[l.from], l
			}
		}
		if via[i] == nil && !isEntry[n.ID] {
			continue
		}
		if upTo[i] = upTo[i].plus(n.length()); upTo[i].exceeds(s.length) {
			s.length, last = upTo[i], i
		}
	}
	for last >= 0 {
		s.Nodes[last].Critical, s.CriticalPath = true, append(s.CriticalPath, s.Nodes[last].ID)
		l := via[last]
		if l == nil {
			break
		}
		l.critical, last = true, l.from
	}
	slices.Reverse(s.CriticalPath)
}
