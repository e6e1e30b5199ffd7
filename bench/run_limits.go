package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

func init() { sections["run-limits"] = (*bench).runLimits }

// runLimits shows that a run names the limit that it meets, and stays within memory.
func (b *bench) runLimits() {
	table("A run past a limit, under a cap of 1 GiB", "Input", "Time", "Memory", "Message")
	try := func(name, says string, w workload, flags ...string) {
		r := b.runOf("past a limit", w)
		c := capped(slices.Concat(r.args, flags)...)
		c.exit, c.before = w.exit, r.before
		s := b.once(c)
		took, message := seconds(s.Wall), s.output
		if w.exit == 2 { // refused before the run
			took = b.target(took, "≤ 2 s", s.Wall <= 2*time.Second)
		} else {
			_, message, _ = strings.Cut(message, "\nRun run: ") // what follows the progress lines
		}
		if !strings.Contains(message, says) {
			must(fmt.Errorf("%s: the message does not say %q:\n%.2000s", name, says, message))
		}
		row(name, took, mebibytes(s.Memory), b.target(thousands(len(message))+" bytes", "≤ 16 KiB", len(message) <= 16<<10))
	}

	one := func(node string, exit int) workload { return workload{graph: overList(0, node), exit: exit} }
	bomb := "a0: &a0 [x, x]\n"
	for i := 1; i < 60; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	for _, flag := range []string{"--params", "--script", "--config"} {
		try("`"+flag+" /dev/zero`", "limit of 16 MiB", one("", 2), flag, "/dev/zero")
		try("`"+flag+"`, an alias bomb", "counting what aliases repeat", one("", 2), flag, b.write("runs/bomb.yaml", bomb))
	}
	try("a glob with 2⁴⁰ choices", "limit of 4096 choices", one("requirements: {permissions: [\"fs:read:"+strings.Repeat("{,}", 40)+"\"]}\n", 2))
	try("a handler that prints without end", "limit of 16 MiB",
		one("outputs: {v: {type: text, description: All of it.}}\nx-agsrun-handler: {command: \"yes\", stdout: v}\n", 1), "--allow-commands")
	try("a value that doubles in a loop", "limit of 32 MiB",
		one("type: loop\nloop:\n  mode: repeat\n  max_iterations: 1000\n  collect: {a: loop.previous, b: loop.previous}\n  body:\n"+indent(chain.scope(1, idle), 4), 1))
	if b.quick {
		return
	}
	inner := chain.scope(1, fields(mapNode("inner", 1000, chain.scope(1, idle))))
	try("a map of 10,000 maps of 10,000", "limit of 150000 nodes", workload{graph: overList(10_000, mapNode("outer", 1, inner)) + width(1000), exit: 1})
	try("a map that is retried without end", "limit of 200000 attempts", one("failure: {retry: {max_attempts: 1e15, backoff: none, retry_on: [any]}}\n"+
		strings.NewReplacer("context.list", `"[1, 2]"`, "10000", "1").Replace(mapNode("item", 1, chain.scope(1, idle))), 1))
}
