package runcli

import (
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/cli"
)

// storedRuns offers the ids in the run store to a shell, which has no use for errors.
func storedRuns(flags map[string]string) (ids []cli.Candidate) {
	if self.Cluster != nil {
		return nil // the flags that reach it are not parsed
	}
	h, err := stateFlag{flags["state"]}.open(harness.Options{})
	if err != nil {
		return nil
	}
	runs, _ := h.Runs()
	for _, r := range runs {
		ids = append(ids, cli.Candidate{Value: r.ID, Help: r.Status + ", " + r.GraphID})
	}
	return ids
}
