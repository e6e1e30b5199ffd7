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

// The limits on one pattern.
const (
	// MaxLength is in bytes.
	MaxLength = 16 << 10
	// MaxSize limits what [Size] returns.
	MaxSize = 50_000
)

var leadingFlags = regexp.MustCompile(`^\(\?([imsxU]+)\)`)

// Compile compiles an RE2 pattern under flags drawn from "imsx". With x, given
// in flags or in a leading group such as (?x), white space and # comments
// outside character classes are ignored.
func Compile(pattern, flags string) (*regexp.Regexp, error) {
	plain, _, err := prepare(pattern, flags)
	if err != nil {
		return nil, err
	}
	return regexp.Compile(plain)
}

// Size returns about how many instructions a pattern compiles to, or the error
// that Compile would, at far less cost.
func Size(pattern, flags string) (int, error) {
	_, size, err := prepare(pattern, flags)
	return size, err
}

// prepare checks a pattern, and returns it as the regexp package reads it.
func prepare(pattern, flags string) (plain string, size int, err error) {
	if len(pattern) > MaxLength {
		return "", 0, fmt.Errorf("the pattern is longer than the limit of %d KiB", MaxLength>>10)
	}
	for _, f := range flags {
		if !strings.ContainsRune("imsx", f) {
			return "", 0, fmt.Errorf("unknown flag %q; the flags are i, m, s and x", string(f))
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
	tree, err := syntax.Parse(flags+pattern, syntax.Perl)
	if err != nil {
		return "", 0, explain(err, flags)
	}
	if size = sizeOf(tree); size > MaxSize {
		return "", 0, ErrTooLarge
	}
	return flags + pattern, size, nil
}

// ErrTooLarge is the error for a pattern past MaxSize.
var ErrTooLarge = fmt.Errorf("the pattern is too large: with its repeats written out, it has more than the limit of %d parts", MaxSize)

func sizeOf(re *syntax.Regexp) int {
	size := 1 + len(re.Rune)/64
	if re.Op == syntax.OpLiteral {
		size = len(re.Rune)
	}
	for _, sub := range re.Sub {
		size += sizeOf(sub)
	}
	return min(size*max(1, re.Min, re.Max), MaxSize+1)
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
	case syntax.ErrLarge:
		return ErrTooLarge
	case syntax.ErrNestingDepth:
		return errors.New("the pattern is too large: it nests deeper than the limit of 1000")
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
