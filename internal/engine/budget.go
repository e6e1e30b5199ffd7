package engine

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// Caps of our own, for graphs that set none.
const (
	defaultMaxSteps = 100
	// A call that could return fewer tokens than this is not worth making.
	leastUsefulReply = 16
)

// An account is the budget of a node or of a run. Spend is charged to the node
// that incurs it, and to every container and run above.
type account struct {
	parent *account
	node   *node
	scope  *scope
	limits limits
	spent  tally
	held   tally // reserved for calls under way
	clock  clock
	// waiting has the calls that do not fit beside what is held.
	waiting []Reserve
}

// limits are zero where there are none.
type limits struct {
	input, output, total int
	microUSD             int64
	executions           int
	wallClock            time.Duration
	deadline             time.Time
}

type tally struct {
	input, output int
	microUSD      int64
	toolCalls     int
	executions    int
	estimated     bool
}

// A Price is in US dollars for a million tokens, which is micro-dollars for one.
type Price struct{ Input, Output, CacheRead, CacheWrite float64 }

// One count stops at largest, and a sum at largestSum, so that none overflows.
const largest, largestSum = 1 << 50, 1 << 60

func microUSD(usd float64) int64 {
	if !(usd > 0) { // which takes in NaN
		return 0
	}
	return int64(math.Round(min(usd*1e6, largest)))
}

func costLimit(usd float64) int64 {
	if usd <= 0 {
		return 0
	}
	return max(microUSD(usd), 1)
}

// FormatUSD prints an amount with as many decimals as it needs, and at least two.
func FormatUSD(usd float64) string {
	if cents := usd * 100; math.Abs(cents-math.Round(cents)) < 1e-9 {
		return fmt.Sprintf("$%.2f", usd)
	}
	return "$" + strconv.FormatFloat(math.Round(usd*1e6)/1e6, 'f', -1, 64)
}

func nodeLimits(c ags.Constraints) limits {
	return limits{
		input: c.MaxInputTokens, output: c.MaxOutputTokens, total: c.MaxTotalTokens, microUSD: costLimit(c.MaxCostUSD),
		wallClock: Seconds(c.MaxWallClockSeconds), deadline: parseDeadline(c.Deadline),
	}
}

func (e *Engine) documentLimits(s *scope) limits {
	if !s.spec.isDocument {
		return limits{}
	}
	c := s.spec.document.limits
	l := limits{
		total: c.MaxTotalTokens, microUSD: costLimit(c.MaxCostUSD), executions: c.MaxNodeExecutions,
		wallClock: Seconds(c.MaxWallClockSeconds), deadline: parseDeadline(c.Deadline),
	}
	if s.owner == nil {
		if operator := costLimit(e.run.MaxCostUSD); operator > 0 {
			l.microUSD = min(cmp.Or(l.microUSD, operator), operator)
		}
	}
	return l
}

func tallyOf(s *journal.Spend) tally {
	return tally{input: s.InputTokens, output: s.OutputTokens, microUSD: s.MicroUSD, estimated: s.Estimated}
}

func (t tally) plus(other tally, sign int) tally {
	return tally{
		input: sum(t.input, other.input, sign), output: sum(t.output, other.output, sign), microUSD: sum(t.microUSD, other.microUSD, sign),
		toolCalls: t.toolCalls + sign*other.toolCalls, executions: t.executions + sign*other.executions,
		estimated: t.estimated || other.estimated,
	}
}

func sum[N int | int64](a, b N, sign int) N { return min(max(a+N(sign)*b, 0), largestSum) }

func (a *account) charge(t tally) {
	for ; a != nil; a = a.parent {
		a.spent = a.spent.plus(t, +1)
		if a.node != nil && a.node.attempt != nil {
			a.node.attempt.spent = a.node.attempt.spent.plus(t, +1)
			a.node.attempt.toolCalls += t.toolCalls
		}
	}
}

func (a *account) hold(s *journal.Spend, sign int) {
	for ; a != nil; a = a.parent {
		a.held = a.held.plus(tallyOf(s), sign)
	}
}

func (e *Engine) mayCallTool(n *node) bool {
	for a := &n.account; a != nil; a = a.parent {
		if a.node == nil || a.node.attempt == nil {
			continue
		}
		if limit := a.node.spec.limits.MaxToolCalls; limit != nil && a.node.attempt.toolCalls >= *limit {
			e.exceed(n, a, budgetExceeded, "the next tool call would pass "+a.whose(fmt.Sprint("max_tool_calls of ", *limit)))
			return false
		}
	}
	return true
}

// mayExecute reports whether the run allows one more attempt of n.
func (e *Engine) mayExecute(n *node) bool {
	if !n.spec.isLeaf() || n.inCompensation() {
		return e.mayAttempt(n)
	}
	for a := &n.account; a != nil; a = a.parent {
		if limit := a.limits.executions; limit > 0 && a.spent.executions >= limit {
			e.exceed(n, a, "", fmt.Sprintf("an attempt of %s would pass the run's max_node_executions of %d", n.path(), limit))
			return false
		}
	}
	return e.mayAttempt(n)
}

// exceed stops n, because it has met a limit of account a. A node's limit puts
// that node on its failure ladder; a run's limit stops the run.
func (e *Engine) exceed(n *node, a *account, class, message string) {
	switch {
	case a.node == n:
		e.fail(n, class, message, enterRetry, nil)
		return
	case a.node == nil:
		e.passLimit(a.scope, stopDraining, message)
	case a.node.attempt != nil:
		e.fail(a.node, class, message, enterRetry, nil)
	}
	e.endAttempt(n, budgetExceeded, budgetExceeded, message)
	e.cancel(n, class, message)
}
