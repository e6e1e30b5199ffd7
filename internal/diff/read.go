package diff

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// A scope is a graph or a fragment, without what is only a way of writing it.
type scope struct {
	own   object // all but the nodes, the edges and the defaults
	steps []*node
	byID  map[string]*node
	guard guard
	text  []byte // of its document
}

type node struct {
	*ags.Step
	fields object // with defaults, and without edges or a body
	in     []edge
	guard  guard
	// pin is equal for two refs that lead to the same document, read or not.
	pin string
}

type edge struct {
	from, kind, when string
	notes            object
}

// A guard is the strongest check that a node holds, itself or in its body.
type guard int

const (
	byCriteria guard = iota + 1
	byPerson
)

// An unread value stands for a file that could not be compared.
type unread struct{ problem string }

func (u unread) MarshalText() ([]byte, error) { return []byte(u.problem), nil }

type reader struct {
	files  map[*ags.Document]*source.Node
	scopes map[*ags.Scope]*scope
}

func newReader() *reader {
	return &reader{map[*ags.Document]*source.Node{}, map[*ags.Scope]*scope{nil: {}}}
}

func (r *reader) root(d *ags.Document) *source.Node {
	if r.files[d] == nil {
		file, _ := source.ParseAs(d.Name(), d.Source(), refs.IsJSON(d.Name())) // it has a plan, so it parses
		r.files[d] = file.Root
	}
	return r.files[d]
}

func (r *reader) scope(plan *ags.Scope) *scope {
	if s := r.scopes[plan]; s != nil {
		return s
	}
	root := r.root(plan.Document)
	tree := root
	if found, ok := root.Find(plan.Pointer); ok {
		tree = found.Value
	}
	own, policy := asObject(tree.Value()), object{}
	if written := root.Get("policy"); written != nil {
		policy = asObject(written.Value())
	}
	s := &scope{own: own, byID: map[string]*node{}, text: plan.Document.Source()}
	r.scopes[plan] = s
	for _, step := range plan.Steps {
		n := &node{Step: step, fields: asObject(lookUp(own, "nodes", step.ID))}
		n.inherit(asObject(own["defaults"]), policy)
		n.guard = max(n.ownGuard(), r.scope(step.Body).guard)
		n.takeBody(plan.Document)
		delete(n.fields, "depends_on")
		readSchemas(plan.Document, n.fields)
		s.steps, s.byID[n.ID], s.guard = append(s.steps, n), n, max(s.guard, n.guard)
	}
	s.takeEdges(plan.Edges)
	s.guard = max(s.guard, guardOf(plan.Fragment.Success))
	readSchemas(plan.Document, own)
	dropUsedFragments(plan, own)
	for _, name := range inherited {
		delete(asObject(own["defaults"]), name)
	}
	delete(own, "nodes")
	delete(own, "edges")
	return s
}

var inherited = []string{"intelligence", "requirements", "constraints", "failure", "human", "join"}

// inherit merges the scope's defaults, and gives questions those of the policy.
func (n *node) inherit(defaults, policy object) {
	for _, name := range inherited {
		switch block := asObject(defaults[name]); {
		case defaults[name] == nil, name == "intelligence" && n.Type == "gate":
		case block != nil:
			n.fields[name] = under(asObject(n.fields[name]), block)
		case n.fields[name] == nil:
			n.fields[name] = defaults[name]
		}
	}
	if i := n.Node.Intelligence; i != nil && i.EscalateTo == "" {
		delete(asObject(n.fields["intelligence"]), "escalate_to") // one below the node's own tier is not inherited
	}

	timeouts := object{"on_timeout": cmp.Or(policy["on_human_timeout"], any("hold"))}
	if seconds := policy["default_human_timeout_seconds"]; seconds != nil {
		timeouts["timeout_seconds"] = seconds
	}
	if gate := asObject(n.fields["gate"]); gate != nil {
		n.fields["gate"] = under(gate, timeouts)
	}
	var checkpoints []any
	for _, checkpoint := range asList(n.fields["human"]) {
		checkpoints = append(checkpoints, under(asObject(checkpoint), timeouts))
	}
	n.fields["human"] = checkpoints
}

// under returns an object with the defaults that it does not set itself.
func under(own, defaults object) map[string]any {
	merged := maps.Clone(defaults)
	maps.Copy(merged, own)
	return merged
}

func (n *node) ownGuard() guard {
	waits := func(c ags.Checkpoint) bool { return c.Mode != "notify" && (c.Required == nil || *c.Required) }
	if gate := n.Node.Gate; gate != nil && gate.Mode != "notify" || slices.ContainsFunc(n.Node.Human, waits) {
		return byPerson
	}
	return guardOf(n.Node.Success)
}

func guardOf(success *ags.Success) (g guard) {
	if success == nil {
		return 0
	}
	for _, c := range success.Criteria {
		if c.Severity != "advisory" && c.Kind == "human" {
			return byPerson
		} else if c.Severity != "advisory" {
			g = byCriteria
		}
	}
	return g
}

// takeBody removes the body, which is compared as a scope wherever it is written.
func (n *node) takeBody(d *ags.Document) {
	for block, body := range map[string]string{"loop": "body", "map": "body", "subgraph": "inline"} {
		delete(asObject(n.fields[block]), "use")
		delete(asObject(n.fields[block]), body)
	}
	if sub := n.Node.Subgraph; sub != nil && sub.Ref != nil {
		if n.pin = sub.Ref.Integrity; n.pin == "" && refs.IsRemote(d.Resolve(sub.Ref.URI)) {
			n.pin = sub.Ref.URI // no run accepts it without an integrity
		}
	}
}

func (s *scope) takeEdges(links []ags.Link) {
	type key struct{ from, to, kind, when any }
	notes := map[key]object{}
	for _, written := range asList(s.own["edges"]) {
		e := asObject(written)
		k := key{e["from"], e["to"], cmp.Or(e["kind"], any("sequence")), tidyExpression(cmp.Or(e["when"], any("")))}
		for _, name := range []string{"from", "to", "kind", "when"} {
			delete(e, name)
		}
		notes[k] = under(notes[k], e)
	}
	for _, l := range links {
		to, when := s.byID[l.To], tidyExpression(l.When).(string)
		to.in = append(to.in, edge{l.From, l.Kind, when, notes[key{l.From, l.To, l.Kind, when}]})
	}
}

// readSchemas puts beside each schema_ref what its file holds.
func readSchemas(d *ags.Document, holder object) {
	for _, criterion := range asList(lookUp(holder, "success", "criteria")) {
		uri, _ := lookUp(criterion, "schema_ref").(string)
		name := d.Resolve(uri)
		if uri == "" || refs.IsRemote(name) {
			continue
		}
		var content any
		data, err := d.Loader()(name)
		if err == nil {
			var file *source.File
			if file, err = source.Parse(name, data); err == nil {
				content = file.Root.Value()
			}
		}
		if err != nil {
			content = unread{fmt.Sprintf("cannot read %s: %v", name, refs.Cause(err))}
		}
		asObject(criterion)[schemaContent] = content
	}
}

const schemaContent = "schema_ref's content"

// dropUsedFragments leaves under subgraphs only those that no node leads to.
func dropUsedFragments(root *ags.Scope, own object) {
	fragments, seen := asObject(own["subgraphs"]), map[*ags.Scope]bool{}
	for queue := []*ags.Scope{root}; len(queue) > 0 && len(fragments) > 0; queue = queue[1:] {
		for _, step := range queue[0].Steps {
			if body := step.Body; body != nil && body.Document == root.Document && !seen[body] {
				seen[body], queue = true, append(queue, body)
			}
			if n := step.Node; n.Loop != nil {
				delete(fragments, n.Loop.Use)
			} else if n.Map != nil {
				delete(fragments, n.Map.Use)
			} else if n.Subgraph != nil {
				delete(fragments, n.Subgraph.Use)
			}
		}
	}
}

// reads reports whether an expression of the document might read a name.
func (s *scope) reads(name string) bool { return bytes.Contains(s.text, []byte(name)) }
