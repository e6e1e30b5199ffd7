// Package agx implements AGX, the expression language of the Agentic Graph
// Specification.
//
// [Parse] reads an expression and [ParseTemplate] reads text with ${{ }} holes.
// What they return never changes, so it can be evaluated many times and from
// several goroutines at once.
//
// Values have the forms that encoding/json decodes to: nil, bool, float64,
// string, []any and map[string]any. Every error is an [*Error].
package agx

import "strings"

const (
	maxLength   = 64 << 10 // bytes of source in one expression
	maxDepth    = 100      // brackets open at once
	maxComputed = 64 << 20 // bytes of values that one evaluation may build
)

// An Expr is an expression that has been parsed and checked.
type Expr struct {
	src  string
	root *node
}

// Parse reads one expression and makes the checks that need no values: that
// each function exists, has the right number of arguments and none of a
// visibly wrong type, and that each literal pattern compiles.
//
// An expression may be 64 KiB long and nest brackets 100 deep.
func Parse(src string) (*Expr, error) {
	root, err := parse(src, 0)
	if misplaced := findInterpolation(src, err); misplaced != nil {
		return nil, misplaced
	}
	if err != nil {
		return nil, err
	}
	return &Expr{src: src, root: root}, nil
}

// Eval computes the expression's value. A nil env has no names. The result may
// share memory with the values of env.
func (e *Expr) Eval(env Env) (any, error) {
	v, err := newEvaluator(env).eval(e.root)
	if err != nil {
		return nil, err
	}
	return v, nil
}

// String prints the expression in a standard layout, which parses to the same tree.
func (e *Expr) String() string {
	var b strings.Builder
	e.root.print(&b)
	if b.Len() > maxLength {
		return e.src
	}
	return b.String()
}

// Refs lists what the expression reads, in order of appearance.
func (e *Expr) Refs() []Ref {
	return e.root.appendRefs(nil)
}

// Plain reports whether the expression has only references and literals, and
// no operator or function. Lists, parentheses and negative numbers are plain.
func (e *Expr) Plain() bool {
	return e.root.plain()
}

// A Span is a range of byte offsets in the parsed text. End is exclusive.
type Span struct {
	Start, End int
}

// A Ref is one place where an expression reads a name.
//
// A call of succeeded, failed, skipped or output is a Ref too. Its Path is the
// one that the call looks up, as far as the arguments are literal: only
// ["nodes"] when the id is computed. Its Spans lie on the arguments.
type Ref struct {
	Path  []string // the steps of the dotted name
	Spans []Span   // where each step is written
	Func  string   // the function that reads it, or "" for a dotted name
}
