// Package pattern compiles the regular expressions that graphs hold.
package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

var leadingFlags = regexp.MustCompile(`^\(\?([imsxU]+)\)`)

// Compile compiles an RE2 pattern under flags drawn from "imsx". With x, given
// in flags or in a leading group such as (?x), white space and # comments
// outside character classes are ignored.
func Compile(pattern, flags string) (*regexp.Regexp, error) {
	for _, f := range flags {
		if !strings.ContainsRune("imsx", f) {
			return nil, fmt.Errorf("unknown flag %q; the flags are i, m, s and x", string(f))
		}
	}
	if m := leadingFlags.FindStringSubmatch(pattern); m != nil {
		pattern, flags = pattern[len(m[0]):], flags+m[1]
	}
	if strings.Contains(flags, "x") {
		pattern, flags = stripLayout(pattern), strings.ReplaceAll(flags, "x", "")
	}
	if flags != "" {
		flags = "(?" + flags + ")"
	}
	re, err := regexp.Compile(flags + pattern)
	if err != nil {
		return nil, explain(err, flags)
	}
	return re, nil
}

// piece matches what stripLayout must keep or drop as a whole.
var piece = regexp.MustCompile(`(?s)` +
	`\\Q.*?(?:\\E|$)|\\.` + // quoted text, an escape
	`|\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*\]` + // a character class
	`|#[^\n]*|[\s\v]+`) // a comment, white space

func stripLayout(pattern string) string {
	return piece.ReplaceAllStringFunc(pattern, func(s string) string {
		if s[0] == '\\' || s[0] == '[' {
			return s
		}
		return ""
	})
}

var (
	lookAround    = regexp.MustCompile(`^\(\?<?[=!]`)
	backReference = regexp.MustCompile(`^(\\[1-9kg]|\(\?P=)`)
	inlineX       = regexp.MustCompile(`^\(\?[imsU-]*x`)
)

// explain rewords a syntax error. added is the prefix that the author did not write.
func explain(err error, added string) error {
	var bad *syntax.Error
	if !errors.As(err, &bad) {
		return err
	}
	part := text.Line(text.Clip(strings.TrimPrefix(bad.Expr, added), 40))
	switch bad.Code {
	case syntax.ErrMissingParen:
		return errors.New("a `(` is never closed; write `\\(` for the character itself")
	case syntax.ErrUnexpectedParen:
		return errors.New("a `)` closes nothing; write `\\)` for the character itself")
	case syntax.ErrMissingBracket:
		return errors.New("a `[` is never closed; write `\\[` for the character itself")
	case syntax.ErrTrailingBackslash:
		return errors.New("the pattern ends in a lone backslash")
	case syntax.ErrMissingRepeatArgument:
		return fmt.Errorf("`%s` has nothing before it to repeat; `.*` matches any text", part)
	case syntax.ErrInvalidRepeatOp:
		return fmt.Errorf("`%s` repeats a repetition; possessive quantifiers are not supported (patterns are RE2)", part)
	case syntax.ErrInvalidRepeatSize:
		return fmt.Errorf("the counts in `%s` must be in order and come to at most 1000", part)
	case syntax.ErrLarge, syntax.ErrNestingDepth:
		return errors.New("the pattern is too large")
	}
	switch {
	case lookAround.MatchString(part):
		return fmt.Errorf("look-around such as `%s` is not supported (patterns are RE2)", lookAround.FindString(part))
	case backReference.MatchString(part), part == "(?P":
		return fmt.Errorf("back-references such as `%s` are not supported (patterns are RE2)", part)
	case inlineX.MatchString(part):
		return errors.New("the x flag works only as `(?x)` at the very start of the pattern")
	case part == `\Z`:
		return errors.New("`\\Z` is not supported (patterns are RE2); `\\z` matches the end of the text")
	case bad.Code == syntax.ErrInvalidEscape, bad.Code == syntax.ErrInvalidPerlOp:
		return fmt.Errorf("`%s` is not supported (patterns are RE2)", part)
	}
	return fmt.Errorf("%s `%s`", bad.Code, part)
}
