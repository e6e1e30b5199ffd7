//go:build unix

package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

// The command waits until there is a file named "go".
const servedGraph = `
ags_version: "1.0"
kind: AgenticGraph
id: served
title: A served run
objective: o
entrypoints: [ask]
nodes:
  ask: {type: gate, title: t, description: d, gate: {mode: approve, roles: [anybody, boss]}}
  write: {title: t, description: d, depends_on: [ask], outputs: {word: {type: string, description: d}}}
  work:
    title: t
    description: d
    depends_on: [write]
    x-agsrun-handler: {command: 'until [ -e go ]; do sleep 0.05; done'}
outputs:
  word: {type: string, description: d, from: nodes.write.outputs.word}
`

type served struct {
	*exec.Cmd
	t           *testing.T
	base, token string
}

func serve(t *testing.T, command *exec.Cmd) *served {
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	base, token, ok := strings.Cut(strings.TrimSpace(line), "#token=")
	if !ok || !strings.HasPrefix(base, "http://127.0.0.1:") {
		t.Fatalf("serve printed %q", line)
	}
	return &served{command, t, base, token}
}

func (s *served) ask(method, path, body string) string {
	request, _ := http.NewRequest(method, s.base+"api/runs/r"+path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+s.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	reply, _ := io.ReadAll(response.Body)
	return string(reply)
}

func (s *served) shows(text string) {
	s.t.Helper()
	var last string
	if !clitest.Eventually(func() bool {
		last = s.ask("GET", "", "")
		return strings.Contains(last, text) && !strings.Contains(last, `"resuming"`)
	}) {
		s.t.Fatalf("the run never showed %s: %s", text, last)
	}
}

func (s *served) interrupt() {
	_ = s.Process.Signal(os.Interrupt)
	if err := s.Wait(); err != nil {
		s.t.Error("after Ctrl-C:", err)
	}
}

func TestServeGoesOnWithARunAsResumeWould(t *testing.T) {
	needShell(t)
	t.Parallel()
	dir := t.TempDir()
	write := func(name, content string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "ags-run", append(args, "--state", "state")...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "XDG_CONFIG_HOME="+dir)
		return cmd
	}
	expect := func(text string, args ...string) {
		t.Helper()
		if output, _ := command(args...).CombinedOutput(); !strings.Contains(string(output), text) {
			t.Fatalf("ags-run %v did not print %s:\n%s", args, text, output)
		}
	}
	write("g.yaml", servedGraph)
	write("s.yaml", "agents: {write: [{outputs: {word: scripted}}]}")
	write("c.yaml", `roles: {boss: ["no such user"]}`)
	expect("awaiting_human", "g.yaml", "--run-id", "r", "--script", "s.yaml", "--config", "c.yaml", "--allow-commands")

	s := serve(t, command("serve"))
	if reply := s.ask("POST", "/questions/q1", `{"verdict": "approve", "role": "boss"}`); !strings.Contains(reply, "not listed as holding") {
		t.Errorf("the roles of the run's own config were not applied: %s", reply)
	}
	s.ask("POST", "/questions/q1", `{"verdict": "approve", "role": "anybody"}`)
	s.shows("start ags-run serve with --allow-commands")
	s.interrupt()

	s = serve(t, command("serve", "--allow-commands"))
	write("g.yaml", strings.Replace(servedGraph, "objective: o", "objective: another", 1))
	s.ask("POST", "/resume", "")
	s.shows("RT053")
	write("g.yaml", servedGraph)
	s.ask("POST", "/resume", "")
	if !clitest.Eventually(func() bool { return strings.Contains(s.ask("GET", "", ""), `"node":"work","status":"running"`) }) {
		t.Fatal("the command never began:", s.ask("GET", "", ""))
	}
	s.interrupt()

	expect("interrupted", "runs")
	write("go", "")
	expect("word: scripted", "resume", "r", "--allow-commands")
	expect(`"title":"A served run","status":"succeeded"`, "show", "r", "--format", "html")
}
