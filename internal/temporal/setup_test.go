package temporal

import (
	"log/slog"
	"testing"

	historypb "go.temporal.io/api/history/v1"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
)

const header = `
ags_version: "1.0"
kind: AgenticGraph
title: t
objective: o
requires_conformance: 3
id: g
`

func check[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A rig is a task queue, its workers and a client.
type rig struct {
	*testing.T
	*Cluster
	workspace string
	maxJobs   int
}

func newRig(t *testing.T, address string) *rig {
	cluster := check(Connection{Address: address, TaskQueue: t.Name(), Identity: "client"}.Dial(t.Context(), slog.New(slog.DiscardHandler)))
	t.Cleanup(cluster.Client.Close)
	cluster.State = t.TempDir()
	return &rig{T: t, Cluster: cluster, workspace: t.TempDir()}
}

// addWorker starts one that plays the run's script, with options changed by adjust.
func (r *rig) addWorker(adjust func(*harness.Options)) {
	w := check(StartWorker(r.Client, WorkerOptions{
		TaskQueue: r.TaskQueue, Log: slog.New(slog.DiscardHandler), Identity: "worker", MaxJobs: r.maxJobs,
		Setup: func(a Assignment) (*harness.Harness, func(), error) {
			options := check(script.Parse(a.Script.Name, a.Script.Text)).Apply(harness.Options{})
			adjust(&options)
			h, err := harness.New(options)
			return h, func() {}, err
		},
	}))
	r.Cleanup(w.Stop)
}

func (r *rig) harness() *harness.Harness {
	return check(harness.New(harness.Options{Store: r.Cluster, Workspace: r.workspace}))
}

func (r *rig) run(id, graph, scripted string, params map[string]any) *harness.Result {
	r.Script = &Script{"script.yaml", []byte(scripted)}
	result, err := r.harness().Run(r.Context(), check(ags.Parse("g.yaml", []byte(header+graph))), harness.RunOptions{ID: id, Params: params})
	if err != nil {
		r.Fatal(err)
	}
	return result
}

// histories returns those of a run's executions, the latest first, each followed by those of its shifts.
func (r *rig) histories(workflow, execution string) (all []*historypb.History) {
	history := &historypb.History{}
	for events := r.Client.GetWorkflowHistory(r.Context(), workflow, execution, false, 0); events.HasNext(); {
		history.Events = append(history.Events, check(events.Next()))
	}
	all = append(all, history)
	for _, event := range history.Events {
		if child := event.GetChildWorkflowExecutionStartedEventAttributes().GetWorkflowExecution(); child != nil {
			all = append(all, r.histories(child.WorkflowId, child.RunId)...)
		}
	}
	if before := history.Events[0].GetWorkflowExecutionStartedEventAttributes().ContinuedExecutionRunId; before != "" {
		all = append(all, r.histories(workflow, before)...)
	}
	return all
}

func workflowOf(h *historypb.History) string {
	return h.Events[0].GetWorkflowExecutionStartedEventAttributes().WorkflowType.Name
}
