package draw

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Up to openLimit boxes, a fragment is drawn at every use. Beyond it, only at
// its first, since fragments that use others multiply.
const openLimit = 300

// A frame is one use of a scope.
type frame struct {
	*Scope
	path     string
	cards    []*card
	critical bool
}

// A card is one use of a node.
type card struct {
	*Node
	path     string
	number   int // unique in the picture
	critical bool
	inside   *frame
	sameAs   string
}

func (r *Review) unfold() *frame {
	opensAll, count := r.Scopes[0].boxes <= openLimit, 0
	var open func(*Scope, string, bool) *frame
	open = func(s *Scope, path string, critical bool) *frame {
		f := &frame{Scope: s, path: path, critical: critical}
		for _, n := range s.Nodes {
			count++
			c := &card{Node: n, path: journal.Join(path, n.ID), number: count, critical: critical && n.Critical}
			if n.body != nil && (opensAll || n.body.path == c.path) {
				c.inside = open(n.body, c.path, c.critical)
			} else if n.body != nil {
				c.sameAs = n.body.path
			}
			f.cards = append(f.cards, c)
		}
		return f
	}
	return open(r.Scopes[0], "", true)
}

// facts are the lines of a card between its model and its asks.
func (c *card) facts(detail Detail, f font, limit float64) (lines []string) {
	groups := [][]string{{c.bounds()}}
	if c.sameAs != "" {
		groups = append(groups, []string{"same body as " + c.sameAs})
	}
	if detail == Full {
		groups = append(groups, append(c.start(), c.traits()...), c.costs())
	}
	for _, parts := range groups {
		for _, line := range pack(parts, " · ", f, limit) {
			lines = append(lines, wrap(line, f, limit, 3)...)
		}
	}
	return lines
}

// lines shows the first few things, and counts the rest.
func (l wantList) lines(f font, limit float64) []string {
	const most = 2
	lines := pack(l.Things, ", ", f, limit)
	for shown := min(len(l.Things)-1, 12); len(lines) > most; shown-- {
		lines = pack(append(slices.Clone(l.Things[:shown]), fmt.Sprintf("+%d more", len(l.Things)-shown)), ", ", f, limit)
	}
	for i, line := range lines {
		lines[i] = strings.Join(wrap(line, f, limit, 1), "")
	}
	return lines
}

// plainLines is all of a card under its id, for forms that lay out their own text.
func (c *card) plainLines() (title []string, rest []string) {
	const columns = 38
	title = wrap(text.Line(c.Title), fixed, columns, 0)
	rest = append(wrap(c.route(), fixed, columns, 0), c.facts(Full, fixed, columns)...)
	for _, list := range c.wantLists() {
		for _, line := range list.lines(fixed, columns) {
			rest = append(rest, list.Verb+" "+line)
		}
	}
	return title, rest
}

func (c *card) heading() string {
	if c.Type == "task" {
		return c.ID
	}
	return c.ID + " · " + c.Type
}

// plainSummary is what stands beside the graph, in forms that lay out their own text.
func (r *Review) plainSummary() (lines []string) {
	const columns = 72
	add := func(line string) { lines = append(lines, wrap(line, fixed, columns, 0)...) }
	for _, fact := range r.summary() {
		add(fact.Name + ": " + strings.Join(fact.Values, ", "))
	}
	for _, group := range r.askGroups() {
		lines = append(lines, "")
		if len(group.Asks) == 0 {
			add(group.Title + ": nothing")
			continue
		}
		add(group.Title + ":")
		for _, ask := range group.Asks {
			add("• " + oneLine(ask.Thing()) + " (" + ask.How + ")")
		}
	}
	for _, note := range r.Notes {
		lines = append(lines, "")
		add(text.Line(note))
	}
	return lines
}

func (l link) plainCaption() (lines []string) {
	for _, part := range l.caption() {
		lines = append(lines, wrap(part, fixed, 32, 6)...)
	}
	return lines
}

// firstCards are those that no edge or call leads to.
func (f *frame) firstCards() (cards []*card) {
	follows := make([]bool, len(f.cards))
	for _, l := range f.links {
		follows[l.to] = follows[l.to] || l.Kind != callKind || f.cards[l.to].OnCall
	}
	for i, c := range f.cards {
		if !follows[i] {
			cards = append(cards, c)
		}
	}
	return cards
}
