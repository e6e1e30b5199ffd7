package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/agx"
	"github.com/agenticgraph/agentic-graph/internal/claim"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

func (r reason) String() string { return fmt.Sprintf(r.format, text.Clip(text.Line(r.text), 100)) }

// A tracer follows the conditions of one scope along its edges.
type tracer struct {
	*checker
	scope    *Scope
	handled  []bool // by node: it has an on_failure edge
	subjects map[string]*subject
}

// traceConditions works out when each node runs, and reports those that never can.
func (c *checker) traceConditions(s *Scope) {
	t := tracer{c, s, make([]bool, len(s.Nodes)), map[string]*subject{}}
	for _, e := range s.Edges {
		t.handled[e.From.Index] = t.handled[e.From.Index] || e.Kind == "on_failure"
	}
	called := make([]bool, len(s.Nodes))
	for _, n := range s.Nodes {
		for _, target := range n.calls {
			called[target.Index] = true
		}
	}
	for _, n := range s.Order {
		k := conditions{partial: true}
		if n.Reachable && !n.broken && !called[n.Index] {
			k = t.join(n)
			t.require(n, &k, t.guard(&k, n.Tree.Get("when").Str(), n), "")
		}
		if n.skipsItself() {
			k.and(t.outcome(n, "skip", false, "%q is not skipped by its own policy"))
		}
		n.runsIf = k
	}
}

func (n *Node) skipsItself() bool {
	return n.Merged.Get("failure", "on_exhausted").Str() == "skip" || n.fallsBackTo("skip") ||
		n.Tree.Get("gate", "on_reject").Str() == "skip_dependents"
}

func (t tracer) join(n *Node) (k conditions) {
	needed := len(n.incoming)
	switch n.Merged.Get("join").Str() {
	case "any":
		needed = 1
	case "n_of":
		needed = int(n.Tree.Get("join_count").Num(1))
	}
	all := needed >= len(n.incoming)
	for i, e := range n.incoming {
		taken := e.From.runsIf
		blamed := n
		if !all || k.never {
			blamed = nil
		}
		t.require(blamed, &taken, t.edge(&taken, e), "")
		switch {
		case i == 0:
			k = taken
		case !all:
			k = k.or(taken)
		default:
			k.never, k.partial = k.never || taken.never, k.partial || taken.partial
			if !k.sameFacts(taken) {
				k.partial = k.partial || slices.ContainsFunc(k.facts, taken.entangles)
				t.require(n, &k, taken.facts, `; to run after either, set its "join: any"`)
			}
			k.loose |= taken.loose
		}
	}
	k.partial = k.partial || !all && needed > 1
	return k
}

// require adds facts, and reports a contradiction at n, if there is an n.
func (t tracer) require(n *Node, k *conditions, facts []fact, advice string) {
	for _, f := range facts {
		if k.never {
			return
		}
		if old := k.and(f); old != nil && n != nil {
			t.report("LN004", n.key, "%q can never run: it needs both that %s and that %s%s", n.ID, old.why, f.why, advice)
		}
	}
}

// edge returns what must hold for an edge to be met, once its source has run.
func (t tracer) edge(k *conditions, e Edge) []fact {
	facts := t.guard(k, e.When, e.From)
	switch {
	case !t.handled[e.From.Index]:
	case e.Kind == "on_failure":
		facts = append(facts, t.outcome(e.From, "failure", true, "%q fails"))
	case e.Kind == "conditional" || t.file.Root.Get("policy", "on_node_failure").Str() != "continue":
		facts = append(facts, t.outcome(e.From, "failure", false, "%q succeeds"))
	}
	return facts
}

func (t tracer) outcome(n *Node, event string, happens bool, why string) fact {
	s := t.subject(event+" of "+n.ID, nodeOutcome, true, false)
	return fact{s, s.bit(happens), reason{why, n.ID}}
}

// subject finds or makes a subject. usual are its values, if they are known.
func (t tracer) subject(key string, kind subjectKind, usual ...any) *subject {
	s := t.subjects[key]
	if s == nil {
		s = &subject{text: key, kind: kind, mark: 1 << (len(t.subjects) % 64)}
		for _, value := range usual {
			s.usual |= s.bit(value)
		}
		if len(usual) == 0 || len(usual) > maxValues {
			s.usual = math.MaxUint64
		}
		t.subjects[key] = s
	}
	return s
}

// guard returns what must hold for a guard to pass, in which self is the given node.
func (t tracer) guard(k *conditions, when string, self *Node) (facts []fact) {
	if when == "" {
		return nil
	}
	p := t.parsed[parseKey{when, expression}]
	if p == nil || p.err != nil {
		k.partial = true
		return nil
	}
	// Such a guard's text may mean something else at another node.
	local := slices.ContainsFunc(p.refs, func(r agx.Ref) bool {
		return r.Path[0] == "self" || len(r.Path) > 1 && r.Path[0] == "nodes" && r.Path[1] == "self"
	})
	for _, made := range claim.In(p.code) {
		if !made.Needed {
			continue
		}
		f := fact{subject: t.subjectOf(made, self, local), why: reason{"%s", when}}
		if f.kind == decisionTaken && len(made.Values) == 1 && !made.Not {
			f.why.text = fmt.Sprintf("%q decides %q", f.decider, fmt.Sprint(made.Values[0].Value))
		} else {
			f.why.format = "`%s` holds"
		}
		complete := true
		for _, literal := range made.Values {
			bit := f.bit(literal.Value)
			f.allowed, complete = f.allowed|bit, complete && bit != 0
		}
		if made.Not {
			f.allowed = ^f.allowed
		}
		if k.partial = k.partial || !complete; complete {
			facts = append(facts, f)
		}
	}
	return facts
}

func (t tracer) subjectOf(made claim.Claim, self *Node, local bool) *subject {
	if decider := t.scope.decider(made.Path, self); decider != nil {
		key := "nodes." + decider.ID + ".decision"
		if t.subjects[key] == nil {
			var labels []any
			for _, label := range decider.labels() {
				labels = append(labels, label)
			}
			t.subject(key, decisionTaken, labels...).decider = decider.ID
		}
		return t.subjects[key]
	}
	if local {
		return t.subject(made.Subject+" at "+self.ID, guardPart)
	}
	return t.subject(made.Subject, guardPart)
}

// skippedSource finds a required input that reads a node which can be skipped
// while the reader runs. That is so when the source has a condition that the
// reader lacks, and the reader has no guard of its own that might stand for it.
func (c *checker) skippedSource(n *Node, input source.Member, path []string) {
	if len(path) < 3 || path[0] != "nodes" || path[2] != "decision" && (path[2] != "outputs" || len(path) < 4) {
		return
	}
	from := n.scope.byID[path[1]]
	if from == nil || from == n || c.counts["AG201"] > 0 || !input.Value.Get("required").Is(true) || input.Value.Get("default") != nil {
		return
	}
	reader, needs := n.runsIf, from.runsIf
	if reader.partial || reader.never || needs.never || needs.sameFacts(reader) || anyHas(n.collected(true), input.Key.Text) {
		return
	}
	i := slices.IndexFunc(needs.facts, func(f fact) bool { return reader.allows(f.subject)&f.usual&^f.allowed != 0 })
	if i >= 0 && (needs.guardsFollow(reader) || needs.contradicts(reader)) {
		c.report("LN010", input.Value.Get("from"), `%q has outputs only if %s, but %q can run without it and requires %q; give the input a "default", or "required: false"`,
			from.ID, needs.facts[i].why, n.ID, input.Key.Text)
	}
}

// decider returns the decision or gate whose choice a path names, if there is one.
func (s *Scope) decider(path []string, self *Node) *Node {
	n := self
	switch {
	case len(path) < 3:
		return nil
	case path[0] == "self":
		path = path[1:]
	case path[0] != "nodes":
		return nil
	case path[1] != "self":
		n = s.byID[path[1]]
		fallthrough
	default:
		path = path[2:]
	}
	if rest := strings.Join(path, "."); n == nil || n.broken || !n.decides() || rest != "decision" && rest != "outputs.decision" {
		return nil
	}
	return n
}
