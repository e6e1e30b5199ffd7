// Package script stands in for models and people, so that a graph can be tested
// without either. Handlers, criteria, permissions and budgets stay real. The
// format is described in docs/scripts.md.
package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A Script is a [harness.Agent] and a [harness.People]. It has no state of its
// own, so it serves any number of runs, resumed ones included.
type Script struct{ file file }

type file struct {
	Pos     source.Pos           `json:"-"`
	Clock   string               `json:"clock"`
	Tiers   []string             `json:"tiers"`
	Agents  map[string][]attempt `json:"agents"`
	Humans  map[string][]answer  `json:"humans"`
	Judges  map[string][]float64 `json:"judges"`
	Secrets map[string]string    `json:"secrets"`
}

type answer struct {
	Pos     source.Pos     `json:"-"`
	Outcome string         `json:"outcome"`
	Values  map[string]any `json:"values"`
	Note    string         `json:"note"`
	Actor   string         `json:"actor"`
}

var outcomes = []string{"approved", "rejected", "edited", "provided", "timed_out"}

// Load reads a script from a file.
func Load(path string) (*Script, error) {
	data, err := refs.ReadAny(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse reads a script: as JSON if name ends in .json, and else as YAML.
func Parse(name string, data []byte) (*Script, error) {
	s := &Script{}
	if err := source.Decode(name, data, &s.file); err != nil {
		return nil, err
	}
	if s.file.Tiers == nil {
		s.file.Tiers = features.Tiers
	}
	var problems []error
	oneOf := func(pos source.Pos, field, got string, choices []string) {
		if !slices.Contains(choices, got) {
			problems = append(problems, fmt.Errorf("%v: %s must be %s, not %q%s", pos, field, text.List(choices, "or"), got, text.Suggest(got, choices)))
		}
	}
	oneOf(s.file.Pos, "clock", cmp.Or(s.file.Clock, "real"), []string{"real", "simulated"})
	for _, tier := range s.file.Tiers {
		oneOf(s.file.Pos, "a tier", tier, features.Tiers)
	}
	for _, key := range slices.Sorted(maps.Keys(s.file.Agents)) {
		for _, a := range s.file.Agents[key] {
			if a.Fail != "" {
				oneOf(a.Pos, "fail", a.Fail, engine.Classes)
			}
			for _, step := range a.modelCalls() {
				if u := step.Usage; min(step.Seconds, u.CostUSD, float64(u.InputTokens), float64(u.OutputTokens)) < 0 {
					problems = append(problems, fmt.Errorf("%v: seconds and usage cannot be negative", step.Pos))
				}
				if step.Tool == "" && step.Arguments != nil {
					problems = append(problems, fmt.Errorf("%v: arguments need a tool", step.Pos))
				}
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.file.Humans)) {
		for _, a := range s.file.Humans[key] {
			oneOf(a.Pos, "outcome", a.Outcome, outcomes)
		}
	}
	if problems != nil {
		return nil, errors.Join(problems...)
	}
	return s, nil
}

// Apply returns options with the script in place of their agent and people, and
// ahead of their secrets. A scripted answer holds every role, and only the built-in
// tools are present.
func (s *Script) Apply(options harness.Options) harness.Options {
	options.Agent, options.People, options.Roles, options.Tools = s, s, nil, nil
	if s.file.Clock == "simulated" && options.SimulatedClock.IsZero() {
		options.SimulatedClock = time.Now()
	}
	options.Secrets = maps.Clone(options.Secrets)
	if options.Secrets == nil {
		options.Secrets = map[string]string{}
	}
	maps.Copy(options.Secrets, s.file.Secrets)
	return options
}

// Unmatched describes the entries that name no node of a plan, and so are
// probably misspelt.
func (s *Script) Unmatched(plan *ags.Plan) (problems []string) {
	ids := []string{"@graph"}
	for _, scope := range plan.Scopes {
		for _, step := range scope.Steps {
			ids = append(ids, step.ID)
		}
	}
	slices.Sort(ids)
	keys := slices.Concat(slices.Sorted(maps.Keys(s.file.Agents)), slices.Sorted(maps.Keys(s.file.Humans)), slices.Sorted(maps.Keys(s.file.Judges)))
	for _, key := range keys {
		path, _, _ := strings.Cut(key, "/")
		if _, found := slices.BinarySearch(ids, bareID(path)); !found {
			problems = append(problems, fmt.Sprintf("the script's entry %q names no node%s", key, text.Suggest(bareID(path), ids)))
		}
	}
	return problems
}

func bareID(path string) string { return path[strings.LastIndexByte(path, '.')+1:] }

// entries finds a node's entries by its path, or else by its id.
func entries[T any](table map[string][]T, path, suffix string) []T {
	if found, ok := table[path+suffix]; ok {
		return found
	}
	return table[bareID(path)+suffix]
}

// Profile implements [harness.Agent].
func (s *Script) Profile() harness.Profile {
	var profile harness.Profile
	for _, tier := range s.file.Tiers {
		profile.Models = append(profile.Models, harness.Model{
			Tier: tier, Provider: "script", Name: "script", ContextTokens: math.MaxInt, Price: &harness.Price{},
		})
	}
	return profile
}

// Ask implements [harness.People].
func (s *Script) Ask(_ context.Context, q harness.Question) (harness.Answer, error) {
	answers := entries(s.file.Humans, q.Path, "")
	if q.Ordinal < 1 || q.Ordinal > len(answers) {
		return harness.Answer{}, harness.ErrNobody
	}
	a := answers[q.Ordinal-1]
	if a.Actor == "" {
		a.Actor = "script"
	}
	return harness.Answer{Reject: a.Outcome == "rejected", TimedOut: a.Outcome == "timed_out", Values: a.Values, Note: a.Note, Actor: a.Actor}, nil
}

// AnswersAtOnce tells the harness that Ask never waits.
func (s *Script) AnswersAtOnce() {}
