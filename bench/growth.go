package main

import (
	"fmt"
	"strings"
)

func init() { sections["growth"] = (*bench).growth }

// growth shows what ten times the nodes cost to validate and to plan.
func (b *bench) growth() {
	validate, run := b.ours("ags-validate"), b.ours("ags-run")
	table("From 1,000 nodes to 10,000", "Graph", "Command", "Time", "Growth", "Memory", "Growth")
	grow := func(name string, graph func(n int) string, exit int, commands ...[]string) {
		file := strings.ReplaceAll(name, " ", "-")
		small, large := b.write(file+"-1000.agraph.yaml", graph(1000)), b.write(file+"-10000.agraph.yaml", graph(10_000))
		for _, args := range commands {
			on := func(path string) command { return command{args: append(append([]string{}, args...), path), exit: exit} }
			s := b.measure(on(small), on(large))
			row(name, "`"+strings.TrimPrefix(strings.Join(args, " "), b.dir+"/bin/")+"`",
				fmt.Sprintf("%s → %s", seconds(s[0].Wall), seconds(s[1].Wall)), b.atMost(ratio(s[1].Wall, s[0].Wall), 12),
				fmt.Sprintf("%s → %s", mebibytes(s[0].Memory), mebibytes(s[1].Memory)), b.atMost(ratio(s[1].Memory, s[0].Memory), 12))
		}
	}
	all := [][]string{{validate}, {run, "plan"}, {run, "plan", "--format", "json"}}
	for _, s := range []shape{chain, fan, layers} {
		grow(s.name, func(n int) string { return s.graph(n, task) }, 0, all...)
	}
	grow("nested maps", nestedMaps, 0, all...)
	grow("three errors a node", func(n int) string { return layers.graph(n, faultyTask) }, 1, []string{validate})
}

// faultyTask has an error in each layer of validation: an unknown field, a wrong
// value, and an input from a node that is not there.
func faultyTask(i int, after []int) string {
	return strings.NewReplacer("tier: standard", "tier: standart", "nodes.step_", "nodes.stop_").Replace(task(i, after)) + "lables: [draft]\n"
}
