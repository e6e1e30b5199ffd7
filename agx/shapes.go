package agx

import (
	"errors"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The grammar sees only the shape of an expression: the type of each token, and
// which mark or operator it is. The parser is slow and most expressions have the
// shape of an earlier one, so its results for short ones are kept.
var (
	shapes     sync.Map // of *expressionRule
	shapeCount atomic.Int32
)

const longestShape, maxShapes = 64, 1000

// Without lookahead the parser never backtracks, so it stops at the very token
// that is wrong.
var parser = sync.OnceValue(func() *participle.Parser[expressionRule] {
	return participle.MustBuild[expressionRule](participle.Lexer(&scanner{}), participle.UseLookahead(0))
})

// parseShape returns a tree whose tokens hold their index in place of an offset,
// or else nil and the index at which the parser stopped.
func parseShape(tokens []lexer.Token) (parsed *expressionRule, stop int) {
	shape := make([]byte, 0, 2*longestShape)
	for _, t := range tokens {
		if shape = append(shape, byte(t.Type)); t.Type == markToken || t.Value == "-" {
			shape = append(shape, t.Value[0])
		}
	}
	if known, ok := shapes.Load(string(shape)); ok {
		return known.(*expressionRule), 0
	}
	stream, _ := lexer.Upgrade(&shapeLexer{tokens: tokens}) // it never fails
	parsed, err := parser().ParseFromLexer(stream)
	if err != nil {
		if stopped, ok := errors.AsType[participle.Error](err); ok {
			stop = stopped.Position().Offset
		}
		return nil, stop
	}
	if len(tokens) <= longestShape && shapeCount.Load() < maxShapes {
		shapeCount.Add(1)
		shapes.Store(string(shape), parsed)
	}
	return parsed, 0
}

// A shapeLexer gives the parser no more of each token than its shape, so that a
// kept tree does not keep the text that it came from.
type shapeLexer struct {
	tokens []lexer.Token
	at     int
}

func (l *shapeLexer) Next() (lexer.Token, error) {
	t := l.tokens[l.at]
	shown := lexer.Token{Type: t.Type, Pos: lexer.Position{Offset: l.at}}
	if t.Type == markToken || t.Value == "-" {
		shown.Value = strings.Clone(t.Value)
	}
	l.at++
	return shown, nil
}
