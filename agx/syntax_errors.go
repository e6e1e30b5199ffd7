package agx

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"
)

const (
	noConditional = "AGX has no `a ? b : c`; combine conditions with `&&` and `||`, or fall back with default(a, b)"
	noComments    = "an expression cannot hold a comment"
	noObjects     = "AGX has no object literals; write json('{\"key\": 1}')"
	plainQuotes   = "a string takes straight quotes, \" or '"
)

// foreignSymbols has advice for the symbols that people bring from other languages.
var foreignSymbols = map[string]string{
	"=":   "`=` is not an operator; compare with `==`",
	"===": "`===` is not an operator; compare with `==`",
	"!==": "`!==` is not an operator; compare with `!=`",
	"<>":  "`<>` is not an operator; compare with `!=`",
	"=>":  "`=>` is not an operator; did you mean `>=`?",
	"=<":  "`=<` is not an operator; did you mean `<=`?",
	"=~":  "`=~` is not an operator; write matches(text, pattern)",
	"&":   "`&` is not an operator; did you mean `&&`?",
	"|":   "`|` is not an operator; did you mean `||`?",
	"**":  "AGX has no power operator",
	"??":  "`??` is not an operator; write default(a, b)",
	"?.":  "`?.` is not needed, since a missing key reads as null; write a plain dot",
	"?":   noConditional,
	"#":   noComments, "//": noComments, "/*": noComments,
	"{":   noObjects,
	"{{":  "write the expression without braces",
	"${":  "write the name without `${ }`",
	"${{": "holes do not nest; close the first `${{` with `}}`",
	"$":   "a name is written without `$`",
	"`":   plainQuotes, "“": plainQuotes, "”": plainQuotes, "‘": plainQuotes, "’": plainQuotes,
}

// foreignWords has the same for words, in lower case, found where an operator belongs.
var foreignWords = map[string]string{
	"and":        "operators are in lower case: `and`",
	"or":         "operators are in lower case: `or`",
	"in":         "operators are in lower case: `in`",
	"is":         "`is` is not an operator; compare with `==` or `!=`",
	"if":         "AGX has no `if`; combine conditions with `&&` and `||`, or fall back with default(a, b)",
	"contains":   "contains is a function; write contains(container, item)",
	"matches":    "matches is a function; write matches(text, pattern)",
	"startswith": "startswith is a function; write startswith(text, prefix)",
	"endswith":   "endswith is a function; write endswith(text, suffix)",
}

// explainSyntax says what is wrong, given the token at which the parser stopped.
func explainSyntax(src string, base int, tokens []lexer.Token, i int) *Error {
	if len(tokens) == 1 {
		return errorAt(Syntax, Span{base, base + len(src)}, "the expression is empty")
	}
	if err := explainNodeID(src, base, tokens[:i+1]); err != nil {
		return err
	}
	at, message := explainToken(tokens, i)
	return errorAt(Syntax, spanOf(at), "%s", message)
}

var dottedNode = regexp.MustCompile(`^nodes\.(\d[\w-]*|\w+-[\w-]*\w)(?:\.outputs\.(\w+)|\.\w+)?`)

// explainNodeID recognises a stop inside a reference such as nodes.2nd.status.
func explainNodeID(src string, base int, read []lexer.Token) *Error {
	for _, t := range slices.Backward(read) {
		if t.Value != "nodes" {
			continue
		}
		start := t.Pos.Offset
		m := dottedNode.FindStringSubmatch(src[start-base:])
		if m == nil || read[len(read)-1].Pos.Offset >= start+len(m[0]) {
			return nil
		}
		id, advice := m[1], fmt.Sprintf("output(%q, %q)", m[1], m[2])
		if m[2] == "" {
			advice = fmt.Sprintf(`succeeded(%[1]q), failed(%[1]q), skipped(%[1]q) or output(%[1]q, "name")`, id)
		}
		start += len("nodes.")
		return errorAt(Syntax, Span{start, start + len(id)},
			"the node id %q cannot follow a dot, since a name has no hyphen and starts with a letter; use %s", id, advice)
	}
	return nil
}

// explainToken returns the token to blame for a stop at tokens[i], and why.
func explainToken(tokens []lexer.Token, i int) (lexer.Token, string) {
	t := tokens[i]
	var before lexer.Token
	if i > 0 {
		before = tokens[i-1]
	}
	switch {
	case before.Value == "." && startsWithDigit(t):
		return t, fmt.Sprintf("a step after a dot cannot start with a digit; write get(value, %q)", t.Value)
	case t.Type == badToken:
		return t, explainBadToken(t.Value)
	case before.Value == ".":
		return before, "a name must follow the dot"
	case endsValue(before):
		return explainAfterValue(tokens, i)
	case before.Value == "," && (t.Value == ")" || t.Value == "]"):
		return before, "a comma cannot come last; remove it"
	case t.EOF() && (before.Value == "(" || before.Value == "["):
		return before, "this " + code(before.Value) + " is never closed"
	case t.EOF():
		return before, "a value must follow " + code(before.Value)
	case t.Value == "." && startsWithDigit(tokens[i+1]):
		return t, "a number needs a digit before its point, as in 0.5"
	case i == 0:
		return t, "an expression cannot start with " + code(t.Value)
	}
	return t, fmt.Sprintf("a value must follow %s, not %s", code(before.Value), code(t.Value))
}

// explainAfterValue covers a stop where an operator or a closing bracket belongs.
func explainAfterValue(tokens []lexer.Token, i int) (lexer.Token, string) {
	t, before, open := tokens[i], tokens[i-1], innermostBracket(tokens[:i])
	switch {
	case t.EOF():
		return open, "this " + code(open.Value) + " is never closed"
	case (t.Value == ")" || t.Value == "]") && open.Value == "":
		return t, "this " + code(t.Value) + " closes nothing"
	case t.Value == ")" || t.Value == "]":
		return t, fmt.Sprintf("this %s does not match the %s before it", code(t.Value), code(open.Value))
	case t.Value == "[":
		return t, `AGX has no indexing; write a.key for a member, or get(a, "0") for an element`
	case t.Value == "." && before.Type == numberToken:
		return t, "a point in a number needs digits on both sides, and comes only once; a version is a string"
	case t.Value == ".":
		return t, `a dot can only follow a name; read a member of a result with get(value, "key")`
	case t.Value == "(" && i > 1 && tokens[i-2].Value == ".":
		return before, fmt.Sprintf("AGX has no methods; a function is called on its own, as in %s(value)", methodAsFunction(before.Value))
	case t.Value == ",":
		return t, "a comma belongs in a list or a call; a list is written [a, b]"
	case (t.Value == "not" || t.Value == "!") && tokens[i+1].Value == "in":
		t.Value += strings.Repeat(" ", spanOf(tokens[i+1]).End-spanOf(t).End)
		return t, "AGX has no `not in`; write !(a in b)"
	case t.Type == nameToken && foreignWords[strings.ToLower(t.Value)] != "":
		return t, foreignWords[strings.ToLower(t.Value)]
	case before.Type == nameToken && strings.EqualFold(before.Value, "not"):
		return before, "operators are in lower case: `not`"
	case open.Value != "":
		return t, "an operator or a comma is missing before " + code(t.Value)
	case t.Type == nameToken && before.Type == nameToken:
		return t, "an operator is missing before " + code(t.Value) + "; if this is meant as text, put it in quotes"
	}
	return t, "an operator is missing before " + code(t.Value)
}

func explainBadToken(s string) string {
	r, _ := utf8.DecodeRuneInString(s)
	switch {
	case foreignSymbols[s] != "":
		return foreignSymbols[s]
	case isQuote(s[0]):
		return "this string is never closed; it needs a final " + s[:1]
	case isDigit(s[0]):
		return code(s) + " is neither a number nor a name; a number is plain digits, such as 1000 or 0.5"
	case unicode.IsLetter(r):
		return code(s) + " cannot be part of a name, which has only ASCII letters, digits and `_`; text goes in quotes"
	case r == utf8.RuneError || !unicode.IsGraphic(r):
		return fmt.Sprintf("the character %+q has no meaning in an expression", s)
	}
	return code(s) + " has no meaning in an expression"
}

func methodAsFunction(method string) string {
	if name := closestFunction(method); name != "" {
		return name
	}
	return "len"
}

func startsWithDigit(t lexer.Token) bool {
	return t.Value != "" && isDigit(t.Value[0])
}

func endsValue(t lexer.Token) bool {
	switch t.Type {
	case nameToken, numberToken, stringToken, constantToken:
		return true
	}
	return t.Value == ")" || t.Value == "]"
}

// innermostBracket returns the last bracket still open, or the zero Token.
func innermostBracket(tokens []lexer.Token) lexer.Token {
	closed := 0
	for _, t := range slices.Backward(tokens) {
		switch t.Value {
		case ")", "]":
			closed++
		case "(", "[":
			if closed--; closed < 0 {
				return t
			}
		}
	}
	return lexer.Token{}
}
