package engine

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/recordtest"
)

var (
	seeds = flag.Uint64("seeds", 500, "how many random graphs each simulation runs")
	story = flag.Bool("story", false, "log every fact; use it with -run to look at one seed")
)

// simulate runs a test on many random graphs, and stops at the first that fails.
func simulate(t *testing.T, limited bool, test func(t *testing.T, seed uint64, plan *ags.Plan)) {
	for seed := range *seeds {
		passed := t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			stream := map[bool]uint64{false: 1, true: 2}[limited]
			doc, err := generator{rand.New(rand.NewPCG(seed, stream)), limited}.graph().Document()
			if err != nil {
				t.Fatal(err)
			}
			plan, err := doc.Plan()
			if err != nil {
				t.Fatal(err)
			}
			test(t, seed, plan)
		})
		if !passed {
			return
		}
	}
}

// audited returns a world whose every fact is checked, and whose story -story tells.
func audited(t *testing.T, seed uint64, plan *ags.Plan) *world {
	w := newWorld(t, seed, plan)
	a := &auditor{world: w}
	a.forget()
	w.watch = a.see
	t.Cleanup(func() {
		for _, f := range w.facts {
			if *story {
				t.Log(f.Kind, f.Path(), f.Instance, f.Status, f.Class, f.Via, f.Text)
			}
		}
	})
	return w
}

func TestACrashedRunEndsLikeAnUninterruptedOne(t *testing.T) {
	t.Parallel()
	statuses := map[string]int{}
	simulate(t, false, func(t *testing.T, seed uint64, plan *ags.Plan) {
		calm := audited(t, seed, plan)
		calm.start(false)
		want := calm.finish(func() { checkWorkers(calm) })
		checkRecord(calm, want)
		statuses[want.Status]++

		stormy, dice := audited(t, seed, plan), rand.New(rand.NewPCG(seed, 3))
		stormy.start(false)
		got := stormy.finish(func() {
			// Work that may have acted is rightly asked about again, and may get another answer.
			acting := false
			for _, n := range stormy.engine.working {
				acting = acting || orZero(n.attempt).acting
			}
			if dice.IntN(8) == 0 && !acting {
				stormy.crash(Resume{})
			}
			checkWorkers(stormy)
		})
		checkRecord(stormy, got)
		if diff := gocmp.Diff(want, got, cmpopts.IgnoreTypes(ags.Usage{})); diff != "" {
			t.Errorf("the crashed run differs:\n%s", diff)
		}
		if got.Usage.NodeExecutions != want.Usage.NodeExecutions || got.Usage.CostUSD < want.Usage.CostUSD {
			t.Errorf("the crashed run used %+v, and the other %+v", got.Usage, want.Usage)
		}
	})
	for _, status := range []string{succeeded, partial, failed} {
		if total := statuses[succeeded] + statuses[partial] + statuses[failed]; total > 100 && statuses[status] < total/10 {
			t.Errorf("too few runs ended %s to show much: %v", status, statuses)
		}
	}
}

func TestAHandoverChangesNothing(t *testing.T) {
	t.Parallel()
	simulate(t, true, func(t *testing.T, seed uint64, plan *ags.Plan) {
		calm := newWorld(t, seed, plan)
		calm.start(false)
		want := calm.finish(func() {})

		relayed, dice := audited(t, seed, plan), rand.New(rand.NewPCG(seed, 5))
		relayed.start(false)
		got := relayed.finish(func() {
			if dice.IntN(6) == 0 {
				relayed.handOver()
			}
			checkWorkers(relayed)
		})
		if diff := gocmp.Diff(want, got); diff != "" {
			t.Errorf("the run that was handed over differs:\n%s", diff)
		}
	})
}

func TestRunsHoldTogetherUnderLimitsCrashesCancelsAndForks(t *testing.T) {
	t.Parallel()
	simulate(t, true, func(t *testing.T, seed uint64, plan *ags.Plan) {
		w := audited(t, seed, plan)
		w.chaos = rand.New(rand.NewPCG(seed, 4))
		crashes := 0
		meddle := func() {
			if roll := w.chaos.IntN(200); roll == 0 {
				w.handle(Cancel{})
			} else if roll == 1 {
				w.crash(Resume{Cancel: true})
			} else if roll < 15 && crashes < 5 {
				crashes++
				w.crash(Resume{})
			} else if ids := slices.Sorted(maps.Keys(w.workers)); roll >= 195 && len(ids) > 0 {
				delete(w.workers, ids[0])
				w.handle(Lost{ids[0]})
			} else if roll >= 190 {
				w.handOver()
			}
			checkWorkers(w)
		}
		w.start(false)
		checkRecord(w, w.finish(meddle))
		if w.engine.Resumable() {
			w.crash(Resume{})
			checkRecord(w, w.finish(meddle))
		}

		from := w.chaos.IntN(len(w.facts))
		if cut := slices.IndexFunc(w.facts[from:], func(f journal.Fact) bool { return f.Kind == journal.NodeStarted }); cut >= 0 {
			fork := audited(t, seed, plan)
			fork.facts, fork.now = slices.Clone(w.facts[:from+cut]), w.now
			for i := range fork.facts {
				fork.watch(&fork.facts[i])
			}
			fork.crash(Resume{AsIs: true})
			checkRecord(fork, fork.finish(func() { checkWorkers(fork) }))
		}

		dry := audited(t, seed, plan)
		dry.start(true)
		if !dry.engine.Finished() || dry.engine.lastWork > 0 {
			t.Errorf("a dry run started %d pieces of work, and is %s", dry.engine.lastWork, dry.engine.Status())
		}
	})
}

// checkWorkers holds the work under way to the run's width and its groups.
func checkWorkers(w *world) {
	if limit := w.program.root.document.limits.MaxParallelNodes; len(w.workers) > limit {
		w.t.Errorf("%d nodes work at once, and max_parallel_nodes is %d", len(w.workers), limit)
	}
	type member struct{ group, path string }
	var members []member
	for _, k := range w.workers {
		for n := w.engine.working[k.ID]; n != nil; n = n.scope.owner {
			if group := n.spec.limits.ConcurrencyGroup; group != "" && !n.ended() {
				members = append(members, member{group, n.path()})
			}
		}
	}
	for _, a := range members {
		for _, b := range members {
			if a.group == b.group && !strings.HasPrefix(a.path, b.path) && !strings.HasPrefix(b.path, a.path) {
				w.t.Errorf("%s and %s overlap, and share the group %s", a.path, b.path, a.group)
			}
		}
	}
}

func checkRecord(w *world, record *ags.Record) {
	if diff := gocmp.Diff(record, w.refold().Record()); diff != "" {
		w.t.Errorf("the stored facts give another record:\n%s", diff)
	}
	limits, used := w.program.root.document.limits, record.Usage
	if used.NodeExecutions > int(w.plan.WorstCaseExecutions) && w.engine.epoch == 1 && w.program.Policy().Resume == "" {
		w.t.Errorf("%d executions are more than the plan's worst case of %d", used.NodeExecutions, w.plan.WorstCaseExecutions)
	}
	if used.CostUSD > cmp.Or(limits.MaxCostUSD, used.CostUSD) || used.TotalTokens > cmp.Or(limits.MaxTotalTokens, used.TotalTokens) {
		w.t.Errorf("the run used %+v under the limits %+v", used, limits)
	}
	for records := []*ags.Record{record}; len(records) > 0; records = append(records[1:], records[0].Children...) {
		recordtest.Check(w.t, records[0])
		for _, n := range records[0].Nodes {
			if !slices.Contains([]string{succeeded, failed, skipped, cancelled, blocked}, n.Status) || n.Status == skipped && n.SkipReason == "" {
				w.t.Errorf("%s %s is left %s %q", n.ScopePath, n.NodeID, n.Status, n.SkipReason)
			}
		}
	}
}

// An auditor checks facts against the plan, with books of its own.
type auditor struct {
	*world
	scopes     map[string]*ags.Scope // by path
	nodes      map[string]*audit     // by path and instance
	executions int
	undoing    bool
}

type audit struct {
	status          string
	started, called bool
	attempts        int
	// met holds, for each resolved incoming edge, whether it counts.
	met map[journal.Edge]bool
}

func (a *auditor) forget() {
	a.scopes, a.nodes, a.executions, a.undoing = map[string]*ags.Scope{"": a.plan.Scopes[0]}, map[string]*audit{}, 0, false
}

func (a *auditor) node(f *journal.Fact, id string) *audit {
	key := fmt.Sprint(f.Scope, "/", f.Instance, "/", id)
	if a.nodes[key] == nil {
		a.nodes[key] = &audit{met: map[journal.Edge]bool{}}
	}
	return a.nodes[key]
}

func (a *auditor) see(f *journal.Fact) {
	scope, n := a.scopes[f.Scope], a.node(f, f.Node)
	step := &ags.Step{Node: &ags.Node{}}
	if i := slices.IndexFunc(scope.Steps, func(s *ags.Step) bool { return s.ID == f.Node }); i >= 0 {
		step = scope.Steps[i]
	}
	broken := func(format string, args ...any) { a.t.Errorf(f.Path()+": "+format, args...) }
	switch node := step.Node; f.Kind {
	case journal.RunRestarted:
		a.forget()
	case journal.ScopeOpened:
		if f.Node == "" {
			return
		}
		a.scopes[f.Path()], a.scopes[fmt.Sprintf("%s[%d]", f.Path(), f.Index)] = step.Body, step.Body
		if f.Index >= max(orZero(node.Loop).MaxIterations, orZero(node.Map).MaxItems, 1) {
			broken("it opened body %d", f.Index)
		}
	case journal.EdgeResolved:
		source, edge := a.node(f, f.Edge.From).status, f.Edge
		troubled := source == failed || source == blocked
		if source == "" || edge.Active && (troubled != (edge.Kind == "on_failure") || !troubled && source != succeeded) {
			broken("the edge %+v follows a node that is %q", edge, source)
		}
		a.node(f, edge.To).met[journal.Edge{From: edge.From, Kind: edge.Kind}] = edge.Met
	case journal.NodeCalled:
		a.node(f, f.Text).called, a.undoing = true, a.undoing || f.Via == asCompensation
	case journal.NodeStarted:
		if n.started {
			broken("it started twice")
		}
		if n.started = true; !n.called && f.Node != verdictID && !joined(scope, step, n) {
			broken("it started before its join held")
		}
	case journal.AttemptStarted:
		if n.attempts++; n.attempts > max(orZero(orZero(node.Failure).Retry).MaxAttempts, 1) {
			broken("it made %d attempts", n.attempts)
		}
		if step.Body == nil && f.Node != verdictID && !a.undoing {
			a.executions++
		}
		if limit := a.program.root.document.limits.MaxNodeExecutions; limit > 0 && a.executions > limit {
			broken("this is execution %d of %d", a.executions, limit)
		}
	case journal.NodeEnded:
		n.status = f.Status
	case journal.NodeReset:
		if n.status == succeeded && !a.undoing && f.Node != verdictID {
			broken("it had succeeded, and was reset")
		}
		*n = audit{met: n.met}
	}
}

func joined(scope *ags.Scope, step *ags.Step, n *audit) bool {
	incoming, met := 0, 0
	for _, edge := range scope.Edges {
		if edge.To == step.ID {
			incoming++
			if n.met[journal.Edge{From: edge.From, Kind: edge.Kind}] {
				met++
			}
		}
	}
	needed := map[string]int{"": incoming, "all": incoming, "any": 1, "n_of": step.Node.JoinCount}[step.Node.Join]
	return met >= needed && (incoming > 0 || slices.Contains(scope.Fragment.Entrypoints, step.ID))
}
