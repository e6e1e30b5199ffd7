package kitadapter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

var leadingCode = regexp.MustCompile(`^(AG|RT)\d{3}`)

func (a Adapter) run(ctx context.Context, request kit.Request) (reply kit.Reply, err error) {
	for name, v := range request.Env {
		defer setenv(name, value.Text(v))()
	}
	s := &standIn{stopAt: value.Text(request.Stop["at"])}
	if s.Script, err = script.Parse("script.json", []byte(value.JSON(request.Script))); err != nil {
		return reply, err
	}
	var options harness.Options
	stage, err := a.Open(request, func() harness.Options { own := options; own.Store = nil; return own })
	if err != nil {
		return reply, err
	}
	defer func() { _ = stage.Store.Close() }()
	options = s.Apply(harness.Options{
		Level: request.Level, Workspace: request.Workspace, Store: stage.Store, OnEvent: s.hear,
		AllowCommands: func([]string) bool { return true }, Checkers: map[string]harness.Checker{"verdict": verdict},
	})
	options.Agent, options.People = s, s
	if options.SimulatedClock, err = startingTime(options, stage.RunID, request); err != nil {
		return reply, err
	}
	h, err := harness.New(options)
	if err != nil {
		return reply, err
	}

	ctx, interrupt := context.WithCancel(ctx)
	defer s.operator.Wait()
	defer interrupt()
	if s.stop = interrupt; request.Stop["how"] == "cancel" {
		s.stop = func() { _, _ = h.Cancel(ctx, stage.RunID) } // the run's own result says how that went
	} else if stage.Interrupt != nil {
		s.stop = stage.Interrupt
	}
	var result *harness.Result
	doc, err := ags.Load(request.Graph)
	if err == nil && request.Op == "run" {
		result, err = h.Run(ctx, doc, harness.RunOptions{ID: stage.RunID, Params: request.Params})
	} else if err == nil {
		result, err = h.Resume(ctx, stage.RunID, harness.ResumeOptions{Graph: doc, Force: request.Force})
	}
	if result == nil {
		reply.Observation, err = refusal(err)
		return reply, err
	}
	reply = describe(result.Record, errors.Is(err, context.Canceled))
	reply.Events = s.seen()
	return reply, nil
}

func setenv(name, v string) (restore func()) {
	before, was := os.LookupEnv(name)
	_ = os.Setenv(name, v) // a name that cannot be set fails its case
	if was {
		return func() { _ = os.Setenv(name, before) }
	}
	return func() { _ = os.Unsetenv(name) }
}

func verdict(_ context.Context, c harness.Check) (bool, string, error) {
	return c.Params["pass"] == true, fmt.Sprint("pass is ", c.Params["pass"]), nil
}

// startingTime is now for a new run, and for a stored one lies wait seconds
// after its last event.
func startingTime(options harness.Options, runID string, request kit.Request) (time.Time, error) {
	h, err := harness.New(options)
	if err != nil || request.Op == "run" {
		return time.Now(), err
	}
	events, _ := h.History(runID) // Resume says why a run cannot be read
	if len(events) == 0 {
		return time.Now(), nil
	}
	return events[len(events)-1].At.Add(engine.Seconds(request.Wait)), nil
}

// refusal describes a run that never began. Any other error is returned.
func refusal(err error) (*kit.Observation, error) {
	seen := &kit.Observation{Status: "refused", Message: err.Error()}
	if invalid, ok := errors.AsType[*ags.InvalidError](err); ok {
		seen.Diagnostics = findings(invalid.Findings)
	} else if refused, ok := errors.AsType[*harness.RefusedError](err); ok {
		for _, reason := range refused.Reasons {
			if code := leadingCode.FindString(reason); code != "" {
				seen.Diagnostics = append(seen.Diagnostics, kit.Finding{Code: code, Severity: "error"})
			}
		}
	} else if !errors.Is(err, harness.ErrNotFound) {
		return nil, err
	}
	return seen, nil
}

// describe gives the records at level 3, and below it only an observation, as a
// harness of that level would.
func describe(record *ags.Record, interrupted bool) (reply kit.Reply) {
	records := flatten(record)
	if full := record.Harness.ConformanceLevel == kit.HighestLevel; full {
		reply.Record, reply.Children = records[0], records[1:]
	}
	if reply.Record == nil || interrupted {
		reply.Observation, _ = kit.Observe(records)
	}
	if interrupted {
		reply.Observation.Status = "interrupted"
	}
	return reply
}

func flatten(root *ags.Record) (records []json.RawMessage) {
	for _, record := range journal.WithChildren(root) {
		own := *record
		own.Children = nil
		data, _ := json.Marshal(own) // a record holds only JSON values
		records = append(records, data)
	}
	return records
}
