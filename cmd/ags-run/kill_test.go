//go:build unix

package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

// Each step notes that it ran, and leaves a child that holds the pipe "alive". The
// last waits for the file "free", so that no machine is fast enough to end the run early.
const killedGraph = `
ags_version: "1.0"
kind: AgenticGraph
id: killed
title: t
objective: o
constraints: {max_parallel_nodes: 2}
entrypoints: [rounds]
nodes:
  rounds:
    type: loop
    title: t
    description: d
    loop:
      mode: repeat
      max_iterations: 25
      collect: {total: 'len(nodes.each.outputs.paid) + get(loop, "previous.total", 0)'}
      body:
        entrypoints: [each]
        nodes:
          each:
            type: map
            title: t
            description: d
            map:
              over: "[1, 2, 3, 4]"
              as: it
              max_items: 4
              max_parallel: 2
              collect: {paid: nodes.child.status}
              body:
                entrypoints: [child]
                nodes:
                  child:
                    type: subgraph
                    title: t
                    description: d
                    subgraph:
                      inline:
                        entrypoints: [note]
                        nodes:
                          note:
                            title: t
                            description: d
                            x-agsrun-handler:
                              command: |
                                sleep 600 3<>alive &
                                echo "$AGS_NODE_PATH" >> ran; sleep 0.02
                                until [ -e free ] || [ "$AGS_NODE_PATH" != "rounds[24].each[3].child.note" ]; do sleep 0.05; done
                          pay: {title: t, description: d, depends_on: [note]}
outputs:
  total: {type: integer, description: d, from: nodes.rounds.outputs.total}
`

func TestARunLosesNothingToFiftyKills(t *testing.T) {
	needShell(t)
	t.Parallel()
	const kills, items = 50, 100
	dir, dice := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	state := filepath.Join(dir, "state")
	for name, content := range map[string]string{
		"g.yaml": killedGraph, "s.yaml": "agents: {pay: [{usage: {cost_usd: 0.01}, seconds: 0.01}]}",
		"c.yaml": "{allow_commands: true, policy: {sandbox: off}}", // inside it, a child could not open the pipe
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	alive := filepath.Join(dir, "alive")
	if err := syscall.Mkfifo(alive, 0o600); err != nil {
		t.Fatal(err)
	}
	ran := func() []string {
		data, _ := os.ReadFile(filepath.Join(dir, "ran"))
		return strings.Fields(string(data))
	}
	command := func(args ...string) *exec.Cmd {
		cmd := exec.Command("ags-run", append(args, "--state", state, "--script", "s.yaml", "--config", "c.yaml")...)
		cmd.Dir = dir
		return cmd
	}

	next := command("g.yaml", "--run-id", "r")
	finishedAt := map[string]int{} // how many steps had run when a step was first seen finished
	for kill := range kills {
		before := len(ran())
		if err := next.Start(); err != nil {
			t.Fatal(err)
		}
		moved := clitest.Eventually(func() bool { return len(ran()) > before })
		time.Sleep(time.Duration(dice.IntN(60)) * time.Millisecond)
		_ = next.Process.Kill()
		if err := next.Wait(); !moved || err == nil || !strings.Contains(err.Error(), "killed") {
			t.Fatalf("before kill %d, the run ended by itself or did not move: %v", kill+1, err)
		}
		for _, child := range storedRecords(t, state)["r"].Children {
			for _, n := range child.Nodes {
				if _, known := finishedAt[n.ScopePath]; !known && n.Status == "succeeded" {
					finishedAt[n.ScopePath] = len(ran())
				}
			}
		}
		next = command("resume", "r")
	}
	if err := os.WriteFile(filepath.Join(dir, "free"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if output, err := next.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	steps := ran()
	for path, at := range finishedAt {
		if slices.Contains(steps[at:], path) {
			t.Errorf("%s ran again after it had finished", path)
		}
	}
	for i := range items {
		if path := fmt.Sprintf("rounds[%d].each[%d].child.note", i/4, i%4); !slices.Contains(steps, path) {
			t.Errorf("%s never ran", path)
		}
	}
	record := storedRecords(t, state)["r"]
	if record.Status != "succeeded" || record.Outputs["total"] != float64(items) || record.Usage.NodeExecutions != 2*items {
		t.Errorf("the run is %s, with the outputs %v, after %d executions", record.Status, record.Outputs, record.Usage.NodeExecutions)
	}
	// A kill can catch two calls unsettled, and those are charged as well as their repeats.
	if cost := record.Usage.CostUSD; cost < 0.01*items || cost > 0.01*(items+2*kills) {
		t.Errorf("the run cost $%v", cost)
	}
	if !clitest.Eventually(func() bool {
		pipe, err := os.OpenFile(alive, os.O_WRONLY|syscall.O_NONBLOCK, 0)
		_ = pipe.Close()
		return errors.Is(err, syscall.ENXIO) // nobody holds it
	}) {
		t.Error("a child outlived the process that started it")
	}
}
