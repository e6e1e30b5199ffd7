package conformance_test

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/agenticgraph/agentic-graph/conformance"
	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/kitadapter"
)

// The command's own tests take the other levels, with adapters in parallel.
func TestOurReader(t *testing.T) {
	conformance.Test(t, conformance.Options{Level: new(0), Rulings: true, Adapter: func(ctx context.Context, line []byte) ([]byte, error) {
		var request kit.Request
		if err := json.Unmarshal(line, &request); err != nil {
			return nil, err
		}
		return json.Marshal(kitadapter.Local.Answer(ctx, request))
	}})
}
