// Package check runs validation layers 2 and 3, the advisories and the lints,
// and works out what a plan needs on the way.
//
// It works on the source tree and not on the typed model, so every value knows
// its place. A default merged into a node is still the value under "defaults",
// and an alias is still its anchor, so a mistake in either is reported once.
package check

import (
	"fmt"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	// maxNesting limits how deep scopes nest, through use and ref too.
	maxNesting = 100
	// Looking for a near name takes a pass over all names, so only the first
	// so many problems get one.
	maxSuggestions = 200
	// longestQuote cuts the text that a message takes from the document.
	longestQuote = 4000
)

// A Child is what came of following a ref.
type Child struct {
	// Root is nil if the document could not be read, or is invalid.
	Root *Scope
	// Unread says why the document could not be read.
	Unread string
	// Code and Message are the problem to report at the ref, if there is one.
	Code, Message string
}

// Follow loads and checks the document that a ref names.
type Follow func(uri, integrity string) Child

type checker struct {
	file   *source.File
	follow Follow
	damage damage
	budget *Budget

	problems  []diag.Problem
	reported  map[reportKey]bool
	tally     diag.Tally
	suggested int
	counts    map[string]int       // of problems, by code
	placed    map[*source.Node]int // bytes searched, by string

	scopes   map[*source.Node]*Scope
	all      []*Scope // in the order found
	entered  []*Scope // the scopes being checked, outermost first
	parsed   map[parseKey]*parsed
	schemas  map[string]error
	secrets  map[string]bool
	usesLost bool // some use could not be followed, so a fragment may only seem unused

	overflowed  bool // nesting has passed its limit
	hasEstimate bool
}

type reportKey struct {
	code string
	span source.Span
}

// Run checks a document. damaged holds the JSON Pointers at which it does not
// fit the schema; what depends on those places is passed over.
func Run(file *source.File, damaged []string, budget *Budget, follow Follow) (root *Scope, problems []diag.Problem) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case overrun:
			root, problems = nil, stop
		default:
			panic(stop)
		}
	}()
	c := &checker{
		file: file, follow: follow, budget: budget, damage: assess(file.Root, damaged),
		reported: map[reportKey]bool{}, counts: map[string]int{}, scopes: map[*source.Node]*Scope{},
		parsed: map[parseKey]*parsed{}, schemas: map[string]error{}, placed: map[*source.Node]int{},
	}
	graph := file.Root
	if c.damage.broken[graph] {
		return nil, nil
	}
	c.countTokens(graph, false, false)
	c.secrets = c.uniqueNames(graph.Get("secrets"), "name", "secret")
	c.uniqueNames(graph.Get("attachments"), "name", "attachment")
	c.deadline(graph.Get("constraints", "deadline"))

	root = c.scope(graph, "", nil)
	c.settleAtRoot(root.needs)
	c.unusedFragments()
	for _, s := range c.all {
		c.unreadOutputs(s)
	}
	if c.damage.none {
		c.graphAdvice(root)
	}
	return root, c.problems
}

// unusedFragments checks the entries of subgraphs that no node has led to.
func (c *checker) unusedFragments() {
	var unused []*Scope
	for _, m := range c.file.Root.Get("subgraphs").Entries() {
		if c.scopes[m.Value] == nil {
			unused = append(unused, c.scope(m.Value, m.Key.Text, nil))
		}
	}
	for _, s := range unused {
		if s.owner == nil && !c.usesLost && len(c.damage.broken) == 0 {
			c.settleAtRoot(s.needs)
		}
	}
}

// report records a problem with a value.
func (c *checker) report(code string, at *source.Node, format string, args ...any) {
	c.reportSpan(code, at, c.file.Label(at), format, args...)
}

func (c *checker) reportSpan(code string, at *source.Node, span source.Span, format string, args ...any) {
	if key := (reportKey{code, span}); !c.reported[key] && (code[0] != 'L' || c.counts[code] < maxLints) {
		c.reported[key] = true
		c.counts[code]++
		for i, arg := range args {
			if s, ok := arg.(string); ok {
				args[i] = text.Clip(s, longestQuote)
			}
		}
		p := diag.New(code, text.Clip(fmt.Sprintf(format, args...), 2*longestQuote), at.Pointer(), span)
		c.problems = append(c.problems, p)
		if c.tally.Add(len(p.Message) + len(p.Pointer)); c.tally.Full() {
			panic(overrun(diag.TooMany(c.problems)))
		}
	}
}

// hint ends a message about an unknown name with the one that was probably
// meant, or else with the few that exist.
func (c *checker) hint(word string, names func() []string) string {
	if c.suggested++; c.suggested > maxSuggestions {
		return ""
	}
	known := names()
	c.search(c.file.Root, len(known))
	if hint := text.Suggest(word, known); hint != "" || len(known) == 0 || len(known) > 8 {
		return hint
	}
	if len(known) == 1 {
		return fmt.Sprintf("; there is only %q", known[0])
	}
	return "; there are " + diag.Names(known, "and")
}

func (c *checker) deadline(n *source.Node) {
	if n == nil || n.Kind != source.String {
		return
	}
	if _, err := time.Parse(time.RFC3339, n.Text); err != nil {
		c.report("AG001", n, `"deadline" must be an RFC 3339 date and time, such as 2030-01-31T17:00:00Z, but it is %s`, n.Describe())
	}
}

// uniqueNames returns the names of a list's items, and lints the repeats.
func (c *checker) uniqueNames(list *source.Node, field, what string) map[string]bool {
	names := map[string]bool{}
	for _, item := range list.List() {
		name := item.Get(field).Str()
		if names[name] && name != "" {
			c.report("LN006", item.Get(field), "an earlier %s is also called %q", what, name)
		}
		names[name] = true
	}
	return names
}

// column returns one field of each item of a list.
func column(list *source.Node, field string) []string {
	values := make([]string, len(list.List()))
	for i, item := range list.List() {
		values[i] = item.Get(field).Str()
	}
	return values
}
