// Package structure is validation layer 1. The graph schema gives the verdict,
// and this package explains each failure in the author's terms.
package structure

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

type explainer struct {
	Result
	file     *source.File
	lenient  bool // unknown fields are only warnings
	unknown  int  // how many of them have been met
	tooMany  bool // only a sample of the failures is explained
	reported map[reportKey]bool
	// meant holds the pointers of fields that are there after all, misspelt or
	// misplaced, and faulty those of values that have been reported.
	meant, faulty map[string]bool
}

type reportKey struct {
	at    *source.Node
	about string
}

// A Result is what the later layers need to know of this one.
type Result struct {
	Problems []diag.Problem
	// Damaged holds the JSON Pointers of the parts that errors make unreliable.
	Damaged []string
	// Known is the file without the fields that mean nothing.
	Known *source.File
}

// Check checks a document against the schema.
func Check(file *source.File) Result {
	e := &explainer{
		file: file, lenient: file.Root.Get("policy", "on_unknown_field").Str() == "warn",
		reported: map[reportKey]bool{}, meant: map[string]bool{}, faulty: map[string]bool{},
	}
	if e.foreign() {
		return Result{Problems: e.Problems, Damaged: []string{"/"}, Known: file}
	}
	w := walker{lenient: e.lenient, passed: knownLooks.Get().(looks)}
	defer knownLooks.Put(w.passed)
	e.Known = file.WithRoot(w.walk(allRules()[schemaTree()], source.Member{Value: file.Root}))
	if e.tooMany = w.tally.Full(); e.tooMany {
		e.explain(w.failures[:min(len(w.failures), diag.Sample)])
		return Result{Problems: diag.TooMany(e.Problems), Damaged: []string{"/"}, Known: file}
	}
	e.explain(w.failures)
	return e.Result
}

func (e *explainer) explain(failures []failure) {
	slices.SortFunc(failures, func(a, b failure) int {
		return cmp.Or(stage(a)-stage(b), a.Value.Offset-b.Value.Offset,
			strings.Compare(a.pointer, b.pointer), strings.Compare(a.location, b.location), strings.Compare(a.keyword, b.keyword))
	})
	for _, f := range failures {
		switch f.keyword {
		case "additionalProperties":
			e.unknownFields(f)
		case "false":
			e.forbidden(f)
		case "required", "anyOf":
			e.missing(f)
		default:
			e.wrongValue(f)
		}
	}
}

// stage puts causes before what may only follow from them.
func stage(f failure) int {
	return slices.Index([]string{"additionalProperties", "false", "required", "anyOf"}, f.keyword)
}

var versionForm = regexp.MustCompile(`^[0-9]+\.[0-9]+$`)

// foreign reports a document that the schema of AGS 1.0 has nothing to say about.
func (e *explainer) foreign() bool {
	root := e.file.Root
	version := root.Get("ags_version")
	switch {
	case root.Kind != source.Object:
		e.report("AG001", root, "", "", `a graph is a mapping with fields such as "ags_version" and "nodes", but this is %s`, root.Describe())
	case version == nil && root.Get("nodes") == nil && root.Get("kind").Str() != "AgenticGraph":
		e.report("AG001", root, "", "", `this is not an agentic graph: it has no "ags_version", "kind: AgenticGraph" or "nodes"`)
	case version == nil || version.Kind != source.String && version.Kind != source.Number || version.Text == "1.0":
		return false
	case versionForm.MatchString(version.Text):
		e.report("AG002", version, "/ags_version", "", `AGS %s is not supported; this implementation reads "1.0"`, version.Text)
	default:
		e.report("AG002", version, "/ags_version", "", `"ags_version" is the MAJOR.MINOR of the standard, "1.0", but it is %s`, version.Describe())
	}
	return true
}

// report records a problem, once however many aliases lead to it.
func (e *explainer) report(code string, at *source.Node, pointer, about, format string, args ...any) {
	if key := (reportKey{at, code + about}); !e.reported[key] {
		e.reported[key] = true
		p := diag.New(code, fmt.Sprintf(format, args...), pointer, e.file.Label(at))
		if code == "AG003" && e.lenient {
			p.Severity = diag.Warning
		}
		e.Problems = append(e.Problems, p)
	}
}

func parent(pointer string) string { return pointer[:max(0, strings.LastIndexByte(pointer, '/'))] }

// entryNouns name an entry or an item of the fields that hold several.
var entryNouns = map[string]string{
	"nodes": "node", "inputs": "input", "outputs": "output", "params": "param", "subgraphs": "fragment",
	"edges": "edge", "criteria": "criterion", "branches": "branch", "human": "checkpoint", "fallback": "fallback step",
	"tools": "tool", "authors": "author", "attachments": "attachment", "secrets": "secret",
}

// subject names the value at a pointer: `node "build"`, `this edge`, `"tier"`.
func (e *explainer) subject(pointer string) string {
	if pointer == "" {
		return "the graph"
	}
	m, _ := e.file.Root.Find(pointer)
	owner, _ := e.file.Root.Find(parent(pointer))
	noun := entryNouns[owner.Key.Str()]
	if above, _ := e.file.Root.Find(parent(parent(pointer))); owner.Key != nil && entryNouns[above.Key.Str()] != "" {
		noun = "" // the owner is itself an entry, which happens to be called "inputs" or the like
	}
	switch {
	case m.Key == nil && noun != "" && m.Value.Kind == source.Object:
		return "this " + noun
	case m.Key == nil:
		return fmt.Sprintf("an item of %q", owner.Key.Str())
	case noun != "":
		return fmt.Sprintf("%s %q", noun, text.Clip(m.Key.Text, 70))
	}
	return fmt.Sprintf("%q", text.Clip(m.Key.Text, 70))
}
