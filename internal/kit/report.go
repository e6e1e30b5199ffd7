package kit

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// ReportFormat names the form in which a [Report] is saved.
const ReportFormat = "agentic-graph.conformance-report.v1"

// A Report is all that one run of the kit found. Every other output is drawn from it.
type Report struct {
	Format         string    `json:"format"`
	Implementation Hello     `json:"implementation"`
	Revision       string    `json:"revision"`
	At             time.Time `json:"at"`
	// Tested is the level that was tested for, and Earned the highest one whose
	// cases of the standard were all run and passed, or -1.
	Tested   int        `json:"tested_level"`
	Earned   int        `json:"earned_level"`
	Outcomes []*Outcome `json:"outcomes"`
	// NotRun names the cases of the standard, up to that level, that were left out.
	NotRun []string `json:"not_run,omitempty"`
	Stale  []string `json:"stale,omitempty"`
	// Rules holds the rules of the cases that did not pass.
	Rules map[string]*Rule `json:"rules"`
}

// NewReport sums up the outcomes of a session.
func (k *Kit) NewReport(s *Session, outcomes []*Outcome, known KnownFailures) *Report {
	r := &Report{
		Format: ReportFormat, Implementation: s.Hello, Revision: k.Revision, At: time.Now().UTC().Truncate(time.Second),
		Tested: s.Level, Earned: s.Level, Outcomes: outcomes, Stale: known.Unmatched(k), Rules: map[string]*Rule{},
	}
	run := map[string]bool{}
	for _, o := range outcomes {
		run[o.Name] = true
		if stale := known.Mark(o); stale != "" {
			r.Stale = append(r.Stale, stale)
		}
		if o.Result == Passed {
			continue
		}
		for _, id := range o.Rules {
			r.Rules[id] = k.Rules[id]
		}
		if o.Basis == Standard {
			r.Earned = min(r.Earned, o.Level-1)
		}
	}
	for _, c := range k.Cases {
		if c.Basis == Standard && s.Applies(c) && !run[c.Name] {
			r.NotRun, r.Earned = append(r.NotRun, c.Name), min(r.Earned, c.Level-1)
		}
	}
	return r
}

// Counts reports whether an outcome fails the run. Those of rulings do so only
// if that is asked for.
func (o *Outcome) Counts(rulings bool) bool {
	return o.Result != Passed && o.Known == "" && (rulings || o.Basis == Standard)
}

// OK reports whether nothing fails the run.
func (r *Report) OK(rulings bool) bool {
	return len(r.Stale) == 0 && !slices.ContainsFunc(r.Outcomes, func(o *Outcome) bool { return o.Counts(rulings) })
}

// Explain gives an outcome's problems, and the rules that its case rests on.
func (o *Outcome) Explain(rules map[string]*Rule) string {
	lines := slices.Clone(o.Problems)
	for _, id := range o.Rules {
		if r := rules[id]; r != nil && o.Result == Failed {
			lines = append(lines, fmt.Sprintf("%s (%s, %s): %s", id, r.Strength, r.Source(), r.Text))
		}
	}
	if log := strings.TrimSpace(o.Log); log != "" {
		lines = append(lines, "its log:", log)
	}
	return strings.Join(lines, "\n")
}

// A Tally counts outcomes by result.
type Tally struct{ Passed, Failed, Errored, Unsupported, Total int }

// Add counts one more.
func (t *Tally) Add(o *Outcome) {
	t.Total++
	switch o.Result {
	case Passed:
		t.Passed++
	case Failed:
		t.Failed++
	case Unsupported:
		t.Unsupported++
	default:
		t.Errored++
	}
}

// Tally counts the outcomes of one basis, at a level or, if that is negative, at all.
func (r *Report) Tally(basis string, level int) (t Tally) {
	for _, o := range r.Outcomes {
		if o.Basis == basis && (level < 0 || o.Level == level) {
			t.Add(o)
		}
	}
	return t
}

// EarnedText is the level earned, in words.
func (r *Report) EarnedText() string {
	if r.Earned < 0 {
		return "none"
	}
	return fmt.Sprint(r.Earned)
}
