// Package sqlite keeps runs on disk, so that they survive a crash and can be
// answered, resumed and inspected from other processes.
package sqlite

import (
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/sqlstore"
)

// Open returns the store in a folder, which is made when the first run is
// stored. The folder must be on a local disk. It holds redact values, so add it
// to [harness.Options.Protected] if it lies inside a workspace.
func Open(dir string) (harness.Store, error) {
	store, err := sqlstore.Open(dir)
	if err != nil {
		return nil, err
	}
	return store, nil
}
