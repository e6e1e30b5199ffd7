// Package recordtest holds the run records that tests produce to the run schema.
package recordtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/agenticgraph/agentic-graph/schemas"
)

var schema = sync.OnceValues(func() (*jsonschema.Schema, error) {
	const url = "embedded:///run.schema.json"
	c := jsonschema.NewCompiler()
	c.AssertFormat = true
	if err := c.AddResource(url, bytes.NewReader(schemas.Run())); err != nil {
		return nil, err
	}
	return c.Compile(url)
})

// Validate says why data is not a run record, or returns nil. Formats are asserted.
func Validate(data []byte) error {
	s, err := schema()
	if err != nil {
		return err
	}
	var record any
	if err := json.Unmarshal(data, &record); err != nil {
		return fmt.Errorf("the run record is not JSON: %w", err)
	}
	if err := s.Validate(record); err != nil {
		causes := fmt.Sprintf("%#v", err) // Error gives only the first
		return fmt.Errorf("the run record does not match its schema:\n%s", causes)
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
