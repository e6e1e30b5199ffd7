package harness

import (
	"context"
	"fmt"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/pattern"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// check evaluates a criterion that needs the outside world.
func (j *job) check(ctx context.Context) (done engine.Done, err error) {
	switch c := j.Criterion; c.Kind {
	case "command":
		return j.checkCommand(ctx, c)
	case "file_exists":
		return j.checkFile(c)
	default:
		done.Passed, done.Evidence, err = j.options.Checkers[c.Check](ctx, Check{
			RunID: j.RunID, Path: j.Path, Workspace: j.dir, Params: c.Params, Inputs: j.Inputs, Outputs: j.Outputs,
		})
		return done, err
	}
}

func (j *job) checkCommand(ctx context.Context, c *ags.Criterion) (engine.Done, error) {
	dir, err := j.workspace.Dir(c.Cwd)
	if err != nil {
		return engine.Done{}, fmt.Errorf("cwd: %w", err)
	}
	result, err := j.runCommand(ctx, proc.Command{Script: c.Run, Dir: dir, Env: j.childEnv()})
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
