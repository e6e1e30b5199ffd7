package check

import (
	"path"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/dag"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// These keep the lint linear. A write is compared with the latest few of the same
// glob, and with those of everything in the outermost few folders above it.
const (
	maxRivals  = 4
	maxFolders = 16
)

const (
	wildcards   = `*?[{\`
	writeAdvice = `"concurrency_group", or "isolation: worktree"`
)

// A write is one fs:write permission of a node.
type write struct {
	node *Node
	glob string
	at   *source.Node
}

// writes returns those with which a node can change the shared workspace.
func (n *Node) writes() (all []write) {
	requirements := n.Merged.Get("requirements")
	if requirements.Get("workspace").Str() != "read_write" || n.broken || !n.Reachable || n.Type != "task" && n.tier() == "" || n.isolated() {
		return nil
	}
	for _, p := range requirements.Get("permissions").List() {
		if glob, ok := strings.CutPrefix(p.Text, "fs:write"); ok && (glob == "" || glob[0] == ':') {
			if glob = strings.TrimPrefix(glob, ":"); glob == "" || glob == "." || strings.HasSuffix(glob, "/") {
				glob = path.Join(glob, "**")
			}
			all = append(all, write{n, path.Clean(glob), p})
		}
	}
	return all
}

func (n *Node) isolated() bool {
	mode := n.Merged.Get("constraints", "isolation").Str()
	return mode == "worktree" || mode == "container"
}

func (n *Node) group() string { return n.Merged.Get("constraints", "concurrency_group").Str() }

// wider returns the globs of the form folder/** that cover the write's.
func (w write) wider() []string {
	globs := []string{"**"}
	for i := 0; i < len(w.glob) && len(globs) <= maxFolders && !strings.ContainsRune(wildcards, rune(w.glob[i])); i++ {
		if w.glob[i] == '/' {
			globs = append(globs, w.glob[:i]+"/**")
		}
	}
	return slices.DeleteFunc(globs, func(glob string) bool { return glob == w.glob })
}

// parallelWrites finds nodes that may write the same paths at the same time.
func (c *checker) parallelWrites(s *Scope) {
	if c.file.Root.Get("constraints", "max_parallel_nodes").Num(1) <= 1 {
		return
	}
	var pairs [][2]write
	var asked []dag.Query
	compare := func(earlier []write, w write) {
		for _, rival := range earlier {
			if group := w.node.group(); rival.node != w.node && (group == "" || group != rival.node.group()) && runTogether(rival.node.runsIf, w.node.runsIf) {
				pairs, asked = append(pairs, [2]write{rival, w}), append(asked, dag.Query{From: rival.node.Index, To: w.node.Index})
			}
		}
	}
	// beneath holds what each wide glob covers, of the writes since its last use.
	latest, beneath := map[string][]write{}, map[string][]write{}
	for _, n := range s.Order {
		c.parallelItems(n)
		for _, w := range n.writes() {
			compare(latest[w.glob], w)
			compare(beneath[w.glob], w)
			for _, glob := range w.wider() {
				compare(latest[glob], w)
				beneath[glob] = append(beneath[glob], w)
			}
			same := append(latest[w.glob], w)
			latest[w.glob], beneath[w.glob] = same[max(0, len(same)-maxRivals):], nil
		}
	}
	if len(asked) == 0 {
		return
	}
	var last *Node
	for i, ordered := range s.graph().Leads(asked) {
		if rival, w := pairs[i][0], pairs[i][1]; !ordered && w.node != last {
			last = w.node
			shared := w.glob
			if slices.Contains(rival.wider(), w.glob) {
				shared = rival.glob
			}
			c.report("LN013", w.at, `%q and %q can run at the same time, and both may write %q; give them one %s`, rival.node.ID, w.node.ID, shared, writeAdvice)
		}
	}
}

// runTogether reports whether some run surely has both nodes in it.
func runTogether(a, b conditions) bool {
	if a.never || b.never || a.partial || b.partial || a.contradicts(b) {
		return false
	}
	return b.loose == 0 && a.guardsFollow(b) || a.loose == 0 && b.guardsFollow(a)
}

// parallelItems finds a map whose items all write one file. Under a glob, each
// item may well have a file of its own.
func (c *checker) parallelItems(n *Node) {
	block := n.Tree.Get("map")
	if n.broken || n.Body == nil || n.Body.disordered || min(block.Get("max_parallel").Num(1), block.Get("max_items").Num(1)) <= 1 || n.Body.itemsLinted {
		return
	}
	n.Body.itemsLinted = true
	for _, inner := range n.Body.Nodes {
		// A guard may let only one item through.
		if k := inner.runsIf; inner.group() != "" || k.loose != 0 || k.partial || !(conditions{}).guardsFollow(k) {
			continue
		}
		for _, w := range inner.writes() {
			if !strings.ContainsAny(w.glob, wildcards) {
				c.report("LN013", w.at, `items of %q run at the same time, and each may write %q; give %q a %s`, n.ID, w.glob, inner.ID, writeAdvice)
			}
		}
	}
}
