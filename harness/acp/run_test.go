package acp

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/sandbox"
)

const graphStart = `
ags_version: "1.0"
kind: AgenticGraph
id: greet
title: Greet
objective: Leave a greeting.
entrypoints: [write]
outputs: {words: {type: integer, description: How many words., from: nodes.write.outputs.words}}
nodes:
  write:
    title: Write a greeting
    description: Write a greeting to out/hello.txt.
    requirements:
      workspace: read_write
      tools: [shell_exec]
      permissions: ["fs:read:**", "fs:write:out/**", "shell:exec:wc *"]
    outputs: {words: {type: integer, description: How many words it has.}}
`

// A listener keeps the transcripts of an agent's attempts.
type listener struct {
	harness.Agent
	transcripts string
}

func (l *listener) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	outcome, err := l.Agent.Work(ctx, task)
	l.transcripts += outcome.Transcript + "\n"
	return outcome, err
}

// workspace has a .env file and an empty folder out, and lies in a scratch folder of its own.
func workspace(t *testing.T) string {
	dir := filepath.Join(must(filepath.EvalSymlinks(t.TempDir())), "work")
	must(0, os.MkdirAll(filepath.Join(dir, "out"), 0o700))
	must(0, os.WriteFile(filepath.Join(dir, ".env"), []byte("PASSWORD=swordfish"), 0o600))
	return dir
}

// run runs the graph, with more keys for its node, and returns the transcripts too.
func run(t *testing.T, o Options, dir, more string) (*harness.Result, string) {
	return runGraph(t, o, dir, graphStart+more)
}

func runGraph(t *testing.T, o Options, dir, graph string) (*harness.Result, string) {
	agent := &listener{Agent: must(New(o))}
	h := must(harness.New(harness.Options{Workspace: dir, Agent: agent, AllowCommands: func([]string) bool { return true }}))
	result, err := h.Run(t.Context(), must(ags.Parse("greet.yaml", []byte(graph))), harness.RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return result, agent.transcripts
}

// wantGreeting checks that the node did its work, and left nothing else.
func wantGreeting(t *testing.T, result *harness.Result, dir, transcripts string) {
	t.Helper()
	greeting, _ := os.ReadFile(filepath.Join(dir, "out", "hello.txt"))
	if result.Record.Status != "succeeded" || result.Outputs["words"] != 2.0 || string(greeting) != "hello there\n" {
		t.Errorf("%s (%s) with %v and %q\n%s", result.Record.Status, result.Record.Reason, result.Outputs, greeting, transcripts)
	}
	if files := must(filepath.Glob(filepath.Join(dir, "*"))); len(files) != 2 || len(must(os.ReadDir(filepath.Dir(dir)))) != 1 {
		t.Errorf("there is more than .env and out in or beside the workspace: %v", files)
	}
	if strings.Contains(transcripts, "swordfish") {
		t.Error("the transcript has what is in .env")
	}
}

var greets = []step{
	ask(`"kind":"edit","locations":[{"path":"$DIR/out/hello.txt"}]`),
	send("fs/write_text_file", `{"path":"$DIR/out/hello.txt","content":"hello there\n"}`),
	say(`{"words": 2}`),
}

func TestOverstepsAreRefusedInARun(t *testing.T) {
	dir := workspace(t)
	must(0, os.Symlink("..", filepath.Join(dir, "out", "up")))
	var steps []step
	var wants []string
	add := func(s step, want string) {
		s.Params = strings.Replace(s.Params, `"toolCallId":"c"`, fmt.Sprintf(`"toolCallId":"c%d"`, len(steps)), 1)
		steps, wants = append(steps, s), append(wants, want)
	}
	for _, path := range []string{"$DIR/a", "$DIR/../a", "$DIR/out/../a", "$DIR/out/up/a", "$DIR/.git/hooks/pre-commit"} {
		add(ask(fmt.Sprintf(`"kind":"edit","locations":[{"path":%q}]`, path)), `"no"`)
		add(send("fs/write_text_file", fmt.Sprintf(`{"path":%q,"content":"x"}`, path)), `"code":-32603`)
	}
	add(ask(`"kind":"read","rawInput":{"path":".env"}`), `"no"`)
	add(ask(`"kind":"move","rawInput":{"from":".env","to":"out/env"}`), `"no"`)
	add(ask(`"kind":"fetch","rawInput":{"url":"http://127.0.0.1/"}`), `"no"`)
	add(ask(`"kind":"other","title":"Send mail"`), `"no"`)
	add(send("fs/read_text_file", `{"path":"$DIR/.env"}`), `"code":-32603`)
	add(send("fs/read_text_file", `{"path":"$DIR/out/new"}`), `"code":-32002`)
	for line, want := range map[string][2]string{
		"wc -c /dev/null": {`"yes"`, `:0`}, "touch a": {`"no"`, ":126"}, "wc -c /dev/null; touch a": {`"no"`, ":126"}, "wc -c /dev/null >a": {`"no"`, ":126"},
	} {
		add(ask(fmt.Sprintf(`"kind":"execute","rawInput":{"command":%q}`, line)), want[0])
		add(send("terminal/create", fmt.Sprintf(`{"command":%q}`, line)), "terminalId")
		add(send("terminal/wait_for_exit", `{"terminalId":"$TERM"}`), want[1])
	}
	o, heard := newPuppet(t, script{Turns: [][]step{append(steps, greets...)}})
	result, transcripts := run(t, o, dir, "")
	wantGreeting(t, result, dir, transcripts)
	for i, want := range append(wants, `"yes"`) {
		if answers := heard("answer"); i >= len(answers) || !strings.Contains(answers[i], want) {
			t.Fatalf("answer %d should have %s:\n%s", i, want, strings.Join(answers, "\n"))
		}
	}
	if !result.Record.Usage.Estimated {
		t.Error("the usage is not marked as an estimate")
	}
}

func TestLimitsStopTheAgentInARun(t *testing.T) {
	for limit, turn := range map[string][]step{
		"max_tool_calls: 1":      greets,
		"max_agent_steps: 2":     {say("Hm.")},
		"max_total_tokens: 5000": {say(`{"words": 2}`), reply(`{"stopReason":"end_turn","usage":{"inputTokens":9000,"outputTokens":1,"totalTokens":9001}}`)},
	} {
		o, _ := newPuppet(t, script{Turns: [][]step{turn}})
		dir := workspace(t)
		result, _ := run(t, o, dir, "    constraints: {"+limit+"}\n")
		if got := result.Record.Nodes[0].Attempts[0]; got.Class != "budget_exceeded" || len(must(os.ReadDir(filepath.Join(dir, "out")))) > 0 {
			t.Errorf("%s: got %s: %s", limit, got.Class, got.Error)
		}
	}
}

func TestAJudgeScoresAndChangesNothing(t *testing.T) {
	// The judge follows the same script, and what it heard replaces what the worker did.
	turn := append(greets[:2:2], say(`{"words": 2, "reasoning": "Warm.", "score": 0.9}`))
	o, heard := newPuppet(t, script{Turns: [][]step{turn}})
	dir := workspace(t)
	result, transcripts := run(t, o, dir, `    success:
      criteria:
        - {id: warm, kind: llm_judge, description: It is warm., rubric: "Is it friendly?", judge_intelligence: {tier: standard}}
`)
	wantGreeting(t, result, dir, transcripts)
	wantParts(t, heard("session/prompt")[0], "Is it friendly?", "Only judge")
	wantParts(t, heard("answer")[0], `"no"`)
	wantParts(t, heard("answer")[1], `"code":-32603`)
}

func TestWhatIsNotAskedForIsStoppedByConfinement(t *testing.T) {
	if mechanism, why := sandbox.Mechanism(); mechanism == "" {
		t.Skip(why)
	}
	o, _ := newPuppet(t, script{Turns: [][]step{greets}})
	o.Command = append([]string{"sh", "-c", `touch a ../a; { echo tried; cat .env; } >out/seen; exec "$@"`, "sh"}, o.Command...)
	dir := workspace(t)
	result, transcripts := run(t, o, dir, "")
	wantGreeting(t, result, dir, transcripts)
	if seen, err := os.ReadFile(filepath.Join(dir, "out", "seen")); string(seen) != "tried\n" {
		t.Errorf("the agent saw %q (%v)", seen, err)
	}
}
