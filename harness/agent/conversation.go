package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/provider"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/transcript"
)

const (
	defaultMaxOutputTokens = 16_384
	// maxRefits is how often one call is shortened for a server that finds it too long.
	maxRefits = 8
)

// A conversation is one attempt's dealings with a model.
type conversation struct {
	*transcript.Transcript
	task    *harness.Task
	model   Model
	client  *provider.Client
	outputs outputSchema
	request provider.Request
	// attached is the estimate of the attachments' tokens.
	attached int
	// midLine reports that the text streamed so far does not end a line.
	midLine bool
}

func newConversation(task *harness.Task, m Model, client *provider.Client) (*conversation, error) {
	t, err := openTranscript(task.Transcript, task.Prompt, m)
	if err != nil {
		return nil, err
	}
	c := &conversation{Transcript: t, task: task, model: m, client: client}
	if c.outputs, err = newOutputSchema(task.OutputSchema); err != nil {
		return nil, err
	}
	if err := c.attach(task.Attachments); err != nil {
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
	c.trim()
	if window := c.window(); window > 0 && c.Base >= window {
		return c.failf("has filled its context of %d tokens with the brief alone; give the node less to read, or a larger model", window)
	}
	most := harness.Spend{InputTokens: c.estimateInput(), OutputTokens: c.roomForReply()}
	if price := c.model.Price; price != nil && price.CacheWrite > price.Input {
		most.CacheWriteTokens = most.InputTokens
	}
	allowed, err := c.task.Reserve(ctx, most)
	if err != nil {
		return err
	}
	reply, err := c.send(ctx, allowed)
	if err != nil {
		return c.unanswered(ctx, err)
	}
	allowed = c.request.MaxTokens

	spend := harness.Spend{
		InputTokens: reply.InputTokens, OutputTokens: reply.OutputTokens, CutOff: reply.CutOff,
		CacheReadTokens: reply.CacheReadTokens, CacheWriteTokens: reply.CacheWriteTokens,
	}
	if spend.InputTokens <= 0 {
		spend.InputTokens, spend.Estimated = c.estimateInput(), true
	} else if len(c.Messages) == 1 {
		c.Base = spend.InputTokens
	}
	c.add(reply.Message)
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

// send shortens the request for as long as the server finds it too long. A
// shorter one needs no new reservation.
func (c *conversation) send(ctx context.Context, allowed int) (provider.Reply, error) {
	c.request.Stream = c.stream()
	free := true
	for refits := 0; ; refits++ {
		c.request.Messages, c.request.Adjustments, c.request.MaxTokens = c.seen(), c.Adjustments, min(allowed, c.roomForReply())
		reply, err := c.client.Send(ctx, &c.request)
		c.Adjustments = c.request.Adjustments
		failed, ok := errors.AsType[*provider.Error](err)
		if !ok {
			return reply, err
		}
		free = free && failed.Free
		if !failed.TooLong || refits == maxRefits || !c.refit(failed.Window) {
			failed.Free = free
			return reply, failed
		}
	}
}

// stream returns what shows one reply, starting on a line of its own.
func (c *conversation) stream() func(string) {
	if c.task.Stream == nil {
		return nil
	}
	needsBreak := c.midLine
	return func(piece string) {
		if needsBreak {
			piece, needsBreak = "\n"+piece, false
		}
		c.midLine = !strings.HasSuffix(piece, "\n")
		c.task.Stream(piece)
	}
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
