package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/provider"
)

const (
	submit = provider.SubmitTool
	// maxLapses is how many replies in a row may break the protocol and be put right.
	maxLapses = 2

	toolPrompt = answerPrompt + ` So is whatever a tool returns.

Do the work with your tools. A call that is denied will be denied again, so keep to what the tools say is permitted. ` +
		`When the work is done, call ` + submit + ` with the task's outputs. That call ends the task, and nothing else that you write is passed on.`
	reminder = "The task is not finished until you call " + submit + ". Go on with the work, or call it now with the outputs."
)

// useTools does a task that has tools. The last message says what comes next,
// so a transcript that was paused goes on by the same path.
func (c *conversation) useTools(ctx context.Context) (map[string]any, error) {
	logical, err := c.offerTools()
	if err != nil {
		return nil, err
	}
	for {
		if c.back(1).Role == "tool" {
			if outputs, err := c.runCalls(ctx, logical); outputs != nil || err != nil {
				return outputs, err
			}
		}
		if err := c.step(ctx); err != nil {
			return nil, err
		}
		if outputs, err := c.takeReply(); outputs != nil || err != nil {
			return outputs, err
		}
	}
}

var notInName = regexp.MustCompile(`[^a-zA-Z0-9_-]`)

// wireName fits a tool's name to the providers' rules, with room for a suffix.
func wireName(name string) string {
	name = notInName.ReplaceAllString(cmp.Or(name, "_"), "_")
	return name[:min(len(name), 60)]
}

// offerTools returns the tools' logical names, by the names that the model sees.
func (c *conversation) offerTools() (map[string]string, error) {
	c.request.System = toolPrompt
	logical := map[string]string{submit: submit}
	for _, t := range c.task.Tools {
		name := wireName(t.Name)
		for n := 2; logical[name] != ""; n++ {
			name = fmt.Sprintf("%s_%d", wireName(t.Name), n)
		}
		logical[name] = t.Name
		parameters, err := objectSchema(t.Parameters)
		if err != nil {
			return nil, fmt.Errorf("the parameters of %s: %w", t.Name, err)
		}
		c.request.Tools = append(c.request.Tools, provider.Tool{Name: name, Description: cmp.Or(t.Description, t.Name), Parameters: parameters})
	}
	c.request.Tools = append(c.request.Tools, provider.Tool{
		Name: submit, Description: "Hand in the outputs and end the task.", Parameters: c.outputs.schema,
	})
	return logical, nil
}

// takeReply returns the outputs if the last reply ends the task without a call.
// Otherwise it starts the message that answers the reply.
func (c *conversation) takeReply() (map[string]any, error) {
	reply := c.back(1)
	if len(reply.Calls) > 0 {
		return nil, c.takeCalls(reply.Calls)
	}
	// Models often fall silent after their last tool, which is no fault.
	if strings.TrimSpace(reply.Text) == "" {
		if len(c.Messages) == 2 {
			return nil, c.failf("gave an empty reply")
		}
		*reply = provider.Message{Role: "assistant", Text: "(no reply)"} // an empty turn cannot be sent back
	}
	if outputs, alone, _ := findObject(reply.Text); alone && c.outputs.satisfiedBy(outputs) {
		return outputs, nil
	}
	if len(c.outputs.required) == 0 {
		return map[string]any{}, nil
	}
	if c.Lapses++; c.Lapses > maxLapses {
		return nil, c.failf("did not call %s, though reminded; it may not support tools. It last said: %s", submit, c.excerpt(reply.Text))
	}
	c.Messages = append(c.Messages, provider.Message{Role: "user", Text: reminder})
	return nil, nil
}

func (c *conversation) takeCalls(calls []provider.Call) error {
	usable := false
	for i, call := range calls {
		if call.Name == "" || len(call.Name) > 64 || notInName.MatchString(call.Name) {
			calls[i].Name = wireName(call.Name) // a made-up name has to be sent back too
		}
		_, ok := call.Object()
		usable = usable || ok
	}
	if c.Lapses++; usable {
		c.Lapses = 0
	} else if c.Lapses > maxLapses {
		return c.failf("keeps calling tools with arguments that are no JSON object: %s", c.excerpt(calls[0].Arguments))
	}
	c.Messages = append(c.Messages, provider.Message{Role: "tool"})
	return nil
}

// runCalls answers those calls of the last reply that have no result yet. It
// returns the outputs if they were handed in.
func (c *conversation) runCalls(ctx context.Context, logical map[string]string) (map[string]any, error) {
	var calls, submissions []provider.Call
	for _, call := range c.back(2).Calls {
		if call.Name == submit {
			submissions = append(submissions, call)
		} else {
			calls = append(calls, call)
		}
	}
	answer, failed := c.back(1), false
	for i, call := range slices.Concat(calls, submissions) {
		if i < len(answer.Results) {
			failed = failed || answer.Results[i].Error
			continue
		}
		result := provider.Result{ID: call.ID, Error: true}
		switch arguments, ok := call.Object(); {
		case !ok:
			result.Text = "The arguments are not a valid JSON object, so the call was not made."
		case call.Name == submit && failed:
			result.Text = "The outputs were not accepted, because another call of this turn failed. Deal with that, then submit them again."
		case call.Name == submit:
			var outputs map[string]any
			if err := json.Unmarshal(arguments, &outputs); err != nil {
				return nil, c.failf("gave outputs that cannot be read: %v", err)
			}
			return outputs, nil
		default:
			var err error
			if result, err = c.runCall(ctx, call.ID, cmp.Or(logical[call.Name], call.Name), arguments); err != nil {
				return nil, err
			}
		}
		answer.Results, failed = append(answer.Results, result), failed || result.Error
	}
	return nil, nil
}

func (c *conversation) runCall(ctx context.Context, id, tool string, arguments json.RawMessage) (provider.Result, error) {
	if err := ctx.Err(); err != nil {
		return provider.Result{}, err
	}
	said, err := c.task.Call(ctx, tool, arguments)
	var failure *harness.Failure
	if errors.As(err, &failure) {
		said = failure.Message
	} else if err != nil {
		return provider.Result{}, err
	}
	if strings.TrimSpace(said) == "" {
		said = "(nothing)" // providers refuse a blank result
	}
	return provider.Result{ID: id, Text: said, Error: failure != nil}, nil
}
