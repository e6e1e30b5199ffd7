package diag

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Find looks up a code that somebody typed, in any case of letters.
func Find(typed string) (Code, error) {
	id := strings.ToUpper(strings.TrimSpace(typed))
	if code, ok := Lookup(id); ok {
		return code, nil
	}
	advice := "a code looks like AG904 or LN001"
	if near := nearest(id); near != nil {
		advice = "did you mean " + text.List(near, "or") + "?"
	}
	return Code{}, fmt.Errorf("%q is not a diagnostic code; %s", text.Clip(typed, 40), advice)
}

// nearest returns a few codes with the same number, or else those one slip away.
func nearest(id string) []string {
	const most = 5
	digits := strings.TrimLeft(id, "AGLNRT")
	letters, number := strings.TrimSuffix(id, digits), strings.TrimLeft(digits, "-0O")
	var exact, renamed, slips []string
	for _, group := range Groups {
		for _, code := range group.Codes {
			switch same := strings.TrimLeft(code.ID[2:], "0") == number; {
			case same && letters == code.ID[:2]:
				exact = append(exact, code.ID)
			case same:
				renamed = append(renamed, code.ID)
			case len(id) <= 2*len(code.ID) && levenshtein.ComputeDistance(id, code.ID) == 1:
				slips = append(slips, code.ID)
			}
		}
	}
	if exact != nil {
		return exact
	}
	near := append(renamed, slips...)
	return near[:min(len(near), most)]
}
