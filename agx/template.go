package agx

import (
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
)

const holeOpen, holeClose = "${{", "}}"

// A Template is text with ${{ expression }} holes, parsed and checked.
type Template struct {
	texts []string // the text before each hole, and after the last
	holes []*node
}

// ParseTemplate reads a template, and checks each hole as [Parse] would.
//
// A hole ends at the first }} outside a quoted string, so ${{ '${{' }} writes
// a literal ${{. An empty hole writes nothing, and a ${{ that is never closed
// is text.
func ParseTemplate(src string) (*Template, error) {
	t := &Template{}
	for at := 0; ; {
		hole, found := findHole(src, at)
		if !found {
			t.texts = append(t.texts, src[at:])
			return t, nil
		}
		root := &node{kind: literalNode, span: hole, value: ""}
		start := hole.Start + len(holeOpen)
		if inner := src[start : hole.End-len(holeClose)]; strings.TrimSpace(inner) != "" {
			var err *Error
			if root, err = parse(inner, start); err != nil {
				return nil, err
			}
		}
		t.texts, t.holes = append(t.texts, src[at:hole.Start]), append(t.holes, root)
		at = hole.End
	}
}

// findHole returns the first hole at or after from, with its braces.
func findHole(src string, from int) (Span, bool) {
	start := strings.Index(src[from:], holeOpen)
	if start < 0 {
		return Span{}, false
	}
	start += from
	for i := start; i < len(src); i++ {
		if strings.HasPrefix(src[i:], holeClose) {
			return Span{start, i + len(holeClose)}, true
		}
		if isQuote(src[i]) {
			size := quotedLength(src[i:])
			if size == 0 {
				break
			}
			i += size - 1
		}
	}
	// A stray quote must not turn a hole into text; parsing will report it.
	end := strings.Index(src[start:], holeClose)
	return Span{start, start + end + len(holeClose)}, end >= 0
}

// findInterpolation returns the error for ${{ }} in a bare expression, or nil.
// parseErr is what parsing src gave.
func findInterpolation(src string, parseErr *Error) *Error {
	start := strings.Index(src, holeOpen)
	if start < 0 || parseErr != nil && parseErr.Kind == Limit {
		return nil
	}
	if parseErr != nil && parseErr.Kind == Syntax {
		hole, found := findHole(src, 0)
		if !found {
			hole = Span{start, start + len(holeOpen)}
		}
		return errorAt(Interpolation, hole, "this field is an expression already, so write it without `${{ }}`")
	}
	for _, t := range scan(src, 0) {
		if hole, found := findHole(t.Value, 0); found {
			return errorAt(Interpolation, Span{t.Pos.Offset + hole.Start, t.Pos.Offset + hole.End},
				"`${{ }}` is not filled in inside an expression; write the name without it and without quotes, and join text with `+`")
		}
	}
	return nil
}

// Render fills the holes. A string is written as it is, null as nothing, and
// any other value as canonical JSON. What a hole writes is never read as a
// template again.
func (t *Template) Render(env Env) (string, error) {
	text, errs := t.RenderOr(env, nil)
	if errs != nil {
		return "", errs[0]
	}
	return text, nil
}

// RenderOr is Render, except that a hole that cannot be evaluated writes
// standIn. It returns the errors of all such holes.
func (t *Template) RenderOr(env Env, standIn any) (string, []error) {
	var b strings.Builder
	var errs []error
	e := newEvaluator(env)
	for i, hole := range t.holes {
		v, err := e.eval(hole)
		if err == nil {
			err = e.charge(hole, v)
		}
		if err != nil {
			v, errs = standIn, append(errs, err)
		}
		b.WriteString(t.texts[i] + jsonval.Text(v))
	}
	return b.String() + t.texts[len(t.holes)], errs
}

// Refs lists what the holes read, in order of appearance.
func (t *Template) Refs() []Ref {
	var refs []Ref
	for _, hole := range t.holes {
		refs = hole.appendRefs(refs)
	}
	return refs
}

// Plain reports whether every hole is plain in the sense of [Expr.Plain].
func (t *Template) Plain() bool {
	return !slices.ContainsFunc(t.holes, func(hole *node) bool { return !hole.plain() })
}
