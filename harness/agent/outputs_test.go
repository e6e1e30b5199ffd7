package agent_test

import (
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

func TestJSONIsReadWhole(t *testing.T) {
	const text = `{"answer": "run:\n` + "```sh\\necho {`date`}\\n```" + `"}`
	want := object{"answer": "run:\n```sh\necho {`date`}\n```"}
	eachForm(t, func(t *testing.T, provider string) {
		for _, said := range []string{
			text, "```json\n" + text + "\n```", "```json " + text + "```", "Here is {it}:\r\n```\r\n" + text + "\r\n```\r\nEnjoy.",
			"<think>\n{\"answer\": 1}\n</think>" + text,
		} {
			serve(t, provider, "", reply{Text: said}).wantOutputs(want)
		}
	})
}

func TestUnusableReplies(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		for want, r := range map[string]reply{
			"broken or cut off": {Text: "```json\n{\"list\": [\n{\"answer\": \"inner\"},\n{\"ans"},
			"was cut off":       {Text: doneText.Text, CutOff: true},
			"no JSON object":    {Text: "Paris, " + modeltest.Key},
			"empty":             {},
			"refused the task":  {Text: "I will not.", Refusal: true},
			"no model's reply":  {Body: `{"status": "ok"}`},
			"<html>":            {Body: "<html>", Header: map[string]string{"Content-Type": "text/html"}},
			"null":              {Body: "null"},
		} {
			serve(t, provider, "", r).wantFailure("model_error", want)
		}
	})
}

func TestTaskWithoutOutputs(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "", reply{Text: "Noted."})
		b.task.OutputSchema = object{"type": "object", "properties": object{}, "required": []string(nil)}
		b.wantOutputs(object{})
		equal(t, b.lastRequest().Schema, nil)
	})
}

func TestStrictOnlyWhenTheSchemaQualifies(t *testing.T) {
	text := object{"type": "string"}
	closed := func(required ...any) object {
		return object{"type": "object", "properties": object{"minimum": text}, "required": append([]any{}, required...), "additionalProperties": false}
	}
	for name, c := range map[string]struct {
		answer   object
		strictAt string
	}{
		"text":          {text, "anthropic openai"},
		"labels":        {object{"type": "string", "enum": []any{"a", "b"}}, "anthropic openai"},
		"closed object": {object{"type": "array", "items": closed("minimum")}, "anthropic openai"},
		"optional":      {closed(), "anthropic"},
		"range":         {object{"type": "number", "minimum": 0.0}, "openai"},
		"open object":   {object{"type": "object"}, ""},
		"anything":      {object{}, ""},
		"any items":     {object{"type": "array", "items": object{}}, ""},
		"one of":        {object{"oneOf": []any{text, closed()}}, ""},
		"two types":     {object{"type": []any{"string", "null"}}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			eachProvider(t, func(t *testing.T, provider string) {
				strict, answer := strings.Contains(c.strictAt, provider), doneText
				if provider == "anthropic" && !strict {
					answer = modeltest.Submit(done)
				}
				b := serve(t, provider, "", answer)
				b.task.OutputSchema["properties"] = object{"answer": c.answer}
				b.wantOutputs(done)
				equal(t, b.lastRequest().Strict, strict)
				equal[any](t, b.lastRequest().Schema["properties"], object{"answer": c.answer})
				equal(t, b.task.OutputSchema["additionalProperties"], nil)
			})
		})
	}
}

func TestRefusedSchemaFallsBack(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "", reply{Status: 400, Text: "Schema is too complex"}, doneText)
		b.wantOutputs(done)
		if r := b.lastRequest(); r.Strict || r.Body["response_format"] != nil || !strings.Contains(r.Text, `"required":["answer"]`) {
			t.Errorf("got %v", r.Body)
		}
	})
}
