package agent_test

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

func TestTextIsStreamed(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		last := modeltest.Submit(done)
		last.Text = "The key is " + modeltest.Key + ", said the model"
		replies := []reply{{Text: "Reading à présent.", Thinking: "private", Calls: []call{{Name: "read"}}}, last}
		b := serve(t, provider, "read", replies...)
		b.wantOutputs(done)
		equal(t, strings.Join(b.streamed, ""), "Reading à présent.\nThe key is [redacted], said the model")
		equal(t, b.lastRequest().Stream, true)
		equal(t, len(b.streamed) > 4, strings.HasSuffix(t.Name(), "stream"))

		b = serve(t, provider, "read", replies...)
		b.task.Stream = nil
		b.wantOutputs(done)
	})
}

func TestPartialReplyIsDropped(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		for _, partial := range []reply{{BreakOff: true}, {ErrorEvent: 529}} {
			partial.Text, partial.Calls = "Half", []call{{Name: "write"}}
			b := serve(t, provider, "write", partial, doneText)
			outcome, err := b.work()
			if err != nil || strings.Contains(outcome.Transcript+b.lastRequest().Text, "Half") {
				t.Errorf("got %v, %s", err, outcome.Transcript)
			}
			equal(t, b.calls, nil)
			equal(t, b.settled, []harness.Spend{{InputTokens: 100, OutputTokens: 10}})
			equal(t, strings.Join(b.streamed, ""), "Half\n[this reply broke off, and is dropped]\n"+doneText.Text)

			b = serve(t, provider, "write", slices.Repeat([]reply{partial}, 5)...)
			b.wantFailure("transient", "stream")
			equal(t, b.settled, nil) // so it is charged in full
		}
	})
}

func TestServerThatRefusesToStream(t *testing.T) {
	b := serve(t, "openai", "", reply{Status: 400, Text: "Unknown field: stream_options"}, doneText)
	b.wantOutputs(done)
	equal(t, []any{b.lastRequest().Stream, b.lastRequest().Body["stream_options"], b.settled[0].Estimated}, []any{true, nil, true})

	b = serve(t, "openai", "", reply{Status: 400, Text: "You must be verified to stream this model"}, doneText)
	b.wantOutputs(done)
	equal(t, []any{b.lastRequest().Stream, b.settled[0].Estimated, b.streamed}, []any{false, false, []string{doneText.Text}})
}

func events(data ...string) reply {
	return reply{Body: "data: " + strings.Join(data, "\n\ndata: ") + "\n\n"}
}

func delta(fields string) string { return `{"choices": [{"delta": {` + fields + `}}], "error": null}` }

const finished = `{"choices": [{"finish_reason": "stop"}]}`

func TestOddStreams(t *testing.T) {
	answer := delta(fmt.Sprintf(`"content": %q`, doneText.Text))
	labelled := map[string]string{"Content-Type": "text/event-stream; charset=utf-8"}
	for name, r := range map[string]reply{
		"content in parts": events(delta(fmt.Sprintf(`"content": [{"type": "text", "text": %q}]`, doneText.Text)), finished),
		"no DONE":          events(answer, finished),
		"no finish_reason": events(`{"choices": []}`, answer, "[DONE]"),
		"comments, CRLF":   {Header: labelled, Body: ": busy\r\n\r\ndata:" + answer + "\r\n\r\ndata: [DONE]"},
		"JSON mislabelled": {Header: labelled, Plain: true, Text: doneText.Text},
	} {
		t.Run(name, func(t *testing.T) { serve(t, "openai", "", r).wantOutputs(done) })
	}
	serve(t, "openai", "", events(answer, `{"choices": [{"finish_reason": "error"}]}`, "[DONE]"), events(answer, `{"error": "busy"}`),
		events(answer, `{"choi`), doneText).wantOutputs(done)
	serve(t, "openai", "read", events(delta(`"tool_calls": [{"function": {"name": "submit_outputs", "arguments": `+doneText.Text+`}}]`), finished)).wantOutputs(done)
	serve(t, "openai", "", events("[DONE]")).wantFailure("model_error", "no model's reply")
}

func TestCallsInFragments(t *testing.T) {
	two := []string{`read {"a":1}`, `write {"b":2}`}
	// A fragment is its index, id, name and arguments.
	for name, c := range map[string]struct {
		fragments string
		want      []string
	}{
		"interleaved":       {`0|x|read| 1|y|write| 0|||{"a" 1|||{"b" 0|||:1} 1|||:2}`, two},
		"no indexes":        {`|x|read|{"a" |||:1} |y|write|{"b" |||:2}`, two},
		"ids alone":         {`|x|read|{"a" |y|write|{"b" |x||:1} |y||:2}`, two},
		"one index, no ids": {`0||read|{"a" 0|||:1} 0||write| 0|||{"b":2}`, two},
		"one id":            {`0|x|read|{"a":1} 1|x|write|{"b":2}`, two},
		"rising index":      {`1|x|read| 2|||{"a" 3|||:1} 4|y|write|{"b":2}`, two},
		"a new id each":     {`0|x|read| 0|y||{"a" 0|z||:1}`, two[:1]},
		"name each time":    {`0|x|read|{"a" 0|x|read|:1} 0|x|read|`, two[:1]},
		"name in pieces":    {`0|x|re| 0||ad| 0|||{"a":1}`, two[:1]},
		"name last":         {`0|x||{"a":1} 0||read|`, two[:1]},
		"sent again whole":  {`0|x|read|{"a" 0|||:1} 0|x|read|{"a":1}`, two[:1]},
		"one tool twice":    {`0|x|read|{"a":1} 0|x|read| 0|||{"a":2}`, []string{two[0], `read {"a":2}`}},
		"no arguments":      {`0||read| 0||write|`, []string{"read {}", "write {}"}},
	} {
		t.Run(name, func(t *testing.T) {
			var data []string
			for fragment := range strings.FieldsSeq(c.fragments) {
				f, index := strings.Split(fragment, "|"), ""
				if f[0] != "" {
					index = `"index": ` + f[0] + ", "
				}
				data = append(data, delta(fmt.Sprintf(`"tool_calls": [{%s"id": %q, "function": {"name": %q, "arguments": %q}}]`, index, f[1], f[2], f[3])))
			}
			b := serve(t, "openai", "read write", events(append(data, finished)...), modeltest.Submit(done))
			b.wantOutputs(done)
			equal(t, b.calls, c.want)
			equal(t, len(b.lastRequest().Results), len(c.want))
		})
	}
}

func TestReasoningDetailsAreJoined(t *testing.T) {
	detail := func(fields string) string { return delta(`"reasoning_details": [{` + fields + `}]`) }
	b := serve(t, "openai", "read", events(
		detail(`"type": "reasoning.text", "text": "a"`), detail(`"type": "reasoning.text", "text": "b"`), detail(`"type": "reasoning.text", "signature": "s"`),
		detail(`"type": "reasoning.encrypted", "data": "d"`), delta(`"tool_calls": [{"function": {"name": "read"}}]`), finished))
	b.errors["read"] = harness.ErrPaused
	const want = `[{"signature":"s","text":"ab","type":"reasoning.text"},{"data":"d","type":"reasoning.encrypted"}]`
	if outcome, _ := b.work(); !strings.Contains(outcome.Transcript, want) {
		t.Errorf("got %s", outcome.Transcript)
	}
}

func TestAnthropicBlocksWithOneIndex(t *testing.T) {
	body := "event: message_start\ndata: " + `{"type": "message_start", "message": {"role": "assistant"}}` + "\n\n"
	for _, name := range []string{"read", "write"} {
		body += "event: content_block_start\ndata: " + `{"type": "content_block_start", "index": 1, "content_block": {"type": "tool_use", "name": "` + name + `"}}` +
			"\n\nevent: content_block_delta\ndata: " + `{"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta", "partial_json": "{\"a\":1}"}}` + "\n\n"
	}
	b := serve(t, "anthropic", "read write", reply{Body: body + "event: message_stop\ndata: " + `{"type": "message_stop"}`}, modeltest.Submit(done))
	b.wantOutputs(done)
	equal(t, b.calls, []string{`read {"a":1}`, `write {"a":1}`})
}

func TestReplyTooLarge(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "", reply{Text: strings.Repeat("x", 1<<20+20<<10)})
		b.allowed = 10
		b.wantFailure("model_error", "too large: the limit is 1034 KiB")
		equal(t, b.settled, nil)
	})
}

// The server sends one event, and from then on only what keeps the connection open, if that.
func TestStalledStreamEnds(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		first := map[string]string{
			"anthropic": "event: message_start\ndata: " + `{"type": "message_start", "message": {"role": "assistant"}}` + "\n\n",
			"openai":    events(delta(`"content": "Hm"`)).Body,
		}[provider]
		for ping, want := range map[string][2]int{"": {5, 50}, ": ping\n\n": {1, 30}} { // tries, minutes
			synctest.Test(t, func(t *testing.T) {
				start, tries := time.Now(), 0
				b, class := workOver(t, provider, func(r *http.Request) (*http.Response, error) {
					tries++
					body, w := io.Pipe()
					go func() {
						for _, _ = io.WriteString(w, first); r.Context().Err() == nil; {
							select {
							case <-r.Context().Done():
							case <-time.Tick(time.Minute):
								if ping != "" {
									_, _ = io.WriteString(w, ping)
								}
							}
						}
						w.CloseWithError(r.Context().Err())
					}()
					return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: body}, nil
				})
				equal(t, []any{class, [2]int{tries, int(time.Since(start).Minutes())}, len(b.settled)}, []any{"transient", want, 0})
			})
		}
	})
}
