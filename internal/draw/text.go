package draw

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// WriteText writes the review for a terminal, with each body once.
func (r *Review) WriteText(w io.Writer) error {
	out := newPen(w)
	out.printf("%s: %s\n\n", text.Line(r.GraphID), text.Line(r.Title))
	for _, fact := range append([]row{rowOf("Digest", r.Digest)}, r.summary()...) {
		var lines []string
		for _, value := range fact.Values {
			lines = append(lines, wrap(value, fixed, 83, 0)...)
		}
		out.printf("%-17s%s\n", fact.Name, strings.Join(lines, "\n"+strings.Repeat(" ", 17)))
	}
	for _, s := range r.Scopes {
		s.writeText(out)
	}
	for _, group := range r.askGroups() {
		out.printf("\n%s\n", group.Title)
		if len(group.Asks) == 0 {
			out.printf("  nothing\n")
		}
		for _, ask := range group.Asks {
			out.printf("%s  (%s)\n", text.Item(ask.Thing()), ask.origin())
		}
	}
	if len(r.Notes) > 0 {
		out.printf("\nNotes\n")
	}
	for _, note := range r.Notes {
		out.printf("%s\n", text.Item(note))
	}
	return out.Flush()
}

func (s *Scope) writeText(out pen) {
	if s.path == "" {
		out.printf("\nNodes, in order (* on the critical path)\n")
	} else {
		out.printf("\nBody %s\n", text.Line(s.Name))
	}
	incoming := s.incoming()
	for i, n := range s.Nodes {
		mark := " "
		if n.Critical {
			mark = "*"
		}
		out.printf("%s%3d. %s: %s\n", mark, i+1, n.ID, text.Line(n.Title))
		line := func(prefix string, parts ...string) {
			if parts = filled(parts...); len(parts) > 0 {
				out.printf("      %s%s\n", prefix, strings.Join(parts, ", "))
			}
		}
		body := ""
		if n.body != nil {
			body = "body " + text.Line(n.BodyName)
		}
		line("", slices.Concat([]string{n.Type, n.route(), n.bounds(), body}, n.traits(), n.costs())...)
		line("after ", n.after(incoming[i]))
		line("called as ", calledAs(incoming[i]))
		line("only if ", text.Line(n.Node.When))
	}
}

func (s *Scope) incoming() [][]link {
	incoming := make([][]link, len(s.Nodes))
	for _, l := range s.links {
		incoming[l.to] = append(incoming[l.to], l)
	}
	return incoming
}

func (n *Node) after(incoming []link) string {
	var sources []string
	for _, l := range incoming {
		if caption := l.caption(); l.Kind != callKind && caption != nil {
			sources = append(sources, l.From+" ("+strings.Join(caption, ", ")+")")
		} else if l.Kind != callKind {
			sources = append(sources, l.From)
		}
	}
	switch {
	case n.Node.Join == "any":
		return text.List(sources, "or")
	case n.Node.Join == "n_of" && sources != nil:
		return fmt.Sprint(n.Node.JoinCount, " of ", text.List(sources, "and"))
	}
	return text.List(sources, "and")
}

func calledAs(incoming []link) string {
	var roles []string
	for _, l := range incoming {
		if l.Kind == callKind {
			roles = append(roles, "the "+l.Label+" of "+l.From)
		}
	}
	return text.List(roles, "and")
}
