package engine

import (
	"math"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
)

// worldOf has a graph of one node, a, with the given keys.
func worldOf(t *testing.T, keys string) *world {
	doc, err := ags.Parse("g.yaml", []byte(`{ags_version: "1.0", kind: AgenticGraph, id: g, title: t, objective: o, entrypoints: [a],
constraints: {max_node_executions: 1e15}, nodes: {a: {title: t, description: d, `+keys+`}}}`))
	if err != nil {
		t.Fatal(err)
	}
	plan, err := doc.Plan()
	if err != nil {
		t.Fatal(err)
	}
	return newWorld(t, 0, plan)
}

// leaveRoom brings a run that has not started close to our own limits.
func (w *world) leaveRoom(room int) {
	w.engine.opened, w.engine.attempted = maxNodes-room, maxAttempts-room
}

func TestNoGraphOutrunsOurOwnLimits(t *testing.T) {
	const (
		skippedBody = `body: {entrypoints: [b], nodes: {b: {title: t, description: d, when: "false"}}}`
		loop        = `type: loop, loop: {mode: repeat, max_iterations: 1000, ` + skippedBody
		forEver     = `failure: {retry: {max_attempts: 1e15, backoff: none, retry_on: [any]}}`
	)
	for name, c := range map[string]struct {
		keys, want string
		room       int
	}{
		"bodies that execute nothing": {loop + `}`, "limit of 150000 nodes", 20},
		"a container's retries":       {forEver + `, type: map, map: {over: "[1, 2]", as: it, max_items: 1, ` + skippedBody + `}`, "limit of 200000 attempts", 20},
		"a task's retries":            {forEver + `, success: {criteria: [{id: c, kind: expression, description: d, expr: "false"}]}`, "limit of 200000 attempts", 20},
		"a judge's samples":           {forEver + `, success: {criteria: [{id: c, kind: llm_judge, description: d, rubric: r, samples: 1e15}]}`, "limit of 200000 attempts", 20},
		"a value that doubles":        {loop + `, collect: {x: loop.previous, y: loop.previous}}`, "larger than the limit of 32 MiB", 2000},
		"a value that nests":          {loop + `, collect: {x: loop.previous}}`, "deeper than the limit of 200 levels", 2000},
	} {
		t.Run(name, func(t *testing.T) {
			w := worldOf(t, c.keys)
			w.leaveRoom(c.room)
			w.start(false)
			if record := w.finish(func() {}); record.Status != failed || !strings.Contains(record.Reason, c.want) {
				t.Errorf("the run is %s: %s", record.Status, record.Reason)
			}
		})
	}
}

func TestSpendNeverOverflows(t *testing.T) {
	var a account
	for range 10_000 {
		a.charge(tallyOf(ModelCall{InputTokens: math.MaxInt, OutputTokens: math.MaxInt, CostUSD: math.Inf(1)}.at(nil)))
	}
	before := a.spent
	a.charge(tallyOf(ModelCall{InputTokens: -1, CostUSD: math.NaN()}.at(nil)))
	if u := a.spent.usage(0); a.spent != before || u.TotalTokens < largest || u.CostUSD < largest/1e6 {
		t.Errorf("got %+v", u)
	}
}

func TestWaitingInLineCostsTheSameHoweverManyWait(t *testing.T) {
	comparisons := func(items int) (count int) {
		w := worldOf(t, `type: map, map: {over: "[`+strings.Repeat("1, ", items-1)+`1]", as: it, max_items: 1000, max_parallel: 1000, on_item_failure: continue,
body: {entrypoints: [b], nodes: {b: {title: t, description: d, constraints: {concurrency_group: one}}}}}`)
		w.program.root.document.limits.MaxParallelNodes = items
		w.engine.ready.less = func(a, b *node) bool { count++; return startsBefore(a, b) }
		w.start(false)
		if record := w.finish(func() {}); record.Usage.NodeExecutions != items {
			t.Fatal(record.Reason)
		}
		return count
	}
	// A heap costs a logarithm more; calling every node at every turn would cost a hundred times as much.
	if few, many := comparisons(30), comparisons(300); many > 30*few {
		t.Errorf("30 items take %d comparisons, and 300 take %d", few, many)
	}
}
