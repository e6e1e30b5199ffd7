package validate

import (
	"net/url"
	"path/filepath"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/explain"
	"github.com/agenticgraph/agentic-graph/internal/version"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

var sarifLevels = map[string]string{diag.Error: "error", diag.Warning: "warning", diag.Info: "note"}

type object = map[string]any

// sarifFormat writes one SARIF 2.1.0 log, with one run.
type sarifFormat struct {
	*Options
	rules, results []object
	ruleIndex      map[string]int
}

func newSARIF(o *Options) format {
	return &sarifFormat{o, []object{}, []object{}, map[string]int{}}
}

func (s *sarifFormat) add(r result) {
	artifact := object{"uri": uri(r.place())}
	for _, f := range r.Findings {
		s.results = append(s.results, object{
			"ruleId": f.Code, "ruleIndex": s.rule(f.Code), "level": sarifLevels[f.Severity], "message": sarifText(f.Message),
			"locations":  []object{{"physicalLocation": object{"artifactLocation": artifact, "region": region(f)}}},
			"properties": object{"pointer": f.Pointer},
		})
	}
}

func region(f ags.Finding) object {
	return object{"startLine": f.Line, "startColumn": f.Column, "endLine": f.EndLine, "endColumn": f.EndColumn}
}

// rule returns the index of a code's rule, which it adds at its first use.
func (s *sarifFormat) rule(id string) int {
	if _, added := s.ruleIndex[id]; !added {
		code, _ := diag.Lookup(id)
		s.ruleIndex[id] = len(s.rules)
		s.rules = append(s.rules, object{
			"id": id, "defaultConfiguration": object{"level": sarifLevels[code.Severity]},
			"shortDescription": sarifText(code.Meaning),
			"fullDescription":  sarifText(strings.Join(strings.Fields(explain.Of(id).Text), " ")),
			"help":             sarifText(explain.Page(code)),
		})
	}
	return s.ruleIndex[id]
}

func (s *sarifFormat) finish(errs []error) error {
	notifications := []object{}
	for _, err := range errs {
		notifications = append(notifications, object{"level": "error", "message": sarifText(err.Error())})
	}
	return s.printJSON(object{"$schema": sarifSchema, "version": "2.1.0", "runs": []object{{
		"tool":             object{"driver": object{"name": "ags-validate", "version": version.String(), "rules": s.rules}},
		"invocations":      []object{{"executionSuccessful": len(errs) == 0, "toolExecutionNotifications": notifications}},
		"columnKind":       "unicodeCodePoints",
		"newlineSequences": []string{"\r\n", "\n", "\r"},
		"results":          s.results,
	}}})
}

// In a SARIF message, braces make a placeholder and [text](target) makes a link.
var sarifEscaper = strings.NewReplacer("{", "{{", "}", "}}", "](", "] (")

func sarifText(s string) object { return object{"text": sarifEscaper.Replace(s)} }

// uri returns a relative reference for a relative path, and otherwise a file URI.
func uri(path string) string {
	u := url.URL{Path: filepath.ToSlash(path)}
	if filepath.IsAbs(path) {
		u.Scheme, u.Path = "file", "/"+strings.TrimPrefix(u.Path, "/")
	}
	return u.String()
}
