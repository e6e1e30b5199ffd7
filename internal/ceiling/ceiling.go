// Package ceiling lets an agent that acts by itself be held to a node's
// permissions, without adding to the harness's public API.
package ceiling

import (
	"context"

	"github.com/agenticgraph/agentic-graph/internal/proc"
)

// The kinds of action.
const (
	Read  = "read"  // a file or a folder, by an absolute or a workspace path
	Write = "write" // likewise; making, changing, moving or removing it
	Run   = "run"   // a shell command line
	Fetch = "fetch" // a URL
	Other = "other" // never permitted; the target says what it was
)

// An Action is something that an agent asks to do.
type Action struct{ Kind, Target string }

// A Ceiling is what one attempt may do. An error that is a *harness.Failure is a
// refusal or a fault to tell the agent of; any other ends the work.
type Ceiling interface {
	// Dir is the absolute path of the folder that the attempt works in.
	Dir() string
	// Permit records one tool call made of these actions, and allows all or none.
	Permit(ctx context.Context, actions ...Action) error
	// ReadFile, WriteFile and Run check, record and carry out one action. What
	// they return has no secret in it.
	ReadFile(ctx context.Context, path string) (string, error)
	WriteFile(ctx context.Context, path, content string) error
	Run(ctx context.Context, line string) (proc.Result, error)
	// Start starts the agent's own program in Dir, with the node's environment
	// and env. Where the system can, it writes only where the node may and in
	// writable. It keeps the network, to reach its model.
	Start(script string, env, writable []string) (*proc.Process, error)
}

type key struct{}

// With returns the context in which an agent works under c.
func With(ctx context.Context, c Ceiling) context.Context { return context.WithValue(ctx, key{}, c) }

// Of returns the ceiling of the work that ctx belongs to, or nil.
func Of(ctx context.Context) Ceiling {
	c, _ := ctx.Value(key{}).(Ceiling)
	return c
}
