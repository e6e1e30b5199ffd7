package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
)

func init() { sections["validate"] = (*bench).validate }

const peerVersion = "1.0.4"

// validate times ags-validate beside the standard's own validators.
func (b *bench) validate() {
	ours := b.ours("ags-validate")
	python := filepath.Join(pypi("agentic-graph-spec=="+peerVersion), "ags-validate")
	rust, err := crate("agentic-graph-spec", peerVersion)
	if err != nil {
		note("leaving out the Rust validator: %v", err)
	}

	table("Validation, beside agentic-graph-spec "+peerVersion,
		"Work", "ags-validate", "CPU", "Memory", "Python", "Python ÷ ours", "Rust", "Rust ÷ ours")
	compare := func(work string, faster float64, files ...string) {
		commands := []command{call(append([]string{ours}, files...)...), call(append([]string{python}, files...)...)}
		if err == nil {
			commands = append(commands, call(append([]string{filepath.Join(rust, "ags-validate")}, files...)...))
		}
		s := b.measure(commands...)
		both := func(s sample) string { return seconds(s.Wall) + ", " + mebibytes(s.Memory) }
		cells := []string{work, seconds(s[0].Wall), seconds(s[0].CPU), b.target(mebibytes(s[0].Memory), "≤ 250", s[0].Memory <= 250<<20),
			both(s[1]), b.atLeast(ratio(s[1].Wall, s[0].Wall), faster), "", ""}
		if err == nil {
			cells[6], cells[7] = both(s[2]), times(ratio(s[2].Wall, s[0].Wall))
		}
		row(cells...)
	}

	if example, err := publishedExample("library-v1-release"); err != nil {
		note("leaving out library-v1-release; set AGS_UPSTREAM to the folder that holds the standard's examples/: %v", err)
	} else {
		compare("`library-v1-release`", 5, example)
	}
	var folder []string
	for i := range 200 {
		folder = append(folder, b.write(fmt.Sprintf("folder/%d.agraph.yaml", i), []shape{chain, fan, layers}[i%3].graph(5+i%30, task)))
	}
	compare("200 graphs of 5 to 34 nodes", 10, folder...)
	for _, n := range []int{1000, 10_000} {
		if n == 1000 || !b.quick {
			compare(thousands(n)+" nodes in layers", 10, b.write(fmt.Sprintf("layers-%d.agraph.yaml", n), layers.graph(n, task)))
		}
	}
}

// publishedExample finds one of the standard's examples, where the tests do.
func publishedExample(name string) (string, error) {
	root := cmp.Or(os.Getenv("AGS_UPSTREAM"), filepath.Join("..", "shared", "upstream"))
	path, err := filepath.Abs(filepath.Join(root, "examples", name+".agraph.yaml"))
	if err == nil {
		_, err = os.Stat(path)
	}
	return path, err
}
