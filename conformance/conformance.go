// Package conformance holds the conformance kit for AGS 1.0, and runs it from a
// Go test. The command ags-conformance does the same for any language, and
// writes reports. docs/adapters.md describes the requests and the replies.
package conformance

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"testing"

	"github.com/agenticgraph/agentic-graph/internal/kit"
)

//go:embed case.schema.json */*.yaml
var files embed.FS

// Files returns the rules and the cases, as README.md in this folder describes them.
func Files() fs.FS { return files }

// Options say what to test. One of Adapter and Command must be set.
type Options struct {
	// Adapter answers one request of the protocol. Both are JSON objects, and
	// calls come one at a time. An error or a panic is a crash in that case.
	Adapter func(ctx context.Context, request []byte) (reply []byte, err error)
	// Command starts an adapter that is a program, by the shell. Its cases run
	// in parallel.
	Command string
	// Level is the one to test for; nil means the one that the adapter declares.
	Level *int
	// KnownFailing is the path of a list of cases that are known not to pass.
	KnownFailing string
	// Rulings makes the cases that rest on rulings fail the test too. Without
	// it, those that do not pass are marked as skipped.
	Rulings bool
}

// Test runs each case as a subtest of its name, so that -run can pick among them.
func Test(t *testing.T, options Options) {
	t.Helper()
	k, problems := kit.LoadChecked(files)
	if err := errors.Join(problems...); err != nil {
		t.Fatal(err)
	}
	var known kit.KnownFailures
	if options.KnownFailing != "" {
		data, err := os.ReadFile(options.KnownFailing)
		if err != nil {
			t.Fatal(err)
		}
		known = kit.ReadKnown(options.KnownFailing, data)
	}
	for _, stale := range known.Unmatched(k) {
		t.Error(stale)
	}
	session := connect(t, options)
	for _, c := range k.Cases {
		if !session.Applies(c) {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			if options.Adapter == nil {
				t.Parallel()
			}
			o := session.Run(t.Context(), c)
			switch stale := known.Mark(o); {
			case stale != "":
				t.Error(stale)
			case o.Counts(options.Rulings):
				t.Errorf("%s:\n%s", o.Result, o.Explain(k.Rules))
			case o.Result != kit.Passed:
				t.Skipf("%s, which is tolerated:\n%s", o.Result, o.Explain(k.Rules))
			}
		})
	}
}

func connect(t *testing.T, options Options) *kit.Session {
	t.Helper()
	if (options.Adapter == nil) == (options.Command == "") {
		t.Fatal("conformance.Options needs either an Adapter or a Command")
	}
	start := kit.Command(options.Command)
	if options.Adapter != nil {
		start = func() (kit.Adapter, error) { return kit.Func(options.Adapter), nil }
	}
	session, err := kit.Connect(t.Context(), start, kit.DefaultTimeout)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	if options.Level != nil {
		session.Level = *options.Level
	}
	if session.Level < 0 || session.Level > kit.HighestLevel {
		t.Fatalf("the level must be from 0 to %d", kit.HighestLevel)
	}
	return session
}
