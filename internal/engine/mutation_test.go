package engine

import (
	"encoding/json"
	"errors"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/conformance"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

var mutants = flag.Uint64("mutants", 500, "how many mutated graphs to try")

// writtenGraphs returns our examples and the graphs of the kit's run cases.
func writtenGraphs(t *testing.T) (graphs []map[string]any) {
	add := func(name string, data []byte) {
		var graph map[string]any
		if source.Decode(name, data, &graph) == nil {
			graphs = append(graphs, graph)
		}
	}
	paths, _ := filepath.Glob("../../examples/*.agraph.yaml")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		add(path, data)
	}
	k, problems := kit.LoadChecked(conformance.Files())
	for _, c := range k.Cases {
		if c.Kind == "run" {
			steps, err := c.Steps()
			if problems = append(problems, err); err == nil {
				add(steps[0].Request.Graph, []byte(steps[0].Files[steps[0].Request.Graph]))
			}
		}
	}
	if err := errors.Join(problems...); err != nil {
		t.Fatal(err)
	}
	return graphs
}

// A site is an object in a graph. Objects of the same kind can trade members.
type site struct {
	kind    string
	members map[string]any
}

func sitesIn(v any, kind string) (sites []site) {
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			sites = append(sites, sitesIn(item, kind)...)
		}
	case map[string]any:
		sites = append(sites, site{kind, v})
		for _, key := range slices.Sorted(maps.Keys(v)) {
			inner := key
			if slices.Contains([]string{"nodes", "inputs", "outputs", "params"}, kind) {
				inner = "one of " + kind
			}
			sites = append(sites, sitesIn(v[key], inner)...)
		}
	}
	return sites
}

func mutate(random *rand.Rand, s site, donor site) {
	from := []site{s, donor, donor, donor}[random.IntN(4)]
	keys := slices.Sorted(maps.Keys(from.members))
	if len(keys) == 0 {
		return
	}
	key := keys[random.IntN(len(keys))]
	_, isNumber := from.members[key].(float64)
	switch roll := random.IntN(8); {
	case isNumber && roll < 4:
		s.members[key] = []float64{0, 1, 1e-300, 1e300}[roll]
	case roll == 7:
		delete(s.members, key)
	default:
		s.members[key], _ = value.Normalize(from.members[key])
	}
}

func TestAGraphThatValidatesNeverBreaksTheEngine(t *testing.T) {
	t.Parallel()
	graphs, donors, ran := writtenGraphs(t), map[string][]site{}, uint64(0)
	for _, graph := range graphs {
		for _, s := range sitesIn(graph, "") {
			donors[s.kind] = append(donors[s.kind], s)
		}
	}
	for seed := range *mutants {
		random := rand.New(rand.NewPCG(seed, 6))
		graph, _ := value.Normalize(graphs[random.IntN(len(graphs))])
		sites := sitesIn(graph, "")
		for range 1 + random.IntN(4) {
			s := sites[random.IntN(len(sites))]
			mutate(random, s, donors[s.kind][random.IntN(len(donors[s.kind]))])
		}
		data, _ := json.Marshal(graph)
		if runIfValid(t, seed, data) {
			ran++
		}
	}
	if ran < *mutants/4 {
		t.Errorf("only %d of %d mutants ran", ran, *mutants)
	}
}

// runIfValid takes a graph through a dry run, and a run with crashes. One that goes on for long is cancelled.
func runIfValid(t *testing.T, seed uint64, graph []byte) (ran bool) {
	finished := false
	defer func() {
		if ran && (!finished || t.Failed()) {
			t.Errorf("seed %d, with the graph %s", seed, graph)
		}
	}()
	doc, err := ags.Parse("g.json", graph)
	if err != nil {
		return false
	}
	plan, err := doc.Plan()
	if err != nil {
		return false
	}
	program, err := Compile(plan, func(*ags.Document, string) (map[string]any, error) { return nil, os.ErrNotExist })
	if err != nil {
		return false
	}
	ran = true
	for _, dry := range []bool{true, false} {
		w := newWorld(t, seed, plan)
		w.chaos = rand.New(rand.NewPCG(seed, 7))
		w.leaveRoom(200)
		run := journal.Run{ID: "r", Harness: ags.HarnessInfo{Name: "n", ConformanceLevel: 3}, DryRun: dry}
		w.announced = w.engine.Needs(run, false).Commands
		w.handle(Start{Run: run, Params: placeholders(program.root.params)})
		steps := 0
		record := w.finish(func() {
			if steps++; steps == 200 {
				w.handle(Cancel{})
			} else if steps < 200 && w.chaos.IntN(20) == 0 && w.program.Policy().Resume != "restart" {
				w.crash(Resume{})
			}
		})
		if _, err := json.Marshal(record); err != nil || w.refold().Status() != record.Status {
			t.Errorf("the run is %s, its facts say %s, and writing its record gives %v", record.Status, w.refold().Status(), err)
		}
	}
	finished = true
	if t.Failed() {
		t.FailNow()
	}
	return true
}
