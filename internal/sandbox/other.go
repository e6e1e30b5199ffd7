//go:build !(linux && (amd64 || arm64))

package sandbox

import (
	"errors"

	"github.com/agenticgraph/agentic-graph/internal/proc"
)

var errUnsupported = errors.New("commands can be confined only on Linux, on amd64 and arm64")

// Probe returns why a mechanism does not work here.
func Probe(string) error { return errUnsupported }

// New returns a jail for one command.
func New(string, Rules) (proc.Jail, error) { return nil, errUnsupported }
