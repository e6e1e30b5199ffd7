package script

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

type attempt struct {
	Pos     source.Pos        `json:"-"`
	Steps   []step            `json:"steps"`
	Fail    string            `json:"fail"`
	Outputs map[string]any    `json:"outputs"`
	Files   map[string]string `json:"files"`
	Usage   usage             `json:"usage"`
	Seconds float64           `json:"seconds"`
}

// A step is one model call, and the tool call that it asks for.
type step struct {
	Pos       source.Pos     `json:"-"`
	Usage     usage          `json:"usage"`
	Seconds   float64        `json:"seconds"`
	Tool      string         `json:"tool"`
	Arguments map[string]any `json:"arguments"`
}

type usage struct {
	InputTokens  int     `json:"input_tokens"`
	OutputTokens int     `json:"output_tokens"`
	CostUSD      float64 `json:"cost_usd"`
}

// pausedAt is the transcript of an attempt that waits for approval.
const pausedAt = "paused after model call %d"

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
	switch made, err := a.play(ctx, task); {
	case errors.Is(err, harness.ErrPaused):
		return harness.Outcome{Transcript: fmt.Sprintf(pausedAt, made)}, err
	case err != nil:
		return harness.Outcome{}, err
	case a.Fail != "":
		return harness.Outcome{}, &harness.Failure{Class: a.Fail, Message: "scripted failure"}
	}
	return harness.Outcome{Outputs: a.Outputs}, nil
}

func (a *attempt) modelCalls() []step {
	return append(slices.Clone(a.Steps), step{Pos: a.Pos, Usage: a.Usage, Seconds: a.Seconds})
}

// play makes the attempt's calls from where it paused, and returns how many
// model calls it has made.
func (a *attempt) play(ctx context.Context, task *harness.Task) (made int, err error) {
	calls := a.modelCalls()
	if _, err := fmt.Sscanf(task.Transcript, pausedAt, &made); err != nil && task.Transcript != "" {
		made = len(calls)
	}
	for i := max(made-1, 0); i < len(calls); i++ {
		if i >= made {
			if err := calls[i].callModel(ctx, task, len(calls) > 1); err != nil {
				return made, err
			}
			made++
		}
		if calls[i].Tool == "" {
			continue
		}
		err := callTool(ctx, task, calls[i].Tool, calls[i].Arguments)
		if err != nil && !errors.As(err, new(*harness.Failure)) {
			return made, err
		}
	}
	// Only the first write can pause, so a resumed attempt has written nothing.
	for _, path := range slices.Sorted(maps.Keys(a.Files)) {
		if err := callTool(ctx, task, "file_write", map[string]any{"path": path, "content": a.Files[path]}); err != nil {
			return made, err
		}
	}
	return made, nil
}

func callTool(ctx context.Context, task *harness.Task, tool string, arguments map[string]any) error {
	data := []byte("{}")
	if arguments != nil {
		data, _ = json.Marshal(arguments) // they were read from JSON or YAML
	}
	_, err := task.Call(ctx, tool, data)
	return err
}

// callModel spends and waits as a model call of that size would. One that costs
// nothing is reserved only if it has to be counted.
func (s *step) callModel(ctx context.Context, task *harness.Task, counted bool) error {
	spend := harness.Spend{InputTokens: s.Usage.InputTokens, OutputTokens: s.Usage.OutputTokens, CostUSD: s.Usage.CostUSD}
	counted = counted || spend != harness.Spend{}
	if counted {
		allowed, err := task.Reserve(ctx, spend)
		if err != nil {
			return err
		}
		spend.CutOff, spend.OutputTokens = allowed < spend.OutputTokens, allowed
	}
	if s.Seconds > 0 {
		if err := task.Wait(ctx, engine.Seconds(s.Seconds)); err != nil {
			return err
		}
	}
	if counted {
		return task.Settle(ctx, spend)
	}
	return nil
}
