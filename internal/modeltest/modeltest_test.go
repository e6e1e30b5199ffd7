package modeltest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// Each case breaks a sound request in one place.
func TestBreachesAreCaught(t *testing.T) {
	for name, c := range map[string]struct {
		format  format
		path    string
		header  http.Header
		body    string
		changes [][2]string
	}{
		"anthropic": {
			anthropic{}, "/v1/messages", http.Header{"X-Api-Key": {Key}, "Anthropic-Version": {"2023-06-01"}},
			`{"model":"m","max_tokens":9,"tools":[{"name":"t","input_schema":{"type":"object","properties":{}}}],"messages":[
			{"role":"user","content":[{"type":"text","text":"go"}]},
			{"role":"assistant","content":[{"type":"tool_use","id":"a","name":"t","input":{}}]},
			{"role":"user","content":[{"type":"tool_result","tool_use_id":"a","content":[{"type":"text","text":"ok"}]}]}]}`,
			[][2]string{{`"tool_use_id":"a"`, `"tool_use_id":"b"`}, {`"model"`, `"seed":1,"model"`}, {`"input":{}`, `"input":null`},
				{`"text":"go"`, `"text":"go","cache_control":{"type":"forever"}`},
				{`"text":"go"}`, `"text":"go"}` + strings.Repeat(`,{"type":"text","text":"x","cache_control":{"type":"ephemeral"}}`, 5)},
				{`"text":"go"}`, `"text":"go"},{"type":"image","source":{"type":"base64","media_type":"application/pdf","data":"eA=="}}`},
				{`"model"`, `"output_config":{"format":{"type":"json_schema","schema":{"type":"object"}}},"model"`}},
		},
		"openai": {
			openAI{}, "/v1/chat/completions", http.Header{"Authorization": {"Bearer " + Key}},
			`{"model":"m","max_tokens":9,"tools":[{"type":"function","function":{"name":"t","parameters":{"type":"object","properties":{}}}}],"messages":[
			{"role":"user","content":"go"},
			{"role":"assistant","tool_calls":[{"type":"function","id":"a","function":{"name":"t","arguments":"{}"}}]},
			{"role":"tool","tool_call_id":"a","content":"ok"}]}`,
			[][2]string{{`"role":"tool","tool_call_id":"a"`, `"role":"user"`}, {`"model"`, `"system":"s","model"`}, {`"{}"`, `"{"`},
				{`"model"`, `"stream_options":{"include_usage":true},"model"`},
				{`"go"`, `[{"type":"image_url","image_url":{"url":"eA=="}}]`},
				{`"go"`, `[{"type":"file","file":{"file_data":"data:application/pdf;base64,eA=="}}]`}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			read := func(header http.Header, body string) error {
				r := httptest.NewRequest(http.MethodPost, c.path, nil)
				r.Header = header
				_, err := c.format.read(r, []byte(body))
				return err
			}
			if err := read(c.header, c.body); err != nil {
				t.Fatal(err)
			}
			for name := range c.header {
				header := c.header.Clone()
				header.Del(name)
				if read(header, c.body) == nil {
					t.Errorf("passed without %s", name)
				}
			}
			for _, change := range append(c.changes, [][2]string{
				{`"max_tokens":9,`, ``}, {`"name":"t"`, `"name":"a.b"`}, {`"go"`, `" "`}, {`"user"`, `"assistant"`}, {`"a"`, `""`},
			}...) {
				if read(c.header, strings.Replace(c.body, change[0], change[1], 1)) == nil {
					t.Errorf("passed with %s for %s", change[1], change[0])
				}
			}
		})
	}
}
