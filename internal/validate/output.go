package validate

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/report"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A format prints results, which it is given in order.
type format interface {
	add(result)
	finish() error
}

var formats = map[string]func(*Options) format{
	"text": func(o *Options) format { return &textFormat{Options: o, total: tally{}} },
	"json": func(o *Options) format { return &jsonFormat{Options: o, files: []result{}} },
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

type textFormat struct {
	*Options
	total         tally
	files, failed int
}

func (t *textFormat) add(r result) {
	own := tally{}
	for _, f := range r.Findings {
		own[f.Severity]++
		t.total[f.Severity]++
	}
	t.files++
	if !r.Valid {
		t.failed++
	}
	if !t.Quiet {
		report.Findings(t.Stdout, r.source, r.Findings)
	} else if !r.Valid {
		fmt.Fprintf(t.Stdout, "%s: %s\n", text.Line(r.Path), own)
	}
}

func (t *textFormat) finish() error {
	switch {
	case t.failed > 0:
		fmt.Fprintf(t.Stdout, "%d of %s failed: %s\n", t.failed, text.Count(t.files, "file"), t.total)
	case t.files > 0:
		fmt.Fprintf(t.Stdout, "%s valid: %s\n", text.Count(t.files, "file"), t.total)
	}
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

func (j *jsonFormat) finish() error {
	encoder := json.NewEncoder(j.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(map[string][]result{"files": j.files})
}
