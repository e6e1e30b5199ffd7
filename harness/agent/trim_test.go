package agent_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
	"github.com/agenticgraph/agentic-graph/internal/transcript"
)

const removed = "removed to make room"

// longTask has a model use one tool many times, and then submit.
func longTask(t *testing.T, provider string, turns int, arguments any, result string, then ...reply) *bench {
	var replies []reply
	for i := range turns {
		replies = append(replies, reply{Thinking: fmt.Sprint("step ", i), Calls: []call{{Name: "use", Args: arguments}}, NoUsage: true})
	}
	b := serve(t, provider, "use", slices.Concat(replies, then, []reply{modeltest.Submit(done)})...)
	b.maxSteps, b.results["use"] = turns+1, result
	return b
}

// wantFit counts four bytes to a token. The server has checked that calls and
// results are paired, and that no thinking outlived a change before it.
func (b *bench) wantFit(window int) (trimmings int) {
	b.t.Helper()
	requests, last := b.server.Requests(), 0
	for i, r := range requests {
		body, _ := json.Marshal(r.Body)
		if len(body)/4+r.MaxTokens > window || r.MaxTokens < window/8 || !strings.Contains(r.Text, "Do the job.") {
			b.t.Errorf("request %d has %d bytes and %d tokens of output, or lacks the brief", i, len(body), r.MaxTokens)
		}
		if i > 0 && (len(body) < last || !strings.HasPrefix(r.Text, requests[i-1].Text)) {
			trimmings++
		}
		last = len(body)
	}
	return trimmings
}

func TestOldResultsGoFirst(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		page := strings.Repeat("word ", 600)
		b := longTask(t, provider, 30, nil, page)
		b.model.ContextTokens = 20_000
		outcome, err := b.work()
		if n := b.wantFit(20_000); err != nil || n < 2 || n > 4 {
			t.Errorf("got %v, after %d trimmings", err, n)
		}
		results := b.lastRequest().Results
		equal(t, []any{len(results), strings.Contains(results[0].Text, removed), results[28].Text, results[29].Text}, []any{30, true, page, page})
		equal(t, strings.Count(transcript.Text(outcome.Transcript), page), 30)
	})
}

func TestOldTurnsGoNext(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		page := strings.Repeat("word ", 600)
		b := longTask(t, provider, 30, object{"content": page}, "written")
		b.model.ContextTokens = 20_000
		outcome, err := b.work()
		if n := b.wantFit(20_000); err != nil || n < 2 || n > 4 || !strings.Contains(b.lastRequest().Text, "earliest turns") {
			t.Errorf("got %v, after %d trimmings", err, n)
		}
		equal(t, strings.Count(transcript.Text(outcome.Transcript), page), 30)
	})
}

func TestHugeResultLosesItsMiddle(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		b := longTask(t, provider, 2, nil, "first "+strings.Repeat("é€ ", 30_000)+"last")
		b.model.ContextTokens = 20_000
		b.wantOutputs(done)
		b.wantFit(20_000)
		said := b.lastRequest().Results[1].Text
		if !strings.HasPrefix(said, "first") || !strings.HasSuffix(said, "last") || !strings.Contains(said, removed) || len(said) < 10_000 {
			t.Errorf("got %d bytes", len(said))
		}
	})
}

func TestProvidersCountSetsOffTrimming(t *testing.T) {
	use := func(tokens int) reply { return reply{Calls: []call{{Name: "use"}}, InputTokens: tokens} }
	b := serve(t, "openai", "use", use(500), use(4000), use(7500), modeltest.Submit(done))
	b.model.ContextTokens, b.results["use"] = 8000, strings.Repeat("dense ", 200)
	b.wantOutputs(done)
	equal(t, strings.Contains(b.server.Requests()[2].Text, removed), false)
	equal(t, strings.Contains(b.lastRequest().Results[0].Text, removed), true)

	b = serve(t, "openai", "use", use(8000))
	b.model.ContextTokens = 8000
	b.wantFailure("model_error", "context of 8000")
}

func TestServerSaysTooLong(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		for said, window := range map[string]string{
			"prompt is too long: 9000 tokens > 8000 maximum":                         `"window":8000`,
			"This model's maximum context length is 8001 tokens.":                    `"window":8001`,
			"request (9000 tokens) exceeds the available context size (8002 tokens)": `"window":8002`,
			"Your input exceeds the context window of this model.":                   `"window":`,
		} {
			b := longTask(t, provider, 8, nil, strings.Repeat("word ", 600), reply{Status: 400, Text: said})
			outcome, err := b.work()
			requests := b.server.Requests()
			if err != nil || !strings.Contains(outcome.Transcript, window) || len(requests[9].Text) > len(requests[8].Text)/2 {
				t.Errorf("%s: got %v, and %d bytes after %d", said, err, len(requests[9].Text), len(requests[8].Text))
			}
			equal(t, []int{len(b.reserved), len(b.settled), len(b.calls)}, []int{9, 9, 8})
		}

		b := longTask(t, provider, 8, nil, strings.Repeat("word ", 600), slices.Repeat([]reply{{Status: 400, Text: "prompt is too long"}}, 9)...)
		b.wantFailure("model_error", "less to read")
		equal(t, b.settled[8], harness.Spend{})
	})
}

func TestReplyLimitIsFittedToASmallContext(t *testing.T) {
	b := serve(t, "openai", "", reply{Status: 400, Text: "'max_tokens' is too large: 16384. This model's maximum context length is 4096 tokens"}, doneText)
	b.wantOutputs(done)
	equal(t, b.lastRequest().MaxTokens, 4096-b.reserved[0].InputTokens)
}

func TestTrimmingOutlastsAPauseAndIsCapped(t *testing.T) {
	const huge = 3 << 19 // of which two fit in the cap, and three do not
	stored := transcript.Transcript{Version: transcript.Version, Provider: "openai", Model: "m1", Hidden: 4,
		Messages: []transcript.Message{{Role: "user", Text: "Do the job."}}}
	for _, id := range strings.Fields("a b c d") {
		result := transcript.Result{ID: id, Text: strings.Repeat(id, huge), Trimmed: "gone"}
		if id == "d" {
			result.Text, result.Trimmed = strings.Repeat(id, 90_000), ""
		}
		stored.Messages = append(stored.Messages, transcript.Message{Role: "assistant", Calls: []transcript.Call{{ID: id, Name: "use"}}},
			transcript.Message{Role: "tool", Results: []transcript.Result{result}})
	}
	b := longTask(t, "openai", 0, nil, "")
	b.model.ContextTokens, b.task.Transcript = 20_000, stored.Encode()
	outcome, err := b.work()
	shown := transcript.Text(outcome.Transcript)
	if err != nil || len(shown) > 4<<20 || !strings.Contains(shown, "1 turn trimmed, and not kept") || strings.Contains(shown, "aaaa") || !strings.Contains(shown, "bbbb") {
		t.Errorf("got %v, and %d bytes", err, len(shown))
	}
	equal(t, b.lastRequest().Results[0], modeltest.Result{ID: "c", Text: "gone"})
}

func TestRefusedThinkingIsLeftOut(t *testing.T) {
	b := longTask(t, "anthropic", 1, nil, "ok", reply{Status: 400, Text: "messages.1.content.0: Invalid `signature` in `thinking` block."})
	b.wantOutputs(done)
	equal(t, strings.Contains(fmt.Sprint(b.lastRequest().Body), "step 0"), false)
}
