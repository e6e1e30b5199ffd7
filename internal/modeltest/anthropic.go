package modeltest

import (
	"cmp"
	"encoding/json"
	"net/http"
)

type anthropic struct{}

type anthropicText struct{ Type, Text string }

type anthropicBlock struct {
	Type, Text          string
	ID, Name            string
	Input               object
	ToolUseID           string `json:"tool_use_id"`
	Content             []anthropicText
	IsError             bool `json:"is_error"`
	Thinking, Signature string
	Source              struct {
		Type, Data string
		MediaType  string `json:"media_type"`
	}
	CacheControl *struct{ Type string } `json:"cache_control"`
}

type anthropicRequest struct {
	Model     string
	MaxTokens int `json:"max_tokens"`
	Stream    bool
	System    []anthropicBlock
	Messages  []struct {
		Role    string
		Content []anthropicBlock
	}
	Tools []struct {
		Name, Description string
		InputSchema       object `json:"input_schema"`
	}
	OutputConfig *struct {
		Format struct {
			Type   string
			Schema object
		}
	} `json:"output_config"`
	Temperature *float64
	TopP        *float64 `json:"top_p"`
}

func (anthropic) read(req *http.Request, body []byte) (Request, error) {
	var in anthropicRequest
	if err := decodeStrictly(body, &in); err != nil {
		return Request{}, err
	}
	r := reading{Request: Request{Model: in.Model, MaxTokens: in.MaxTokens, Temperature: in.Temperature, TopP: in.TopP}}
	r.Stream, r.signed = in.Stream, map[string]string{}
	r.require(req.URL.Path == "/v1/messages", "the path is %s", req.URL.Path)
	r.require(req.Header.Get("X-Api-Key") == Key && req.Header.Get("Authorization") == "", "the key is not in x-api-key alone")
	r.require(req.Header.Get("Anthropic-Version") == "2023-06-01", "anthropic-version is not 2023-06-01")
	for _, block := range in.System {
		r.require(block.Type == "text", "a system block of type %q", block.Type)
		r.text(block.Text)
		r.cacheMark(block)
	}
	for _, tool := range in.Tools {
		r.tool(tool.Name, tool.InputSchema)
	}
	if config := in.OutputConfig; config != nil {
		r.require(config.Format.Type == "json_schema", "an output format of type %q", config.Format.Type)
		r.Schema, r.Strict = config.Format.Schema, true
		r.strictSchema(r.Schema, false, "oneOf", "not", "minimum", "maximum", "multipleOf", "minLength", "maxLength", "maxItems")
	}
	r.require(len(in.Messages)%2 == 1, "the last turn is not the user's")
	for i, m := range in.Messages {
		r.require(m.Role == []string{"user", "assistant"}[i%2], "turn %d has the role %q", i, m.Role)
		r.require(len(m.Content) > 0, "turn %d is empty", i)
		for j, block := range m.Content {
			r.anthropicBlock(m.Role, j, block)
			r.cacheMark(block)
		}
		if m.Role == "user" {
			r.allAnswered()
		}
	}
	return r.finish(1)
}

func (r *reading) cacheMark(b anthropicBlock) {
	if b.CacheControl == nil {
		return
	}
	for _, part := range b.Content {
		b.Text += part.Text
	}
	r.CacheMarks = append(r.CacheMarks, b.Text)
	r.require(b.CacheControl.Type == "ephemeral" && b.Type != "thinking", "cache_control of type %q on a %s block", b.CacheControl.Type, b.Type)
	r.require(len(r.CacheMarks) <= 4, "more than four blocks have cache_control")
}

func (r *reading) anthropicBlock(role string, index int, b anthropicBlock) {
	switch role + " " + b.Type {
	case "user text":
		r.allAnswered() // results come first
		r.text(b.Text)
	case "user image":
		r.require(b.Source.Type == "base64", "an image from a source of type %q", b.Source.Type)
		r.attachment(b.Source.MediaType, b.Source.Data, imageTypes...)
	case "user document":
		r.require(b.Source.Type == "base64", "a document from a source of type %q", b.Source.Type)
		r.attachment(b.Source.MediaType, b.Source.Data, "application/pdf")
	case "user tool_result":
		result := Result{ID: b.ToolUseID, Error: b.IsError}
		for _, part := range b.Content {
			result.Text += part.Text
		}
		r.result(result)
	case "assistant text":
		r.text(b.Text)
	case "assistant tool_use":
		r.call(b.ID, b.Name, b.Input)
	case "assistant thinking":
		r.require(index == 0 && b.Signature == "signed:"+b.Thinking, "a thinking block was moved or changed")
		r.thinking, r.signed[b.Thinking] = append(r.thinking, b.Thinking), r.Text
	default:
		r.require(false, "a block of type %q from the %s", b.Type, role)
	}
}

func (anthropic) reply(r Reply) any {
	content, stop := []object{}, "end_turn"
	if r.Thinking != "" {
		content = append(content, object{"type": "thinking", "thinking": r.Thinking, "signature": "signed:" + r.Thinking})
	}
	if r.Text != "" {
		content = append(content, object{"type": "text", "text": r.Text})
	}
	for _, call := range r.Calls {
		content = append(content, object{"type": "tool_use", "id": call.ID, "name": call.Name, "input": json.RawMessage(call.arguments())})
		stop = "tool_use"
	}
	if r.CutOff {
		stop = "max_tokens"
	} else if r.Refusal {
		stop = "refusal"
	}
	message := object{"id": "msg_1", "type": "message", "role": "assistant", "model": "m", "content": content, "stop_reason": stop}
	if !r.NoUsage {
		message["usage"] = object{
			"input_tokens": r.InputTokens - r.CachedTokens - r.CacheWriteTokens, "output_tokens": r.OutputTokens,
			"cache_read_input_tokens": r.CachedTokens, "cache_creation_input_tokens": r.CacheWriteTokens,
		}
	}
	return message
}

func (anthropic) failure(r Reply) any {
	kind := map[int]string{
		400: "invalid_request_error", 401: "authentication_error", 402: "billing_error", 403: "permission_error",
		404: "not_found_error", 413: "request_too_large", 429: "rate_limit_error", 529: "overloaded_error",
	}[r.Status]
	failure := object{"type": cmp.Or(kind, "api_error"), "message": cmp.Or(r.Text, "failed")}
	if r.Code != "" {
		failure["details"] = object{"error_code": r.Code}
	}
	return object{"type": "error", "error": failure}
}
