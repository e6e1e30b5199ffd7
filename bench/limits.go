package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

func init() { sections["limits"] = (*bench).limits }

// capped runs a command with 1 GiB of memory that it can write to. Not every
// system enforces that, so the peak has a target too.
func capped(args ...string) command {
	return call(append([]string{"sh", "-c", `ulimit -d 1048576 && exec "$@"`, "sh"}, args...)...)
}

// limits shows that a graph past a limit is refused at once, and that the worst
// within the limits fit in memory.
func (b *bench) limits() {
	validate := b.ours("ags-validate")
	memory := func(s sample) string { return b.target(mebibytes(s.Memory), "≤ 1,024", s.Memory <= 1<<30) }
	table("Past a limit, under a cap of 1 GiB", "Graph", "Time", "CPU", "Memory", "Output")
	refuse := func(name, says, path string) {
		c := capped(validate, path)
		c.exit = 1
		s := b.once(c)
		if !strings.Contains(s.output, says) {
			must(fmt.Errorf("%s: the refusal does not say %q:\n%.2000s", name, says, s.output))
		}
		row(name, b.target(seconds(s.Wall), "≤ 2 s", s.Wall <= 2*time.Second), seconds(s.CPU), memory(s),
			b.target(thousands(len(s.output))+" bytes", "≤ 16 KiB", len(s.output) <= 16<<10))
	}
	refuse("`/dev/zero`", "limit of 16 MiB", "/dev/zero")
	for i, h := range hostiles {
		if h.says != "" {
			refuse(h.name, h.says, b.writeHostile(i))
		}
	}
	if b.quick {
		return
	}
	table("Just within the limits, with the digest, under the same cap", "Graph", "Time", "CPU", "Memory")
	for i, h := range hostiles {
		if h.says == "" {
			s := b.once(capped(validate, "--format", "json", b.writeHostile(i)))
			row(h.name, seconds(s.Wall), seconds(s.CPU), memory(s))
		}
	}
}

func (b *bench) writeHostile(i int) (graph string) {
	for name, text := range hostiles[i].files() {
		if path := b.write(filepath.Join(fmt.Sprint("hostile-", i), name), text); strings.HasPrefix(name, "g.") {
			graph = path
		}
	}
	return graph
}
