package harness

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/tools"
)

const maxJudgedFiles = 20

// runAgent has the agent attempt a task, or score a criterion.
func (j *job) runAgent(ctx context.Context) (done engine.Done, err error) {
	box := j.workspace.Box(j.Tools, j.needs(), j.childEnv())
	// The agent may pass contexts of its own, and those must end with the attempt too.
	bounded := func(own context.Context) (context.Context, func()) {
		both, cancel := context.WithCancel(own)
		stop := context.AfterFunc(ctx, cancel)
		if ctx.Err() != nil {
			cancel()
		}
		return both, func() { stop(); cancel() }
	}
	request := func(own context.Context, event engine.Event) (engine.Reply, error) {
		ctx, release := bounded(own)
		defer release()
		return j.request(ctx, event)
	}
	task := &Task{
		RunID: j.RunID, Path: j.Path, Node: j.Node, Attempt: j.Attempt, Sample: j.Sample, Model: j.Model,
		Prompt: j.Prompt + j.judgedFiles(ctx), Inputs: j.Inputs, OutputSchema: j.OutputSchema, Transcript: j.Transcript,
		Call: func(ctx context.Context, tool string, arguments json.RawMessage) (string, error) {
			ctx, release := bounded(ctx)
			defer release()
			return j.callTool(ctx, box, tool, arguments)
		},
		Reserve: func(ctx context.Context, most Spend) (int, error) {
			reply, err := request(ctx, engine.Reserve{Work: j.ID, Call: engine.ModelCall(most)})
			return reply.OutputTokens, err
		},
		Settle: func(ctx context.Context, actual Spend) error {
			_, err := request(ctx, engine.Settle{Work: j.ID, Call: engine.ModelCall(actual)})
			return err
		},
		Stream: func(string) {},
		Wait: func(ctx context.Context, length time.Duration) error {
			ctx, release := bounded(ctx)
			defer release()
			return j.wait(ctx, length)
		},
	}
	if j.Criterion != nil {
		task.Criterion = j.Criterion.ID
	}
	for _, spec := range box.Specs() {
		task.Tools = append(task.Tools, Tool{Name: spec.Name, Description: spec.Description, Parameters: spec.Parameters})
	}
	if slices.Contains(j.Tools, "shell_exec") {
		changed := j.watchFiles()
		defer func() { done.Files = changed() }()
	}
	outcome, err := j.options.Agent.Work(ctx, task)
	done.Transcript = outcome.Transcript
	if err == nil {
		done.Outputs, err = normalize(outcome.Outputs)
	}
	return done, err
}

func (j *job) callTool(ctx context.Context, box *tools.Box, tool string, arguments json.RawMessage) (string, error) {
	call, refusal := box.Prepare(tool, arguments)
	digest := sha256.Sum256(slices.Concat([]byte(tool+"\x00"), arguments))
	request := engine.CallTool{Work: j.ID, Digest: hex.EncodeToString(digest[:])}
	if refusal != nil {
		request.Denied, request.Summary = true, fmt.Sprintf("%s: %v", text.Clip(tool, 100), refusal)
	} else {
		request.Summary, request.Mutating, request.Writes = call.Summary, call.Mutating, j.secrets.Text(call.Writes)
	}
	request.Summary = j.secrets.Text(request.Summary)
	reply, err := j.request(ctx, request)
	if err != nil {
		return "", err
	}
	if reply.Pause {
		return "", ErrPaused
	}
	result := ""
	if err = refusal; err == nil {
		result, err = call.Run(ctx)
	}
	var denied *tools.Denied
	switch {
	case err == nil:
		return j.secrets.Text(result), nil
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.As(err, &denied):
		return "", &Failure{"permission_denied", j.secrets.Text(err.Error())}
	}
	return "", &Failure{"tool_error", j.secrets.Text(err.Error())}
}

// judgedFiles sets out the files that a judge is to score. Like any criterion,
// a judge may read the whole workspace.
func (j *job) judgedFiles(ctx context.Context) (material string) {
	for i, path := range j.Files {
		if i == maxJudgedFiles {
			return material + fmt.Sprintf("### %s more, not shown\n", text.Count(len(j.Files)-i, "file"))
		}
		box := j.workspace.Box([]string{"file_read"}, ags.Requirements{Permissions: []string{"fs:read"}}, nil)
		arguments, _ := json.Marshal(map[string]string{"path": path})
		call, err := box.Prepare("file_read", arguments)
		content := ""
		if err == nil {
			content, err = call.Run(ctx)
		}
		if err != nil {
			content = "This file cannot be read: " + err.Error()
		}
		material += fmt.Sprintf("### The file %q\n\n%s\n\n", path, engine.Fenced(j.secrets.Text(content)))
	}
	return material
}
