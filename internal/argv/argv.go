// Package argv fills the argument lists of the operator's tools.
package argv

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/value"
)

var hole = regexp.MustCompile(`\{[A-Za-z_]\w*\}`)

func nameIn(found string) string { return found[1 : len(found)-1] }

// Check finds a hole that names no parameter, or that would choose the program.
func Check(command []string, parameters map[string]any) error {
	for i, argument := range command {
		for _, found := range hole.FindAllString(argument, -1) {
			if i == 0 {
				return errors.New("a parameter cannot name the program")
			}
			if parameters[nameIn(found)] == nil {
				return fmt.Errorf("its command has %s, which is no parameter", found)
			}
		}
	}
	return nil
}

// Fill puts values in the holes. An argument with an absent value is left out,
// and one that is a single hole takes a list as several. A value cannot start an
// option, unless it follows "--".
func Fill(command []string, values map[string]any) (args []string, err error) {
	for i, argument := range command {
		filled, absent := []string{}, false
		if items, ok := values[strings.Trim(argument, "{}")].([]any); ok && hole.FindString(argument) == argument {
			for _, item := range items {
				filled = append(filled, value.Text(item))
			}
		} else {
			filled = append(filled, hole.ReplaceAllStringFunc(argument, func(found string) string {
				absent = absent || values[nameIn(found)] == nil
				return value.Text(values[nameIn(found)])
			}))
		}
		if absent {
			continue
		}
		for _, arg := range filled {
			if strings.HasPrefix(arg, "-") && !strings.HasPrefix(argument, "-") && !slices.Contains(command[:i], "--") {
				return nil, fmt.Errorf("the value for %s cannot start with a dash", argument)
			}
		}
		args = append(args, filled...)
	}
	return args, nil
}
