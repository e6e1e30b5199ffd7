package agent_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/agent"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

var denied = &harness.Failure{Class: "permission_denied", Message: "not allowed"}

func TestDeniedCallIsAnsweredBesideTheOther(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "read write",
			reply{Text: "On it.", Thinking: "hm <&>", Calls: []call{{Name: "write", ID: "a", Args: object{"n": 1}}, {Name: "read", ID: "b"}}},
			modeltest.Submit(done))
		b.results["read"], b.errors["write"] = "text", denied
		b.wantOutputs(done)
		equal(t, b.calls, []string{`write {"n":1}`, "read {}"})
		equal(t, b.lastRequest().Results, []modeltest.Result{{ID: "a", Text: "not allowed", Error: true}, {ID: "b", Text: "text"}})
		equal(t, b.lastRequest().Tools, []string{"read", "write", "submit_outputs"})
		equal[any](t, b.lastRequest().Schema["required"], []any{"answer"})
	})
}

func TestSubmitBesideOtherCalls(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		both := reply{Calls: []call{{Name: "submit_outputs", Args: object{"answer": "early"}}, {Name: "write"}}}
		b := serve(t, provider, "write", both)
		b.wantOutputs(object{"answer": "early"})
		equal(t, b.calls, []string{"write {}"})

		b = serve(t, provider, "write", both, modeltest.Submit(done))
		b.errors["write"] = denied
		b.wantOutputs(done)
		if result := b.lastRequest().Results[0]; !result.Error || !strings.Contains(result.Text, "not accepted") {
			t.Errorf("got %+v", result)
		}
	})
}

func TestPauseGoesOnAtTheWaitingCall(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "read write run",
			reply{Thinking: "plan", Calls: []call{{Name: "submit_outputs", Args: done}, {Name: "read"}, {Name: "write"}, {Name: "run"}}},
			modeltest.Submit(done))
		b.errors["read"] = denied // so the first submission is refused, after the pauses too
		for _, tool := range []string{"write", "run"} {
			b.errors[tool] = harness.ErrPaused
			outcome, err := b.work()
			if !errors.Is(err, harness.ErrPaused) {
				t.Fatal(err)
			}
			b.task.Transcript, b.errors[tool] = outcome.Transcript, nil
		}
		equal(t, len(b.reserved), 1)
		b.wantOutputs(done)
		equal(t, b.calls, []string{"read {}", "write {}", "write {}", "run {}", "run {}"})
		equal(t, len(b.lastRequest().Results), 4)
	})
}

func TestPauseSurvivesAChangeOfModel(t *testing.T) {
	b := serve(t, "anthropic", "write", reply{Thinking: "plan", Calls: []call{{Name: "write"}}})
	b.errors["write"] = harness.ErrPaused
	outcome, _ := b.work()
	b = serve(t, "openai", "write", modeltest.Submit(done))
	b.task.Transcript = outcome.Transcript
	b.wantOutputs(done)
	equal(t, b.calls, []string{"write {}"})
}

func TestBadTranscriptIsRefused(t *testing.T) {
	b := serve(t, "openai", "write")
	a, _ := agent.New([]agent.Model{b.model}, nil)
	for transcript, want := range map[string]string{
		"notes": "damaged", `{"version": 1}`: "damaged", `{"version": 1, "messages": [{"role": "tool"}]}`: "damaged", `{"version": 2}`: "later release",
	} {
		b.task.Transcript = transcript
		if _, err := a.Work(t.Context(), b.task); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", transcript, err)
		}
	}
}

func TestEndingInText(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		chat, read := reply{Text: "All finished."}, reply{Calls: []call{{Name: "read"}}}
		b := serve(t, provider, "read", chat, modeltest.Submit(done))
		b.wantOutputs(done)
		if !strings.Contains(b.lastRequest().Text, "not finished until you call submit_outputs") {
			t.Error("no reminder")
		}
		serve(t, provider, "read", chat, chat, chat).wantFailure("model_error", "did not call submit_outputs", "All finished.")
		serve(t, provider, "read", reply{}).wantFailure("model_error", "empty")
		serve(t, provider, "read", read, reply{Thinking: "hm"}, doneText).wantOutputs(done)
		serve(t, provider, "read", reply{Text: "```json\n" + doneText.Text + "\n```"}).wantOutputs(done)
		serve(t, provider, "read", reply{Text: `{"name": "read"}`}, reply{Text: "I may send:\n{\"answer\": \"x\"}"}, doneText).wantOutputs(done)

		b = serve(t, provider, "read", read, chat)
		b.task.OutputSchema = nil
		b.wantOutputs(object{})
	})
}

func TestCutOffCallDoesNotRun(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		arguments := `{"path": "a", "cont`
		if strings.HasSuffix(t.Name(), "anthropic-plain") {
			arguments = `{"path": "a"}` // the server leaves out what is unfinished
		}
		b := serve(t, provider, "write", reply{CutOff: true, Calls: []call{{Name: "write", Args: arguments}}})
		b.allowed = 77
		b.wantFailure("model_error", "cut off", "77 output tokens")
		equal(t, b.calls, nil)
		equal(t, b.lastRequest().MaxTokens, 77)
		equal(t, b.settled, []harness.Spend{{InputTokens: 100, OutputTokens: 10, CutOff: true}})
	})
}

func TestEmptyAndRepeatedIDs(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		calls := reply{Calls: []call{{Name: "a", NoID: true}, {Name: "b", NoID: true}, {Name: "c", ID: "call00001"}}}
		b := serve(t, provider, "a b c", calls, calls, modeltest.Submit(done))
		b.results = map[string]string{"a": "A", "b": "B", "c": "C"}
		b.wantOutputs(done)
		equal(t, len(b.calls), 6)
		said := ""
		for _, result := range b.lastRequest().Results { // the server has checked the ids
			said += result.Text
		}
		equal(t, said, "ABCABC")
	})
}

func TestBrokenArguments(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		broken := reply{Calls: []call{{Name: "write", Args: `{"path": `}}}
		b := serve(t, provider, "write", broken, modeltest.Submit("[1]"), modeltest.Submit(done))
		b.wantOutputs(done)
		equal(t, b.calls, nil)
		equal(t, b.lastRequest().Results[0].Error, true)
		serve(t, provider, "write", broken, broken, broken).wantFailure("model_error", "no JSON object")
	})
}

func TestToolNamesAreFittedToTheWire(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "git.log git:log submit_outputs "+strings.Repeat("é", 80),
			reply{Calls: []call{{Name: "git_log_2"}, {Name: "git_log"}, {Name: "submit_outputs_2"}, {Name: "made up"}}}, modeltest.Submit(done))
		b.wantOutputs(done)
		equal(t, b.calls, []string{"git:log {}", "git.log {}", "submit_outputs {}", "made_up {}"})
	})
}

func TestCompatibleServersOddities(t *testing.T) {
	b := serve(t, "openai", "read",
		reply{Body: `{"error": null, "choices": [{"finish_reason": "stop", "message": {"content": "",
			"tool_calls": [{"function": {"name": "read", "arguments": {"a":1}}}, {"function": {"name": "read", "arguments": ""}}]}}]}`},
		reply{Body: `{"usage": {"prompt_tokens": 5, "completion_tokens": 2, "total_tokens": 50}, "choices": [{"message": {"content":
			[{"type": "thinking", "thinking": [{"type": "text", "text": "hm"}]}, {"type": "text", "text": "{\"answer\": \"done\"}"}]}}]}`})
	b.wantOutputs(done)
	equal(t, b.calls, []string{`read {"a":1}`, "read {}"})
	equal(t, b.settled[1], harness.Spend{InputTokens: 5, OutputTokens: 45})
}
