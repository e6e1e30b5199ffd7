package check

import (
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/claim"
	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// The limits on a graph together with the documents that it refers to.
const (
	maxTokens = 1_000_000
	maxSteps  = 2_000_000
)

// A Budget is what has been used of those limits. They hold back the documents
// that are small, or within every other limit, and yet multiply the work.
type Budget struct{ tokens, steps int }

// An overrun is the panic that ends a check at a limit.
type overrun []diag.Problem

func (c *checker) refuse(at *source.Node, message string) {
	panic(overrun{diag.New("AG001", message, at.Pointer(), c.file.Label(at))})
}

// spend counts work that is done again for each use of something.
func (c *checker) spend(at *source.Node, steps int) {
	if c.budget.steps += steps; steps > 0 && c.budget.steps > maxSteps {
		c.refuse(at, fmt.Sprintf("with what its defaults, fragments and schemas repeat, the graph takes more than the limit of %d steps to check", maxSteps))
	}
}

// search counts a pass over so many names. A short one is free.
func (c *checker) search(at *source.Node, names int) { c.spend(at, names/32) }

// weigh adds up the weights of a value and of all within it.
func weigh(n *source.Node, weight func(*source.Node) int) (total int) {
	if n == nil {
		return 0
	}
	for _, item := range n.Items {
		total += weigh(item, weight)
	}
	for _, m := range n.Members {
		total += weigh(m.Value, weight)
	}
	return total + weight(n)
}

// The fields that can hold an expression, and those whose items or entries can.
var (
	expressionFields = []string{"when", "from", "expr", "target", "over", "condition"}
	expressionLists  = []string{"present", "inputs", "params", "collect", "outputs_from"}
)

// countTokens runs before any expression is parsed, so that too many are refused
// at once. It goes by the names of fields, and so may count a little too much.
func (c *checker) countTokens(n *source.Node, isExpression, holdsExpressions bool) {
	if n.Kind == source.String {
		c.budget.tokens += claim.Tokens(n.Text, !isExpression, maxTokens)
		if c.budget.tokens > maxTokens {
			c.refuse(n, fmt.Sprintf("the graph's expressions hold more than the limit of %d tokens, counting what aliases repeat", maxTokens))
		}
	}
	for _, item := range n.Items {
		c.countTokens(item, holdsExpressions, false)
	}
	for _, m := range n.Members {
		name := m.Key.Text
		if m.Value.Kind == source.String {
			c.countTokens(m.Value, holdsExpressions || slices.Contains(expressionFields, name), false)
		} else {
			c.countTokens(m.Value, false, slices.Contains(expressionLists, name))
		}
	}
}
