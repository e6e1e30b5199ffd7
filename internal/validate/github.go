package validate

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

var (
	githubLevels    = map[string]string{diag.Error: "error", diag.Warning: "warning", diag.Info: "notice"}
	messageEscaper  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	propertyEscaper = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// githubFormat writes the workflow commands that GitHub Actions shows as annotations.
type githubFormat struct {
	*Options
	summary
}

func (g *githubFormat) add(r result) {
	g.count(r)
	path := filepath.ToSlash(r.place())
	for _, f := range r.Findings {
		place := fmt.Sprintf("file=%s,line=%d,endLine=%d", propertyEscaper.Replace(text.Safe(path)), f.Line, f.EndLine)
		if f.Line == f.EndLine { // GitHub takes columns only within one line
			place += fmt.Sprintf(",col=%d,endColumn=%d", f.Column, f.EndColumn)
		}
		// The job's log shows nothing but the message, so that has the place too.
		f.File = path
		fmt.Fprintf(g.Stdout, "::%s %s,title=%s::%s\n", githubLevels[f.Severity], place, f.Code, messageEscaper.Replace(f.String()))
	}
}

func (g *githubFormat) finish(errs []error) error {
	for _, err := range errs {
		fmt.Fprintf(g.Stdout, "::error title=ags-validate::%s\n", messageEscaper.Replace(text.Safe(err.Error())))
	}
	g.print(g.Stdout)
	return nil
}
