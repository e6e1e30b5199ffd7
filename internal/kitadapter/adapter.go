// Package kitadapter puts this project's own implementation behind the kit's
// protocol, by its public packages alone.
package kitadapter

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/agx"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/sqlite"
	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/version"
)

// An Adapter has a name for the kit's reports, and a way to hold runs.
type Adapter struct {
	Name string
	// Open readies a stage for one request. If the work is done by another
	// harness than the stage's own, worker gives that one's options.
	Open func(request kit.Request, worker func() harness.Options) (Stage, error)
}

// A Stage is where one case runs.
type Stage struct {
	Store harness.Store
	RunID string
	// Interrupt, if set, stands in for the end of the run's context.
	Interrupt func()
}

// Local runs each case in this process.
var Local = Adapter{Name: "agentic-graph", Open: func(request kit.Request, _ func() harness.Options) (stage Stage, err error) {
	if stage = (Stage{Store: harness.MemoryStore(), RunID: "case"}); request.Keep {
		stage.Store, err = sqlite.Open(request.State)
	}
	return stage, err
}}

// Serve answers requests until they end.
func (a Adapter) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	return serve(in, out, func(request kit.Request) any { return a.Answer(ctx, request) })
}

func serve(in io.Reader, out io.Writer, answer func(kit.Request) any) error {
	requests, replies := json.NewDecoder(in), json.NewEncoder(out)
	replies.SetEscapeHTML(false)
	for {
		var request kit.Request
		if err := requests.Decode(&request); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := replies.Encode(answer(request)); err != nil {
			return err
		}
	}
}

// Answer returns the reply to one request. Calls must not overlap, as a run's
// variables go into the environment.
func (a Adapter) Answer(ctx context.Context, request kit.Request) any {
	var reply kit.Reply
	var err error
	switch request.Op {
	case "hello":
		return kit.Hello{Protocol: kit.Protocol, Name: a.Name, Version: version.String(), Level: kit.HighestLevel, Lowers: true}
	case "validate", "digest", "plan":
		reply, err = read(request)
	case "evaluate":
		if reply.Value, err = evaluate(request); err != nil {
			return kit.Reply{Error: new(err.Error())}
		}
	case "run", "resume":
		reply, err = a.run(ctx, request)
	default:
		reply.Unsupported = "there is no operation " + request.Op
	}
	if invalid, ok := errors.AsType[*ags.InvalidError](err); ok {
		return kit.Reply{Findings: findings(invalid.Findings)}
	} else if err != nil {
		return kit.Reply{Crashed: err.Error()}
	}
	return reply
}

func read(request kit.Request) (reply kit.Reply, err error) {
	doc, err := ags.Load(request.Graph)
	switch {
	case err != nil:
		return reply, err
	case request.Op == "validate":
		return kit.Reply{Findings: findings(doc.Validate())}, nil
	case request.Op == "digest":
		return kit.Reply{Digest: doc.Digest()}, nil
	}
	plan, err := doc.Plan()
	if err != nil {
		return reply, err
	}
	reply = kit.Reply{
		Order: plan.Order, WorstCaseExecutions: new(float64(plan.WorstCaseExecutions)), EstimatedCostUSD: &plan.EstimatedCostUSD,
		Level: &plan.Level, Tiers: plan.Tiers,
	}
	for _, step := range plan.Scopes[0].Steps {
		if step.Reachable {
			reply.Reachable = append(reply.Reachable, step.ID)
		}
	}
	for _, link := range plan.Scopes[0].Edges {
		reply.Edges = append(reply.Edges, kit.Edge{From: link.From, To: link.To, Kind: link.Kind})
	}
	return reply, nil
}

func findings(found []ags.Finding) []kit.Finding {
	all := []kit.Finding{}
	for _, f := range found {
		all = append(all, kit.Finding{Code: f.Code, Severity: f.Severity, Message: f.Message, Pointer: f.Pointer, Line: f.Line, Column: f.Column})
	}
	return all
}

func evaluate(request kit.Request) (json.RawMessage, error) {
	var result any
	switch scope := agx.Vars(request.Scope); {
	case request.Template != nil:
		template, err := agx.ParseTemplate(*request.Template)
		if err != nil {
			return nil, err
		}
		if result, err = template.Render(scope); err != nil {
			return nil, err
		}
	case request.Expression != nil:
		expression, err := agx.Parse(*request.Expression)
		if err != nil {
			return nil, err
		}
		if result, err = expression.Eval(scope); err != nil {
			return nil, err
		}
	}
	return json.Marshal(result)
}
