package script

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

type attempt struct {
	Pos     source.Pos        `json:"-"`
	Fail    string            `json:"fail"`
	Outputs map[string]any    `json:"outputs"`
	Files   map[string]string `json:"files"`
	Usage   struct {
		InputTokens  int     `json:"input_tokens"`
		OutputTokens int     `json:"output_tokens"`
		CostUSD      float64 `json:"cost_usd"`
	} `json:"usage"`
	Seconds float64 `json:"seconds"`
}

// nth returns entry n, counted from 1. The last one repeats.
func nth[T any](entries []T, n int) T { return entries[max(min(n, len(entries)), 1)-1] }

// Work implements [harness.Agent].
func (s *Script) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	if task.Criterion != "" {
		scores := entries(s.file.Judges, task.Path, "/"+task.Criterion)
		if len(scores) == 0 {
			return harness.Outcome{}, fmt.Errorf("the script has no scores under judges for %s/%s", task.Path, task.Criterion)
		}
		return harness.Outcome{Outputs: map[string]any{"score": nth(scores, task.Sample), "reasoning": "scripted"}}, nil
	}
	attempts := entries(s.file.Agents, task.Path, "")
	if len(attempts) == 0 {
		return harness.Outcome{}, nil
	}
	a := nth(attempts, task.Attempt)
	// Only the first write can pause, so a resumed attempt has paid, and written nothing.
	if task.Transcript == "" {
		if err := a.callModel(ctx, task); err != nil {
			return harness.Outcome{}, err
		}
	}
	for _, path := range slices.Sorted(maps.Keys(a.Files)) {
		arguments, _ := json.Marshal(map[string]string{"path": path, "content": a.Files[path]})
		if _, err := task.Call(ctx, "file_write", arguments); errors.Is(err, harness.ErrPaused) {
			return harness.Outcome{Transcript: "about to write " + path}, err
		} else if err != nil {
			return harness.Outcome{}, err
		}
	}
	if a.Fail != "" {
		return harness.Outcome{}, &harness.Failure{Class: a.Fail, Message: "scripted failure"}
	}
	return harness.Outcome{Outputs: a.Outputs}, nil
}

// callModel spends and waits as a model call of that size would.
func (a *attempt) callModel(ctx context.Context, task *harness.Task) error {
	spend := harness.Spend{InputTokens: a.Usage.InputTokens, OutputTokens: a.Usage.OutputTokens, CostUSD: a.Usage.CostUSD}
	costs := spend != harness.Spend{}
	if costs {
		allowed, err := task.Reserve(ctx, spend)
		if err != nil {
			return err
		}
		spend.CutOff, spend.OutputTokens = allowed < spend.OutputTokens, allowed
	}
	if a.Seconds > 0 {
		select {
		case <-time.After(engine.Seconds(a.Seconds)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if costs {
		return task.Settle(ctx, spend)
	}
	return nil
}
