package engine

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// Where a failure enters the ladder.
const (
	enterRetry      = ""
	enterFallback   = "fallback"
	enterEscalation = "escalation"
	// A refusal is a person's no, or their silence. It enters at the fallback
	// steps, and none may pass the node off as having succeeded by itself.
	enterRefused           = "refused"
	enterRefusedEscalation = "refused_escalation"
	// Outputs that a person sent back are a refusal that can be retried.
	enterSentBack = "sent_back"
)

// Why one node calls another.
const (
	asAlternate    = "alternate_node"
	asEscalation   = "escalation"
	asCompensation = "compensation"
)

const succeedDegraded = "succeed_degraded"

var defaultRetryOn = []string{"transient", toolError, criteriaFailed}

func (f *failure) refused() bool {
	return f.entry == enterRefused || f.entry == enterRefusedEscalation || f.entry == enterSentBack
}

func (f *failure) fromTheBottom() bool { return f.entry == enterRetry || f.entry == enterSentBack }

// climb takes a failing node one step up the ladder: retry, fallback,
// escalation, on_exhausted.
func (e *Engine) climb(n *node) {
	f, ladder := n.failure, &n.spec.ladder
	action := ""
	if f.class == timeout && !f.refused() {
		action = ladder.TimeoutAction
	}
	mayRecover := action != "escalate" && f.entry != enterEscalation && f.entry != enterRefusedEscalation
	switch {
	case n.openBodies > 0:
	case n.callee != nil:
		e.awaitCallee(n)
	case f.fromTheBottom() && n.failedItsCriteria() && !e.checkpoints(n, onCriteriaFailure):
	case action == "partial":
		e.exhaust(n, succeedDegraded)
	case mayRecover && f.fromTheBottom() && n.mayRetry(action == "retry"):
		e.recordNode(n, journal.Fact{Kind: journal.RetryScheduled, Until: e.now.Add(e.backoff(n))})
	case mayRecover && n.nextFallback < len(ladder.Fallback):
		e.fallBack(n, &ladder.Fallback[n.nextFallback])
	case ladder.Escalation != nil && !n.escalated:
		e.escalate(n, ladder.Escalation)
	case ladder.OnExhausted == "escalate" && !n.declined:
		e.askToTakeOver(n, stageEscalation, "Nothing else worked. Accept this node as it is, or reject it.")
	default:
		e.exhaust(n, ladder.OnExhausted)
	}
}

func (n *node) failedItsCriteria() bool {
	a := n.lastAttempt()
	return n.failure.class == criteriaFailed || a != nil && a.judged(n.spec)
}

func (n *node) mayRetry(anyClass bool) bool {
	retryOn := n.spec.retry.RetryOn
	if retryOn == nil {
		retryOn = defaultRetryOn
	}
	return len(n.attempts)-n.earlier < n.spec.retry.MaxAttempts &&
		(anyClass || slices.Contains(retryOn, n.failure.class) || slices.Contains(retryOn, "any"))
}

// backoff is the delay before the next retry. Jitter is drawn from the run's
// id and the attempt, so that the engine needs no source of randomness.
func (e *Engine) backoff(n *node) time.Duration {
	retry, k := n.spec.retry, float64(len(n.attempts)-n.earlier)
	delay := or(retry.InitialDelaySeconds, 2)
	switch {
	case retry.Backoff == "none" || e.run.DryRun:
		delay = 0
	case retry.Backoff == "fixed":
	case retry.Backoff == "linear":
		delay *= k
	default:
		delay *= math.Exp2(min(k-1, 512))
	}
	delay = min(delay, or(retry.MaxDelaySeconds, 60))
	if or(retry.Jitter, true) {
		seed := fnv.New64a()
		fmt.Fprint(seed, e.run.ID, "\x00", n.path())
		delay *= rand.New(rand.NewPCG(seed.Sum64(), uint64(k))).Float64()
	}
	return Seconds(delay)
}

// fallBack tries one step. If the node is still failing afterwards, the ladder goes on.
func (e *Engine) fallBack(n *node, step *ags.Fallback) {
	applies, ok := e.at(n).test(step.When)
	if !ok {
		return
	}
	kept := n.degradedTo(step.Outputs)
	if applies && step.Strategy == "degrade_outputs" && kept != nil && !e.checkpoints(n, afterOutputs) {
		return
	}
	tried := journal.Fact{Kind: journal.FallbackTried, Index: n.nextFallback}
	if applies {
		tried.Via = step.Strategy
	}
	e.recordNode(n, tried)
	switch a := n.lastAttempt(); tried.Via {
	case "skip":
		e.end(n, journal.Fact{Status: skipped, Via: step.Strategy, Text: "its fallback skipped it after: " + n.failure.message})
	case "human_takeover":
		e.askToTakeOver(n, stageTakeover, cmp.Or(step.Description, "Supply this node's outputs, or reject it."))
	case asAlternate:
		e.call(n, step.Node, asAlternate)
	case "degrade_outputs":
		if kept != nil {
			e.end(n, journal.Fact{Status: succeeded, Via: step.Strategy, Values: kept})
		}
	case "relax_criteria":
		if a != nil && a.judged(n.spec) && n.mayBeExcused() {
			if passed, _ := n.spec.verdictOf(a.standing(n.spec), step.Criteria); passed {
				e.end(n, journal.Fact{Status: succeeded, Via: step.Strategy})
			}
		}
	}
}

// mayBeExcused reports whether a failing node can be taken as succeeded without
// going round a person: one who said no, or a gate's, who was never asked.
func (n *node) mayBeExcused() bool {
	return !n.failure.refused() && (n.spec.Gate == nil || len(n.events) > 0)
}

// degradedTo returns the outputs that degrade_outputs keeps, or nil if it cannot apply.
func (n *node) degradedTo(names []string) map[string]any {
	kept := map[string]any{}
	for _, name := range names {
		if kept[name] = n.outputs[name]; kept[name] == nil {
			return nil
		}
	}
	if decision, ok := n.outputs["decision"]; ok {
		kept["decision"] = decision
	}
	if !n.mayBeExcused() {
		return nil
	}
	return kept
}

// call has another node of the scope run now, outside its join. One that has
// run already is not run again, and one that waits for n is not called.
func (e *Engine) call(n *node, id, as string) {
	callee := n.scope.node(id)
	for waiting := callee; waiting != nil; waiting = waiting.callee {
		if waiting == n && as != asCompensation {
			return
		}
	}
	e.recordNode(n, journal.Fact{Kind: journal.NodeCalled, Text: id, Via: as})
	e.touch(callee)
}

func (e *Engine) awaitCallee(n *node) {
	callee := n.callee
	if !callee.ended() {
		return
	}
	e.recordNode(n, journal.Fact{Kind: journal.CallReturned})
	if n.calledAs != asAlternate || callee.status != succeeded {
		return
	}
	outputs, problems := e.bind("output", n.spec.takeoverFields(), callee.outputs, n.spec.sensitive)
	if problems != nil {
		e.report(n.scope, n, problems)
		return
	}
	via := asAlternate
	if callee.degraded() {
		via = succeedDegraded
	}
	e.endAsItIs(n, journal.Fact{Status: succeeded, Via: via, Values: outputs}) // the work that counts is the alternate's
}

func (e *Engine) escalate(n *node, escalation *ags.Escalation) {
	if !e.checkpoints(n, onEscalation) {
		return
	}
	message, ok := e.at(n).render(escalation.Message)
	if !ok {
		return
	}
	e.recordNode(n, journal.Fact{Kind: journal.Escalated, Text: escalation.To})
	if escalation.To == "node" {
		e.call(n, escalation.Node, asEscalation)
		return
	}
	q := journal.Question{
		Stage: stageEscalation, Mode: "notify", Roles: escalation.Roles, Channel: escalation.Channel,
		Prompt: cmp.Or(strings.TrimSpace(message), n.path()+" failed: "+n.failure.message),
	}
	if q.Channel != "" && !e.host.HasChannel(q.Channel) {
		e.diagnose(n.scope, n, "LN102", "warning", "the channel "+q.Channel+" is not configured, so the default one is used")
	}
	e.notify(n, q, n.escalationExhibits(escalation.Include))
}

func (n *node) escalationExhibits(include []string) []exhibit {
	if include == nil {
		include = []string{"failed_criteria", "diagnostics"}
	}
	a := orZero(n.lastAttempt())
	var exhibits []exhibit
	for _, part := range include {
		var content any
		switch part {
		case "inputs":
			content = n.hideInputs()
		case "outputs":
			content = n.hideOutputs()
		case "failed_criteria":
			content = a.failedCriteria(n.spec)
		case "transcript":
			content = a.transcript
		case "diagnostics":
			lines := []string{n.failure.class + ": " + n.failure.message}
			log := &n.scope.run.log
			for _, i := range log.diagnosed[n.path()] {
				lines = append(lines, log.diagnostics[i].Code+": "+log.diagnostics[i].Message)
			}
			content = strings.Join(lines, "\n")
		}
		exhibits = append(exhibits, exhibit{part, content})
	}
	return exhibits
}

// exhaust applies the last word of the ladder.
func (e *Engine) exhaust(n *node, disposition string) {
	excused := disposition == succeedDegraded && n.mayBeExcused()
	if excused && len(n.outputs) > 0 && !e.checkpoints(n, afterOutputs) || !e.checkpoints(n, onFailure) {
		return
	}
	switch f := n.failure; {
	case disposition == "skip":
		e.skip(n, "on_exhausted skipped it after: "+f.message)
	case excused:
		e.diagnose(n.scope, n, "RT042", "warning", "the node is taken as succeeded, with the outputs that it has, after: "+f.message)
		e.end(n, journal.Fact{Status: succeeded, Via: succeedDegraded})
	default:
		e.end(n, journal.Fact{Status: failed, Class: f.class, Text: f.message})
	}
}

// degraded reports a succeeded node that holds its run to partial.
func (n *node) degraded() bool {
	if n.status != succeeded || n.via != "" {
		return n.via == succeedDegraded
	}
	return slices.ContainsFunc(n.bodies, func(s *scope) bool { return s.status == partial })
}

// undoes reports whether the node is a compensation at work, or stands in for one.
func (n *node) undoes() bool {
	return n.compensating || slices.ContainsFunc(n.callers, func(c *node) bool { return c.callee == n && c.undoes() })
}

func (n *node) inCompensation() bool {
	return n.undoes() || n.scope.owner != nil && n.scope.owner.inCompensation()
}
