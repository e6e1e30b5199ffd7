package validate

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/report"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A format prints results, which it is given in order.
type format interface {
	add(result)
	// finish is given the errors of the paths that could not be read.
	finish([]error) error
}

var formats = map[string]func(*Options) format{
	"text":   func(o *Options) format { return &textFormat{Options: o} },
	"json":   func(o *Options) format { return &jsonFormat{Options: o, files: []result{}} },
	"sarif":  newSARIF,
	"github": func(o *Options) format { return &githubFormat{Options: o} },
}

// A tally counts findings by severity.
type tally map[string]int

func (t tally) String() string {
	var parts []string
	for _, kind := range [][2]string{{diag.Error, "error"}, {diag.Warning, "warning"}, {diag.Info, "lint"}} {
		if t[kind[0]] > 0 {
			parts = append(parts, text.Count(t[kind[0]], kind[1]))
		}
	}
	if parts == nil {
		return "no findings"
	}
	return strings.Join(parts, ", ")
}

// A summary counts the results so far.
type summary struct {
	total         tally
	files, failed int
}

// count adds a result, and returns its own tally.
func (s *summary) count(r result) tally {
	if s.files++; s.total == nil {
		s.total = tally{}
	}
	if !r.Valid {
		s.failed++
	}
	own := tally{}
	for _, f := range r.Findings {
		own[f.Severity]++
		s.total[f.Severity]++
	}
	return own
}

func (s *summary) print(w io.Writer) {
	switch {
	case s.failed > 0:
		fmt.Fprintf(w, "%d of %s failed: %s\n", s.failed, text.Count(s.files, "file"), s.total)
	case s.files > 0:
		fmt.Fprintf(w, "%s valid: %s\n", text.Count(s.files, "file"), s.total)
	}
}

type textFormat struct {
	*Options
	summary
}

func (t *textFormat) add(r result) {
	if own := t.count(r); !t.Quiet {
		report.Findings(t.Stdout, r.source, r.Findings)
	} else if !r.Valid {
		fmt.Fprintf(t.Stdout, "%s: %s\n", text.Line(r.Path), own)
	}
}

func (t *textFormat) finish([]error) error {
	t.print(t.Stdout)
	return nil
}

type jsonFormat struct {
	*Options
	files []result
}

func (j *jsonFormat) add(r result) {
	r.source = nil
	for i := range r.Findings {
		r.Findings[i].File = "" // it is the path
	}
	j.files = append(j.files, r)
}

func (j *jsonFormat) finish([]error) error { return j.printJSON(map[string][]result{"files": j.files}) }

func (o *Options) printJSON(v any) error {
	encoder := json.NewEncoder(o.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}
