package modeltest

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
)

// pieces cuts a text as a stream might, between characters.
func pieces(s string) (all []string) {
	for piece := range slices.Chunk([]rune(s), max(5, len(s)/20)) {
		all = append(all, string(piece))
	}
	return all
}

func (s *Server) stream(w http.ResponseWriter, request Request, reply Reply) {
	events, ending := s.format.events(reply, request)
	switch {
	case reply.ErrorEvent != 0:
		events = append(events, s.format.failure(Reply{Status: reply.ErrorEvent, Code: reply.Code}))
	case !reply.BreakOff:
		events = append(events, ending...)
	}
	for _, event := range events {
		data := event
		if fields, ok := event.(object); ok {
			if kind, named := fields["type"]; named {
				_, _ = fmt.Fprintf(w, "event: %s\n", kind)
			}
			data, _ = json.Marshal(fields) // it is all text and numbers
		}
		_, _ = fmt.Fprintf(w, "data: %s\n\n", data)
		_ = http.NewResponseController(w).Flush()
	}
}

func (a anthropic) events(r Reply, _ Request) (content, ending []any) {
	whole := a.reply(r).(object)
	start := maps.Clone(whole)
	start["content"], start["stop_reason"] = []object{}, nil
	end := object{"type": "message_delta", "delta": object{"stop_reason": whole["stop_reason"], "stop_sequence": nil}}
	if usage, counted := start["usage"].(object); counted {
		usage["output_tokens"], end["usage"] = 1, object{"output_tokens": r.OutputTokens}
	}
	content = []any{object{"type": "message_start", "message": start}, object{"type": "ping"}}
	for i, block := range whole["content"].([]object) {
		content = append(content, object{"type": "content_block_start", "index": i, "content_block": block})
		// move takes a field out of the block's start, and into deltas.
		move := func(field string, empty any, kind, key string, parts ...string) {
			block[field] = empty
			for _, part := range parts {
				content = append(content, object{"type": "content_block_delta", "index": i, "delta": object{"type": kind, key: part}})
			}
		}
		switch block["type"] {
		case "thinking":
			move("thinking", "", "thinking_delta", "thinking", pieces(r.Thinking)...)
			move("signature", "", "signature_delta", "signature", block["signature"].(string))
		case "text":
			move("text", "", "text_delta", "text", pieces(r.Text)...)
		default:
			move("input", object{}, "input_json_delta", "partial_json", pieces(string(block["input"].(json.RawMessage)))...)
		}
		content = append(content, object{"type": "content_block_stop", "index": i})
	}
	return content, []any{end, object{"type": "message_stop"}}
}

func (o openAI) events(r Reply, request Request) (content, ending []any) {
	whole := o.reply(r).(object)
	choice := whole["choices"].([]object)[0]
	chunk := func(usage any, choices ...object) object {
		return object{"id": whole["id"], "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": append([]object{}, choices...), "usage": usage}
	}
	add := func(delta object) {
		content = append(content, chunk(nil, object{"index": 0, "delta": delta, "finish_reason": nil}))
	}
	add(object{"role": "assistant", "content": ""})
	for _, field := range []string{"reasoning_content", "content", "refusal"} {
		text, _ := choice["message"].(object)[field].(string)
		for _, piece := range pieces(text) {
			add(object{field: piece})
		}
	}
	for i, call := range r.Calls {
		add(object{"tool_calls": []object{{"index": i, "id": call.ID, "type": "function", "function": object{"name": call.Name, "arguments": ""}}}})
		for _, piece := range pieces(call.arguments()) {
			add(object{"tool_calls": []object{{"index": i, "function": object{"arguments": piece}}}})
		}
	}
	ending = []any{chunk(nil, object{"index": 0, "delta": object{}, "finish_reason": choice["finish_reason"]})}
	if request.wantsUsage && !r.NoUsage {
		ending = append(ending, chunk(whole["usage"]))
	}
	return content, append(ending, "[DONE]")
}
