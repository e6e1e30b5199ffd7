package kit

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/diag"
)

var fixtureHeader = regexp.MustCompile(`(?m)^# (EXPECT|RULES):(.*)$`)

// schemaFaults are the codes that a validator may report as a bare AG001.
var schemaFaults = []string{"AG002", "AG003", "AG004", "AG101", "AG102", "AG103", "AG104"}

// loadFixture reads a case that is one whole document.
func (k *Kit) loadFixture(name string, data []byte) error {
	headers := map[string][]string{}
	for _, m := range fixtureHeader.FindAllStringSubmatch(string(data), -1) {
		headers[m[1]] = strings.Fields(strings.ReplaceAll(m[2], ",", " "))
	}
	kind, want := path.Dir(name), map[string]any{"valid": true, "errors": []any{}}
	if kind == "invalid" {
		code, known := diag.Lookup(strings.Join(headers["EXPECT"], " "))
		if !known {
			return fmt.Errorf("%s: it needs a line # EXPECT: with one code", name)
		}
		var accepted any = code.ID
		if slices.Contains(schemaFaults, code.ID) {
			accepted = map[string]any{"$any_of": []any{code.ID, "AG001"}}
		}
		found := map[string]any{"$has": []any{accepted}}
		if want = (map[string]any{"valid": false, "errors": found}); code.Severity == diag.Warning {
			want = map[string]any{"valid": true, "warnings": found}
		}
	}
	steps := []Step{{Request{Op: "validate", Graph: mainGraph + ".yaml"}, map[string]string{mainGraph + ".yaml": string(data)}, want}}
	err := k.add(&Case{
		Summary: Summary{Name: kind + "/" + stem(name), Kind: kind, MaxLevel: HighestLevel, Rules: headers["RULES"]},
		Steps:   func() ([]Step, error) { return steps, nil },
	}, want)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// stem is a file's name up to its first dot.
func stem(name string) string {
	before, _, _ := strings.Cut(path.Base(name), ".")
	return before
}
