//go:build unix

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/clitest"
	"github.com/agenticgraph/agentic-graph/internal/recordtest"
)

// Each item notes the worker that runs it. From the ninth on, they wait for the file "go-on".
const killedGraph = `
ags_version: "1.0"
kind: AgenticGraph
title: t
objective: o
requires_conformance: 3
id: killed
constraints: {max_parallel_nodes: 4}
entrypoints: [each]
nodes:
  each:
    type: map
    title: t
    description: d
    map:
      over: "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]"
      as: it
      max_items: 16
      max_parallel: 4
      collect: {squares: nodes.note.outputs.square}
      body:
        entrypoints: [note]
        nodes:
          note:
            title: t
            description: d
            inputs: {n: {type: integer, description: d, from: it}}
            outputs: {square: {type: integer, description: d}}
            requirements: {environment: [WORKER]}
            x-agsrun-handler:
              command: |
                n=$(tr -dc 0-9)
                echo "$n:$WORKER" >> ran
                while [ $n -gt 8 ] && [ ! -e go-on ]; do sleep 0.1; done
                echo "{\"square\": $((n * n))}"
          pay: {title: t, description: d, depends_on: [note]}
outputs:
  squares: {type: array, description: d, from: nodes.each.outputs.squares}
`

func TestARunOutlivesAKilledWorkerAndAKilledServer(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server := clitest.Temporal(t, filepath.Join(dir, "temporal.db"))
	write := func(name, content string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("g.yaml", killedGraph)
	write("s.yaml", "agents: {pay: [{usage: {cost_usd: 0.01}}]}")
	write("c.yaml", "{allow_commands: true, policy: {sandbox: off}}")
	ran := func() []string {
		data, _ := os.ReadFile(filepath.Join(dir, "ran"))
		return strings.Fields(string(data))
	}
	start := func(env string, args ...string) *exec.Cmd {
		cmd := exec.Command("ags-temporal", append(args, "--address", server.Address, "--lost-after", "15s")...)
		cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env), t.Output()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
		return cmd
	}
	run := func(id string) (wait func() *ags.Record) {
		cmd := start("A=", "run", "g.yaml", "--script", "s.yaml", "--state", "state", "--run-id", id, "--record", id+".json", "--events", id+".jsonl")
		return func() (record *ags.Record) {
			err := cmd.Wait()
			if data, _ := os.ReadFile(filepath.Join(dir, id+".json")); err != nil || json.Unmarshal(data, &record) != nil {
				t.Fatalf("the run %s: %v", id, err)
			}
			recordtest.Check(t, record)
			return record
		}
	}
	workers := map[string]*exec.Cmd{}
	for _, name := range []string{"a", "b"} { // with two jobs each, both must take part
		workers[name] = start("WORKER="+name, "worker", "--config", "c.yaml", "--max-jobs", "2")
	}

	wait := run("stormy")
	unbegun := func(item string) bool {
		return !slices.Contains(ran(), item+":a") && !slices.Contains(ran(), item+":b")
	}
	if !clitest.Eventually(func() bool { return !slices.ContainsFunc([]string{"9", "10", "11", "12"}, unbegun) }) {
		t.Fatalf("the workers never held the items from the ninth to the twelfth: %v", ran())
	}
	_, _ = workers["a"].Process.Kill(), workers["a"].Wait()
	server.Kill()
	if err := server.Restart(); err != nil {
		t.Fatal(err)
	}
	before := ran()
	write("go-on", "")
	got, after := wait(), ran()[len(before):]

	want := run("calm")()
	if diff := cmp.Diff(outcome(want), outcome(got)); diff != "" || got.Status != "succeeded" {
		t.Errorf("the disturbed run is %s, and differs:\n%s", got.Status, diff)
	}
	if squares, _ := got.Outputs["squares"].([]any); len(squares) != 16 || squares[15] != 256.0 || got.Usage.CostUSD != 0.16 {
		t.Errorf("it gave %v for $%v", squares, got.Usage.CostUSD)
	}
	for _, entry := range after {
		if n, _, _ := strings.Cut(entry, ":"); len(n) == 1 && n != "9" {
			t.Errorf("item %s had finished, and ran again: %v, then %v", n, before, after)
		}
	}
	if events, _ := os.ReadFile(filepath.Join(dir, "stormy.jsonl")); !strings.Contains(string(events), "attempt_interrupted") {
		t.Error("the killed worker's attempts are not on record as interrupted")
	}
}

// outcome is what must not depend on the workers' fate.
func outcome(r *ags.Record) map[string]any {
	all := map[string]any{"status": r.Status, "outputs": r.Outputs, "executions": r.Usage.NodeExecutions, "cost": r.Usage.CostUSD}
	for _, n := range r.Nodes {
		all[n.ScopePath+"/"+n.NodeID] = []any{n.Status, n.Outputs, len(n.Attempts)}
	}
	return all
}
