package main

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

func init() { sections["runs"] = (*bench).runs }

//go:embed langgraph_steps.py
var langGraphSteps string

// runs times stored runs beside LangGraph's, and a wide map of waiting items.
func (b *bench) runs() {
	const size = 1000
	python := filepath.Join(pypi("langgraph==1.3.6", "langgraph-checkpoint-sqlite==3.1.2"), "python")
	driver, state := b.write("langgraph_steps.py", langGraphSteps), filepath.Join(b.dir, "langgraph")
	table("1,000 nodes that do nothing, stored in SQLite", "Graph", "`ags-run`, whole process", "LangGraph's durability", "LangGraph, whole process", "LangGraph, `invoke` alone", "`invoke` ÷ ours")
	for _, s := range []struct {
		shape
		least float64
	}{{chain, 3}, {fan, 1}} {
		commands := []command{b.runOf(s.name, workload{graph: s.graph(size, idle) + width(size)}).command}
		modes := []string{"sync", "async"}
		for _, mode := range modes {
			commands = append(commands, command{
				args: []string{python, driver, s.name, strconv.Itoa(size), mode, filepath.Join(state, "run.db")},
				env:  []string{"LANGSMITH_TRACING=false"}, before: func() { empty(state) },
			})
		}
		samples := b.measure(commands...)
		for i, mode := range modes {
			ours, theirs := samples[0].Wall, samples[i+1]
			invoke, err := time.ParseDuration(strings.TrimSpace(theirs.output) + "s")
			must(err)
			row(s.name, seconds(ours), "`"+mode+"`", seconds(theirs.Wall), seconds(invoke), b.atLeast(ratio(invoke, ours), s.least))
		}
	}

	table("1,000 items that each wait one second, side by side", "Whole process", "CPU")
	s := b.measure(b.runOf("waiting", workload{graph: overItems(size, size, ""), script: "agents: {step_0: [{seconds: 1}]}"}).command)[0]
	row(b.target(seconds(s.Wall), "≤ 1.5 s", s.Wall <= 1500*time.Millisecond), seconds(s.CPU))
}

// A workload is a graph, the script that stands in for its models and people,
// and the status that ags-run ends with.
type workload struct {
	graph, script string
	exit          int
}

// A storedRun is a command that starts a run in a store of its own, emptied first.
type storedRun struct {
	command
	state string
}

func (b *bench) runOf(name string, w workload) storedRun {
	name = "runs/" + strings.ReplaceAll(name, " ", "-")
	state := filepath.Join(b.dir, name+".state")
	return storedRun{command{
		args: []string{
			b.ours("ags-run"), b.write(name+".agraph.yaml", w.graph), "--script", b.write(name+".script.yaml", w.script),
			"--config", b.write("runs/config.yaml", ""), "--state", state, "--run-id", "run",
		},
		exit: w.exit, before: func() { empty(state) },
	}, state}
}

func empty(dir string) {
	must(os.RemoveAll(dir))
	must(os.MkdirAll(dir, 0o755))
}

func idle(int, []int) string { return "" }

func fields(lines string) func(int, []int) string { return func(int, []int) string { return lines } }

func width(nodes int) string { return fmt.Sprintf("constraints: {max_parallel_nodes: %d}\n", nodes) }

// mapNode is the fields of a map over the list in the context.
func mapNode(item string, parallel int, body string) string {
	return fmt.Sprintf("type: map\nmap:\n  over: context.list\n  as: %s\n  max_items: 10000\n  max_parallel: %d\n  on_item_failure: continue\n  body:\n%s", item, parallel, indent(body, 4))
}

// overList is a graph of one node, each, with n numbers as the list in its context.
func overList(n int, node string) string {
	numbers := strings.ReplaceAll(fmt.Sprint(span(0, n)), " ", ", ")
	return fmt.Sprintf(header, "map") + "context: {list: " + numbers + "}\nentrypoints: [each]\nnodes:\n  each:\n    title: Each\n    description: Take each item.\n" + indent(node, 4)
}

// overItems is a map of n items, whose body is the one node step_0.
func overItems(n, parallel int, node string) string {
	return overList(n, mapNode("item", parallel, chain.scope(1, fields(node)))) + width(parallel)
}
