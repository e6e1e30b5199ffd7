package engine

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

var testHost = Host{
	Models:  []Model{{Tier: "frontier", Name: "m", Price: &Price{Input: 10, Output: 20}}},
	HasTool: always, HasSecret: always, HasChecker: always, HasChannel: always, Grants: always,
	Isolation: func(string, string) error { return nil }, MCPServer: func(string) error { return nil },
	Handler: func(*Handler, ags.Requirements) error { return nil }, Skill: func(string) string { return "" },
	Env: func(string) (string, bool) { return "", false },
}

// A world drives an engine with no I/O. How a piece of work turns out, and which
// ends first, depend on the seed and the work alone, so they survive a crash.
type world struct {
	t       testing.TB
	seed    uint64
	plan    *ags.Plan
	program *Program
	engine  *Engine
	now     time.Time
	facts   []journal.Fact
	workers map[int]*worker
	// chaos, if set, picks what happens next, and lets time pass.
	chaos *rand.Rand
	// announced holds the commands for which the process asked leave.
	announced []string
	// watch sees each fact once it is stored.
	watch func(*journal.Fact)
}

// A worker sends its events one at a time, each after the reply to the last.
type worker struct {
	Work
	script  []Event
	waiting bool
}

func newWorld(t testing.TB, seed uint64, plan *ags.Plan) *world {
	program, err := Compile(plan, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &world{
		t: t, seed: seed, plan: plan, program: program, engine: New(program, testHost, nil),
		now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), workers: map[int]*worker{}, watch: func(*journal.Fact) {},
	}
}

func (w *world) start(dry bool) {
	run := journal.Run{ID: "r", Harness: ags.HarnessInfo{Name: "n", ConformanceLevel: 3}, DryRun: dry}
	w.announced = w.engine.Needs(run, false).Commands
	w.handle(Start{Run: run})
}

func (w *world) dice(about ...any) generator {
	h := fnv.New64a()
	fmt.Fprintln(h, about...)
	return generator{Rand: rand.New(rand.NewPCG(w.seed, h.Sum64()))}
}

func (w *world) handle(event Event) {
	w.engine.Handle(w.now, event)
	for w.engine.HasEffects() || w.engine.CanDispatch() {
		w.engine.Handle(w.now, Dispatch{})
		effects := w.engine.Take()
		for i := range effects.Facts {
			w.watch(&effects.Facts[i])
		}
		w.facts = append(w.facts, effects.Facts...)
		for _, work := range effects.Start {
			w.workers[work.ID] = &worker{Work: work, script: w.scriptFor(work)}
			if work.Kind == CheckWork && work.Criterion.Kind == "command" && !slices.ContainsFunc(w.announced, func(c string) bool { return strings.HasSuffix(c, work.Criterion.Run) }) {
				w.t.Errorf("%s runs %q without leave", work.Path, work.Criterion.Run)
			}
		}
		for _, id := range effects.Cancel {
			delete(w.workers, id)
		}
		for _, reply := range effects.Replies {
			if worker := w.workers[reply.Work]; worker != nil {
				worker.take(reply)
			}
		}
	}
}

func (k *worker) take(reply Reply) {
	k.waiting = false
	if reply.Pause {
		k.script = []Event{Done{Work: k.ID, Paused: true, Transcript: "so far"}}
	} else if settle, ok := k.script[0].(Settle); ok && reply.OutputTokens < settle.Call.OutputTokens {
		settle.Call.OutputTokens, settle.Call.CutOff = reply.OutputTokens, true
		k.script[0] = settle
	}
}

func (k *Work) identity() string {
	return fmt.Sprint(k.Path, k.Attempt, k.Kind, orZero(k.Criterion).ID, k.Sample)
}

func (w *world) scriptFor(work Work) (script []Event) {
	d, done := w.dice(work.identity()), Done{Work: work.ID}
	if work.Kind != CheckWork && work.Kind != MergeWork && work.Transcript == "" {
		script = []Event{
			Reserve{work.ID, ModelCall{InputTokens: 100, OutputTokens: 100}},
			Settle{work.ID, ModelCall{InputTokens: 80, OutputTokens: 50}},
		}
	}
	done.Passed = !d.one(4)
	done.Outputs = map[string]any{"v": float64(d.IntN(3)), "decision": d.of("yes", "yes", "what"), "score": 0.6 + 0.4*d.Float64()}
	for _, out := range work.Node.Outputs {
		if done.Outputs[out.Name] == nil {
			maps.Copy(done.Outputs, placeholders([]journal.Field{{Name: out.Name, Type: out.Type, Required: true}}))
		}
	}
	if d.one(6) {
		done.Class, done.Error = d.of("transient", timeout, toolError), "it went wrong"
	} else if d.one(12) {
		delete(done.Outputs, "v")
	}
	if work.Kind == AgentWork && d.one(2) {
		script = append(script, CallTool{Work: work.ID, Summary: "write", Digest: "d", Mutating: true})
	}
	return append(script, done)
}

// step makes one thing happen, or reports that nothing can.
func (w *world) step() bool {
	moves := map[uint64]func(){}
	for _, k := range w.workers {
		if !k.waiting {
			moves[w.dice("turn", k.identity()).Uint64()] = func() {
				event := k.script[0]
				if k.script, k.waiting = k.script[1:], true; len(k.script) == 0 {
					delete(w.workers, k.ID)
				}
				w.handle(event)
			}
		}
	}
	for _, q := range w.engine.Questions() {
		about := fmt.Sprint(q.Path, q.Stage, q.Ordinal)
		moves[w.dice("turn", about).Uint64()] = func() {
			d := w.dice(about)
			answer := journal.Answer{Question: q.ID, Reject: d.one(5), TimedOut: d.one(10) && q.OnTimeout != "hold", At: w.now}
			answer.Values = placeholders(q.Fields)
			w.handle(Answered{answer})
		}
	}
	order := slices.Sorted(maps.Keys(moves))
	switch wake := w.engine.NextWake(); {
	case len(moves) > 0 && w.chaos == nil:
		moves[order[0]]()
	case len(moves) > 0 && w.chaos.IntN(4) > 0:
		moves[order[w.chaos.IntN(len(order))]]()
	case len(moves) > 0:
		w.now = w.now.Add(time.Duration(w.chaos.IntN(2000)) * time.Millisecond)
		w.handle(Tick{})
	case w.engine.Busy() && !wake.IsZero():
		if wake.After(w.now) {
			w.now = wake
		}
		w.handle(Tick{})
	default:
		return false
	}
	return true
}

// refold returns the engine that a new process would make of the stored facts.
func (w *world) refold() *Engine {
	var facts []journal.Fact
	data, err := json.Marshal(w.facts)
	if err == nil {
		err = json.Unmarshal(data, &facts)
	}
	if err != nil {
		w.t.Fatal(err)
	}
	return New(w.program, testHost, facts)
}

// crash loses all that is not in the journal.
func (w *world) crash(resume Resume) {
	w.engine, w.workers = New(w.program, testHost, w.facts), map[int]*worker{}
	resume.Run = w.engine.Settings()
	w.announced = w.engine.Needs(resume.Run, resume.Cancel).Commands
	w.handle(resume)
}

// handOver replaces the engine, while the workers go on.
func (w *world) handOver() {
	var handover Handover
	data, err := json.Marshal(w.engine.Handover())
	if err == nil {
		err = json.Unmarshal(data, &handover)
	}
	if err != nil {
		w.t.Fatal(err)
	}
	w.engine = New(w.program, w.program.Survey(testHost, "").Host(), w.facts)
	stored := len(w.facts)
	if w.handle(handover); len(w.facts) > stored && w.chaos == nil {
		w.t.Errorf("a handover recorded %+v", w.facts[stored:])
	}
}

// finish runs to the end, calling between before each step.
func (w *world) finish(between func()) *ags.Record {
	for steps := 0; !w.engine.Finished(); steps++ {
		if between(); w.engine.Finished() {
			break
		}
		if !w.step() || steps > 100_000 {
			w.t.Fatalf("the run does not end, after %d steps", steps)
		}
	}
	if len(w.workers) > 0 || len(w.engine.Questions()) > 0 {
		w.t.Errorf("the run ended with %d workers and %d questions left", len(w.workers), len(w.engine.Questions()))
	}
	return w.engine.Record()
}
