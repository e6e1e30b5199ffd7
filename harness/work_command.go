package harness

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/pattern"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const maxHandlerOutput = 16 << 20

// runHandler has a command do a task's work. Inputs reach it as JSON on
// standard input alone, so no value is ever read as shell syntax.
func (j *job) runHandler(ctx context.Context) (done engine.Done, err error) {
	inputs, _ := normalize(j.Inputs) // never nil, so never null
	changed := j.watchFiles()
	result, err := proc.Run(ctx, proc.Command{
		Script: j.Handler.Command, Dir: j.run.Workspace, Stdin: []byte(value.JSON(inputs) + "\n"), MaxOutput: maxHandlerOutput,
		Env: append(j.childEnv(), "AGS_RUN_ID="+j.RunID, "AGS_NODE_PATH="+j.Path, "AGS_ATTEMPT="+strconv.Itoa(j.Attempt)),
	})
	done.Files = changed()
	stdout := strings.ToValidUTF8(result.Stdout, "\uFFFD")
	switch {
	case err != nil:
	case result.ExitCode != 0:
		if slices.ContainsFunc(j.Node.Outputs, func(out ags.Output) bool { return out.Redact }) {
			result.Stdout = "" // it may hold that output
		}
		said := engine.HeadAndTail(j.secrets.Text(strings.TrimSpace(result.Stdout+"\n"+result.Stderr)), 4<<10)
		err = &Failure{"tool_error", then(fmt.Sprint("the handler exited with code ", result.ExitCode), ": ", said)}
	case len(j.Node.Outputs) == 0:
	case result.Truncated:
		err = fmt.Errorf("the handler printed more than the limit of %d MiB", maxHandlerOutput>>20)
	case j.Handler.Stdout != "":
		done.Outputs = map[string]any{j.Handler.Stdout: j.stdoutValue(stdout)}
	case strings.TrimSpace(stdout) != "":
		if err = json.Unmarshal([]byte(stdout), &done.Outputs); err != nil {
			err = &Failure{"validation_error", fmt.Sprintf(
				"the handler must print one JSON object of outputs, or have stdout: NAME to name the output that takes its text (%v)",
				strings.TrimPrefix(err.Error(), "json: "))}
		}
	}
	return done, err
}

// stdoutValue reads what a handler printed by its output's type. Text that does
// not fit is handed on, for the engine to report.
func (j *job) stdoutValue(stdout string) any {
	i := slices.IndexFunc(j.Node.Outputs, func(out ags.Output) bool { return out.Name == j.Handler.Stdout })
	typ := j.Node.Outputs[i].Type
	if typ != "text" && typ != "markdown" {
		stdout = strings.TrimRight(stdout, "\r\n")
	}
	if v, err := value.FromText(typ, stdout); err == nil {
		return v
	}
	return stdout
}

// check evaluates a criterion that needs the outside world.
func (j *job) check(ctx context.Context) (done engine.Done, err error) {
	switch c := j.Criterion; c.Kind {
	case "command":
		return j.checkCommand(ctx, c)
	case "file_exists":
		return j.checkFile(c)
	default:
		done.Passed, done.Evidence, err = j.options.Checkers[c.Check](ctx, Check{
			RunID: j.RunID, Path: j.Path, Workspace: j.run.Workspace, Params: c.Params, Inputs: j.Inputs, Outputs: j.Outputs,
		})
		return done, err
	}
}

func (j *job) checkCommand(ctx context.Context, c *ags.Criterion) (engine.Done, error) {
	dir, err := j.workspace.Dir(c.Cwd)
	if err != nil {
		return engine.Done{}, fmt.Errorf("cwd: %w", err)
	}
	result, err := proc.Run(ctx, proc.Command{Script: c.Run, Dir: dir, Env: j.childEnv()})
	verdict := fmt.Sprint("exit code ", result.ExitCode)
	passed := result.ExitCode == c.ExpectExitCode
	if !passed {
		verdict += fmt.Sprintf(", where %d was expected", c.ExpectExitCode)
	}
	// As in most dialects, $ also matches before the line break that ends the output.
	if re, _ := pattern.Compile(c.ExpectStdoutMatches, ""); !re.MatchString(result.Stdout) && !re.MatchString(strings.TrimSuffix(result.Stdout, "\n")) {
		passed, verdict = false, verdict+"; standard output does not match "+c.ExpectStdoutMatches
	}
	if err != nil {
		verdict = ""
	}
	evidence := then(then(verdict, "\n", strings.TrimRight(result.Stdout, "\n")), "\n", strings.TrimRight(result.Stderr, "\n"))
	return engine.Done{Passed: passed, Evidence: strings.TrimLeft(evidence, "\n"), Truncated: result.Truncated}, err
}

func (j *job) checkFile(c *ags.Criterion) (engine.Done, error) {
	files, err := j.workspace.Glob(c.Path)
	if err != nil || len(files) == 0 {
		return engine.Done{Evidence: "no file matches " + c.Path}, err
	}
	largest := files[0]
	for _, f := range files {
		if f.Size > largest.Size {
			largest = f
		}
	}
	done := engine.Done{Passed: largest.Size >= int64(c.MinBytes), Evidence: largest.Path + " has " + text.Count(largest.Size, "byte")}
	if !done.Passed {
		done.Evidence += fmt.Sprintf(", and needs at least %d", c.MinBytes)
	}
	return done, nil
}
