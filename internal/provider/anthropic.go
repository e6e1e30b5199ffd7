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
	"github.com/anthropics/anthropic-sdk-go/packages/ssestream"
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
		option.WithMaxRetries(0), // it cannot retry a stream that has begun
	}
	if key != "" {
		options = append(options, option.WithAPIKey(key))
	}
	return &anthropicModel{name, anthropic.NewMessageService(options...)}
}

func (*anthropicModel) remedies(r *Request) []remedy {
	return append([]remedy{
		{len(r.Tools) > 0, noCache, []string{"cache_control"}},
		// Thinking is signed with all that came before it, which a pause may have changed.
		{len(r.Messages) > 1, noPastThinking, []string{"thinking` block", "thinking block"}},
	}, samplingRemedies(r)...)
}

func (a *anthropicModel) send(ctx context.Context, r *Request, e *exchange) (Reply, error) {
	stream := a.service.NewStreaming(ctx, a.params(r), option.WithMiddleware(e.watch))
	defer func() { _ = stream.Close() }()
	var message anthropic.Message
	if e.streamed {
		if err := accumulate(&message, stream, e); err != nil {
			return Reply{}, err
		}
	} else if e.status != http.StatusOK {
		return Reply{}, stream.Err()
	} else if err := json.Unmarshal(e.body, &message); err != nil {
		return Reply{}, errNoReply
	}
	if message.Role != "assistant" {
		return Reply{}, errNoReply
	}
	reply := anthropicReply(&message)
	if !e.streamed {
		e.show(reply.Text)
	}
	if r.Schema != nil && len(reply.Calls) > 0 {
		reply.Message = Message{Text: reply.Calls[0].Arguments}
	}
	return reply, nil
}

func accumulate(message *anthropic.Message, stream *ssestream.Stream[anthropic.MessageStreamEventUnion], e *exchange) error {
	places := map[int64]int64{} // a compatible server may repeat or skip an index
	for stream.Next() {
		event := stream.Current()
		e.progress()
		switch event.Type {
		case "message_stop":
			return nil
		case "content_block_stop":
			continue // here the SDK would put {} for broken arguments, and the tool would run
		case "content_block_start":
			places[event.Index] = int64(len(message.Content))
			e.show(event.ContentBlock.Text)
		case "content_block_delta":
			e.begun = true
			e.show(event.Delta.Text)
		}
		event.Index = places[event.Index]
		if err := message.Accumulate(event); err != nil {
			e.body = []byte(event.RawJSON())
			return errNoReply
		}
	}
	if failed, ok := errors.AsType[*anthropic.Error](stream.Err()); ok && e.failsIn([]byte(failed.RawJSON())) {
		return failed
	}
	if message.StopReason != "" {
		return nil
	}
	return stream.Err()
}

// A nativeBlock keeps thinking unchanged, and in its place among the rest.
type nativeBlock struct {
	Type      string `json:"type"`
	Text      string `json:"text,omitempty"`
	Thinking  string `json:"thinking,omitempty"`
	Signature string `json:"signature,omitempty"`
	Data      string `json:"data,omitempty"`
}

func anthropicReply(message *anthropic.Message) Reply {
	usage, stop := message.Usage, message.StopReason
	reply := Reply{
		CutOff:           stop == anthropic.StopReasonMaxTokens || stop == anthropic.StopReasonModelContextWindowExceeded,
		Refused:          stop == anthropic.StopReasonRefusal,
		InputTokens:      int(usage.InputTokens + usage.CacheCreationInputTokens + usage.CacheReadInputTokens),
		OutputTokens:     int(usage.OutputTokens),
		CacheReadTokens:  int(usage.CacheReadInputTokens),
		CacheWriteTokens: int(usage.CacheCreationInputTokens),
	}
	var native []nativeBlock
	thought := false
	for _, block := range message.Content {
		native = append(native, nativeBlock{block.Type, block.Text, block.Thinking, block.Signature, block.Data})
		switch block.Type {
		case "text":
			reply.Text += block.Text
		case "tool_use":
			reply.Calls = append(reply.Calls, Call{ID: block.ID, Name: block.Name, Arguments: string(block.Input)})
		case "thinking", "redacted_thinking":
			thought = true
		}
	}
	if thought {
		reply.Native, _ = json.Marshal(native) // it is all text
	}
	return reply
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
		if r.adjusted(noPastThinking) {
			m.Native = nil
		}
		p.Messages = append(p.Messages, anthropicMessage(m))
	}
	p.Messages[0].Content = append(anthropicAttachments(r.Attachments), p.Messages[0].Content...)
	// Without tools no request follows, to make up for the price of writing.
	if len(r.Tools) > 0 && !r.adjusted(noCache) {
		markForCache(&p)
	}
	if r.Temperature != nil && !r.adjusted(noTemperature) {
		p.Temperature = anthropic.Float(min(*r.Temperature, 1)) // the top of its range
	}
	if r.TopP != nil && !r.adjusted(noTopP) {
		p.TopP = anthropic.Float(*r.TopP)
	}
	return p
}

// markForCache uses the four marks that a request may have: on what other tasks
// share, on the brief, which outlasts trimming, on the end of the last request,
// which the server looks only a short way back for, and on the end of this one.
func markForCache(p *anthropic.MessageNewParams) {
	mark, last := anthropic.NewCacheControlEphemeralParam(), len(p.Messages)-1
	p.System[0].CacheControl = mark
	for _, i := range []int{0, max(last-2, 0), last} {
		if blocks := p.Messages[i].Content; len(blocks) > 0 {
			if control := blocks[len(blocks)-1].GetCacheControl(); control != nil {
				*control = mark
			}
		}
	}
}

func anthropicAttachments(attachments []Attachment) (blocks []anthropic.ContentBlockParamUnion) {
	for _, a := range attachments {
		blocks = append(blocks, anthropic.NewTextBlock(a.label()))
		if a.MediaType == PDF {
			blocks = append(blocks, anthropic.NewDocumentBlock(anthropic.Base64PDFSourceParam{Data: a.base64()}))
		} else {
			blocks = append(blocks, anthropic.NewImageBlockBase64(a.MediaType, a.base64()))
		}
	}
	return blocks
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
	var native []nativeBlock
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
