package provider

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
	"github.com/anthropics/anthropic-sdk-go/packages/param"
)

type anthropicModel struct {
	name    string
	service anthropic.MessageService
}

// newAnthropic makes the one service, since the SDK's whole client would read
// keys, addresses and headers from the environment.
func newAnthropic(name, baseURL, key string, client *http.Client) *anthropicModel {
	options := []option.RequestOption{
		option.WithBaseURL(strings.TrimSuffix(strings.TrimRight(baseURL, "/"), "/v1")), // the SDK adds it
		option.WithHTTPClient(client),
		option.WithMaxRetries(maxRetries),
		option.WithRequestTimeout(requestTimeout),
	}
	if key != "" {
		options = append(options, option.WithAPIKey(key))
	}
	return &anthropicModel{name, anthropic.NewMessageService(options...)}
}

func (*anthropicModel) remedies(r *Request) []remedy { return samplingRemedies(r) }

func (a *anthropicModel) send(ctx context.Context, r *Request, watch middleware) (Reply, error) {
	message, err := a.service.New(ctx, a.params(r), option.WithMiddleware(watch))
	if err != nil {
		return Reply{}, err
	}
	if message == nil || message.Role != "assistant" {
		return Reply{}, errors.New("no message")
	}
	usage, stop := message.Usage, message.StopReason
	reply := Reply{
		CutOff:       stop == anthropic.StopReasonMaxTokens || stop == anthropic.StopReasonModelContextWindowExceeded,
		Refused:      stop == anthropic.StopReasonRefusal,
		InputTokens:  int(usage.InputTokens + usage.CacheCreationInputTokens + usage.CacheReadInputTokens),
		OutputTokens: int(usage.OutputTokens),
	}
	for _, block := range message.Content {
		switch block.Type {
		case "text":
			reply.Text += block.Text
		case "tool_use":
			reply.Calls = append(reply.Calls, Call{ID: block.ID, Name: block.Name, Arguments: string(block.Input)})
		case "thinking", "redacted_thinking":
			// Thinking must come back unchanged, and in its place among the rest.
			reply.Native = json.RawMessage(message.JSON.Content.Raw())
		}
	}
	if r.Schema != nil && len(reply.Calls) > 0 {
		reply.Message = Message{Text: reply.Calls[0].Arguments}
	}
	return reply, nil
}

func (a *anthropicModel) params(r *Request) anthropic.MessageNewParams {
	p := anthropic.MessageNewParams{Model: a.name, MaxTokens: int64(r.MaxTokens)}
	system, tools := r.System, r.Tools
	switch {
	case r.Schema == nil:
	case !r.adjusted(noSchema) && anthropicDialect.takes(r.Schema):
		p.OutputConfig.Format.Schema = r.Schema
	default:
		// A tool takes any schema. Its use is not forced, as newer models refuse that.
		tools = []Tool{{SubmitTool, "Hand in the outputs.", r.Schema}}
		system += "\n\nGive that object as the arguments of one call to " + SubmitTool + "."
	}
	p.System = []anthropic.TextBlockParam{{Text: system}}
	for _, t := range tools {
		p.Tools = append(p.Tools, anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{
			Name:        t.Name,
			Description: anthropic.String(t.Description),
			InputSchema: param.Override[anthropic.ToolInputSchemaParam](t.Parameters),
		}})
	}
	for _, m := range r.Messages {
		p.Messages = append(p.Messages, anthropicMessage(m))
	}
	if r.Temperature != nil && !r.adjusted(noTemperature) {
		p.Temperature = anthropic.Float(min(*r.Temperature, 1)) // the top of its range
	}
	if r.TopP != nil && !r.adjusted(noTopP) {
		p.TopP = anthropic.Float(*r.TopP)
	}
	return p
}

func anthropicMessage(m Message) anthropic.MessageParam {
	var blocks []anthropic.ContentBlockParamUnion
	addText := func(text string) {
		if strings.TrimSpace(text) != "" { // a blank block is refused
			blocks = append(blocks, anthropic.NewTextBlock(text))
		}
	}
	calls := m.Calls
	addCall := func() {
		input, _ := calls[0].Object()
		blocks, calls = append(blocks, anthropic.NewToolUseBlock(calls[0].ID, input, calls[0].Name)), calls[1:]
	}
	var native []struct{ Type, Text, Thinking, Signature, Data string }
	if json.Unmarshal(m.Native, &native) != nil {
		addText(m.Text)
	}
	for _, block := range native {
		switch {
		case block.Type == "thinking":
			blocks = append(blocks, anthropic.NewThinkingBlock(block.Signature, block.Thinking))
		case block.Type == "redacted_thinking":
			blocks = append(blocks, anthropic.NewRedactedThinkingBlock(block.Data))
		case block.Type == "tool_use" && len(calls) > 0:
			addCall()
		default:
			addText(block.Text)
		}
	}
	for len(calls) > 0 {
		addCall()
	}
	for _, result := range m.Results {
		blocks = append(blocks, anthropic.NewToolResultBlock(result.ID, result.Text, result.Error))
	}
	if m.Role == "assistant" {
		return anthropic.NewAssistantMessage(blocks...)
	}
	return anthropic.NewUserMessage(blocks...)
}
