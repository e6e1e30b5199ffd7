package provider

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/packages/respjson"
)

type openAIModel struct {
	name            string
	service         openai.ChatCompletionService
	openAI, mistral bool // whose service it is, where the address tells
}

// newOpenAI makes the one service, since the SDK's whole client would read
// keys, addresses and headers from the environment.
func newOpenAI(name string, base *url.URL, key string, client *http.Client) *openAIModel {
	options := []option.RequestOption{
		option.WithBaseURL(base.String()),
		option.WithHTTPClient(client),
		option.WithMaxRetries(maxRetries),
		option.WithRequestTimeout(requestTimeout),
	}
	if key != "" {
		options = append(options, option.WithAPIKey(key))
	}
	return &openAIModel{
		name: name, service: openai.NewChatCompletionService(options...),
		openAI:  strings.HasSuffix(base.Hostname(), ".openai.com"),
		mistral: strings.HasSuffix(base.Hostname(), ".mistral.ai"),
	}
}

func (o *openAIModel) remedies(r *Request) []remedy {
	return append([]remedy{
		{!o.openAI, completionTokens, []string{"'max_completion_tokens' instead"}},
		// Some models take tools on this endpoint only with reasoning off.
		{len(r.Tools) > 0, noReasoning, []string{"reasoning_effort"}},
		{r.Seed != nil && !o.mistral, randomSeed, []string{"seed"}},
		{r.Seed != nil, noSeed, []string{"seed"}},
	}, samplingRemedies(r)...)
}

func (o *openAIModel) send(ctx context.Context, r *Request, watch middleware) (Reply, error) {
	completion, err := o.service.New(ctx, o.params(r), option.WithMiddleware(watch))
	if err != nil {
		return Reply{}, err
	}
	if completion == nil || len(completion.Choices) == 0 {
		return Reply{}, errors.New("no choices")
	}
	message, finish, usage := completion.Choices[0].Message, completion.Choices[0].FinishReason, completion.Usage
	reply := Reply{
		CutOff:       finish == "length" || finish == "model_length",
		Refused:      finish == "content_filter" || message.Refusal != "",
		InputTokens:  int(usage.PromptTokens),
		OutputTokens: int(usage.CompletionTokens),
	}
	if usage.PromptTokens > 0 { // some servers count reasoning only in the total
		reply.OutputTokens = int(max(usage.CompletionTokens, usage.TotalTokens-usage.PromptTokens))
	}
	reply.Text = cmp.Or(message.Refusal, contentText(message.JSON.Content.Raw()))
	reply.Native = keep(message.JSON.ExtraFields, "reasoning_content", "reasoning_details")
	for _, call := range message.ToolCalls {
		var raw struct {
			Function struct{ Arguments json.RawMessage }
			Extra    json.RawMessage `json:"extra_content"`
		}
		_ = json.Unmarshal([]byte(call.RawJSON()), &raw) // what is missing shows as a bad call
		var arguments string
		if json.Unmarshal(raw.Function.Arguments, &arguments) != nil {
			arguments = string(raw.Function.Arguments) // an object, where there should be its text
		}
		reply.Calls = append(reply.Calls, Call{ID: call.ID, Name: call.Function.Name, Arguments: arguments, Native: raw.Extra})
	}
	return reply, nil
}

// contentText reads a string, or the list of parts that Mistral's reasoning models send.
func contentText(raw string) (text string) {
	var parts []struct{ Type, Text string }
	if json.Unmarshal([]byte(raw), &text) != nil && json.Unmarshal([]byte(raw), &parts) == nil {
		for _, part := range parts {
			if part.Type == "text" {
				text += part.Text
			}
		}
	}
	return text
}

// keep picks the fields that a server which sends them wants back.
func keep(fields map[string]respjson.Field, names ...string) json.RawMessage {
	kept := map[string]json.RawMessage{}
	for _, name := range names {
		if raw := fields[name].Raw(); raw != "" && raw != "null" {
			kept[name] = json.RawMessage(raw)
		}
	}
	data, err := json.Marshal(kept)
	if err != nil || len(kept) == 0 {
		return nil
	}
	return data
}

func (o *openAIModel) params(r *Request) openai.ChatCompletionNewParams {
	p := openai.ChatCompletionNewParams{Model: o.name}
	p.Messages = append(p.Messages, openai.SystemMessage(r.System))
	for _, m := range r.Messages {
		p.Messages = append(p.Messages, openAIMessages(m)...)
	}
	for _, t := range r.Tools {
		p.Tools = append(p.Tools, openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
			Name: t.Name, Description: openai.String(t.Description), Parameters: t.Parameters,
		}))
	}
	if r.Schema != nil && !r.adjusted(noSchema) {
		p.ResponseFormat.OfJSONSchema = &openai.ResponseFormatJSONSchemaParam{JSONSchema: openai.ResponseFormatJSONSchemaJSONSchemaParam{
			Name: "outputs", Schema: r.Schema, Strict: openai.Bool(openAIDialect.takes(r.Schema)),
		}}
	}
	// A server that does not know the newer name may ignore it, and the limit with it.
	if o.openAI || r.adjusted(completionTokens) {
		p.MaxCompletionTokens = openai.Int(int64(r.MaxTokens))
	} else {
		p.MaxTokens = openai.Int(int64(r.MaxTokens))
	}
	if r.adjusted(noReasoning) {
		p.ReasoningEffort = openai.ReasoningEffortNone
	}
	if r.Temperature != nil && !r.adjusted(noTemperature) {
		p.Temperature = openai.Float(*r.Temperature)
	}
	if r.TopP != nil && !r.adjusted(noTopP) {
		p.TopP = openai.Float(*r.TopP)
	}
	switch {
	case r.Seed == nil || r.adjusted(noSeed):
	case o.mistral || r.adjusted(randomSeed):
		p.SetExtraFields(map[string]any{"random_seed": *r.Seed})
	default:
		p.Seed = openai.Int(int64(*r.Seed))
	}
	return p
}

func openAIMessages(m Message) (messages []openai.ChatCompletionMessageParamUnion) {
	switch m.Role {
	case "user":
		messages = append(messages, openai.UserMessage(m.Text))
	case "assistant":
		messages = append(messages, openai.ChatCompletionMessageParamUnion{OfAssistant: openAIAssistant(m)})
	}
	for _, result := range m.Results {
		if result.Error { // the format has no flag for it
			result.Text = "Error: " + result.Text
		}
		messages = append(messages, openai.ToolMessage(result.Text, result.ID))
	}
	return messages
}

func openAIAssistant(m Message) *openai.ChatCompletionAssistantMessageParam {
	var assistant openai.ChatCompletionAssistantMessageParam
	if m.Text != "" {
		assistant.Content.OfString = openai.String(m.Text)
	}
	var native map[string]any
	if json.Unmarshal(m.Native, &native) == nil {
		assistant.SetExtraFields(native)
	}
	for _, c := range m.Calls {
		arguments, _ := c.Object() // servers parse past calls, and refuse broken ones
		call := &openai.ChatCompletionMessageFunctionToolCallParam{ID: c.ID}
		call.Function.Name, call.Function.Arguments = c.Name, string(arguments)
		if c.Native != nil {
			call.SetExtraFields(map[string]any{"extra_content": c.Native})
		}
		assistant.ToolCalls = append(assistant.ToolCalls, openai.ChatCompletionMessageToolCallUnionParam{OfFunction: call})
	}
	return &assistant
}
