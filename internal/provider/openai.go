package provider

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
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
		option.WithMaxRetries(0), // it cannot retry a stream that has begun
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
		{true, noStreamOptions, []string{"stream_options", "include_usage"}},
		{true, noStream, []string{"stream"}},
	}, samplingRemedies(r)...)
}

func (o *openAIModel) send(ctx context.Context, r *Request, e *exchange) (Reply, error) {
	p, reply := o.params(r), openAIReply{tools: r.Tools, exchange: e}
	var err error
	if r.adjusted(noStream) {
		e.wantWhole = true
		_, err = o.service.New(ctx, p, option.WithMiddleware(e.watch))
	} else {
		if !r.adjusted(noStreamOptions) {
			p.StreamOptions.IncludeUsage = openai.Bool(true)
		}
		// In the other mode, the SDK takes "error": null for an error.
		stream := o.service.NewStreaming(ctx, p, option.WithMiddleware(e.watch)).WithEventsMode()
		defer func() { _ = stream.Close() }()
		for e.streamed && e.status == http.StatusOK && stream.Next() {
			e.progress()
			reply.add([]byte(stream.Current().RawJSON()))
		}
		err = stream.Err()
	}
	if !e.streamed && e.status == http.StatusOK {
		reply.add(e.body)
	}
	switch {
	case e.status != http.StatusOK, e.streamed && err != nil && reply.finish == "":
		return Reply{}, cmp.Or(err, errNoReply)
	case !reply.chosen:
		return Reply{}, errNoReply
	}
	return reply.whole(), nil
}

func (o *openAIModel) params(r *Request) openai.ChatCompletionNewParams {
	p := openai.ChatCompletionNewParams{Model: o.name}
	p.Messages = append(p.Messages, openai.SystemMessage(r.System))
	for _, m := range r.Messages {
		p.Messages = append(p.Messages, openAIMessages(m)...)
	}
	if len(r.Attachments) > 0 {
		p.Messages[1] = openai.UserMessage(append(openAIAttachments(r.Attachments), openai.TextContentPart(r.Messages[0].Text)))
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

func openAIAttachments(attachments []Attachment) (parts []openai.ChatCompletionContentPartUnionParam) {
	for _, a := range attachments {
		data := "data:" + a.MediaType + ";base64," + a.base64()
		part := openai.ImageContentPart(openai.ChatCompletionContentPartImageImageURLParam{URL: data})
		if a.MediaType == PDF {
			name := strings.TrimSuffix(path.Base(a.Name), ".pdf") + ".pdf"
			part = openai.FileContentPart(openai.ChatCompletionContentPartFileFileParam{Filename: openai.String(name), FileData: openai.String(data)})
		}
		parts = append(parts, openai.TextContentPart(a.label()), part)
	}
	return parts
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
