package check

import (
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

// damage says which parts of a document cannot be trusted because they do not
// fit the schema. The rest is still checked, so that one run shows every
// independent mistake, and nothing that follows from another.
type damage struct {
	none       bool
	broken     map[*source.Node]bool // scopes, nodes and edges to pass over
	disordered map[*source.Node]bool // scopes whose edges may be incomplete
	unfinished map[*source.Node]bool // scopes whose outputs or success are broken
}

// inert fields are those that no other part of a graph refers to.
var inert = []string{
	"$schema", "ags_version", "kind", "id", "objective", "version", "requires_conformance", "authors", "created_at",
	"updated_at", "policy", "labels", "metadata", "rationale", "intelligence", "constraints", "estimate",
}

func assess(root *source.Node, pointers []string) damage {
	d := damage{len(pointers) == 0, map[*source.Node]bool{}, map[*source.Node]bool{}, map[*source.Node]bool{}}
	for _, pointer := range pointers {
		if !strings.HasSuffix(pointer, "/title") && !strings.HasSuffix(pointer, "/description") {
			d.mark(root, strings.Split(pointer, "/")[1:])
		}
	}
	return d
}

// mark notes a fault at some steps below a scope.
func (d damage) mark(scope *source.Node, steps []string) {
	steps = append(steps, "", "", "", "")
	part, found := scope.Find("/" + steps[0] + "/" + steps[1])
	switch field := steps[0]; {
	case slices.Contains(inert, field), field == "defaults" && slices.Contains(inert, steps[1]):
	case field == "outputs" || field == "success":
		d.unfinished[scope] = true
	case found && field == "subgraphs":
		d.mark(part.Value, steps[2:])
	case found && field == "edges":
		d.broken[part.Value], d.disordered[scope] = true, true
	case found && field == "nodes":
		d.markNode(scope, part.Value, steps[2:])
	default:
		d.broken[scope] = true
	}
}

func (d damage) markNode(scope, node *source.Node, steps []string) {
	switch body := node.Get(steps[0], steps[1]); {
	case slices.Contains(inert, steps[0]):
	case body != nil && slices.Contains(containers, steps[0]) && (steps[1] == "body" || steps[1] == "inline"):
		d.mark(body, steps[2:])
	default:
		d.broken[node] = true
		// A fault in one of the node's own fields may hide its depends_on.
		if steps[1] == "" || steps[0] == "depends_on" || steps[0] == "failure" {
			d.disordered[scope] = true
		}
	}
}
