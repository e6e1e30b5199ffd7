package agent

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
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
	offered, err := c.offerTools()
	if err != nil {
		return nil, err
	}
	for {
		if c.back(1).Role == "tool" {
			if outputs, err := c.runCalls(ctx, offered); outputs != nil || err != nil {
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

// offerTools returns the tools by the names that the model sees.
func (c *conversation) offerTools() (map[string]harness.Tool, error) {
	c.request.System = toolPrompt
	offered := map[string]harness.Tool{submit: {Name: submit}}
	for _, t := range c.task.Tools {
		name := wireName(t.Name)
		for n := 2; offered[name].Name != ""; n++ {
			name = fmt.Sprintf("%s_%d", wireName(t.Name), n)
		}
		offered[name] = t
		parameters, err := objectSchema(t.Parameters)
		if err != nil {
			return nil, fmt.Errorf("the parameters of %s: %w", t.Name, err)
		}
		c.request.Tools = append(c.request.Tools, provider.Tool{Name: name, Description: cmp.Or(t.Description, t.Name), Parameters: parameters})
	}
	c.request.Tools = append(c.request.Tools, provider.Tool{
		Name: submit, Description: "Hand in the outputs and end the task.", Parameters: c.outputs.schema,
	})
	return offered, nil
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
