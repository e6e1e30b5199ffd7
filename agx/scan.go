package agx

import (
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/agenticgraph/agentic-graph/internal/claim"
)

const (
	nameToken lexer.TokenType = iota + 1
	numberToken
	stringToken
	constantToken // true, false, null
	binaryToken   // an operator that goes between two values
	markToken     // a bracket, comma or dot, or a prefix operator other than minus
	badToken      // no rule takes it, so that the first mistake is the one reported
)

var keywords = map[string]lexer.TokenType{
	"true": constantToken, "false": constantToken, "null": constantToken,
	"and": binaryToken, "or": binaryToken, "in": binaryToken, "not": markToken,
}

// A scanner splits source text into tokens, whose offsets start at base. It is
// both the lexer and the lexer definition that participle asks for.
type scanner struct {
	src      string
	base, at int
	afterDot bool
}

func (*scanner) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{
		"EOF": lexer.EOF, "Name": nameToken, "Number": numberToken,
		"String": stringToken, "Constant": constantToken, "Binary": binaryToken,
	}
}

func (*scanner) Lex(_ string, r io.Reader) (lexer.Lexer, error) {
	src, err := io.ReadAll(r)
	return &scanner{src: string(src)}, err
}

func (s *scanner) Next() (lexer.Token, error) {
	return s.next(), nil
}

func (s *scanner) next() lexer.Token {
	rest := strings.TrimLeftFunc(s.src[s.at:], unicode.IsSpace)
	start := len(s.src) - len(rest)
	typ, size := firstToken(rest)
	value := rest[:size]
	if keyword, ok := keywords[value]; ok && !s.afterDot {
		typ = keyword
	}
	s.at, s.afterDot = start+size, value == "."
	return lexer.Token{Type: typ, Value: value, Pos: lexer.Position{Offset: s.base + start}}
}

// scan returns every token of src. The last is EOF.
func scan(src string, base int) []lexer.Token {
	s := scanner{src: src, base: base}
	tokens := make([]lexer.Token, 0, min(len(src)/3+2, 64))
	for {
		t := s.next()
		if tokens = append(tokens, t); t.EOF() {
			return tokens
		}
	}
}

func init() { claim.Tokens = countTokens }

// countTokens counts the tokens that parsing would read, as far as the first
// that is bad, or until there are more than most.
func countTokens(src string, template bool, most int) (count int) {
	read := func(src string) (ok bool) {
		for s := (scanner{src: src}); len(src) <= maxLength; {
			t := s.next()
			if count++; t.EOF() || t.Type == badToken {
				return t.EOF()
			}
		}
		return false
	}
	if !template {
		read(src)
		return count
	}
	for at := 0; count <= most; {
		hole, found := findHole(src, at)
		if !found || !read(src[hole.Start+len(holeOpen):hole.End-len(holeClose)]) {
			break
		}
		at = hole.End
	}
	return count
}

// firstToken returns the type and length of the token that starts s.
func firstToken(s string) (lexer.TokenType, int) {
	switch {
	case s == "":
		return lexer.EOF, 0
	case isDigit(s[0]):
		end := skip(s, 0, isDigit)
		if end+1 < len(s) && s[end] == '.' && isDigit(s[end+1]) {
			end = skip(s, end+1, isDigit)
		}
		if word := skip(s, end, isWordByte); word > end && keywords[s[end:word]] != binaryToken {
			return badToken, word
		}
		return numberToken, end
	case isWordByte(s[0]):
		return nameToken, skip(s, 0, isWordByte)
	case isQuote(s[0]):
		if size := quotedLength(s); size > 0 {
			return stringToken, size
		}
		return badToken, len(s)
	}
	for size := min(len(s), 3); size > 0; size-- {
		if precedence[s[:size]] > 0 {
			return binaryToken, size
		}
		if foreignSymbols[s[:size]] != "" {
			return badToken, size
		}
	}
	if strings.IndexByte("()[],.!", s[0]) >= 0 {
		return markToken, 1
	}
	_, size := utf8.DecodeRuneInString(s)
	return badToken, size
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isQuote(c byte) bool { return c == '"' || c == '\'' }

func isWordByte(c byte) bool {
	return c == '_' || isDigit(c) || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

func skip(s string, i int, in func(byte) bool) int {
	for i < len(s) && in(s[i]) {
		i++
	}
	return i
}

// quotedLength returns the length of the string literal that starts s, or 0 if
// it is never closed.
func quotedLength(s string) int {
	for i := 1; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case s[0]:
			return i + 1
		}
	}
	return 0
}

var escapeSequence = regexp.MustCompile(`\\[\\"'nrt]|(?:\\u[[:xdigit:]]{4})+`)

// unquote decodes a string literal. A backslash that starts no known escape
// stays, so that "\d+" is the pattern that it looks like.
func unquote(quoted string) string {
	if !strings.Contains(quoted, `\`) {
		return quoted[1 : len(quoted)-1]
	}
	return escapeSequence.ReplaceAllStringFunc(quoted[1:len(quoted)-1], func(escape string) string {
		switch escape[1] {
		case 'n':
			return "\n"
		case 'r':
			return "\r"
		case 't':
			return "\t"
		case 'u':
			var units []uint16
			for hex := range strings.SplitSeq(escape[2:], `\u`) {
				unit, _ := strconv.ParseUint(hex, 16, 16) // the pattern has checked it
				units = append(units, uint16(unit))
			}
			return string(utf16.Decode(units))
		}
		return escape[1:]
	})
}

func spanOf(t lexer.Token) Span {
	return Span{t.Pos.Offset, t.Pos.Offset + len(t.Value)}
}
