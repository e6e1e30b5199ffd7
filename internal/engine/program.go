package engine

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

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
	schemas     map[any]*value.Schema
}

type documentSpec struct {
	*ags.Graph
	digest string
	policy ags.Policy
	limits ags.GraphConstraints
}

type scopeSpec struct {
	*ags.Fragment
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

// A SchemaReader returns the JSON Schema that a document names by uri.
type SchemaReader func(from *ags.Document, uri string) (map[string]any, error)

// Compile prepares a plan. Its error lists what keeps the plan from running at all.
func Compile(plan *ags.Plan, readSchema SchemaReader) (*Program, error) {
	c := compiler{
		Program: &Program{
			expressions: map[string]*agx.Expr{},
			templates:   map[string]*agx.Template{},
			schemas:     map[any]*value.Schema{},
		},
		readSchema: readSchema,
		documents:  map[*ags.Document]*documentSpec{},
		compiled:   map[*ags.Scope]*scopeSpec{},
	}
	c.root = c.scope(plan.Scopes[0])
	return c.Program, errors.Join(c.problems...)
}

// Policy returns the root document's policy.
func (p *Program) Policy() ags.Policy { return p.root.document.policy }

type compiler struct {
	*Program
	readSchema SchemaReader
	documents  map[*ags.Document]*documentSpec
	compiled   map[*ags.Scope]*scopeSpec
	problems   []error
}

func (c *compiler) refuse(n *nodeSpec, format string, args ...any) {
	c.problems = append(c.problems, fmt.Errorf("node %s: %w", n.ID, fmt.Errorf(format, args...)))
}

func (c *compiler) document(d *ags.Document) *documentSpec {
	if c.documents[d] == nil {
		graph, _ := d.Graph() // it has a plan, so it is valid
		c.documents[d] = &documentSpec{
			Graph: graph, digest: d.Digest(), policy: orZero(graph.Policy), limits: orZero(graph.Constraints),
		}
	}
	return c.documents[d]
}

func (c *compiler) scope(plan *ags.Scope) *scopeSpec {
	if s := c.compiled[plan]; s != nil {
		return s
	}
	s := &scopeSpec{
		Fragment:   plan.Fragment,
		document:   c.document(plan.Document),
		isDocument: plan.Pointer == "",
		ranks:      make(map[string]int, len(plan.Steps)),
		edgeIndex:  make(map[edgeKey]int, len(plan.Edges)),
		params:     paramFields(plan.Fragment.Params),
	}
	c.compiled[plan], c.scopes = s, append(c.scopes, s)

	groups := map[string]bool{}
	for rank, step := range plan.Steps {
		n := c.node(plan, step, rank)
		s.nodes, s.ranks[n.ID] = append(s.nodes, n), rank
		for _, group := range slices.Concat(n.groups, orZero(n.body).groups) {
			groups[group] = true
		}
	}
	s.groups = slices.Sorted(maps.Keys(groups))
	for i, link := range plan.Edges {
		edge := edgeSpec{edgeKey{link.From, link.To, link.Kind, link.When}, s.ranks[link.From], s.ranks[link.To]}
		s.edges, s.edgeIndex[edge.edgeKey] = append(s.edges, edge), i
		s.nodes[edge.source].out = append(s.nodes[edge.source].out, i)
		s.nodes[edge.target].in = append(s.nodes[edge.target].in, i)
	}
	for i := range s.Nodes {
		c.handler(s.nodes[s.ranks[s.Nodes[i].ID]], &s.Nodes[i])
	}
	if s.Success != nil {
		s.verdict = &nodeSpec{
			Node: &ags.Node{ID: verdictID, Title: s.Title, Success: s.Success},
			kind: verdictID, pointer: plan.Pointer + "/success", rank: len(s.nodes), reachable: true,
		}
		c.criteria(plan.Document, s.verdict)
	}
	c.markSensitive(s)
	return s
}

func (c *compiler) node(plan *ags.Scope, step *ags.Step, rank int) *nodeSpec {
	n := &nodeSpec{
		Node:         step.Node,
		kind:         step.Type,
		pointer:      plan.Pointer + "/nodes/" + step.ID,
		rank:         rank,
		usesModel:    step.Tier != "",
		reachable:    step.Reachable,
		onCall:       step.OnCall,
		intelligence: orZero(step.Node.Intelligence),
		needs:        orZero(step.Node.Requirements),
		limits:       orZero(step.Node.Constraints),
		ladder:       orZero(step.Node.Failure),
	}
	n.retry = orZero(n.ladder.Retry)
	for _, out := range n.Outputs {
		n.outputs = append(n.outputs, field(out.Name, out.Type, out.Description, out.Required, out.Schema))
		if out.Redact {
			n.sensitive = append(n.sensitive, out.Name)
		}
	}
	if step.Body != nil {
		n.body = c.scope(step.Body)
		n.wrongChild = checkRef(orZero(orZero(n.Subgraph).Ref), n.body.document)
	} else if n.Subgraph != nil {
		c.refuse(n, "%s", step.BodyError)
	}
	// A container takes its body's groups along with its own. Otherwise two
	// containers could each hold the group that the other's body waits for.
	if group := n.limits.ConcurrencyGroup; group != "" {
		n.groups = slices.Compact(slices.Sorted(slices.Values(append([]string{group}, orZero(n.body).groups...))))
	}
	c.criteria(plan.Document, n)
	return n
}

func checkRef(ref ags.Ref, child *documentSpec) (problems []Problem) {
	if ref.Integrity != "" && ref.Integrity != child.digest {
		message := fmt.Sprintf("%s has the digest %s, and integrity asks for %s", ref.URI, child.digest, ref.Integrity)
		problems = append(problems, Problem{"RT051", message, validationError})
	}
	if ref.ExpectedID != "" && ref.ExpectedID != child.ID {
		message := fmt.Sprintf("%s has the id %s, and expected_id asks for %s", ref.URI, child.ID, ref.ExpectedID)
		problems = append(problems, Problem{"RT052", message, validationError})
	}
	return problems
}

func (c *compiler) criteria(document *ags.Document, n *nodeSpec) {
	for i, criterion := range n.criteria() {
		n.criteriaOrder = append(n.criteriaOrder, i)
		if criterion.Kind != "json_schema" || criterion.SchemaRef == "" {
			continue
		}
		var compiled *value.Schema
		schema, err := c.readSchema(document, criterion.SchemaRef)
		if err == nil {
			compiled, err = value.Compile(schema)
		}
		if err != nil {
			c.refuse(n, "criterion %s: schema_ref %s: %w", criterion.ID, criterion.SchemaRef, err)
		}
		n.refSchemas = with(n.refSchemas, i, compiled)
	}
	if n.cheapestFirst() {
		slices.SortStableFunc(n.criteriaOrder, func(a, b int) int {
			return criterionCost[n.Success.Criteria[a].Kind] - criterionCost[n.Success.Criteria[b].Kind]
		})
	}
}

// markSensitive traces redacted inputs back to their sources, which must stay
// hidden even if the node that reads them never starts.
func (c *compiler) markSensitive(s *scopeSpec) {
	for _, n := range s.nodes {
		for _, in := range n.Inputs {
			if !in.Redact {
				continue
			}
			if bindsImplicitly(&in) {
				s.sensitive = append(s.sensitive, []string{"params", in.Name}, []string{"context", in.Name})
			}
			for _, path := range c.plainSources(&in) {
				if rank, ok := s.ranks[path[1]]; ok && path[0] == "nodes" && len(path) == 4 {
					s.nodes[rank].sensitive = append(s.nodes[rank].sensitive, path[3])
				} else if path[0] == "params" || path[0] == "context" {
					s.sensitive = append(s.sensitive, path)
				}
			}
		}
		if n.body != nil && n.Subgraph == nil {
			s.sensitive = append(s.sensitive, n.body.sensitive...)
		}
	}
}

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

func (p *Program) schema(schema map[string]any) *value.Schema {
	identity := any(reflect.ValueOf(schema).UnsafePointer())
	return memo(p.schemas, identity, func() (*value.Schema, error) { return value.Compile(schema) })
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

func orZero[T any](p *T) T {
	var zero T
	return or(p, zero)
}

func or[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

// with sets a key in a map that may still be nil.
func with[K comparable, V any](m map[K]V, key K, v V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = v
	return m
}

// merged lays each map over those before it, changing none: facts and work share them.
func merged(layers ...map[string]any) map[string]any {
	all := map[string]any{}
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return all
}
