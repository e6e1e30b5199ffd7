package harness_test

import (
	"context"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/journal"
)

func TestAnOutputPastALimitFailsItsNodeAndNamesTheLimit(t *testing.T) {
	needShell(t)
	var deep any
	for range 201 {
		deep = []any{deep}
	}
	h := must(harness.New(harness.Options{Workspace: t.TempDir(), AllowCommands: allowAll, Handlers: map[string]harness.Handler{
		"deep": func(context.Context, harness.HandlerCall) (map[string]any, error) {
			return map[string]any{"v": deep}, nil
		},
	}}))
	for handler, want := range map[string]string{
		`{function: deep}`:            "output v: the value is nested deeper than the limit of 200 levels",
		`{command: "yes", stdout: v}`: "more than the limit of 16 MiB",
	} {
		graph := task("outputs: {v: {type: any, description: d}}, x-agsrun-handler: " + handler)
		if reason := ends(t, "failed")(h.Run(t.Context(), graph, harness.RunOptions{})).Record.Reason; !strings.Contains(reason, want) || len(reason) > 200 {
			t.Errorf("%s: %.300s", handler, reason)
		}
	}
}

func TestAGlobWithEndlessChoicesIsRefusedBeforeTheRun(t *testing.T) {
	glob := strings.Repeat("{a,{,}}", 40)
	for _, keys := range []string{
		`requirements: {permissions: ["fs:read:` + glob + `"]}`,
		`success: {criteria: [{id: c, kind: file_exists, description: d, path: "` + glob + `"}]}`,
	} {
		_, err := must(harness.New(harness.Options{})).Run(t.Context(), task(keys), harness.RunOptions{})
		if err == nil || !strings.Contains(err.Error(), "limit of 4096 choices") {
			t.Errorf("%s: got %v", keys, err)
		}
	}
}

func TestCancellingALiveRunThatIsNotKept(t *testing.T) {
	working, ended := make(chan struct{}), make(chan struct{})
	store := waitingStore{harness.MemoryStore(), ended}
	h := must(harness.New(harness.Options{Store: store, Agent: worker(func(ctx context.Context, _ *harness.Task) (harness.Outcome, error) {
		close(working)
		<-ctx.Done()
		return harness.Outcome{}, ctx.Err()
	})}))
	go func() {
		defer close(ended)
		_, _ = h.Run(t.Context(), parse("policy: {record_run: false}\nentrypoints: [a]\nnodes: {a: {title: t, description: d}}\n"), harness.RunOptions{ID: "r"})
	}()
	<-working
	ends(t, "cancelled")(h.Cancel(t.Context(), "r"))
}

// A waitingStore holds the sender of a message until the run has left it.
type waitingStore struct {
	harness.Store
	ended chan struct{}
}

func (s waitingStore) Send(run string, m journal.Message) error {
	defer func() { <-s.ended }()
	return s.Store.Send(run, m)
}
