// Package recordtest holds the run records that tests produce to the run schema.
package recordtest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/internal/recordschema"
)

// Validate says why data is not a run record, or returns nil.
func Validate(data []byte) error {
	var record any
	if err := json.Unmarshal(data, &record); err != nil {
		return fmt.Errorf("the run record is not JSON: %w", err)
	}
	if problems := recordschema.Problems(record); problems != nil {
		return fmt.Errorf("the run record does not match its schema:\n%s", strings.Join(problems, "\n"))
	}
	return nil
}

// Check fails the test unless record is a valid run record. It takes JSON text
// as a []byte, or any value that marshals to JSON.
func Check(t testing.TB, record any) {
	t.Helper()
	data, isText := record.([]byte)
	var err error
	if !isText {
		data, err = json.Marshal(record)
	}
	if err == nil {
		err = Validate(data)
	}
	if err != nil {
		t.Errorf("%v", err)
	}
}
