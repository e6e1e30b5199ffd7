package engine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// Caps of our own, for graphs that set none.
const (
	defaultMaxSteps = 100
	maxExecutions   = 1_000_000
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
type Price struct{ Input, Output float64 }

// largest keeps absurd counts from overflowing a sum.
const largest = 1 << 50

func microUSD(usd float64) int64 { return int64(math.Round(min(max(usd, 0)*1e6, largest))) }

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
		l.executions = cmp.Or(l.executions, maxExecutions)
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
		input: t.input + sign*other.input, output: t.output + sign*other.output, microUSD: t.microUSD + int64(sign)*other.microUSD,
		toolCalls: t.toolCalls + sign*other.toolCalls, executions: t.executions + sign*other.executions,
		estimated: t.estimated || other.estimated,
	}
}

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

func (c ModelCall) at(price *Price) *journal.Spend {
	in, out, p := min(max(c.InputTokens, 0), largest), min(max(c.OutputTokens, 0), largest), orZero(price)
	cost := (float64(in)*p.Input+float64(out)*p.Output)/1e6 + c.CostUSD
	return &journal.Spend{InputTokens: in, OutputTokens: out, MicroUSD: microUSD(cost), Estimated: c.Estimated}
}

// A shortfall is the limit that leaves a call the fewest output tokens.
type shortfall struct {
	account *account
	limit   string
	room    int // negative if not even the input fits
}

// room finds how many output tokens a call can have, on top of what is spent
// and, if withHeld, what other calls have reserved.
func (a *account) room(call ModelCall, price *Price, withHeld bool) shortfall {
	call.OutputTokens = 0
	input := tallyOf(call.at(price))
	least := shortfall{room: math.MaxInt}
	for ; a != nil; a = a.parent {
		used := a.spent.plus(input, +1)
		if withHeld {
			used = used.plus(a.held, +1)
		}
		consider := func(room int, name string, limit any) {
			if room <= least.room {
				least = shortfall{a, fmt.Sprintf("%s of %v", name, limit), room}
			}
		}
		l := a.limits
		if l.input > 0 && used.input > l.input {
			consider(-1, "max_input_tokens", l.input)
		}
		if l.output > 0 {
			consider(max(l.output-used.output, -1), "max_output_tokens", l.output)
		}
		if l.total > 0 {
			consider(max(l.total-used.input-used.output, -1), "max_total_tokens", l.total)
		}
		if left, each := l.microUSD-used.microUSD, orZero(price).Output; l.microUSD > 0 && left < 0 {
			consider(-1, "cost limit", FormatUSD(float64(l.microUSD)/1e6))
		} else if l.microUSD > 0 && each > 0 {
			consider(int(min(float64(left)/each, largest)), "cost limit", FormatUSD(float64(l.microUSD)/1e6))
		}
	}
	return least
}

func (r Reserve) happen(e *Engine) {
	n := e.working[r.Work]
	if n == nil {
		return
	}
	e.chargeUnsettled(n)
	if steps := cmp.Or(n.spec.limits.MaxAgentSteps, defaultMaxSteps); n.work.kind == AgentWork && n.attempt.steps >= steps {
		e.exceed(n, &n.account, budgetExceeded, fmt.Sprintf("the work was not done within max_agent_steps of %d", steps))
		return
	}
	e.reserving = append(e.reserving, r)
}

// serveReservation answers one waiting call, if any can be answered. A call
// that does not fit beside the others under way waits for them to settle, as
// they mostly take less than they reserved.
func (e *Engine) serveReservation() bool {
	for i, r := range e.reserving {
		n := e.working[r.Work]
		if n == nil {
			e.reserving = slices.Delete(e.reserving, i, i+1)
			return true
		}
		wanted, price := r.Call.OutputTokens, n.work.price
		alone := n.account.room(r.Call, price, false)
		affordable := alone.room >= min(wanted, leastUsefulReply)
		if affordable && n.account.room(r.Call, price, true).room < min(wanted, alone.room) {
			continue
		}
		e.reserving = slices.Delete(e.reserving, i, i+1)
		if !affordable {
			e.exceed(n, alone.account, budgetExceeded, "the next model call would pass "+alone.whose())
			return true
		}
		if n.work.shrunkBy = nil; alone.room < wanted {
			n.work.shrunkBy, r.Call.OutputTokens = &alone, alone.room
		}
		e.recordNode(n, journal.Fact{Kind: journal.CallReserved, Spend: r.Call.at(price)})
		e.effects.Replies = append(e.effects.Replies, Reply{Work: r.Work, OutputTokens: r.Call.OutputTokens})
		return true
	}
	return false
}

func (s shortfall) whose() string { return s.account.whose(s.limit) }

func (a *account) whose(limit string) string {
	if a.node != nil {
		return a.node.path() + "'s " + limit
	}
	return "the run's " + limit
}

func (s Settle) happen(e *Engine) {
	n := e.working[s.Work]
	if n == nil {
		return
	}
	job := n.work
	e.recordNode(n, journal.Fact{Kind: journal.CallSettled, Spend: s.Call.at(job.price)})
	after := n.account.room(ModelCall{}, job.price, false)
	switch {
	case s.Call.CutOff && job.shrunkBy != nil:
		e.exceed(n, job.shrunkBy.account, budgetExceeded, "the reply was cut off at "+job.shrunkBy.whose())
	case after.room >= 0:
	case after.account.node != nil:
		e.exceed(n, after.account, budgetExceeded, "a model call passed "+after.whose())
	default:
		// The reply is paid for, so the node may use it; it gets no further call.
		e.passLimit(after.account.scope, stopDraining, "a model call passed "+after.whose())
	}
	if n.work == job {
		e.effects.Replies = append(e.effects.Replies, Reply{Work: s.Work})
	}
}

// chargeUnsettled charges a call in full when its real size will never be known.
func (e *Engine) chargeUnsettled(n *node) {
	if reserved := n.attempt.reserved; reserved != nil {
		charge := *reserved
		charge.Estimated = true
		e.recordNode(n, journal.Fact{Kind: journal.CallSettled, Spend: &charge})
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
		return true
	}
	for a := &n.account; a != nil; a = a.parent {
		if limit := a.limits.executions; limit > 0 && a.spent.executions >= limit {
			e.exceed(n, a, "", fmt.Sprintf("an attempt of %s would pass the run's max_node_executions of %d", n.path(), limit))
			return false
		}
	}
	return true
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
