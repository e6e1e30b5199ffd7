package harness

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/connection"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/fetch"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const maxHandlerOutput = 16 << 20

// A Handler does a task's work in place of a model, and returns its outputs. It
// must return soon after ctx ends. An error that is not a [*Failure] counts as a
// tool_error. It is the program's own code, and no permission binds it.
type Handler func(ctx context.Context, call HandlerCall) (outputs map[string]any, err error)

// A HandlerCall is one attempt at a task.
type HandlerCall struct {
	RunID, Path string
	// Attempt counts from 1.
	Attempt int
	// Workspace is the node's own worktree, if it has one.
	Workspace string
	Inputs    map[string]any
	// Secrets holds those that the node declares.
	Secrets map[string]string
}

// A Connection is a web service that HTTP handlers may call. Paths lie beneath
// its URL, and its Headers go with every request.
type Connection struct {
	URL     string
	Headers map[string]string
}

// JavaScript runs the source of a handler. Package js has the engine.
type JavaScript interface {
	Check(source string) error
	Run(ctx context.Context, source string, inputs json.RawMessage) (result json.RawMessage, err error)
}

func lookUp[T any](table map[string]T, what, name string) (T, error) {
	found, ok := table[name]
	if !ok {
		return found, fmt.Errorf("no %s named %q is set up%s", what, name, text.Suggest(name, slices.Sorted(maps.Keys(table))))
	}
	return found, nil
}

// checkHandler says why a node's handler could not run.
func (h *Harness) checkHandler(handler *engine.Handler, needs ags.Requirements) error {
	switch name := handler.Text; handler.Kind {
	case "function":
		_, err := lookUp(h.options.Handlers, "function", name)
		return err
	case "http":
		c, err := lookUp(h.options.Connections, "connection", name)
		targets := fetch.Targets(needs.Permissions)
		if u, _ := url.Parse(c.URL); err == nil && (!fetch.Online(needs) || !slices.Contains(targets, name) && !fetch.Covers(targets, u)) {
			return fmt.Errorf("its handler needs network: restricted, and the permission net:connect:%s", name)
		}
		return err
	case "mcp":
		tool, err := h.serverTool(name, handler.Tool)
		if err == nil && !permitsMCP(needs, name, tool) {
			return fmt.Errorf("its handler needs the permission mcp:call:%s/%s", name, handler.Tool)
		}
		return err
	case "javascript":
		if h.options.JavaScript == nil {
			return errors.New("no JavaScript engine is set up")
		}
		return h.options.JavaScript.Check(handler.Text)
	}
	return nil
}

// runHandler has code do a task's work. No input is ever read as syntax.
func (j *job) runHandler(ctx context.Context) (done engine.Done, err error) {
	inputs := maps.Collect(maps.All(j.Inputs)) // never null
	changed := j.watchFiles()
	defer func() { done.Files = changed() }()
	result := ""
	switch h := j.Handler; h.Kind {
	case "function":
		inputs, _ = normalize(inputs) // a copy, which it may change
		done.Outputs, err = j.options.Handlers[h.Text](ctx, HandlerCall{j.RunID, j.Path, j.Attempt, j.dir, inputs, j.granted()})
		if err == nil {
			done.Outputs, err = normalize(done.Outputs)
		}
		return done, err
	case "http":
		result, err = j.callConnection(ctx, inputs)
	case "mcp":
		var r MCPResult
		r, err = j.options.MCPServers[h.Text].Call(ctx, h.Tool, json.RawMessage(value.JSON(inputs)))
		if result = r.Text; r.Structured != nil && h.Result == "" {
			result = value.JSON(r.Structured)
		} else if len(j.Node.Outputs) > 0 && r.Cut {
			err = errors.New("the tool's result is too long to be kept whole")
		}
	case "javascript":
		var data json.RawMessage
		data, err = j.options.JavaScript.Run(ctx, h.Text, json.RawMessage(value.JSON(inputs)))
		if result = string(data); h.Result != "" && err == nil {
			var v any
			_ = json.Unmarshal(data, &v) // nothing at all is an absent output
			return engine.Done{Outputs: map[string]any{h.Result: v}}, nil
		}
	default:
		result, err = j.runHandlerCommand(ctx, inputs)
	}
	if err == nil {
		done.Outputs, err = j.outputsOf(strings.ToValidUTF8(result, "\uFFFD"))
	}
	return done, err
}

func (j *job) runHandlerCommand(ctx context.Context, inputs map[string]any) (string, error) {
	result, err := j.runCommand(ctx, proc.Command{
		Script: j.Handler.Text, Stdin: []byte(value.JSON(inputs) + "\n"), MaxOutput: maxHandlerOutput, StopAtMax: len(j.Node.Outputs) > 0,
		Env: append(j.childEnv(), "AGS_RUN_ID="+j.RunID, "AGS_NODE_PATH="+j.Path, "AGS_ATTEMPT="+strconv.Itoa(j.Attempt)),
	})
	switch {
	case errors.Is(err, proc.ErrTooMuchOutput):
		err = fmt.Errorf("the handler printed more than the limit of %d MiB", maxHandlerOutput>>20)
	case err != nil:
	case result.ExitCode != 0:
		err = j.handlerFailure("tool_error", fmt.Sprint("the handler exited with code ", result.ExitCode), result.Stdout, result.Stderr)
	}
	return result.Stdout, err
}

func (j *job) callConnection(ctx context.Context, inputs map[string]any) (string, error) {
	c := j.options.Connections[j.Handler.Text]
	call := connection.Call{Base: c.URL, Headers: c.Headers, Method: j.Handler.Method, Path: j.Handler.Path, Inputs: inputs}
	body, class, err := call.Do(ctx, j.httpClient())
	if err != nil {
		return "", j.handlerFailure(class, err.Error(), body, "")
	}
	return body, nil
}

func (h *Harness) httpClient() (client http.Client) {
	if h.options.HTTPClient != nil {
		client = *h.options.HTTPClient
	}
	return client
}

func (j *job) handlerFailure(class, what, result, log string) error {
	if slices.ContainsFunc(j.Node.Outputs, func(out ags.Output) bool { return out.Redact }) {
		result = "" // it may hold that output
	}
	return &Failure{class, then(what, ": ", engine.HeadAndTail(j.secrets.Text(strings.TrimSpace(result+"\n"+log)), 4<<10))}
}

// outputsOf reads what a handler gave. A result that does not fit its output's
// type is handed on, for the engine to report.
func (j *job) outputsOf(result string) (outputs map[string]any, err error) {
	name := j.Handler.Result
	if i := slices.IndexFunc(j.Node.Outputs, func(out ags.Output) bool { return out.Name == name }); i >= 0 {
		typ := j.Node.Outputs[i].Type
		if typ != "text" && typ != "markdown" {
			result = strings.TrimRight(result, "\r\n")
		}
		if v, err := value.FromText(typ, result); err == nil {
			return map[string]any{name: v}, nil
		}
		return map[string]any{name: result}, nil
	}
	if len(j.Node.Outputs) == 0 || strings.TrimSpace(result) == "" {
		return nil, nil
	}
	if err := json.Unmarshal([]byte(result), &outputs); err != nil {
		verb, key := "give", "result"
		if j.Handler.Kind == "command" {
			verb, key = "print", "stdout"
		}
		return nil, &Failure{"validation_error", fmt.Sprintf(
			"the handler must %s one JSON object of outputs, or have %s: NAME to name the output that takes its text (%v)",
			verb, key, strings.TrimPrefix(err.Error(), "json: "))}
	}
	return outputs, nil
}
