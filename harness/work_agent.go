package harness

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/ceiling"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/tools"
)

// runAgent has the agent attempt a task, or score a criterion.
func (j *job) runAgent(ctx context.Context) (done engine.Done, err error) {
	// The agent may pass contexts of its own, and those must end with the attempt too.
	within := func(own context.Context) (context.Context, func()) {
		both, cancel := context.WithCancel(own)
		stop := context.AfterFunc(ctx, cancel)
		if ctx.Err() != nil {
			cancel()
		}
		return both, func() { stop(); cancel() }
	}
	request := func(own context.Context, event engine.Event) (engine.Reply, error) {
		ctx, release := within(own)
		defer release()
		return j.link.Request(ctx, event)
	}
	set := j.toolset()
	attached, media := j.attachedFiles()
	task := &Task{
		RunID: j.RunID, Path: j.Path, Node: j.Node, Attempt: j.Attempt, Sample: j.Sample, Model: j.Model,
		Prompt: j.secrets.Text(j.Prompt + j.judgedFiles() + attached), Inputs: j.Inputs, OutputSchema: j.OutputSchema,
		Tools: set.offered, Attachments: media, Transcript: j.Transcript,
		Call: func(ctx context.Context, tool string, arguments json.RawMessage) (string, error) {
			ctx, release := within(ctx)
			defer release()
			call, refusal := set.prepareCall(tool, arguments)
			digest := sha256.Sum256(slices.Concat([]byte(tool+"\x00"), arguments))
			return j.carryOutCall(ctx, tool, hex.EncodeToString(digest[:]), call, refusal)
		},
		Reserve: func(ctx context.Context, most Spend) (int, error) {
			reply, err := request(ctx, engine.Reserve{Work: j.ID, Call: engine.ModelCall(most)})
			return reply.OutputTokens, err
		},
		Settle: func(ctx context.Context, actual Spend) error {
			_, err := request(ctx, engine.Settle{Work: j.ID, Call: engine.ModelCall(actual)})
			return err
		},
		Stream: func(piece string) {
			if !j.Confidential {
				j.link.Say(ctx, piece)
			}
		},
		Wait: func(ctx context.Context, length time.Duration) error {
			ctx, release := within(ctx)
			defer release()
			return j.wait(ctx, length)
		},
	}
	if j.Criterion != nil {
		task.Criterion = j.Criterion.ID
	}
	if set.actsUnseen() || j.host.Models[j.Model].Outside {
		changed := j.watchFiles()
		defer func() { done.Files = changed() }()
	}
	if slices.Contains(j.Tools, "shell_exec") {
		j.sayIfUnconfined()
	}
	outcome, err := j.options.Agent.Work(ceiling.With(ctx, nodeCeiling{set, within}), task)
	done.Transcript = outcome.Transcript
	if err == nil {
		done.Outputs, err = normalize(outcome.Outputs)
	}
	return done, err
}

// carryOutCall has the engine count a tool call, even one that is refused, and
// runs it if it may.
func (j *job) carryOutCall(ctx context.Context, tool, digest string, call action, refusal error) (string, error) {
	request := engine.CallTool{Work: j.ID, Tool: text.Clip(j.secrets.Text(tool), 100), Digest: digest}
	if refusal != nil {
		request.Denied, request.Summary = true, fmt.Sprintf("%s: %v", text.Clip(tool, 100), refusal)
	} else {
		request.Summary, request.Mutating, request.Writes = call.summary, call.mutating, j.secrets.Text(call.writes)
	}
	request.Summary = j.secrets.Text(request.Summary)
	reply, err := j.link.Request(ctx, request)
	if err != nil {
		return "", err
	}
	if reply.Pause {
		return "", ErrPaused
	}
	result := ""
	if err = refusal; err == nil {
		result, err = call.run(ctx)
		j.link.Tell(ctx, engine.ToolReturned{Work: j.ID, Tool: request.Tool, Call: reply.Call, Class: toolFailure(err)})
	}
	switch {
	case err == nil:
		return strings.ToValidUTF8(j.secrets.Text(result), "\uFFFD"), nil
	case ctx.Err() != nil:
		return "", ctx.Err()
	case toolFailure(err) == "permission_denied":
		return "", &Failure{"permission_denied", j.secrets.Text(err.Error())}
	}
	return "", &Failure{"tool_error", engine.HeadAndTail(j.secrets.Text(err.Error()), maxToolResult)}
}

// toolFailure is the failure class of a tool's error, or "" for none.
func toolFailure(err error) string {
	if errors.As(err, new(*tools.Denied)) {
		return "permission_denied"
	} else if err != nil {
		return "tool_error"
	}
	return ""
}
