package draw

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed page.js
	pageJS string

	page = sync.OnceValue(func() *template.Template {
		funcs := template.FuncMap{"line": text.Line, "safe": text.Safe, "endsWith": strings.HasSuffix}
		return template.Must(template.New("page").Funcs(funcs).Parse(pageHTML))
	})
)

// An entry is a node's part of the page.
type entry struct {
	Path, Type, Title string
	Rows              []row
	Wants             []Want
}

// WriteHTML writes a page that loads nothing, and may run only its own script.
func (r *Review) WriteHTML(w io.Writer) error {
	var picture strings.Builder
	if err := Layout(r, Full).WriteSVG(&picture); err != nil {
		return err
	}
	// A browser hashes these after it has made their line ends plain.
	style, script := strings.ReplaceAll(CSS+pageCSS, "\r", ""), strings.ReplaceAll(pageJS, "\r", "")
	out := newPen(w)
	err := page().Execute(out, map[string]any{
		"Review": r, "Summary": r.summary(), "Groups": r.askGroups(), "Entries": r.Scopes[0].entries(nil),
		"Picture": template.HTML(picture.String()), "Style": template.CSS(style), "Script": template.JS(script),
		"Policy": fmt.Sprintf("default-src 'none'; style-src %s; script-src %s", hashSource(style), hashSource(script)),
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

func hashSource(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// entries appends each node once, with a body after its first container.
func (s *Scope) entries(all []entry) []entry {
	incoming := s.incoming()
	for i, n := range s.Nodes {
		all = append(all, entry{n.path, n.Type, n.Title, n.details(incoming[i]), n.Wants})
		if n.body != nil && n.body.path == n.path {
			all = n.body.entries(all)
		}
	}
	return all
}

func (n *Node) details(incoming []link) []row {
	spec, needs := n.Node, orZero(n.Node.Requirements)
	rows := []row{
		rowOf("Purpose", spec.Description),
		rowOf("Model", n.route()),
		rowOf("Traits", append([]string{n.bounds()}, n.traits()...)...),
		rowOf("Cost", strings.Join(n.costs(), ", ")),
		rowOf("Worst case", executions(n.WorstCaseExecutions)),
		rowOf("After", n.after(incoming)),
		rowOf("Called as", calledAs(incoming)),
		rowOf("Only if", spec.When),
		rowOf("Over", orZero(spec.Map).Over),
		rowOf("Condition", loopCondition(orZero(spec.Loop))),
		rowOf("Question", orZero(spec.Gate).Prompt, orZero(spec.Decision).Question),
		rowOf("Branches", each(orZero(spec.Decision).Branches, func(b ags.Branch) string { return described(b.Label, b.Description, b.When) })...),
		rowOf("Inputs", each(spec.Inputs, func(in ags.Input) string { return described(in.Name, in.Type, in.From) })...),
		rowOf("Outputs", each(spec.Outputs, func(out ags.Output) string { return described(out.Name, out.Type) })...),
		rowOf("Criteria", each(orZero(spec.Success).Criteria, func(c ags.Criterion) string { return described(c.ID, c.Kind, c.Description) })...),
		rowOf("Checkpoints", each(spec.Human, func(c ags.Checkpoint) string { return described(c.At, c.Mode, c.Prompt) })...),
		rowOf("Tools", strings.Join(each(needs.Tools, func(t ags.Tool) string { return t.Name }), ", ")),
		rowOf("Permissions", needs.Permissions...),
		rowOf("Instructions", spec.Instructions),
	}
	if handler, _ := engine.HandlerOf(spec); handler != nil && handler.Kind == "javascript" {
		rows = append(rows, rowOf("JavaScript", handler.Text))
	}
	for i := range rows {
		rows[i].Values = filled(rows[i].Values...)
	}
	return slices.DeleteFunc(rows, func(r row) bool { return len(r.Values) == 0 })
}

func loopCondition(loop ags.Loop) string {
	if loop.Condition == "" {
		return ""
	}
	return loop.Mode + " " + loop.Condition
}

func described(name string, parts ...string) string {
	return strings.Join(filled(name, strings.Join(filled(parts...), " · ")), ": ")
}

// filled trims texts, and drops those that are empty.
func filled(texts ...string) []string {
	return slices.DeleteFunc(each(texts, strings.TrimSpace), func(s string) bool { return s == "" })
}

func each[T any](items []T, describe func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = describe(item)
	}
	return texts
}
