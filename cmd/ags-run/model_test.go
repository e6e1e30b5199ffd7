package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

func TestAModelStreamsUsesTheOperatorsToolAndLeavesATranscript(t *testing.T) {
	needShell(t)
	server := modeltest.New(t, "openai",
		modeltest.Reply{Text: "Let me count.\nOne \x1b[2Jmoment.", Calls: []modeltest.Call{{Name: "count_lines", Args: map[string]string{"file": "g.yaml"}}}},
		modeltest.Submit(map[string]any{}),
	)
	dir := t.TempDir()
	for name, content := range map[string]string{
		"g.yaml": "{ags_version: '1.0', kind: AgenticGraph, id: g, title: t, objective: o, entrypoints: [a],\n" +
			"nodes: {a: {title: t, description: d, requirements: {tools: [count_lines], skills: [counting]}}}}\n",
		"etc/c.yaml": fmt.Sprintf("models: [{tier: standard, provider: openai, model: m, base_url: %q, api_key_env: KEY}]\n", server.BaseURL) +
			"tools: {count_lines: {command: [wc, -l, '{file}'], parameters: {file: {}}, read_only: true}}\nskills: [skills]\n",
		"etc/skills/counting/SKILL.md": "\ufeff---\r\nname: counting\r\n---\r\nCount twice.\r\n",
	} {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(content), 0o600) != nil {
			t.Fatal("cannot write", path)
		}
	}
	for _, step := range []struct{ line, want, unwanted string }{
		{"g.yaml --config etc/c.yaml --run-id r --stream", "a > Let me count.\n          a > One \\x1b[2Jmoment.\n", "\x1b"},
		{"show r --transcript a", "2 g.yaml", "\x1b"},
		{"show r --transcript all", "Count twice.", "name: counting"},
	} {
		cmd := exec.Command("ags-run", append(strings.Fields(step.line), "--state", filepath.Join(dir, "state"))...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "KEY="+modeltest.Key)
		if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), step.want) || strings.Contains(string(output), step.unwanted) {
			t.Errorf("%s: %v; want %q, and not %q, in:\n%s", step.line, err, step.want, step.unwanted, output)
		}
	}
}
