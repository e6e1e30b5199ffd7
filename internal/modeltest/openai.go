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
	Content    *string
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
	content := *cmp.Or(m.Content, new(""))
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
			"prompt_tokens_details": object{"cached_tokens": r.CachedTokens},
		}
	}
	return completion
}

func (openAI) failure(r Reply) any {
	return object{"error": object{"message": cmp.Or(r.Text, "failed"), "type": cmp.Or(r.Code, "error"), "param": nil, "code": r.Code}}
}
