package clitest

import (
	"errors"
	"os"
	"testing"

	"github.com/agenticgraph/agentic-graph/internal/devserver"
)

// Temporal starts a server for a test, on a database file or else in memory.
// Without the program, the test is skipped, or in CI fails.
func Temporal(t *testing.T, database string) *devserver.Server {
	t.Helper()
	server, err := devserver.Start(database)
	if errors.Is(err, devserver.ErrMissing) && os.Getenv("CI") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Kill)
	return server
}
