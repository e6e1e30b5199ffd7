package harness_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
)

// given runs a graph, and returns the last task that the agent was given.
func given(t *testing.T, options harness.Options, graph *ags.Document) (last harness.Task, record *ags.Record) {
	t.Helper()
	options.Agent = worker(func(_ context.Context, task *harness.Task) (harness.Outcome, error) {
		last = *task
		return harness.Outcome{}, nil
	})
	record = must(must(harness.New(options)).Run(t.Context(), graph, harness.RunOptions{})).Record
	return last, record
}

type deadServer struct{ toyServer }

func (deadServer) Tools(context.Context) ([]harness.Tool, error) { return nil, errors.New("it exited") }

func TestANodeIsOfferedWhatItsPermissionsCover(t *testing.T) {
	options := harness.Options{
		MCPServers: map[string]harness.MCPServer{"box": toyServer{"look": nil, "erase": nil}, "dead": deadServer{}},
		Tools:      map[string]harness.ExtraTool{"web_search": {MCPServer: "box", MCPTool: "look", Permission: "net:fetch"}, "wipe": {MCPServer: "box", MCPTool: "erase"}},
		Policy:     harness.Policy{Origins: []string{"https://*.example.com"}},
	}
	for needs, want := range map[string]string{
		`mcp_servers: [box]`:                                                        "",
		`mcp_servers: [box], permissions: ["mcp:call"]`:                             "box__erase box__look",
		`mcp_servers: [box], permissions: ["mcp:call:box"]`:                         "box__erase box__look",
		`mcp_servers: [box], permissions: ["mcp:call:box/e*"]`:                      "box__erase",
		`mcp_servers: [box], permissions: ["mcp:box:look"]`:                         "box__look",
		`mcp_servers: [box], permissions: ["mcp:read:box"]`:                         "box__look",
		`mcp_servers: [box], permissions: ["mcp:call:other", "mcp:other"]`:          "",
		`tools: [wipe], permissions: ["mcp:call:box"]`:                              "wipe",
		`tools: [web_search], permissions: ["net:fetch:*"]`:                         "",
		`tools: [web_search], permissions: ["net:fetch:*"], network: restricted`:    "web_search",
		`mcp_servers: [dead]`:                                                       "RT012: the MCP server dead is not available: it exited",
		`mcp_servers: [none]`:                                                       "RT012: the MCP server none is not set up",
		`tools: [http_fetch], permissions: ["net:fetch:https://docs.example.com"]`:  "http_fetch",
		`tools: [http_fetch], permissions: ["net:fetch:https://elsewhere.example"]`: "RT012: the operator's policy leaves nothing of the permission net:fetch:https://elsewhere.example",
	} {
		task, record := given(t, options, task("requirements: {"+needs+"}"))
		var got []string
		for _, tool := range task.Tools {
			got = append(got, tool.Name)
		}
		for _, d := range record.Diagnostics {
			got = append(got, d.Code+": "+d.Message)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", needs, got, want)
		}
	}
}

func TestSkillsAndAttachmentsJoinTheBrief(t *testing.T) {
	const png = "\x89PNG\r\n\x1a\n\x00\x00"
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"style.md": "Be brief.", "shot.png": png, "other.png": png, ".env": "KEY=hidden", "huge.txt": strings.Repeat("bulk ", 9000)})
	task, record := given(t, harness.Options{Workspace: dir, Skills: map[string]string{"review": "Read twice.", "unused": "Never."}}, parse(`
attachments: [{name: style, path: style.md}, {name: shot, path: shot.png}, {name: extra, path: other.png}, {name: keys, path: .env}, {name: huge, path: huge.txt}]
entrypoints: [a]
nodes: {a: {title: t, description: Look at the shot and the keys., requirements: {skills: [review, unknown]}}}`))
	for text, want := range map[string]bool{"Be brief.": true, "Read twice.": true, "Never.": false, "hidden": false, "bulk": false} {
		if strings.Contains(task.Prompt, text) != want {
			t.Errorf("%q in the brief: want %t\n%s", text, want, task.Prompt)
		}
	}
	if got := fmt.Sprintf("%q", task.Attachments); got != fmt.Sprintf("%q", []harness.Attachment{{Name: "shot", MediaType: "image/png", Data: []byte(png)}}) {
		t.Errorf("the attachments are %s", got)
	}
	if len(record.Diagnostics) != 1 || !strings.Contains(record.Diagnostics[0].Message, "unknown") {
		t.Errorf("the diagnostics are %v", record.Diagnostics)
	}
}

func TestStreamsAndTranscriptsAreRedactedWhereverTheyAreCut(t *testing.T) {
	const reply = "The pin is 4711-abc, and the key is sesame-open. It ends in ses"
	for size := 1; size < 15; size++ {
		for outputs, want := range map[string]string{
			"": "The pin is [redacted], and the key is [redacted]. It ends in ses",
			", outputs: {o: {type: string, description: d, redact: true, required: false}}": "",
		} {
			streamed := ""
			h := must(harness.New(harness.Options{
				Secrets: map[string]string{"key": "sesame-open"},
				Agent: worker(func(_ context.Context, task *harness.Task) (harness.Outcome, error) {
					for i := 0; i < len(reply); i += size {
						task.Stream(reply[i:min(i+size, len(reply))])
					}
					return harness.Outcome{Transcript: reply}, nil
				}),
				OnEvent: func(e harness.Event) {
					if e.Kind == "model_text" {
						streamed += e.Message
					}
				},
			}))
			result := ends(t, "succeeded")(h.Run(t.Context(), parse("secrets: [{name: key}]\nentrypoints: [a]\n"+
				"nodes: {a: {title: t, description: d, inputs: {pin: {type: string, description: d, value: 4711-abc, redact: true}}"+outputs+"}}"), harness.RunOptions{}))
			kept := must(h.Transcripts(result.Record.RunID))[0].Text
			if streamed != want || kept != want && (want != "" || kept != "[redacted]") {
				t.Errorf("in pieces of %d: streamed %q and kept %q, want %q", size, streamed, kept, want)
			}
		}
	}
}

type outsider struct{ worker }

func (outsider) Profile() harness.Profile {
	return harness.Profile{Models: []harness.Model{{Tier: "advanced", Name: "outsider", Outside: true}}}
}

func TestAnOutsideAgentIsApprovedBeforeItStarts(t *testing.T) {
	var calls []string
	named := func(name string) worker {
		return func(_ context.Context, task *harness.Task) (harness.Outcome, error) {
			calls = append(calls, fmt.Sprint(name, task.Model))
			return harness.Outcome{}, nil
		}
	}
	h := must(harness.New(harness.Options{Agent: harness.Agents(named("own"), outsider{named("outside")})}))
	const guarded = "human: [{at: before_side_effects, mode: approve}]"
	ends(t, "succeeded")(h.Run(t.Context(), task(guarded+", intelligence: {tier: frontier}"), harness.RunOptions{}))
	result := ends(t, "awaiting_human")(h.Run(t.Context(), task(guarded), harness.RunOptions{}))
	calls = append(calls, "answer")
	if err := h.Answer(result.Record.RunID, result.Questions[0].ID, harness.Answer{}); err != nil {
		t.Fatal(err)
	}
	ends(t, "succeeded")(h.Resume(t.Context(), result.Record.RunID, harness.ResumeOptions{}))
	if got := strings.Join(calls, " "); got != "own0 answer outside0" {
		t.Errorf("got %s", got)
	}
}
