// Package recordschema checks run records against their schema.
package recordschema

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"sync"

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

// Problems lists the ways in which a JSON value is not a run record, each with
// its pointer. Formats are asserted.
func Problems(record any) []string {
	s, err := schema()
	if err == nil {
		err = s.Validate(record)
	}
	if failure, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		return slices.Compact(slices.Sorted(slices.Values(causes(failure))))
	} else if err != nil {
		return []string{err.Error()}
	}
	return nil
}

func causes(failure *jsonschema.ValidationError) (found []string) {
	if len(failure.Causes) == 0 {
		return []string{cmp.Or(failure.InstanceLocation, "/") + ": " + failure.Message}
	}
	for _, cause := range failure.Causes {
		found = append(found, causes(cause)...)
	}
	return found
}
