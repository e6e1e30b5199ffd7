package harness_test

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/recordtest"
)

// caseLateAgent is slow to notice that its first attempt was cancelled, as no script is.
type caseLateAgent struct {
	calls     atomic.Int32
	cancelled atomic.Bool
	wrote     atomic.Bool
}

func (*caseLateAgent) Profile() harness.Profile {
	return harness.Profile{Models: []harness.Model{{Tier: "standard", Name: "late"}}}
}

func (a *caseLateAgent) Work(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
	if task.Path == "s.flaky" {
		time.Sleep(time.Second)
		if a.calls.Load() == 1 {
			return harness.Outcome{}, &harness.Failure{Class: "transient", Message: "down"}
		}
		return harness.Outcome{}, nil
	}
	if a.calls.Add(1) > 1 {
		time.Sleep(10 * time.Second)
		return harness.Outcome{Outputs: map[string]any{"v": "fresh"}}, nil
	}
	time.Sleep(5 * time.Second)
	a.cancelled.Store(ctx.Err() != nil)
	_, err := task.Call(context.WithoutCancel(ctx), "file_write", []byte(`{"path": "stale", "content": "x"}`))
	a.wrote.Store(err == nil)
	return harness.Outcome{Outputs: map[string]any{"v": "stale"}}, nil
}

func TestAnAnswerThatComesAfterItsRetryHasBegunIsIgnored(t *testing.T) {
	var graph yaml.Node
	if err := yaml.Unmarshal([]byte(`
policy: {on_node_failure: halt}
constraints: {max_parallel_nodes: 3}
nodes:
  s:
    failure: {retry: {max_attempts: 2, backoff: none, retry_on: [any]}}
    subgraph:
      inline:
        nodes:
          slow: {outputs: {v: string}, requirements: {tools: [file_write], permissions: ["fs:write:**"], workspace: read_write}}
          flaky: {}
        outputs: {v: nodes.slow.outputs.v}
outputs: {v: nodes.s.outputs.v}
`), &graph); err != nil {
		t.Fatal(err)
	}
	caseFillGraph(graph.Content[0], "late")
	document := caseMust(ags.Parse("late.yaml", caseMust(yaml.Marshal(&graph))))

	synctest.Test(t, func(t *testing.T) {
		agent := &caseLateAgent{}
		h := caseMust(harness.New(harness.Options{Agent: agent, Workspace: t.TempDir()}))
		result := caseMust(h.Run(context.Background(), document, harness.RunOptions{}))
		recordtest.Check(t, result.Record)
		for _, child := range result.Record.Children {
			recordtest.Check(t, child)
		}
		if result.Record.Status != "succeeded" || result.Outputs["v"] != "fresh" {
			t.Errorf("the run is %s with %v, want succeeded with the retry's answer", result.Record.Status, result.Outputs)
		}
		if !agent.cancelled.Load() {
			t.Error("the first attempt was not cancelled")
		}
		if agent.wrote.Load() {
			t.Error("the cancelled attempt could still write a file")
		}
	})
}
