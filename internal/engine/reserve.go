package engine

import (
	"cmp"
	"fmt"
	"math"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

func (c ModelCall) at(price *Price) *journal.Spend {
	in, out, p := min(max(c.InputTokens, 0), largest), min(max(c.OutputTokens, 0), largest), orZero(price)
	read := min(max(c.CacheReadTokens, 0), in)
	written := min(max(c.CacheWriteTokens, 0), in-read)
	input := float64(in-read-written)*p.Input + float64(read)*cmp.Or(p.CacheRead, p.Input) + float64(written)*cmp.Or(p.CacheWrite, p.Input)
	cost := (input+float64(out)*p.Output)/1e6 + c.CostUSD
	return &journal.Spend{InputTokens: in, OutputTokens: out, MicroUSD: microUSD(cost), Estimated: c.Estimated}
}

// A shortfall is the limit that leaves a call the fewest output tokens.
type shortfall struct {
	account *account
	name    string
	limit   any
	room    int // negative if not even the input fits
}

// money is micro-dollars, which print as dollars.
type money int64

func (m money) String() string { return FormatUSD(float64(m) / 1e6) }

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
				least = shortfall{a, name, limit, room}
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
			consider(-1, "cost limit", money(l.microUSD))
		} else if l.microUSD > 0 && each > 0 {
			consider(int(min(float64(left)/each, largest)), "cost limit", money(l.microUSD))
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
	n.account.waiting, e.freed = append(n.account.waiting, r), append(e.freed, &n.account)
}

// serveReservation looks at one waiting call, and reports whether there was any
// to look at. A call that does not fit beside the others under way waits, in
// order and at the account that is short, for them to settle, as they mostly
// take less than they reserved.
func (e *Engine) serveReservation() bool {
	if len(e.freed) == 0 {
		return false
	}
	if a := e.freed[0]; len(a.waiting) > 0 {
		r := a.waiting[0]
		if short := e.reserve(r); short != a {
			if a.waiting = a.waiting[1:]; short != nil {
				short.waiting = append(short.waiting, r)
			}
			return true
		}
	}
	e.freed = e.freed[1:]
	return true
}

// reserve grants or refuses a call, or else returns the account that it must wait for.
func (e *Engine) reserve(r Reserve) *account {
	n := e.working[r.Work]
	if n == nil {
		return nil
	}
	wanted, price := r.Call.OutputTokens, n.work.price
	alone := n.account.room(r.Call, price, false)
	if alone.room < min(wanted, leastUsefulReply) {
		e.exceed(n, alone.account, budgetExceeded, "the next model call would pass "+alone.whose())
		return nil
	}
	if beside := n.account.room(r.Call, price, true); beside.room < min(wanted, alone.room) {
		return beside.account
	}
	if n.work.shrunkBy = nil; alone.room < wanted {
		n.work.shrunkBy, r.Call.OutputTokens = &alone, alone.room
	}
	e.recordNode(n, journal.Fact{Kind: journal.CallReserved, Spend: r.Call.at(price), Routed: n.work.model})
	e.effects.Replies = append(e.effects.Replies, Reply{Work: r.Work, OutputTokens: r.Call.OutputTokens})
	return nil
}

// settleCall records what a call took, which frees what it had reserved.
func (e *Engine) settleCall(n *node, spend *journal.Spend, model *ags.Routed) {
	e.recordNode(n, journal.Fact{Kind: journal.CallSettled, Spend: spend, Routed: model})
	for a := &n.account; a != nil; a = a.parent {
		if len(a.waiting) > 0 {
			e.freed = append(e.freed, a)
		}
	}
}

func (s shortfall) whose() string { return s.account.whose(fmt.Sprintf("%s of %v", s.name, s.limit)) }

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
	e.settleCall(n, s.Call.at(job.price), job.model)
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
		e.settleCall(n, &charge, n.attempt.reservedOn)
	}
}
