package source

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// MaxExact is the largest size up to which a float64 holds every whole number.
const MaxExact = 1 << 53

// The forms of the YAML 1.2 core schema, which take in those of JSON.
var (
	integerForm   = regexp.MustCompile(`^(?:[-+]?[0-9]+|0o[0-7]+|0x[0-9a-fA-F]+)$`)
	floatForm     = regexp.MustCompile(`^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?$`)
	nonFiniteForm = regexp.MustCompile(`^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$`)
)

// plainKind returns the type of an unquoted scalar.
func plainKind(s string) Kind {
	switch s {
	case "", "~", "null", "Null", "NULL":
		return Null
	case "true", "True", "TRUE", "false", "False", "FALSE":
		return Bool
	}
	if strings.IndexByte("+-.0123456789", s[0]) >= 0 &&
		(integerForm.MatchString(s) || floatForm.MatchString(s) || nonFiniteForm.MatchString(s)) {
		return Number
	}
	return String
}

// resolve gives an unquoted scalar its type and value.
func (b *builder) resolve(n *Node) {
	if len(n.Text) > 0 && len(n.Text) < 10 && n.Text[0] >= '0' && n.Text[0] <= '9' {
		if i, err := strconv.Atoi(n.Text); err == nil { // the usual number needs no pattern
			n.Kind, n.Number = Number, float64(i)
			return
		}
	}
	n.Kind = plainKind(n.Text)
	n.Bool = n.Kind == Bool && strings.EqualFold(n.Text, "true")
	if n.Kind != Number {
		return
	}
	if b.lenient || !integerForm.MatchString(n.Text) {
		var err error
		if n.Number, err = strconv.ParseFloat(n.Text, 64); err != nil {
			b.failAt(n, "%s is not a finite number, so JSON cannot hold it; quote it if it is text", text.Clip(n.Text, 40))
		}
		return
	}
	base := 10 // even after a leading zero
	if strings.ContainsAny(n.Text, "ox") {
		base = 0
	}
	i, err := strconv.ParseInt(n.Text, base, 64)
	if err != nil || i > MaxExact || i < -MaxExact {
		b.failAt(n, "the whole number %s is too large to be held exactly (the limit is 2^53); quote it to keep its digits", text.Clip(n.Text, 40))
	}
	n.Number = float64(i)
}
