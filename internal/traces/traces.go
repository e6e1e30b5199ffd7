// Package traces turns a run's events into OpenTelemetry spans, and sends them
// over OTLP. Spans take their times from the events, which may lie in the past.
// They hold names, numbers and statuses, and never an event's words.
package traces

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

const (
	operationKey = attribute.Key("gen_ai.operation.name")
	statusKey    = attribute.Key("ags.status")
)

// A Tracer follows one run. It is not safe for concurrent use.
type Tracer struct {
	tracer trace.Tracer
	ids    ids
	// caller has the span that the run's goes under, if any.
	caller context.Context
	flush  func()

	runID string
	run   trace.Span // nil while no process works on the run
	// since is when that work began, and latest the time of the latest event.
	since, latest time.Time
	nodes         map[string]*node
}

// A node has started and not ended. Its spans are nil until something happens
// to it in this process.
type node struct {
	kind string
	// attempt is the event that started the open attempt.
	attempt *harness.Event

	span, attemptSpan, call trace.Span
	// unanswered is when call ended with no reply counted. Only the node's next
	// event tells whether it failed.
	unanswered time.Time
	tools      map[int]trace.Span
}

// ids makes the trace's id from the run, so that a resume finds it again.
type ids struct{ trace trace.TraceID }

func (g *ids) NewIDs(ctx context.Context) (trace.TraceID, trace.SpanID) {
	return g.trace, g.NewSpanID(ctx, g.trace)
}

func (*ids) NewSpanID(context.Context, trace.TraceID) (id trace.SpanID) {
	_, _ = rand.Read(id[:]) // it never fails
	return id
}

// Recall takes in the events from before a resume, and makes no spans of them.
func (t *Tracer) Recall(history []harness.Event) {
	for _, e := range history {
		t.note(e)
	}
}

// note keeps track of what is open.
func (t *Tracer) note(e harness.Event) {
	switch n := t.nodes[e.Path]; {
	case e.Outline != nil && t.runID == "":
		// A run's id may be used again in another store, but not at the same instant.
		sum := sha256.Sum256(fmt.Append(nil, e.RunID, " ", e.At.UnixNano()))
		t.runID, t.ids.trace = e.RunID, trace.TraceID(sum[:16])
	case e.Kind == "run_restarted":
		clear(t.nodes)
	case e.Kind == "node_started":
		t.nodes[e.Path] = &node{kind: e.NodeType}
	case e.Kind == "node_ended", e.Kind == "node_reset":
		delete(t.nodes, e.Path)
	case e.Kind == "attempt_started" && n != nil:
		n.attempt = new(e)
	case e.Kind == "attempt_ended" && n != nil:
		n.attempt = nil
	}
}

// Hear takes in the run's next event.
func (t *Tracer) Hear(e harness.Event) {
	switch {
	case e.Kind == "warning" || e.Kind == "model_text":
		return
	case e.Outline != nil:
		t.endRun(ending{at: t.latest, status: "interrupted"}) // a history has no event for a crash
		t.note(e)
		t.since = e.At
		_, t.run = t.tracer.Start(t.caller, "invoke_workflow "+e.Outline.GraphID, trace.WithTimestamp(e.At), trace.WithAttributes(
			operationKey.String("invoke_workflow"), attribute.String("gen_ai.workflow.name", e.Outline.GraphID),
			attribute.String("ags.run.id", t.runID), attribute.Bool("ags.run.resumed", e.Kind == "run_resumed")))
	case t.run == nil:
	case e.Kind == "run_finished" || e.Kind == "run_suspended":
		t.endRun(endingOf(e))
	case e.Kind == "run_restarted":
		t.endNodes(ending{at: e.At, status: "interrupted"})
		t.note(e)
	default:
		t.hearOfNode(e)
	}
	t.latest = e.At
}

// Close ends the spans that are still open, and sends all that are left.
func (t *Tracer) Close() {
	t.endRun(ending{at: t.latest, status: "interrupted"})
	t.flush()
}

func (t *Tracer) hearOfNode(e harness.Event) {
	n := t.nodes[e.Path]
	if n != nil && (e.Kind == "node_started" || e.Kind == "node_reset") {
		n.end(ending{at: e.At, status: "interrupted"})
	}
	switch {
	case e.Kind == "node_started":
		t.note(e)
		t.open(e.Path, e.At)
	case e.Kind == "node_ended" && n == nil: // it never started
		endingOf(e).close(new(t.startNode(e.Path, e.NodeType, e.At)))
	case e.Kind == "node_reset":
		t.note(e)
	case n != nil:
		t.step(n, t.open(e.Path, t.since), e)
		t.note(e)
	}
}

func (t *Tracer) step(n *node, inner trace.Span, e harness.Event) {
	if !n.unanswered.IsZero() {
		how := ending{at: n.unanswered}
		if e.Kind == "attempt_ended" && slices.Contains([]string{"transient", "model_error", "timeout"}, e.Class) {
			how.class = e.Class
		}
		how.close(&n.call)
		n.unanswered = time.Time{}
	}
	switch e.Kind {
	case "node_ended":
		n.end(endingOf(e))
	case "attempt_started":
		n.endAttempt(ending{at: e.At, status: "interrupted"})
		n.attemptSpan = t.startAttempt(n.span, e, e.At)
	case "attempt_ended":
		n.endAttempt(endingOf(e))
	case "call_reserved", "call_settled":
		t.modelCall(n, inner, e)
	case "tool_called", "tool_returned":
		t.toolCall(n, inner, e)
	case "items_listed":
		n.span.SetAttributes(attribute.Int("ags.node.items", e.Items))
	case "question_asked", "question_answered", "criterion_evaluated", "retry_scheduled", "fallback_tried", "escalated":
		var status []attribute.KeyValue
		if e.Status != "" {
			status = append(status, statusKey.String(e.Status))
		}
		inner.AddEvent(e.Kind, trace.WithTimestamp(e.At), trace.WithAttributes(status...))
	}
}

// open returns the innermost span of the node at path. Spans that the node or
// its containers lack, as after a resume, are started first.
func (t *Tracer) open(path string, at time.Time) trace.Span {
	n := t.nodes[path]
	if n == nil {
		return t.run
	}
	if n.span == nil {
		if n.span = t.startNode(path, n.kind, at); n.attempt != nil {
			n.attemptSpan = t.startAttempt(n.span, *n.attempt, at)
		}
	}
	if n.attemptSpan != nil {
		return n.attemptSpan
	}
	return n.span
}

func (t *Tracer) start(parent trace.Span, name string, kind trace.SpanKind, at time.Time, path string, more ...attribute.KeyValue) trace.Span {
	_, span := t.tracer.Start(trace.ContextWithSpan(context.Background(), parent), name, trace.WithSpanKind(kind), trace.WithTimestamp(at),
		trace.WithAttributes(append(more, attribute.String("ags.run.id", t.runID), attribute.String("ags.node.path", path))...))
	return span
}

func (t *Tracer) startNode(path, kind string, at time.Time) trace.Span {
	container, id := journal.Split(path)
	return t.start(t.open(container, t.since), "node "+id, trace.SpanKindInternal, at, path, attribute.String("ags.node.type", kind))
}

func (t *Tracer) startAttempt(parent trace.Span, e harness.Event, at time.Time) trace.Span {
	_, id := journal.Split(e.Path)
	name, about := "attempt "+id, []attribute.KeyValue{attribute.Int("ags.attempt", e.Attempt)}
	if e.Model != "" {
		name, about = "invoke_agent "+id, append(modelOf(e, "invoke_agent"), about[0], attribute.String("gen_ai.agent.name", id))
	}
	return t.start(parent, name, trace.SpanKindInternal, at, e.Path, about...)
}

func modelOf(e harness.Event, operation string) []attribute.KeyValue {
	return []attribute.KeyValue{
		operationKey.String(operation), attribute.String("gen_ai.provider.name", e.Provider), attribute.String("gen_ai.request.model", e.Model),
	}
}

func (t *Tracer) modelCall(n *node, parent trace.Span, e harness.Event) {
	if n.call == nil { // a resume settles the call that was cut short
		n.call = t.start(parent, "chat "+e.Model, trace.SpanKindClient, e.At, e.Path, modelOf(e, "chat")...)
	}
	u := e.Usage
	if u == nil {
		return
	}
	n.call.SetAttributes(attribute.Int("gen_ai.usage.input_tokens", u.InputTokens), attribute.Int("gen_ai.usage.output_tokens", u.OutputTokens),
		attribute.Float64("ags.usage.cost_usd", u.CostUSD), attribute.Bool("ags.usage.estimated", u.Estimated))
	if u.Estimated || u.OutputTokens == 0 {
		n.unanswered = e.At
	} else {
		ending{at: e.At}.close(&n.call)
	}
}

func (t *Tracer) toolCall(n *node, parent trace.Span, e harness.Event) {
	if e.Kind == "tool_returned" {
		endingOf(e).close(new(n.tools[e.Call]))
		delete(n.tools, e.Call)
		return
	}
	span := t.start(parent, "execute_tool "+e.Tool, trace.SpanKindInternal, e.At, e.Path, operationKey.String("execute_tool"),
		attribute.String("gen_ai.tool.name", e.Tool), attribute.String("gen_ai.tool.call.id", strconv.Itoa(e.Call)))
	if e.Status == "denied" {
		ending{e.At, e.Status, "permission_denied"}.close(&span)
		return
	}
	if n.tools == nil {
		n.tools = map[int]trace.Span{}
	}
	n.tools[e.Call] = span
}

// An ending says when and how a span ends. One with a class is an error.
type ending struct {
	at            time.Time
	status, class string
}

func endingOf(e harness.Event) ending {
	switch e.Status {
	case "succeeded", "skipped":
		return ending{at: e.At, status: e.Status}
	case "failed", "blocked":
		return ending{e.At, e.Status, cmp.Or(e.Class, e.Status)}
	}
	return ending{e.At, e.Status, e.Class}
}

// close ends a span, if there is one, and forgets it.
func (how ending) close(span *trace.Span) {
	s := *span
	if s == nil {
		return
	}
	if how.status != "" {
		s.SetAttributes(statusKey.String(how.status))
	}
	if how.class != "" {
		s.SetAttributes(attribute.String("error.type", how.class))
		s.SetStatus(codes.Error, how.class)
	}
	s.End(trace.WithTimestamp(how.at))
	*span = nil
}

func (n *node) endAttempt(how ending) {
	for _, span := range n.tools {
		how.close(&span)
	}
	how.close(&n.call)
	how.close(&n.attemptSpan)
	n.tools, n.unanswered = nil, time.Time{}
}

func (n *node) end(how ending) {
	n.endAttempt(how)
	how.close(&n.span)
}

func (t *Tracer) endNodes(how ending) {
	for _, n := range t.nodes {
		n.end(how)
	}
}

func (t *Tracer) endRun(how ending) {
	t.endNodes(how)
	how.close(&t.run)
}
