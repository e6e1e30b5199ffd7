package engine

import (
	"fmt"
	"reflect"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/agx"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// verdictID names a scope's own criteria wherever a node's id is expected.
const verdictID = "@graph"

// A Program is a plan made ready to run. It parses each expression and compiles
// each schema once, on first use, and so is not safe for concurrent use.
type Program struct {
	root   *scopeSpec
	scopes []*scopeSpec

	expressions map[string]*agx.Expr
	templates   map[string]*agx.Template
	schemas     map[any]*schema
	// These spare a large value from being gone through for each node that reads it.
	sizes value.Memo[value.Size]
	texts value.Memo[string]
}

type documentSpec struct {
	*ags.Graph
	digest string
	policy ags.Policy
	limits ags.GraphConstraints
}

type scopeSpec struct {
	*ags.Fragment
	index      int // in the program's scopes
	document   *documentSpec
	isDocument bool
	nodes      []*nodeSpec // by rank
	ranks      map[string]int
	edges      []edgeSpec
	edgeIndex  map[edgeKey]int
	verdict    *nodeSpec
	params     []journal.Field
	// groups holds the concurrency groups of all nodes at any depth.
	groups []string
	// sensitive holds the params and context entries that redacted inputs read.
	sensitive [][]string
}

type edgeKey struct{ from, to, kind, when string }

type edgeSpec struct {
	edgeKey
	source, target int
}

// A nodeSpec is a node with its absent blocks filled in.
type nodeSpec struct {
	*ags.Node
	kind      string
	pointer   string
	rank      int
	usesModel bool
	reachable bool
	onCall    bool
	in, out   []int // edges
	body      *scopeSpec
	handler   *Handler
	// wrongChild says how the document that a ref led to is not the one meant.
	wrongChild []Problem

	intelligence ags.Intelligence
	needs        ags.Requirements
	limits       ags.Constraints
	ladder       ags.Failure
	retry        ags.Retry

	outputs []journal.Field
	// criteriaOrder lists the criteria's indexes in the order of evaluation.
	criteriaOrder []int
	// refSchemas holds the schemas that criteria name by schema_ref, by index.
	refSchemas map[int]*value.Schema
	// groups are the concurrency groups that the node must hold to start.
	groups []string
	// sensitive names the outputs whose values are redacted.
	sensitive []string
}

// Policy returns the root document's policy.
func (p *Program) Policy() ags.Policy { return p.root.document.policy }

// plainSources returns the dotted names that an input copies unchanged.
func (p *Program) plainSources(in *ags.Input) (paths [][]string) {
	if in.From == "" || !p.expression(in.From).Plain() {
		return nil
	}
	for _, ref := range p.expression(in.From).Refs() {
		if len(ref.Path) > 1 {
			paths = append(paths, ref.Path)
		}
	}
	return paths
}

func (n *nodeSpec) criteria() []ags.Criterion { return orZero(n.Success).Criteria }

func (n *nodeSpec) cheapestFirst() bool { return orZero(n.Success).EvaluationOrder == "cheapest_first" }

// isLeaf reports whether an attempt of this node counts as a node execution.
func (n *nodeSpec) isLeaf() bool { return n.body == nil && n.kind != verdictID }

func (p *Program) expression(source string) *agx.Expr {
	return memo(p.expressions, source, func() (*agx.Expr, error) { return agx.Parse(source) })
}

func (p *Program) template(source string) *agx.Template {
	return memo(p.templates, source, func() (*agx.Template, error) { return agx.ParseTemplate(source) })
}

// A schema remembers its verdicts on large values.
type schema struct {
	compiled *value.Schema
	verdicts value.Memo[error]
}

func (s *schema) check(v any) error { return s.verdicts.Get(v, s.compiled.Check) }

func (p *Program) schema(written map[string]any) *schema {
	identity := any(reflect.ValueOf(written).UnsafePointer())
	return memo(p.schemas, identity, func() (*schema, error) {
		compiled, err := value.Compile(written)
		return &schema{compiled, value.Memo[error]{}}, err
	})
}

// memo builds, once, something that validation has already shown to be sound.
func memo[K comparable, V any](cache map[K]*V, key K, build func() (*V, error)) *V {
	if cache[key] == nil {
		built, err := build()
		if err != nil {
			panic(fmt.Sprintf("engine: validation let a fault through: %v", err))
		}
		cache[key] = built
	}
	return cache[key]
}
