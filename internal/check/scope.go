package check

import (
	"cmp"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// A Scope is a document's root or a fragment. Each is checked once, however
// often it is used.
type Scope struct {
	File *source.File
	Tree *source.Node
	// Name is set for an entry of subgraphs.
	Name string
	// Nodes are in the order of declaration, and Order in that of starting.
	Nodes, Order []*Node
	Edges        []Edge
	// Features are the first uses within the scope itself.
	Features []Use
	// Level is the highest that the scope, or any within it, needs.
	Level     int
	Cost      float64
	WorstCase int64

	byID    map[string]*Node
	owner   *Node // the first container to use it
	shared  bool  // others use it too
	needs   *needs
	queries []query
	height  int // of the scopes nested within
	highest Use // the feature that sets Level

	broken     bool // it could not be checked
	disordered bool // its edges have a mistake, so the order is not known
	unfinished bool // its outputs have a mistake
	readsLost  bool // some expression's reads are not known

	itemsLinted bool // as the body of a parallel map
}

// A Node is one node of a scope.
type Node struct {
	ID, Type string
	// Index is its place in the order of declaration.
	Index int
	// Tree is the node as written. Merged has the scope's defaults as well.
	Tree, Merged      *source.Node
	Reachable, OnCall bool
	// Tier is empty for a node that calls no model.
	Tier string
	// Body is nil for a ref that could not be read, and BodyError then says why.
	Body      *Scope
	BodyError string
	Cost      float64
	WorstCase int64

	scope    *Scope
	key      *source.Node
	broken   bool
	incoming []Edge
	calls    []*Node // its alternates, escalation and compensation
	misread  bool    // it reads a node that does not come before it

	read    map[string]bool // outputs that something reads
	allRead bool

	runsIf   conditions
	labelSet map[string]bool // of a decision or gate, once it is needed
}

// An Edge is one effective edge.
type Edge struct {
	From, To          *Node
	Kind, When, Label string

	at *source.Node
}

var containers = []string{"loop", "map", "subgraph"}

func (s *Scope) isRoot() bool { return s.Tree == s.File.Root }

func (s *Scope) ids() []string { return s.Tree.Get("nodes").Keys() }

// block returns the node's type block, which a task lacks.
func (n *Node) block() *source.Node { return n.Tree.Get(n.Type) }

// scope checks a scope, unless that has been done.
func (c *checker) scope(tree *source.Node, name string, owner *Node) *Scope {
	if s := c.scopes[tree]; s != nil {
		s.owner, s.shared = cmp.Or(s.owner, owner), s.owner != nil
		return s
	}
	s := &Scope{
		File: c.file, Tree: tree, Name: name, Level: 1, owner: owner, needs: &needs{},
		broken: c.damage.broken[tree], disordered: c.damage.disordered[tree], unfinished: c.damage.unfinished[tree],
	}
	c.scopes[tree], c.all = s, append(c.all, s)
	if s.broken {
		return s
	}
	c.addNodes(s)
	c.entered = append(c.entered, s)
	for _, n := range s.sound() {
		c.findBody(n)
	}
	c.entered = c.entered[:len(c.entered)-1]

	c.addEdges(s)
	c.declarations(s.Tree.Get("params"))
	c.defaults(s)
	for _, n := range s.sound() {
		c.node(n)
		c.nodeExpressions(n)
		c.container(n)
	}
	c.scopeExpressions(s)
	c.markReachable(s)
	c.predecessors(s)
	if !s.disordered {
		c.unreachable(s)
	}
	c.lints(s)
	s.noteFeatures()
	s.total()
	return s
}

func (c *checker) addNodes(s *Scope) {
	members := s.Tree.Get("nodes").Entries()
	c.spend(s.Tree.Get("defaults"), len(members)*weigh(s.Tree.Get("defaults"), func(n *source.Node) int { return 1 + len(n.Text)/256 }))
	s.byID = make(map[string]*Node, len(members))
	for i, m := range members {
		n := &Node{
			ID: m.Key.Text, Type: cmp.Or(m.Value.Get("type").Str(), "task"),
			Tree: m.Value, Merged: merge(m.Value, s.Tree.Get("defaults")),
			scope: s, Index: i, key: m.Key, broken: c.damage.broken[m.Value],
		}
		s.Nodes, s.byID[n.ID] = append(s.Nodes, n), n
		if n.broken {
			// What it reads is not known, nor which nodes it calls.
			failure := n.Merged.Get("failure")
			s.readsLost = true
			s.disordered = s.disordered || cmp.Or(failure.Get("fallback"), failure.Get("escalation"), failure.Get("compensation")) != nil
		}
		if n.ID == "self" {
			c.report("AG117", m.Key, `a node cannot be called "self", since expressions use that name for the current node`)
		}
	}
}

// sound returns the nodes that fit the schema.
func (s *Scope) sound() []*Node {
	return slices.DeleteFunc(slices.Clone(s.Nodes), func(n *Node) bool { return n.broken })
}

// merge returns a node with the defaults that it inherits.
func merge(node, defaults *source.Node) *source.Node {
	if defaults == nil {
		return node
	}
	merged := &source.Node{Kind: source.Object, Offset: node.Offset}
	for _, m := range node.Entries() {
		if inherited := defaults.Get(m.Key.Text); inherited != nil && slices.Contains(mergedByKey, m.Key.Text) {
			m.Value = mergeBlock(m.Value, inherited)
		}
		merged.Add(m)
	}
	for _, m := range defaults.Entries() {
		name := m.Key.Text
		inheritable := name == "human" || name == "join" || slices.Contains(mergedByKey, name)
		if inheritable && node.Get(name) == nil && (name != "intelligence" || node.Get("type").Str() != "gate") {
			merged.Add(m)
		}
	}
	return merged
}

var mergedByKey = []string{"intelligence", "requirements", "constraints", "failure"}

func mergeBlock(own, inherited *source.Node) *source.Node {
	merged := &source.Node{Kind: source.Object, Offset: own.Offset}
	for _, m := range own.Entries() {
		merged.Add(m)
	}
	level := tierLevel(own.Get("tier"))
	for _, m := range inherited.Entries() {
		contradicts := m.Key.Text == "level" && m.Value.Number != float64(level) ||
			m.Key.Text == "escalate_to" && tierLevel(m.Value) < level
		if own.Get(m.Key.Text) == nil && !contradicts {
			merged.Add(m)
		}
	}
	return merged
}

// tierLevel returns a tier's level from 1 to 4, and 0 for anything else.
func tierLevel(tier *source.Node) int { return slices.Index(features.Tiers, tier.Str()) + 1 }
