package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/agx"
	"github.com/agenticgraph/agentic-graph/internal/pattern"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// A SchemaReader returns the JSON Schema that a document names by uri.
type SchemaReader func(from *ags.Document, uri string) (map[string]any, error)

// Compile prepares a plan. Its error lists what keeps the plan from running at all.
func Compile(plan *ags.Plan, readSchema SchemaReader) (*Program, error) {
	c := compiler{
		Program: &Program{
			expressions: map[string]*agx.Expr{},
			templates:   map[string]*agx.Template{},
			schemas:     map[any]*schema{},
			sizes:       value.Memo[value.Size]{},
			texts:       value.Memo[string]{},
		},
		readSchema: readSchema,
		documents:  map[*ags.Document]*documentSpec{},
		compiled:   map[*ags.Scope]*scopeSpec{},
	}
	c.root = c.scope(plan.Scopes[0])
	return c.Program, errors.Join(c.problems...)
}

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
		index:      len(c.scopes),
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
	for _, permission := range n.needs.Permissions {
		if strings.HasPrefix(permission, "fs:") || strings.HasPrefix(permission, "git:") {
			c.glob(n, permission)
		}
	}
	c.criteria(plan.Document, n)
	return n
}

func (c *compiler) glob(n *nodeSpec, glob string) {
	if err := pattern.CheckGlob(glob); err != nil {
		c.refuse(n, "%w", err)
	}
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
		c.glob(n, criterion.Path)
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
