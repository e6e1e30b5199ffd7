package kitcli

import (
	"encoding/xml"
	"fmt"
	"io"
	"path"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// summaries are the names that the standard's repository asks for, each with
// the cases of the standard that it stands for.
var summaries = []struct {
	name  string
	level int
	kinds []string
}{
	{"all-valid-fixtures", 0, []string{"valid"}},
	{"all-invalid-diagnostics", 0, []string{"invalid"}},
	{"rfc8785-digests", 0, []string{"digest"}},
	{"level-1-execution", 1, nil},
	{"level-2-decisions-and-joins", 2, nil},
	{"level-3-loop-map-subgraph", 3, nil},
	{"run-record-schema", 3, []string{"run"}},
}

// writeResult writes the standard's ags.conformance-result.v1.
func writeResult(w io.Writer, r *kit.Report) error {
	passed, failed := []string{}, []string{}
	for _, s := range summaries {
		broken := slices.ContainsFunc(r.Outcomes, func(o *kit.Outcome) bool {
			return o.Result != kit.Passed && o.Basis == kit.Standard && o.Level == s.level && (s.kinds == nil || slices.Contains(s.kinds, o.Kind))
		})
		if broken {
			failed = append(failed, s.name)
		} else if s.level <= r.Earned || s.level <= r.Tested && len(r.NotRun) == 0 {
			passed = append(passed, s.name)
		}
	}
	for _, o := range r.Outcomes {
		if o.Result == kit.Passed {
			passed = append(passed, o.Name)
		} else {
			failed = append(failed, o.Name)
		}
	}
	notes := []string{
		fmt.Sprintf("Declared level: %d. Tested for: %d. Earned: %s.", r.Implementation.Level, r.Tested, r.EarnedText()),
		"fixture_revision is a hash of the cases of ags-conformance.",
	}
	if t := r.Tally(kit.Ruling, -1); t.Passed < t.Total {
		notes = append(notes, fmt.Sprintf("Of the failed cases, %d rest on rulings, and do not count towards a level.", t.Total-t.Passed))
	}
	if len(r.NotRun) > 0 {
		notes = append(notes, "Not run: "+text.Count(len(r.NotRun), "case")+" of the standard.")
	}
	return cli.WriteJSON(w, map[string]any{
		"schema": "ags.conformance-result.v1", "ags_version": "1.0", "maintenance_release": "1.0.1",
		"implementation": r.Implementation.Name, "implementation_version": r.Implementation.Version,
		"level": max(r.Earned, 0), "fixture_revision": r.Revision, "passed": passed, "failed": failed, "notes": notes, "generated_at": r.At,
	})
}

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Time    float64       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// writeJUnit marks as skipped what did not pass and yet does not fail the run,
// so that the file and the exit status agree.
func writeJUnit(w io.Writer, r *kit.Report, rulings bool) error {
	suite := junitSuite{Name: title(r)}
	for _, o := range r.Outcomes {
		c := junitCase{Class: path.Dir(o.Name), Name: path.Base(o.Name), Time: o.Seconds}
		if o.Result != kit.Passed {
			problem := &junitProblem{o.Result + ": " + o.Problems[0], o.Explain(r.Rules)}
			switch {
			case !o.Counts(rulings):
				c.Skipped, suite.Skipped = problem, suite.Skipped+1
			case o.Result == kit.Errored:
				c.Error, suite.Errors = problem, suite.Errors+1
			default:
				c.Failure, suite.Failures = problem, suite.Failures+1
			}
		}
		suite.Cases = append(suite.Cases, c)
	}
	for _, stale := range r.Stale {
		suite.Cases = append(suite.Cases, junitCase{Class: "known-failing", Name: stale, Failure: &junitProblem{Message: "the entry is stale"}})
		suite.Failures++
	}
	suite.Tests = len(suite.Cases)
	data, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   junitSuite
	}{Suite: suite}, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	}
	return err
}
