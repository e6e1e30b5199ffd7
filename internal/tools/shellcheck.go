package tools

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	maxLineBytes = 100_000 // Linux takes no argument much longer
	// computed stands for text that is only known when the line runs. No
	// pattern holds it, so only a * can match it.
	computed = "\x00"
)

// harmlessVariables cannot change which program runs, or what code it loads.
var harmlessVariables = []string{
	"CGO_ENABLED", "CI", "GOARCH", "GOOS", "LANG", "LC_ALL", "NODE_ENV", "NO_COLOR",
	"PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "RUST_BACKTRACE", "TZ",
}

// disputed matches what shells and the parser may split differently: control
// characters, and a continued line inside a word, comment or here-document.
var disputed = regexp.MustCompile(`[\x00-\x08\x0b-\x1f]|[^ \t]\\\n|#.*\\\n|(?s:<<.*\\\n)`)

// checkLine holds each command and redirection of a line to the permissions.
func (b *Box) checkLine(line string) error {
	if len(b.shell.patterns) == 0 {
		return Deny("%s", b.shell)
	}
	if len(line) > maxLineBytes {
		return fmt.Errorf("the command is longer than %d bytes", maxLineBytes)
	}
	// sh is bash on some systems, and the two read a few things differently.
	for _, dialect := range []syntax.LangVariant{syntax.LangPOSIX, syntax.LangBash} {
		c := lineCheck{box: b, line: line, anything: b.shell.holds(func(p string) bool { return p == "*" })}
		if c.run(dialect); c.err != nil {
			return c.err
		}
	}
	return nil
}

type lineCheck struct {
	box      *Box
	line     string
	anything bool // every command is permitted
	moves    bool // the line changes folder
	files    []*syntax.Redirect
	err      error
}

func (c *lineCheck) run(dialect syntax.LangVariant) {
	if disputed.MatchString(c.line) {
		c.uncheckable("a control character, or a line continued inside a word, comment or here-document")
	}
	file, err := syntax.NewParser(syntax.Variant(dialect)).Parse(strings.NewReader(c.line), "")
	if err != nil {
		c.uncheckable(fmt.Sprintf("a line that is not POSIX sh (%v)", err))
		return
	}
	syntax.Walk(file, c.visit)
	for _, r := range c.files {
		c.checkFile(r)
	}
}

func (c *lineCheck) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *lineCheck) uncheckable(what string) {
	if !c.anything {
		c.fail(Deny("cannot check %s; write plain commands. %s", what, c.box.shell))
	}
}

func (c *lineCheck) source(node syntax.Node) string {
	end := min(node.End().Offset(), uint(len(c.line)))
	return c.line[min(node.Pos().Offset(), end):end]
}

func (c *lineCheck) quote(node syntax.Node) string { return "`" + text.Clip(c.source(node), 200) + "`" }

// visit knows the constructs that it lets through; all others are refused.
func (c *lineCheck) visit(node syntax.Node) bool {
	plain := true
	switch n := node.(type) {
	case nil, *syntax.File, *syntax.Stmt, *syntax.BinaryCmd, *syntax.Subshell, *syntax.Block,
		*syntax.IfClause, *syntax.WhileClause, *syntax.Word, *syntax.Lit:
	case *syntax.CallExpr:
		c.checkCommand(n.Args)
	case *syntax.Redirect:
		plain = n.N == nil || isDescriptor(n.N.Value)
		if opensFile(n) {
			c.files = append(c.files, n)
		}
	case *syntax.Assign:
		plain = n.Name != nil && n.Index == nil && slices.Contains(harmlessVariables, n.Name.Value)
	case *syntax.SglQuoted:
		plain = !n.Dollar
	case *syntax.DblQuoted:
		plain = !n.Dollar
	case *syntax.CmdSubst:
		plain = !n.TempFile && !n.ReplyVar && (!n.Backquotes || !strings.ContainsAny(c.source(n), `\'"#`))
	case *syntax.ParamExp:
		plain = n.Param != nil && slices.Contains([]string{"$" + n.Param.Value, "${" + n.Param.Value + "}"}, c.source(n))
	default:
		plain = false
	}
	if !plain && !c.anything {
		c.uncheckable(c.quote(node))
	}
	return c.err == nil
}

func (c *lineCheck) checkCommand(words []*syntax.Word) {
	if len(words) == 0 {
		return
	}
	var values, written []string
	for _, word := range words {
		values, written = append(values, value(word.Parts, false)), append(written, c.source(word))
	}
	c.moves = c.moves || slices.ContainsFunc(values[:min(2, len(values))], func(v string) bool {
		return v == "cd" || v == "pushd" // perhaps after `command` or `builtin`
	})
	if c.anything {
		return
	}
	if name, ok := fixed(words[0]); !ok && name != "[" || slices.Contains(strings.Split(name, "/"), "..") {
		c.uncheckable("the command name " + c.quote(words[0]))
	}
	unquoted, asWritten := strings.Join(values, " "), strings.Join(written, " ")
	if !c.box.shell.holds(func(p string) bool {
		return matchesCommand(p, unquoted) || matchesCommand(p, asWritten)
	}) {
		c.fail(Deny("cannot run `%s`. %s", text.Clip(asWritten, 200), c.box.shell))
	}
}

func isDescriptor(s string) bool { return len(s) == 1 && s[0] >= '0' && s[0] <= '9' }

func opensFile(r *syntax.Redirect) bool {
	target := value(r.Word.Parts, false)
	switch r.Op {
	case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
		return false
	case syntax.DplIn, syntax.DplOut:
		return target != "-" && !isDescriptor(target)
	}
	return !slices.Contains([]string{"/dev/null", "/dev/stdout", "/dev/stderr"}, target)
}

func (c *lineCheck) checkFile(r *syntax.Redirect) {
	name, ok := fixed(r.Word)
	if !ok || c.moves {
		c.uncheckable("where " + c.quote(r) + " leads")
		return
	}
	if r.Op == syntax.RdrIn || r.Op == syntax.DplIn || r.Op == syntax.RdrInOut {
		_, err := c.box.readable(name)
		c.fail(err)
	}
	if r.Op != syntax.RdrIn && r.Op != syntax.DplIn {
		_, err := c.box.writable(name)
		c.fail(err)
	}
}

var (
	bareEscape   = regexp.MustCompile(`(?s)\\(.)`)
	quotedEscape = regexp.MustCompile("\\\\([$`\"\\\\])")
)

// value is a word with its quoting removed.
func value(parts []syntax.WordPart, quoted bool) string {
	var b strings.Builder
	for _, part := range parts {
		switch p := part.(type) {
		case *syntax.Lit:
			escape := bareEscape
			if quoted {
				escape = quotedEscape
			}
			b.WriteString(escape.ReplaceAllString(p.Value, "$1"))
		case *syntax.SglQuoted:
			b.WriteString(p.Value)
		case *syntax.DblQuoted:
			b.WriteString(value(p.Parts, true))
		default:
			b.WriteString(computed)
		}
	}
	return b.String()
}

// fixed returns a word's value, and whether the shell will leave it as it is.
func fixed(word *syntax.Word) (string, bool) {
	v := value(word.Parts, false)
	expands := slices.ContainsFunc(word.Parts, func(part syntax.WordPart) bool {
		lit, ok := part.(*syntax.Lit)
		return ok && (strings.ContainsAny(lit.Value, "*?[{") || strings.HasPrefix(lit.Value, "~"))
	})
	return v, !expands && !strings.Contains(v, computed)
}
