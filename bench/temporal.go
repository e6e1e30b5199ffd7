package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/devserver"
)

func init() { sections["temporal"] = (*bench).temporal }

// temporal times a wide map and a large output on a development server, which
// shares this machine with the workers.
func (b *bench) temporal() {
	if _, err := exec.LookPath("temporal"); err != nil {
		note("leaving out the section temporal: %v", devserver.ErrMissing)
		return
	}
	items := 10_000
	if b.quick {
		items = 500
	}
	const parallel, large = 500, 5 << 20
	wide := workload{graph: overItems(items, parallel, ""), script: "agents: {step_0: [{usage: {cost_usd: 0.001}}]}"}
	table(fmt.Sprintf("A map of %s items on Temporal, %d at a time, each with one model call", thousands(items), parallel),
		"Workers", "Time", "Items a second", "Against one worker", "The workers' CPU")
	var alone sample
	for workers := 1; workers <= 2; workers++ {
		s := b.onTemporal(workers, wide)
		if workers == 1 {
			alone = s
		}
		row(strconv.Itoa(workers), seconds(s.Wall), rounded(float64(items)/s.Wall.Seconds()), times(ratio(alone.Wall, s.Wall)), seconds(s.CPU))
	}

	table("An output of 5 MiB on Temporal, read by nine nodes", "Workers", "Time")
	passing := func(i int, _ []int) string {
		if i == 0 {
			return "outputs: {bulk: {type: text, description: Much text.}}\n"
		}
		return "inputs: {bulk: {type: text, description: Much text., from: nodes.step_0.outputs.bulk}}\n"
	}
	bulky := workload{graph: chain.graph(10, passing), script: "agents: {step_0: [{outputs: {bulk: " + strings.Repeat("x", large) + "}}]}"}
	row("2", seconds(b.onTemporal(2, bulky).Wall))
}

// onTemporal runs a workload on a new server. The CPU time is the workers'.
func (b *bench) onTemporal(workers int, w workload) (s sample) {
	program, dir := b.ours("ags-temporal"), filepath.Join(b.dir, "temporal")
	empty(dir)
	server, err := devserver.Start(filepath.Join(dir, "temporal.db"))
	must(err)
	defer server.Kill()
	shared := []string{"--address", server.Address, "--config", b.write("temporal/config.yaml", "")}
	for range workers {
		worker := exec.Command(program, append([]string{"worker"}, shared...)...)
		must(worker.Start())
		defer func() {
			_, _ = worker.Process.Kill(), worker.Wait()
			s.CPU += worker.ProcessState.UserTime() + worker.ProcessState.SystemTime()
		}()
	}
	run := []string{program, "run", b.write("temporal/g.yaml", w.graph), "--script", b.write("temporal/s.yaml", w.script), "--state", dir}
	return sample{Wall: b.once(call(append(run, shared...)...)).Wall}
}
