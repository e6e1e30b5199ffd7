package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/provider"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	defaultMaxOutputTokens = 16_384
	// leastOutputTokens is asked for even when the context looks full, since
	// the estimate errs high.
	leastOutputTokens = 256
	// toolOverhead is for the instructions that providers add about tools.
	toolOverhead = 500
)

// A conversation is one attempt's dealings with a model.
type conversation struct {
	*transcript
	task    *harness.Task
	model   Model
	client  *provider.Client
	outputs outputSchema
	request provider.Request
}

func newConversation(task *harness.Task, m Model, client *provider.Client) (*conversation, error) {
	t, err := openTranscript(task.Transcript, task.Prompt, m)
	if err != nil {
		return nil, err
	}
	c := &conversation{transcript: t, task: task, model: m, client: client}
	if c.outputs, err = newOutputSchema(task.OutputSchema); err != nil {
		return nil, err
	}
	// A judge's samples must be independent, so the node's sampling is not theirs.
	if task.Criterion == "" && task.Node != nil && task.Node.Constraints != nil {
		limits := task.Node.Constraints
		c.request.Temperature, c.request.Seed = limits.Temperature, limits.Seed
		if limits.TopP != 0 {
			c.request.TopP = &limits.TopP
		}
		if limits.Determinism == "strict" || limits.Determinism == "reproducible" && limits.Temperature == nil {
			c.request.Temperature = new(0.0)
		}
	}
	return c, nil
}

// failf returns a model_error that starts with the model's name.
func (c *conversation) failf(format string, args ...any) error {
	return &harness.Failure{Class: "model_error", Message: c.model.Name + " " + fmt.Sprintf(format, args...)}
}

func (c *conversation) excerpt(s string) string { return text.Line(text.Clip(c.client.Scrub(s), 200)) }

// step makes one model call within the budget, and adds the reply to the transcript.
func (c *conversation) step(ctx context.Context) error {
	most := harness.Spend{InputTokens: c.estimateInput(), OutputTokens: cmp.Or(c.model.MaxOutputTokens, defaultMaxOutputTokens)}
	if window := c.model.ContextTokens; window > 0 {
		if c.Tokens >= window {
			return c.failf("has filled its context of %d tokens; give the node less to read, or a larger model", window)
		}
		// Some servers refuse a request whose reply might not fit.
		most.OutputTokens = min(most.OutputTokens, max(window-most.InputTokens, leastOutputTokens))
	}
	allowed, err := c.task.Reserve(ctx, most)
	if err != nil {
		return err
	}
	c.request.Messages, c.request.Adjustments, c.request.MaxTokens = c.Messages, c.Adjustments, allowed
	reply, err := c.client.Send(ctx, &c.request)
	c.Adjustments = c.request.Adjustments
	if err != nil {
		return c.unanswered(ctx, err)
	}
	c.add(reply.Message)

	spend := harness.Spend{InputTokens: reply.InputTokens, OutputTokens: reply.OutputTokens, CutOff: reply.CutOff}
	if spend.InputTokens <= 0 {
		spend.InputTokens, spend.Estimated = most.InputTokens, true
	}
	if spend.OutputTokens <= 0 {
		spend.OutputTokens, spend.Estimated = min(estimate(reply.Message), allowed), true
	}
	if !spend.Estimated {
		c.Tokens, c.Counted = spend.InputTokens+spend.OutputTokens, len(c.Messages)
	}
	switch err := c.task.Settle(ctx, spend); {
	case err != nil:
		return err
	case reply.Refused:
		return c.failf("refused the task: %s", cmp.Or(c.excerpt(reply.Text), "it gave no reason"))
	case reply.CutOff:
		return c.failf("was cut off at its limit of %d output tokens or at the end of its context, so nothing in the reply was used; "+
			"ask for less at once, or raise the model's max_output_tokens", allowed)
	}
	return nil
}

// unanswered settles a call that cost nothing. One that may have cost
// something is left unsettled, and so is charged in full.
func (c *conversation) unanswered(ctx context.Context, err error) error {
	var failed *provider.Error
	if !errors.As(err, &failed) {
		return err
	}
	var unsettled error
	if failed.Free {
		unsettled = c.task.Settle(ctx, harness.Spend{})
	}
	return cmp.Or(ctx.Err(), unsettled, error(&harness.Failure{Class: failed.Class, Message: failed.Message}))
}

// estimateInput is the provider's last count, and an estimate of what came since.
func (c *conversation) estimateInput() int {
	n := c.Tokens
	if c.Counted == 0 {
		n = estimate(c.request.System)
		if len(c.request.Tools) > 0 {
			n += estimate(c.request.Tools) + toolOverhead
		} else if c.request.Schema != nil {
			n += estimate(c.request.Schema) + toolOverhead
		}
	}
	return n + estimate(c.Messages[c.Counted:])
}

// estimate errs high: a token for three ASCII characters of a value's JSON, and
// one for any other character.
func estimate(v any) int {
	data, _ := json.Marshal(v)
	thirds := 0
	for _, r := range string(data) {
		if thirds++; r >= utf8.RuneSelf {
			thirds += 2
		}
	}
	return (thirds + 2) / 3
}
