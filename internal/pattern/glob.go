package pattern

import (
	"fmt"
	"regexp"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Hole matches a {name} in the path of an HTTP handler.
var Hole = regexp.MustCompile(`\{([^{}]*)\}`)

const maxGlobChoices = 4096

// CheckGlob refuses a glob whose braces allow too many choices, since matching
// may try every one of them.
func CheckGlob(glob string) error {
	// Of each open brace: the choices in its finished alternatives, and in the one being read.
	type brace struct{ finished, current int }
	open := []brace{{current: 1}}
	for i := 0; i < len(glob); i++ {
		top := &open[len(open)-1]
		switch c := glob[i]; {
		case c == '\\':
			i++
		case c == '{':
			open = append(open, brace{current: 1})
		case c == ',' && len(open) > 1:
			*top = brace{top.finished + top.current, 1}
		case c == '}' && len(open) > 1:
			open = open[:len(open)-1]
			open[len(open)-1].current *= top.finished + top.current
		}
		if top = &open[len(open)-1]; top.finished+top.current > maxGlobChoices {
			return fmt.Errorf("the braces in the glob %s allow more than the limit of %d choices", text.Clip(glob, 60), maxGlobChoices)
		}
	}
	return nil
}
