package acp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/ceiling"
)

func TestOptions(t *testing.T) {
	good := must(New(options("x")))
	if diff := cmp.Diff([]harness.Model{{Tier: "standard", Provider: "acp", Name: "coder", Outside: true}}, good.Profile().Models); diff != "" {
		t.Error(diff)
	}
	_, err := good.Work(t.Context(), &harness.Task{})
	wantParts(t, fmt.Sprint(err), "needs the context")
	for want, spoil := range map[string]func(*Options){
		"needs a name":     func(o *Options) { o.Model.Name = "" },
		"the tier must":    func(o *Options) { o.Model.Tier = "best" },
		"negative":         func(o *Options) { o.Model.Price = &harness.Price{Input: -1} },
		"names no program": func(o *Options) { o.Command = nil },
		"NAME=value":       func(o *Options) { o.Env = []string{"A"} },
		"cannot be empty":  func(o *Options) { o.Writable = []string{""} },
	} {
		o := options("x")
		spoil(&o)
		_, err := New(o)
		wantParts(t, fmt.Sprint(err), want)
	}
}

func TestAnAttemptStreamsAndLeavesATranscript(t *testing.T) {
	b := newBench(t).wantsCount()
	outcome, heard, err := b.play(t, []step{
		say(`I guess {"count": 1}`),
		update(`{"sessionUpdate":"agent_thought_chunk","content":{"type":"text","text":"Better look."}}`),
		update(`{"sessionUpdate":"of_a_later_version"}`),
		update(`{"sessionUpdate":"tool_call","toolCallId":"c","title":"List"}`),
		update(`{"sessionUpdate":"tool_call_update","toolCallId":"c","status":"completed","content":[{"type":"content","content":{"type":"text","text":"a $KEY"}}]}`),
		say(`Found. {"cou`), say(`nt": 2, "note": "$KEY"}`),
	})
	if diff := cmp.Diff(map[string]any{"count": 2.0, "note": "[redacted]"}, outcome.Outputs); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
	if want := `I guess {"count": 1}Found. {"count": 2, "note": "[redacted]"}`; b.streamed != want {
		t.Errorf("streamed %q", b.streamed)
	}
	wantParts(t, outcome.Transcript, "[user] Count the files.",
		"\n\n[agent] I guess {\"count\": 1}\n\n[thought] Better look.\n\n[tool completed] List\na [redacted]\n\n[agent] Found. {\"count\": 2, \"note\": \"[redacted]\"}")
	wantParts(t, heard("session/new")[0], fmt.Sprintf(`"cwd":%q`, b.dir))
	wantParts(t, heard("session/prompt")[0], "Count the files.", `\"required\":[\"count\"]`)
}

func TestTheLastObjectIsReadWhole(t *testing.T) {
	for message, want := range map[string]string{
		`{"a":{"b":1}}`: `{"a":{"b":1}}`,
		"Done.\n```json\n{\"a\": \"```\\n{x}\"}\n```\n": "{\"a\":\"```\\n{x}\"}",
		`First {"a":1}, func f() { then {"a":2}`:        `{"a":2}`,
		"Not {\"a\": ...} but\n```\n{\"a\": 3}\n```":    `{"a":3}`,
		"Not {\"a\": ...} but {\"b\": 1}":               "broken or cut off",
		`{"a": {"b": 1}`:                                "broken or cut off",
		`{"a": oops, "b": {"c": 1}`:                     "broken or cut off",
		`{"a": 1} Anything else?`:                       "goes on after",
		`[{"a": 1}]`:                                    "goes on after",
		"No braces.":                                    "does not end with",
		strings.Repeat("{", 10_000):                     "does not end with",
		strings.Repeat(`{"a":`, 20_000) + "1}":          "broken or cut off",
		"The file has `{`, and so:\n\n{\n  \"a\": 4\n}": `{"a":4}`,
	} {
		object, err := lastObject(message)
		if got := string(must(json.Marshal(object))); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%.60q: got %s, %v; want %s", message, got, err, want)
		}
	}
}

func TestTheAgentIsRemindedTwice(t *testing.T) {
	b := newBench(t).wantsCount()
	outcome, heard, err := b.play(t, []step{say("Done.")}, []step{say(`{"count":"two"}`)}, []step{say(`{"count":2}`)})
	if err != nil || outcome.Outputs["count"] != 2.0 || len(b.reserved) != 3 || len(b.settled) != 3 {
		t.Fatalf("got %v, %v after %d turns", outcome.Outputs, err, len(b.settled))
	}
	wantParts(t, heard("session/prompt")[1], "does not end with a JSON object")
	wantParts(t, heard("session/prompt")[2], "integer")

	_, heard, err = newBench(t).wantsCount().play(t, []step{say("Done.")})
	if wantFailure(t, err, "model_error", "though reminded", "Done."); len(heard("session/prompt")) != 3 {
		t.Errorf("it was prompted %d times", len(heard("session/prompt")))
	}
	if outcome, _, err = newBench(t).wantsCount().play(t, []step{say(`{"count":"two"}`)}); err != nil || outcome.Outputs["count"] != "two" {
		t.Errorf("outputs that never fit are the harness's to judge; got %v, %v", outcome.Outputs, err)
	}
}

func TestAFloodOfUpdatesLosesNothing(t *testing.T) {
	flood := say("x")
	flood.Times = 3000
	b := newBench(t)
	if _, _, err := b.play(t, []step{flood}); err != nil || len(b.streamed) != flood.Times {
		t.Errorf("got %v after %d chunks", err, len(b.streamed))
	}
}

func TestEachTurnIsSettled(t *testing.T) {
	usage := func(counts string) step { return reply(`{"stopReason":"end_turn","usage":{` + counts + `}}`) }
	cost := func(amount string) step {
		return update(`{"sessionUpdate":"usage_update","used":1,"size":9,"cost":{"amount":` + amount + `}}`)
	}
	const plain = `"inputTokens":1000,"outputTokens":100,"totalTokens":1100`
	perCall := update(`{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":""},"_meta":{"usage":{` + plain + `}}}`)
	for name, c := range map[string]struct {
		turns [][]step
		want  []harness.Spend
	}{
		"cached and thought tokens within the counts": {
			[][]step{{usage(plain + `,"cachedReadTokens":600,"thoughtTokens":50`)}},
			[]harness.Spend{{InputTokens: 1000, OutputTokens: 100, CacheReadTokens: 600}},
		},
		"and beside them": {
			[][]step{{usage(`"inputTokens":1000,"outputTokens":100,"cachedReadTokens":600,"cachedWriteTokens":10,"thoughtTokens":50,"totalTokens":1760`)}},
			[]harness.Spend{{InputTokens: 1610, OutputTokens: 150, CacheReadTokens: 600, CacheWriteTokens: 10}},
		},
		"call by call": {[][]step{{perCall, perCall}}, []harness.Spend{{InputTokens: 2000, OutputTokens: 200}}},
		// At the price below, each turn's tokens come to $0.002.
		"a running cost": {
			[][]step{{cost(`0.5,"currency":"USD"`), usage(plain)}, {cost(`0.75,"currency":"USD"`), usage(plain)}, {cost(`9,"currency":"credits"`), usage(plain)}},
			[]harness.Spend{{InputTokens: 1000, OutputTokens: 100, CostUSD: 0.498}, {InputTokens: 1000, OutputTokens: 100, CostUSD: 0.248}, {InputTokens: 1000, OutputTokens: 100}},
		},
	} {
		last := &c.turns[len(c.turns)-1]
		*last = append([]step{say(`{"count":1}`)}, *last...)
		o, _ := newPuppet(t, script{Turns: c.turns})
		o.Model.Price = &harness.Price{Input: 1, Output: 10}
		b := newBench(t).wantsCount()
		_, err := b.work(t.Context(), o)
		if diff := cmp.Diff(c.want, b.settled, cmpopts.EquateApprox(0, 1e-9)); err != nil || diff != "" {
			t.Errorf("%s: %v %s", name, err, diff)
		}
	}

	b := newBench(t)
	_, _, err := b.play(t, []step{update(`{"sessionUpdate":"tool_call","toolCallId":"c","title":"","status":"completed"}`), say(strings.Repeat("word", 50)), crash})
	if got := b.settled; err == nil || len(got) != 1 || !got[0].Estimated || got[0].OutputTokens != 50 || got[0].InputTokens < 2*b.reserved[0].InputTokens-1 {
		t.Errorf("reserved %+v, and estimated %+v", b.reserved, got)
	}
}

func TestNoTurnStartsOrCountsWithoutBudget(t *testing.T) {
	b := newBench(t)
	b.task.Reserve = func(context.Context, harness.Spend) (int, error) { return 0, errSpent }
	if _, heard, err := b.play(t, nil); !errors.Is(err, errSpent) || heard("session/prompt") != nil {
		t.Errorf("got %v, and prompts %v", err, heard("session/prompt"))
	}
	b = newBench(t)
	b.task.Settle = func(context.Context, harness.Spend) error { return errSpent }
	if _, _, err := b.play(t, nil); !errors.Is(err, errSpent) {
		t.Errorf("got %v", err)
	}
}

func TestFailuresHaveTheirClass(t *testing.T) {
	for _, c := range []struct {
		last        step
		class, part string
	}{
		{reply(`{"stopReason":"max_tokens"}`), "model_error", "cut off"},
		{reply(`{"stopReason":"max_turn_requests"}`), "budget_exceeded", "its own limit"},
		{reply(`{"stopReason":"refusal"}`), "model_error", `refused the task: "So far"`},
		{reply(`{"stopReason":"cancelled"}`), "model_error", "cancelled"},
		{failWith(`{"code":-32000,"message":"Authentication required"}`), "permission_denied", "not signed in"},
		{failWith(`{"code":-32603,"message":"Internal error","data":{"details":"401 bad key $KEY"}}`), "permission_denied", "bad key [redacted]"},
		{failWith(`{"code":429,"message":"Slow down"}`), "transient", "Slow down"},
		{failWith(`{"code":-32603,"message":"No such model"}`), "model_error", "No such model"},
		{crash, "transient", "broke off: exit code 9; its standard error ends:\nout of memory"},
	} {
		outcome, _, err := newBench(t).play(t, []step{say("So far"), c.last})
		wantFailure(t, err, c.class, c.part)
		wantParts(t, outcome.Transcript, "[agent] So far\n\n[failed] coder ")
	}
}

func TestAProgramThatIsNoAgent(t *testing.T) {
	_, err := newBench(t).work(t.Context(), options("./absent"))
	wantFailure(t, err, "model_error", "did not start", "absent")
	_, err = newBench(t).work(t.Context(), options("sh", "-c", "read -r _; echo Usage: coder FILE"))
	wantFailure(t, err, "model_error", "did not start", "Usage: coder FILE")

	o, _ := newPuppet(t, script{Hello: `{"protocolVersion":7}`})
	_, err = newBench(t).work(t.Context(), o)
	wantFailure(t, err, "model_error", "version 7")

	b, silent := newBench(t), must(New(options("sh", "-c", "cat >/dev/null")))
	silent.(*agent).patience = 50 * time.Millisecond
	_, err = silent.Work(ceiling.With(t.Context(), b), &b.task)
	wantFailure(t, err, "transient", "did not open a session")
}

func TestCancellingTellsTheAgentOrElseKillsIt(t *testing.T) {
	for grace, last := range map[time.Duration]step{time.Hour: hang, time.Millisecond: send("freeze", "")} {
		ctx, cancel := context.WithCancel(t.Context())
		b := newBench(t)
		b.task.Stream = func(string) { cancel() }
		o, heard := newPuppet(t, script{Turns: [][]step{{say("Working"), last}}})
		a := must(New(o))
		a.(*agent).grace = grace
		outcome, err := a.Work(ceiling.With(ctx, b), &b.task)
		if !errors.Is(err, context.Canceled) || last == hang && heard("session/cancel") == nil {
			t.Errorf("got %v, and the agent %v", err, heard("session/cancel"))
		}
		wantParts(t, outcome.Transcript, "Working")
	}
}

func TestAttachmentsGoToAnAgentThatTakesThem(t *testing.T) {
	b := newBench(t)
	b.task.Attachments = []harness.Attachment{{Name: "a.png", MediaType: "image/png", Data: []byte("png")}, {Name: "b.pdf", MediaType: "application/pdf", Data: []byte("pdf")}}
	_, _, err := b.play(t, nil)
	wantFailure(t, err, "model_error", "a.png")
	o, heard := newPuppet(t, script{Hello: `{"protocolVersion":1,"agentCapabilities":{"promptCapabilities":{"image":true,"embeddedContext":true}}}`, Turns: [][]step{nil}})
	must(b.work(t.Context(), o))
	wantParts(t, heard("session/prompt")[0], `"data":"cG5n"`, `"blob":"cGRm"`)
}
