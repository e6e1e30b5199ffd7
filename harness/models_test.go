// The model SDKs take minutes to build for the race detector.
//go:build !race

package harness_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/agent"
	"github.com/agenticgraph/agentic-graph/harness/sqlite"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
	"github.com/agenticgraph/agentic-graph/internal/upstream"
)

// served returns an agent whose one model is a loopback server, at $2 and $8 for a million tokens.
func served(t *testing.T, provider string, replies ...modeltest.Reply) (harness.Agent, *modeltest.Server) {
	server := modeltest.New(t, provider, replies...)
	model := harness.Model{Tier: "advanced", Provider: provider, Name: "m", Price: &harness.Price{Input: 2, Output: 8}}
	return must(agent.New([]agent.Model{{Model: model, BaseURL: server.BaseURL, APIKey: modeltest.Key}}, nil)), server
}

func write(path, content string) modeltest.Reply {
	return modeltest.Reply{Calls: []modeltest.Call{{Name: "file_write", Args: map[string]string{"path": path, "content": content}}}}
}

type person func(harness.Question) harness.Answer

func (p person) Ask(_ context.Context, q harness.Question) (harness.Answer, error) { return p(q), nil }

func TestTheStandardsMinimalExampleRunsThroughTheAgentLoop(t *testing.T) {
	needShell(t)
	graph := must(must(ags.Load(upstream.Path(t, "examples", "minimal.agraph.yaml"))).Graph())
	graph.Nodes[0].Success.Criteria[1].Run = "grep '^# ' CONTRIBUTING.md"
	graph.Nodes[0].Failure.Retry.Backoff = "none"
	submit := modeltest.Submit(map[string]string{"contributing": "CONTRIBUTING.md"})
	for _, provider := range providers {
		t.Run(provider, func(t *testing.T) {
			model, server := served(t, provider,
				write("CONTRIBUTING.md", "# Help"), submit, write("CONTRIBUTING.md", "# Help\n"+strings.Repeat("Be kind. ", 100)), submit)
			var asked []harness.Question
			h := must(harness.New(harness.Options{
				Level: new(1), Workspace: t.TempDir(), Agent: model, AllowCommands: allowAll,
				People: person(func(q harness.Question) harness.Answer { asked = append(asked, q); return harness.Answer{} }),
			}))
			result := ends(t, "succeeded")(h.Run(t.Context(), must(graph.Document()), harness.RunOptions{}))

			attempts := result.Record.Nodes[0].Attempts
			if len(attempts) != 2 || attempts[0].Status != "criteria_failed" || !attempts[1].Success.Results[1].Passed {
				t.Errorf("the attempts are %+v", attempts)
			}
			const why = "CONTRIBUTING.md has 6 bytes, and needs at least 600"
			if requests := server.Requests(); strings.Contains(requests[1].Text, why) || !strings.Contains(requests[2].Text, why) {
				t.Errorf("the retry was told: %s", requests[2].Text)
			}
			if len(asked) != 1 || asked[0].Path != "maintainer_approval" || asked[0].Shown[0].Value != "CONTRIBUTING.md" {
				t.Errorf("the questions were %+v", asked)
			}
		})
	}
}

const writer = `
requires_conformance: 2
secrets: [{name: token, required: false}]
entrypoints: [a]
nodes:
  a:
    title: t
    description: d
    outputs: {n: {type: integer, description: d}}
    requirements:
      tools: [file_read, file_write]
      permissions: ["fs:read:**", "fs:write:*.txt"]
      workspace: read_write
`

func TestAPauseGoesOnFromItsCallWithoutPayingAgain(t *testing.T) {
	for _, provider := range providers {
		t.Run(provider, func(t *testing.T) {
			dir, state := t.TempDir(), t.TempDir()
			model, server := served(t, provider, write("denied.md", "x"), write("a.txt", "approved"), modeltest.Submit(map[string]int{"n": 1}))
			process := func() *harness.Harness {
				return must(harness.New(harness.Options{Workspace: dir, Agent: model, Store: must(sqlite.Open(state))}))
			}
			graph := parse(writer + "    human: [{at: before_side_effects, mode: approve}]\n")
			waiting := ends(t, "awaiting_human")(process().Run(t.Context(), graph, harness.RunOptions{ID: "r"}))
			q := waiting.Questions[0]
			if files := must(os.ReadDir(dir)); len(files) > 0 || !strings.Contains(q.Shown[0].Value.(string), "a.txt") {
				t.Fatalf("it wrote %v, and asks %+v", files, q)
			}
			if err := process().Answer("r", q.ID, harness.Answer{}); err != nil {
				t.Fatal(err)
			}
			record := ends(t, "succeeded")(process().Resume(t.Context(), "r", harness.ResumeOptions{})).Record
			// Three calls, each of 100 tokens in and 10 out.
			if got := len(server.Requests()); got != 3 || record.Usage.CostUSD != 0.00084 || record.Usage.ToolCalls != 2 || len(record.Nodes[0].Attempts) != 1 {
				t.Errorf("%d model calls, and the record %+v", got, record)
			}
			if got := string(must(os.ReadFile(filepath.Join(dir, "a.txt")))); got != "approved" {
				t.Errorf("a.txt holds %q", got)
			}
		})
	}
}

func TestLimitsStopAModelThatNeverFinishes(t *testing.T) {
	costly := write("a.txt", "x")
	costly.InputTokens = 2000 // $0.00408 a call
	for name, c := range map[string]struct {
		constraints string
		maxCost     float64
		reply       modeltest.Reply
		calls       int
		class       string
	}{
		"steps":      {constraints: "max_agent_steps: 3", reply: costly, calls: 3, class: "budget_exceeded"},
		"tool calls": {constraints: "max_tool_calls: 1", reply: costly, calls: 2, class: "budget_exceeded"},
		"tokens":     {constraints: "max_total_tokens: 5000", reply: costly, calls: 2, class: "budget_exceeded"},
		"node cost":  {constraints: "max_cost_usd: 0.01", reply: costly, calls: 2, class: "budget_exceeded"},
		"run cost":   {maxCost: 0.01, reply: costly, calls: 2, class: "budget_exceeded"},
		"no room":    {maxCost: 0.00001, reply: costly, calls: 0, class: "budget_exceeded"},
		"time":       {constraints: "max_wall_clock_seconds: 1", reply: modeltest.Reply{Hang: true}, calls: 1, class: "timeout"},
	} {
		t.Run(name, func(t *testing.T) {
			model, server := served(t, "openai", slices.Repeat([]modeltest.Reply{c.reply}, 10)...)
			h := must(harness.New(harness.Options{Workspace: t.TempDir(), Agent: model, MaxCostUSD: c.maxCost}))
			record := ends(t, "failed")(h.Run(t.Context(), parse(writer+"    constraints: {"+c.constraints+"}\n"), harness.RunOptions{})).Record
			if got := len(server.Requests()); got != c.calls || record.Nodes[0].Attempts[0].Class != c.class {
				t.Errorf("%d calls, want %d; the attempt is %+v", got, c.calls, record.Nodes[0].Attempts[0])
			}
			if c.maxCost > 0 && (record.Usage.CostUSD > c.maxCost || record.Diagnostics[0].Code != "RT061") {
				t.Errorf("the run cost $%v, with %+v", record.Usage.CostUSD, record.Diagnostics)
			}
		})
	}
}

func TestACostLimitNeedsAPrice(t *testing.T) {
	server := modeltest.New(t, "openai")
	model := must(agent.New([]agent.Model{{Model: harness.Model{Tier: "standard", Provider: "openai", Name: "m"}, BaseURL: server.BaseURL}}, nil))
	h := must(harness.New(harness.Options{Agent: model}))
	_, err := h.Run(t.Context(), parse(writer+"    constraints: {max_cost_usd: 1}\n"), harness.RunOptions{})
	if _, refused := errors.AsType[*harness.RefusedError](err); !refused {
		t.Errorf("got the error %v", err)
	}
}

func TestASecretReachesNoModel(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"notes": "the token is open-sesame"})
	read := modeltest.Reply{Calls: []modeltest.Call{{Name: "file_read", Args: map[string]string{"path": "notes"}}}}
	model, server := served(t, "anthropic", read, modeltest.Submit(map[string]int{"n": 1}))
	h := must(harness.New(harness.Options{Workspace: dir, Agent: model, Secrets: map[string]string{"token": "open-sesame"}}))
	ends(t, "succeeded")(h.Run(t.Context(), parse(writer), harness.RunOptions{}))
	if got := server.Requests()[1].Results[0].Text; !strings.Contains(got, "the token is [redacted]") {
		t.Errorf("the model read %q", got)
	}
}

const judged = `
requires_conformance: 3
entrypoints: [a]
nodes:
  a:
    title: t
    description: Name the essay.
    outputs: {essay: {type: file, description: d}}
    success:
      criteria:
        - {id: tone, kind: llm_judge, description: d, rubric: "Is ${{ graph.id }} kind?", samples: 3, inputs: [self.outputs.essay]}
`

func TestEachSampleOfAJudgeIsACallOfItsOwn(t *testing.T) {
	score := func(s string) modeltest.Reply {
		return modeltest.Reply{Text: `{"reasoning": "because", "score": ` + s + "}"}
	}
	for _, provider := range providers {
		t.Run(provider, func(t *testing.T) {
			dir := t.TempDir()
			writeFiles(t, dir, map[string]string{"e.md": "What a fine day."})
			model, server := served(t, provider, modeltest.Reply{Text: `{"essay": "e.md"}`}, score("0.1"), score("1"), score("0.8"))
			h := must(harness.New(harness.Options{Workspace: dir, Agent: model}))
			record := ends(t, "succeeded")(h.Run(t.Context(), parse(judged), harness.RunOptions{})).Record
			if result := record.Nodes[0].Attempts[0].Success.Results[0]; *result.Score != 0.8 || record.Usage.TotalTokens != 440 {
				t.Errorf("got %+v, using %+v", result, record.Usage)
			}
			for i, request := range server.Requests() {
				sawRubric := strings.Contains(request.Text, "Is g kind?") && strings.Contains(request.Text, "What a fine day.")
				if sawRubric != (i > 0) || strings.Contains(request.Text, "Name the essay.") != (i == 0) || request.Schema == nil || len(request.Tools) > 0 {
					t.Errorf("request %d: %s", i, request.Text)
				}
			}
		})
	}
}

const quiz = `
params: {country: {type: string, description: d, default: France}}
entrypoints: [capital]
nodes:
  capital:
    title: Name a capital
    description: Answer with the name of the city alone.
    instructions: What is the capital of ${{ params.country }}?
    outputs: {city: {type: string, description: The capital city.}}
    constraints: {temperature: 0, max_cost_usd: 1}
    failure: {retry: {max_attempts: 2, retry_on: [any], backoff: none}}
    success: {criteria: [{id: named, kind: artifact_present, description: A city is named., output: city}]}
  file:
    title: t
    description: d
    depends_on: [capital]
    inputs: {city: {type: string, description: d, from: nodes.capital.outputs.city}}
    x-agsrun-handler: {command: cat > city.json}
    success: {criteria: [{id: right, kind: command, description: d, run: grep Paris city.json, severity: advisory}]}
outputs: {city: {type: string, description: d, from: nodes.capital.outputs.city}}
`

func TestRealModelRunsAGraph(t *testing.T) {
	address, name := os.Getenv("AGS_REAL_MODEL_URL"), os.Getenv("AGS_REAL_MODEL")
	if address == "" {
		t.Skip("AGS_REAL_MODEL_URL is not set; scripts/real-model.sh runs this test")
	}
	model := harness.Model{Tier: "standard", Provider: "openai", Name: name, Price: &harness.Price{}}
	h := must(harness.New(harness.Options{
		Workspace: t.TempDir(), AllowCommands: allowAll, OnEvent: func(e harness.Event) { t.Log(e.Path, e.Message) },
		Agent: must(agent.New([]agent.Model{{Model: model, BaseURL: address, MaxOutputTokens: 300}}, nil)),
	}))
	result := ends(t, "succeeded")(h.Run(t.Context(), parse(quiz), harness.RunOptions{}))
	if usage := result.Record.Usage; usage.OutputTokens == 0 || usage.Estimated {
		t.Errorf("the server's counts did not reach the record: %+v", usage)
	}
	t.Logf("%s answered %q", name, result.Outputs["city"])
}
