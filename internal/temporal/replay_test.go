package temporal

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"flag"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	commonpb "go.temporal.io/api/common/v1"
	historypb "go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

var record = flag.String("record", "", "add a recording of this `name` to testdata; never replace one that a release wrote")

// A recording has the histories of some runs, and the files of their vaults.
type recording struct {
	Histories [][]byte
	Files     map[string][]byte
}

// A change that fails here would strand runs. Put it behind workflow.GetVersion,
// so that old histories keep the old behaviour, and then add a recording:
//
//	go test ./internal/temporal -run TestRecord -record NAME
func TestStoredHistoriesReplay(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "*.json.gz"))
	if len(paths) == 0 {
		t.Fatal("there are no recordings")
	}
	for _, path := range paths {
		var stored recording
		if err := json.NewDecoder(check(gzip.NewReader(bytes.NewReader(check(os.ReadFile(path)))))).Decode(&stored); err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Chdir(t.TempDir()) // the vaults' paths are relative
			for name, data := range stored.Files {
				if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil || os.WriteFile(name, data, 0o600) != nil {
					t.Fatal("cannot write ", name)
				}
			}
			for i, data := range stored.Histories {
				history := &historypb.History{}
				if err := proto.Unmarshal(data, history); err != nil {
					t.Fatal(err)
				}
				if err := replay(history); err != nil {
					t.Errorf("history %d, of %s: %v", i, workflowOf(history), err)
				}
			}
		})
	}
}

func replay(history *historypb.History) error {
	replayer := check(worker.NewWorkflowReplayerWithOptions(worker.WorkflowReplayerOptions{DataConverter: dataConverter, DisableDeadlockDetection: true}))
	registerWorkflows(replayer)
	started := history.Events[0].GetWorkflowExecutionStartedEventAttributes()
	return replayer.ReplayWorkflowHistoryWithOptions(log.NewStructuredLogger(slog.New(slog.DiscardHandler)), history, worker.ReplayWorkflowHistoryOptions{
		OriginalExecution: workflow.Execution{ID: started.WorkflowId, RunID: started.OriginalExecutionRunId},
	})
}

func payloadsOf(history *historypb.History) (payloads []*commonpb.Payload) {
	_ = protorange.Range(history.ProtoReflect(), func(at protopath.Values) error {
		if message, ok := at.Index(-1).Value.Interface().(interface{ Interface() proto.Message }); ok {
			if p, ok := message.Interface().(*commonpb.Payload); ok {
				payloads = append(payloads, p)
			}
		}
		return nil
	})
	return payloads
}

const recordedGraph = `
constraints: {max_parallel_nodes: 3, max_cost_usd: 5}
entrypoints: [each, flaky, slow]
nodes:
  each:
    type: map
    title: t
    description: d
    map: {over: "[1, 2, 3]", as: it, max_items: 3, max_parallel: 2, body: {entrypoints: [pay], nodes: {pay: {title: t, description: d}}}}
  flaky:
    title: t
    description: d
    outputs: {text: {type: text, description: d}}
    failure: {retry: {max_attempts: 2, initial_delay_seconds: 0.2}}
    success: {summary: s, criteria: [{id: tone, kind: llm_judge, description: d, rubric: r}]}
  slow: {title: t, description: d, constraints: {max_wall_clock_seconds: 1}, failure: {on_exhausted: skip}}
  scripted: {type: gate, title: t, description: d, depends_on: [each, flaky], gate: {mode: approve}}
  sign: {type: gate, title: t, description: d, depends_on: [scripted], gate: {mode: approve, timeout_seconds: 2592000, on_timeout: fail}}
  last: {title: t, description: d, depends_on: [sign]}
`

const recordedScript = `
agents:
  pay: [{usage: {cost_usd: 0.1}}]
  flaky: [{fail: transient}, {outputs: {text: fine}}]
  slow: [{seconds: 600}]
judges: {flaky/tone: [1]}
humans: {scripted: [{outcome: approved}]}
`

// TestRecord runs one graph three times: to wait, to be answered and to be cancelled.
func TestRecord(t *testing.T) {
	if *record == "" {
		t.Skip("only with -record")
	}
	target := check(filepath.Abs(filepath.Join("testdata", *record+".json.gz")))
	r := newRig(t, clitest.Temporal(t, "").Address)
	t.Chdir(t.TempDir())
	r.State, r.workspace, r.mostUpdates = "state", check(os.MkdirTemp("/tmp", "workspace")), 12
	defer func() { _ = os.Remove(r.workspace) }()
	r.addWorker(func(o *harness.Options) {
		o.Channels = map[string]func(context.Context, harness.Question) error{"default": func(context.Context, harness.Question) error { return nil }}
	})
	stored, h := recording{Files: map[string][]byte{}}, r.harness()
	for _, id := range []string{"waiting", "answered", "cancelled"} {
		switch question := r.run(id, recordedGraph, recordedScript, nil).Questions[0]; id {
		case "answered":
			if err := h.Answer(id, question.ID, harness.Answer{Actor: "reviewer"}); err != nil {
				t.Fatal(err)
			}
			check(h.Resume(t.Context(), id, harness.ResumeOptions{}))
		case "cancelled":
			check(h.Cancel(t.Context(), id))
		default: // until the execution that waits has set its timer
			clitest.Eventually(func() bool {
				return slices.ContainsFunc(r.histories(id, "")[0].Events, func(e *historypb.HistoryEvent) bool {
					return e.GetTimerStartedEventAttributes().GetStartToFireTimeout().AsDuration() > 24*time.Hour
				})
			})
		}
		for _, history := range r.histories(id, "") {
			stored.Histories = append(stored.Histories, check(proto.Marshal(history)))
		}
	}
	for _, path := range check(filepath.Glob("state/runs/*/*")) {
		stored.Files[filepath.ToSlash(path)] = check(os.ReadFile(path))
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	check(io.Copy(w, bytes.NewReader(check(json.Marshal(stored)))))
	if err := w.Close(); err != nil || os.WriteFile(target, packed.Bytes(), 0o644) != nil {
		t.Fatal("cannot write ", target)
	}
}
