package provider

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

// An openAIChunk is one event of a stream, or a whole reply. The SDK's own
// accumulator needs sound indexes, and drops the fields that other servers add.
type openAIChunk struct {
	Choices []struct {
		Delta, Message openAIDelta
		FinishReason   string `json:"finish_reason"`
	}
	Usage struct {
		Prompt     int `json:"prompt_tokens"`
		Completion int `json:"completion_tokens"`
		Total      int `json:"total_tokens"`
		Details    struct {
			Read    int `json:"cached_tokens"`
			Written int `json:"cache_write_tokens"`
		} `json:"prompt_tokens_details"`
	}
}

type openAIDelta struct {
	Content   json.RawMessage
	Refusal   string
	Reasoning *string          `json:"reasoning_content"`
	Details   []map[string]any `json:"reasoning_details"`
	Calls     []callFragment   `json:"tool_calls"`
}

// An openAIReply is put together from chunks.
type openAIReply struct {
	tools    []Tool
	exchange *exchange

	counts        Reply
	chosen        bool
	finish        string
	text, refusal strings.Builder
	reasoning     *strings.Builder
	details       []map[string]any
	calls         []*partialCall
}

func (o *openAIReply) add(data []byte) {
	e := o.exchange
	if e.failsIn(data) {
		return
	}
	var chunk openAIChunk
	_ = json.Unmarshal(data, &chunk) // a field of the wrong type counts as missing
	if u := chunk.Usage; u.Prompt > 0 || u.Completion > 0 {
		o.counts = Reply{InputTokens: u.Prompt, OutputTokens: u.Completion, CacheReadTokens: u.Details.Read, CacheWriteTokens: u.Details.Written}
		if u.Prompt > 0 { // some servers count reasoning only in the total
			o.counts.OutputTokens = max(u.Completion, u.Total-u.Prompt)
		}
	}
	if len(chunk.Choices) == 0 {
		return
	}
	choice := chunk.Choices[0]
	o.chosen, o.finish = true, cmp.Or(choice.FinishReason, o.finish)
	if o.finish == "error" || o.finish == "insufficient_system_resource" {
		e.status, e.body = http.StatusBadGateway, []byte("the reply ended with the reason "+o.finish)
		return
	}
	if e.streamed {
		o.addDelta(choice.Delta)
	} else {
		o.addDelta(choice.Message)
	}
}

func (o *openAIReply) addDelta(d openAIDelta) {
	text := contentText(d.Content)
	o.text.WriteString(text)
	o.refusal.WriteString(d.Refusal)
	o.exchange.show(text + d.Refusal)
	o.exchange.begun = o.exchange.begun || text != "" || len(d.Calls) > 0 || d.Reasoning != nil
	if d.Reasoning != nil {
		o.reasoning = cmp.Or(o.reasoning, new(strings.Builder))
		o.reasoning.WriteString(*d.Reasoning)
	}
	for _, detail := range d.Details {
		o.addDetail(detail)
	}
	for _, fragment := range d.Calls {
		o.addCall(fragment)
	}
}

// addDetail joins the pieces of a block of reasoning, whose signature covers it whole.
func (o *openAIReply) addDetail(detail map[string]any) {
	kind, _ := detail["type"].(string)
	field := map[string]string{"reasoning.text": "text", "reasoning.summary": "summary"}[kind]
	if n := len(o.details); n > 0 && field != "" && o.exchange.streamed {
		last := o.details[n-1]
		if signature, _ := last["signature"].(string); last["type"] == kind && signature == "" {
			before, _ := last[field].(string)
			more, _ := detail[field].(string)
			last[field] = before + more
			if signature, _ := detail["signature"].(string); signature != "" {
				last["signature"] = signature
			}
			return
		}
	}
	o.details = append(o.details, detail)
}

func (o *openAIReply) whole() Reply {
	reply := o.counts
	reply.CutOff = o.finish == "length" || o.finish == "model_length"
	reply.Refused = o.finish == "content_filter" || o.refusal.Len() > 0
	reply.Text = cmp.Or(o.refusal.String(), o.text.String())
	// A server that sends these wants them back.
	native := map[string]any{}
	if o.reasoning != nil {
		native["reasoning_content"] = o.reasoning.String()
	}
	if len(o.details) > 0 {
		native["reasoning_details"] = o.details
	}
	if len(native) > 0 {
		reply.Native, _ = json.Marshal(native) // it came from JSON
	}
	for _, c := range slices.DeleteFunc(o.calls, (*partialCall).isEcho) {
		c.Arguments = string(c.arguments)
		reply.Calls = append(reply.Calls, c.Call)
	}
	return reply
}

// contentText reads a string, or the list of parts that Mistral's reasoning models send.
func contentText(raw json.RawMessage) (text string) {
	var parts []struct{ Type, Text string }
	if json.Unmarshal(raw, &text) != nil && json.Unmarshal(raw, &parts) == nil {
		for _, part := range parts {
			if part.Type == "text" {
				text += part.Text
			}
		}
	}
	return text
}
