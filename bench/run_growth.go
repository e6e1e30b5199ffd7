package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
)

func init() {
	sections["run-growth"] = (*bench).runGrowth
	sections["run-crowds"] = (*bench).runCrowds
}

type sized struct {
	name string
	of   func(n int) workload
}

// waitsAtTheEnd adds a gate after a graph's last node, so that its run can be resumed.
func waitsAtTheEnd(graph, last string) workload {
	gate := "  last:\n    {type: gate, title: Last, description: Approve the rest., gate: {mode: approve, prompt: Done.}, depends_on: [" + last + "]}\n"
	return workload{graph: strings.Replace(graph, "\nnodes:\n", "\nnodes:\n"+gate, 1), exit: 4}
}

var runShapes = []sized{
	{"chain", func(n int) workload { return waitsAtTheEnd(chain.graph(n, idle), nodeID(n-1)) }},
	{"fan", func(n int) workload { return waitsAtTheEnd(fan.graph(n, idle)+width(n), nodeID(n-1)) }},
	{"map", func(n int) workload { return waitsAtTheEnd(overItems(n, 100, ""), "each") }},
	{"nested maps", func(n int) workload {
		inner := chain.scope(1, fields(mapNode("inner", 10, chain.scope(1, idle))))
		return waitsAtTheEnd(overList(int(math.Round(math.Sqrt(float64(n)))), mapNode("outer", 10, inner))+width(100), "each")
	}},
	// The standard allows a loop 1,000 iterations, so each has ten nodes.
	{"loop", func(n int) workload {
		loop := fmt.Sprintf("type: loop\nloop:\n  mode: repeat\n  max_iterations: %d\n  body:\n%s", n/10, indent(chain.scope(10, idle), 4))
		return waitsAtTheEnd(overList(0, loop), "each")
	}},
}

// runGrowth shows what ten times the executions cost to run, show and resume.
func (b *bench) runGrowth() {
	growthTable("Runs, from 1,000 executions to 10,000")
	run := b.ours("ags-run")
	approval := b.write("runs/approval.script.yaml", "humans: {last: [{outcome: approved}]}")
	for _, shape := range runShapes {
		runs := b.growRun(shape)
		for _, format := range []string{"text", "json"} {
			show := func(r storedRun) command { return call(run, "show", "run", "--format", format, "--state", r.state) }
			b.growthRow(shape.name, "`show`, "+format, b.measure(show(runs[0]), show(runs[1])), "")
		}
		resume := func(r storedRun) command {
			state := r.state + ".copy"
			c := call(run, "resume", "run", "--script", approval, "--state", state)
			c.before = func() { empty(state); must(os.CopyFS(state, os.DirFS(r.state))) }
			return c
		}
		b.growthRow(shape.name, "`resume`", b.measure(resume(runs[0]), resume(runs[1])), "")
	}
}

// crowds have all of their items want the same thing at once.
var crowds = []sized{
	{"in one concurrency group", func(n int) workload {
		return workload{graph: overItems(n, n, "constraints: {concurrency_group: one}\n")}
	}},
	{"waiting for a person", func(n int) workload {
		return workload{graph: overItems(n, n, "type: gate\ngate: {mode: approve, prompt: Go on., timeout_seconds: 3600, on_timeout: fail}\n"), exit: 4}
	}},
	{"retrying after a delay", func(n int) workload {
		const node = "failure: {retry: {max_attempts: 2, initial_delay_seconds: 0.05}}\n"
		return workload{graph: overItems(n, n, node), script: "agents: {step_0: [{fail: transient}, {}]}"}
	}},
	// The budget has room for a tenth of the calls, and the rest are refused.
	{"reserving from one budget", func(n int) workload {
		graph := strings.Replace(overItems(n, n, ""), "    type: map\n", fmt.Sprintf("    type: map\n    constraints: {max_total_tokens: %d}\n", 10*n), 1)
		return workload{graph: graph, script: "agents: {step_0: [{usage: {output_tokens: 100}}]}", exit: 1}
	}},
	{"with a value to redact", func(n int) workload {
		return workload{graph: overItems(n, 100, "inputs: {key: {type: string, description: A key., redact: true, template: \"key-${{ item }}\"}}\n")}
	}},
	{"reading the whole list", func(n int) workload {
		return workload{graph: overItems(n, 100, "type: decision\ninputs: {all: {type: array, description: The list., from: context.list}}\n"+
			"decision: {evaluator: expression, branches: [{label: some, description: Some., when: len(self.inputs.all) > 0}, {label: none, description: None., when: \"true\"}]}\n")}
	}},
	{"failing and escalating", func(n int) workload {
		const node = "outputs: {count: {type: integer, description: A count.}}\nfailure: {escalation: {to: human}}\n"
		return workload{graph: overItems(n, 100, node)}
	}},
}

// runCrowds looks for costs that grow with the square of the items.
func (b *bench) runCrowds() {
	growthTable("Maps, from 1,000 items to 10,000")
	for _, crowd := range crowds {
		b.growRun(crowd)
	}
}

func growthTable(title string) {
	table(title, "Graph", "Command", "Time", "Growth", "Memory", "Growth", "Store")
}

// growRun prints the row for running a graph at both sizes, and leaves the runs in their stores.
func (b *bench) growRun(s sized) [2]storedRun {
	small, large := b.runOf(s.name+" 1000", s.of(1000)), b.runOf(s.name+" 10000", s.of(10_000))
	samples := b.measure(small.command, large.command)
	from, to := small.size(), large.size()
	b.growthRow(s.name, "run", samples, fmt.Sprintf("%s → %s, %s", mebibytes(from), mebibytes(to), b.atMost(ratio(to, from), 12)))
	return [2]storedRun{small, large}
}

func (b *bench) growthRow(name, command string, s []sample, store string) {
	row(name, command, seconds(s[0].Wall)+" → "+seconds(s[1].Wall), b.atMost(ratio(s[1].Wall, s[0].Wall), 12),
		mebibytes(s[0].Memory)+" → "+mebibytes(s[1].Memory), b.atMost(ratio(s[1].Memory, s[0].Memory), 12), store)
}

func (r storedRun) size() int64 {
	info, err := os.Stat(filepath.Join(r.state, "runs", "run.db"))
	must(err)
	return info.Size()
}
