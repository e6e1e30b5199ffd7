package clitest

import (
	"os"
	"os/exec"
	"testing"

	"github.com/agenticgraph/agentic-graph/internal/devserver"
)

// Need skips a test if the machine lacks something. CI must have it, so there the test fails.
func Need(t *testing.T, lack error) {
	t.Helper()
	if lack != nil && os.Getenv("CI") != "" {
		t.Fatal(lack)
	} else if lack != nil {
		t.Skip(lack)
	}
}

// Installed returns the path of a program that a test needs.
func Installed(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	Need(t, err)
	return path
}

// Temporal starts a server for a test, on a database file or else in memory.
func Temporal(t *testing.T, database string) *devserver.Server {
	t.Helper()
	Installed(t, "temporal")
	server, err := devserver.Start(database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Kill)
	return server
}
