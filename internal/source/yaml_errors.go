package source

import (
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

var (
	errorPrefix  = regexp.MustCompile(`^yaml: (line \d+: )?`)
	noBreakSpace = regexp.MustCompile(`(?m)^ *(?:-|[\w-]+:)?(\x{A0})`)
)

// explainYAML reports a syntax error at its place, with the likely cause.
func (b *builder) explainYAML(decoder *yaml.Decoder, err error) {
	problem := errorPrefix.ReplaceAllString(err.Error(), "")
	text := b.file.Text
	at := b.parserMark(decoder, "parser", "problem_mark")
	opened := b.parserMark(decoder, "parser", "context_mark")
	lineStart := strings.LastIndexAny(text[:at], "\r\n") + 1
	indent := text[lineStart : len(text)-len(strings.TrimLeft(text[lineStart:], " \t"))]
	startsLine := at <= lineStart+len(indent)
	has := func(s string) bool { return strings.Contains(problem, s) }

	previousLine := strings.LastIndexByte(text[:max(0, lineStart-1)], '\n') + 1
	falseSpace := noBreakSpace.FindStringSubmatchIndex(text[previousLine:b.file.Offset(b.file.Pos(at).Line, math.MaxInt)])

	switch {
	case has("max depth"):
		b.grow(at, size{}, MaxDepth+1)
		return
	case has("unknown anchor"):
		at = b.parserMark(decoder, "event", "start_mark")
		problem = `no anchor of this name comes before the alias; if it is text that starts with "*", quote it`
	case falseSpace != nil:
		at, problem = previousLine+falseSpace[2], "this is a no-break space (U+00A0), which YAML does not count as a space"
	case startsLine && strings.Contains(indent, "\t"):
		at, problem = lineStart+strings.IndexByte(indent, '\t'), "this line is indented with a tab; use spaces"
	case has("mapping values are not allowed"):
		problem = `": " cannot stand here; quote a value that holds it, or check this line's indentation`
	case has("unexpected end of stream"), has("unexpected document indicator"):
		at, problem = opened, "this quote is never closed"
	case has("could not find expected ':'"):
		at, problem = opened, `this line needs a ": " after its key, or more indentation if it continues a value`
	case has("expected ',' or") && strings.HasSuffix(text[:at], "$"):
		problem = `inside brackets, a value that holds "${{" must be quoted`
	case has("expected ',' or"):
		problem = "a comma or the end of the bracket opened on line " + b.lineOf(opened) +
			" is missing here; inside brackets, quote a value that holds any of , [ ] { }"
	case has("expected whitespace or line break"), has("expected alphabetic or numeric"), has("expected tag URI"):
		at, problem = opened, `YAML reads a leading "!", "&" or "*" as a tag, an anchor or an alias; quote the whole value`
	case has("unknown escape"):
		problem = "unknown escape in double quotes; double the backslash, or use single quotes"
	case has("cannot start any token"):
		problem = "a value cannot start with this character unless it is quoted"
	case has("expected key"), has("expected '-' indicator"):
		problem = "unexpected text after a value; if it belongs to the value, quote the whole value"
		if startsLine {
			problem = "this line's indentation does not fit the block that starts on line " + b.lineOf(opened)
		}
	}
	b.fail(at, at+1, "invalid YAML: %s", problem)
}

func (b *builder) lineOf(offset int) string { return strconv.Itoa(b.file.Pos(offset).Line) }

// parserMark reads a position from the decoder's state. The library's errors
// have no column, and their line is often that of the enclosing block.
func (b *builder) parserMark(decoder *yaml.Decoder, owner, name string) int {
	field := func(path ...string) int {
		v := reflect.ValueOf(decoder)
		for _, step := range path {
			if v = reflect.Indirect(v); v.Kind() != reflect.Struct {
				return 0
			}
			v = v.FieldByName(step)
		}
		if !v.CanInt() {
			return 0
		}
		return int(v.Int())
	}
	return b.file.Offset(field("parser", owner, name, "line")+1, field("parser", owner, name, "column")+1)
}
