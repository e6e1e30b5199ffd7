package modeltest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

type openAI struct{}

type openAIMessage struct {
	Role       string
	Content    json.RawMessage
	Reasoning  string `json:"reasoning_content"`
	ToolCallID string `json:"tool_call_id"`
	ToolCalls  []struct {
		ID, Type string
		Function struct{ Name, Arguments string }
	} `json:"tool_calls"`
}

// openAIRequest has OpenAI's fields, and Mistral's name for the seed.
type openAIRequest struct {
	Model               string
	Messages            []openAIMessage
	MaxTokens           int `json:"max_tokens"`
	MaxCompletionTokens int `json:"max_completion_tokens"`
	Tools               []struct {
		Type     string
		Function struct {
			Name, Description string
			Parameters        object
		}
	}
	ResponseFormat *struct {
		Type       string
		JSONSchema struct {
			Name   string
			Schema object
			Strict bool
		} `json:"json_schema"`
	} `json:"response_format"`
	Stream        bool
	StreamOptions *struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options"`
	Temperature     *float64
	TopP            *float64 `json:"top_p"`
	Seed            *int
	RandomSeed      *int   `json:"random_seed"`
	ReasoningEffort string `json:"reasoning_effort"`
}

// mayFollow is as strict as Mistral, which takes no user turn after a tool's.
var mayFollow = map[string][]string{
	"": {"system", "user"}, "system": {"user"}, "user": {"assistant", "end"},
	"assistant": {"user", "tool"}, "tool": {"tool", "assistant", "end"},
}

func (openAI) read(req *http.Request, body []byte) (Request, error) {
	var in openAIRequest
	if err := decodeStrictly(body, &in); err != nil {
		return Request{}, err
	}
	r := reading{Request: Request{
		Model: in.Model, MaxTokens: cmp.Or(in.MaxTokens, in.MaxCompletionTokens),
		Temperature: in.Temperature, TopP: in.TopP, Seed: cmp.Or(in.Seed, in.RandomSeed),
	}}
	r.Stream, r.wantsUsage = in.Stream, in.StreamOptions != nil && in.StreamOptions.IncludeUsage
	r.require(in.Stream || in.StreamOptions == nil, "stream_options without stream")
	r.require(req.URL.Path == "/v1/chat/completions", "the path is %s", req.URL.Path)
	r.require(req.Header.Get("Authorization") == "Bearer "+Key, "the key is not the bearer token")
	r.require(in.MaxTokens == 0 || in.MaxCompletionTokens == 0, "two limits on output tokens")
	r.require(in.Tools == nil || len(in.Tools) > 0, "an empty list of tools")
	for _, tool := range in.Tools {
		r.require(tool.Type == "function", "a tool of type %q", tool.Type)
		r.tool(tool.Function.Name, tool.Function.Parameters)
	}
	if format := in.ResponseFormat; format != nil {
		r.Schema, r.Strict = format.JSONSchema.Schema, format.JSONSchema.Strict
		r.require(format.Type == "json_schema" && toolName.MatchString(format.JSONSchema.Name) && r.Schema["type"] == "object",
			"response_format is no named schema of an object")
		if r.Strict {
			r.strictSchema(r.Schema, true, "oneOf", "allOf", "not", "if", "dependentRequired", "patternProperties", "uniqueItems")
		}
	}
	last := ""
	for _, m := range in.Messages {
		r.require(slices.Contains(mayFollow[last], m.Role), "the role %q follows %q", m.Role, last)
		r.openAIMessage(m)
		last = m.Role
	}
	r.require(slices.Contains(mayFollow[last], "end"), "the last role is %q", last)
	return r.finish(2)
}

func (r *reading) openAIMessage(m openAIMessage) {
	var content string
	if m.Content != nil && json.Unmarshal(m.Content, &content) != nil {
		r.require(m.Role == "user", "content in parts from the %s", m.Role)
		r.openAIParts(m.Content)
		return
	}
	if m.Role == "tool" {
		text, failed := strings.CutPrefix(content, "Error: ")
		r.result(Result{ID: m.ToolCallID, Text: text, Error: failed})
		return
	}
	r.allAnswered()
	if content != "" || len(m.ToolCalls) == 0 {
		r.text(content)
	}
	r.thinking = append(r.thinking, m.Reasoning)
	for _, call := range m.ToolCalls {
		var arguments object
		_ = json.Unmarshal([]byte(call.Function.Arguments), &arguments) // nil is reported
		r.require(call.Type == "function" && m.Role == "assistant", "a call of type %q from the %s", call.Type, m.Role)
		r.call(call.ID, call.Function.Name, arguments)
	}
}

func (r *reading) openAIParts(content json.RawMessage) {
	var parts []struct {
		Type, Text string
		ImageURL   struct{ URL string } `json:"image_url"`
		File       struct {
			Filename string
			Data     string `json:"file_data"`
		}
	}
	err := decodeStrictly(content, &parts)
	r.require(err == nil && len(parts) > 0, "the content is no text or list of parts: %v", err)
	attachment := func(url string, allowed ...string) {
		rest, isData := strings.CutPrefix(url, "data:")
		mediaType, data, _ := strings.Cut(rest, ";base64,")
		r.require(isData, "an attachment is no data URL")
		r.attachment(mediaType, data, allowed...)
	}
	for _, part := range parts {
		switch part.Type {
		case "text":
			r.text(part.Text)
		case "image_url":
			attachment(part.ImageURL.URL, imageTypes...)
		case "file":
			r.require(part.File.Filename != "", "a file has no name")
			attachment(part.File.Data, "application/pdf")
		default:
			r.require(false, "a part of type %q", part.Type)
		}
	}
}

func (openAI) reply(r Reply) any {
	message, finish := object{"role": "assistant", "content": nil, "refusal": nil}, "stop"
	if r.Refusal {
		message["refusal"] = cmp.Or(r.Text, "No.")
	} else if r.Text != "" {
		message["content"] = r.Text
	}
	if r.Thinking != "" {
		message["reasoning_content"] = r.Thinking
	}
	var calls []object
	for _, call := range r.Calls {
		calls = append(calls, object{"id": call.ID, "type": "function", "function": object{"name": call.Name, "arguments": call.arguments()}})
		message["tool_calls"], finish = calls, "tool_calls"
	}
	if r.CutOff {
		finish = "length"
	}
	completion := object{
		"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "m",
		"choices": []object{{"index": 0, "message": message, "finish_reason": finish}},
	}
	if !r.NoUsage {
		completion["usage"] = object{
			"prompt_tokens": r.InputTokens, "completion_tokens": r.OutputTokens, "total_tokens": r.InputTokens + r.OutputTokens,
			"prompt_tokens_details": object{"cached_tokens": r.CachedTokens, "cache_write_tokens": r.CacheWriteTokens},
		}
	}
	return completion
}

func (openAI) failure(r Reply) any {
	kind := map[int]string{400: "invalid_request_error", 429: "rate_limit_error"}[r.Status]
	return object{"error": object{"message": cmp.Or(r.Text, "failed"), "type": cmp.Or(kind, "server_error"), "param": nil, "code": r.Code}}
}
