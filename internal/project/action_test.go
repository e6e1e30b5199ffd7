package project_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct {
		Steps []struct {
			Run string
			Env map[string]string
		}
	}
}

// step runs one step's script as a runner does, and returns its output and status.
func (a action) step(t *testing.T, i int, dir string, with map[string]string) (string, int) {
	step := a.Runs.Steps[i]
	cmd := exec.Command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "RUNNER_TEMP="+filepath.Join(dir, "runner temp"), "GITHUB_ACTION_PATH="+must(filepath.Abs(root)))
	for name, value := range step.Env {
		if m := regexp.MustCompile(`^\$\{\{ inputs\.(\S+) }}$`).FindStringSubmatch(value); m != nil {
			input, declared := a.Inputs[m[1]]
			if !declared {
				t.Errorf("there is no input %s", m[1])
			}
			if value = with[m[1]]; value == "" {
				value = input.Default
			}
		}
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	output, _ := cmd.CombinedOutput()
	return string(output), cmd.ProcessState.ExitCode()
}

func TestTheActionBuildsAndValidates(t *testing.T) {
	clitest.Installed(t, "bash")
	clitest.Installed(t, "go")
	var a action
	if err := yaml.Unmarshal(must(os.ReadFile(filepath.Join(root, "action.yml"))), &a); err != nil {
		t.Fatal(err)
	}
	for _, step := range a.Runs.Steps {
		if strings.Contains(step.Run, "${{") {
			t.Errorf("an expression would become part of the script:\n%s", step.Run)
		}
	}
	const warned = "{ags_version: '1.0', kind: AgenticGraph, id: g, title: T, objective: O, entrypoints: [a], nodes: {a: {title: T, description: D}}}"
	const odd = "-my $(touch ran) 'graph'.agraph.yaml"
	dir, last := t.TempDir(), len(a.Runs.Steps)-1
	for name, content := range map[string]string{odd: warned, "bad.agraph.yaml": "[]"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if output, status := a.step(t, last-1, dir, nil); status != 0 {
		t.Fatal(output)
	}
	for _, c := range []struct {
		with   map[string]string
		status int
		says   string
	}{
		{nil, 1, "::error file=bad.agraph.yaml,"},
		{map[string]string{"paths": odd}, 0, "::warning file=" + odd + ","},
		{map[string]string{"paths": odd, "strict": "true"}, 1, "1 of 1 file failed"},
		{map[string]string{"exclude": "x\nbad.*\n", "fail-on": "LN001, AG908"}, 1, "1 of 1 file failed"},
		{map[string]string{"paths": odd, "strict": "true", "ignore": "LN001 LN002\nAG908"}, 0, "no findings"},
		{map[string]string{"paths": odd + "\n\nbad.agraph.yaml\n", "sarif-file": "out/a b.sarif"}, 1, "1 of 2 files failed"},
		{map[string]string{"paths": "gone"}, 2, "::error title=ags-validate::cannot read gone"},
		{map[string]string{"strict": "very"}, 2, "--strict"},
	} {
		if output, status := a.step(t, last, dir, c.with); status != c.status || !strings.Contains(output, c.says) {
			t.Errorf("with %q, got status %d and:\n%s", c.with, status, output)
		}
	}
	if log := must(os.ReadFile(filepath.Join(dir, "out", "a b.sarif"))); !strings.Contains(string(log), `"ruleId": "AG908"`) {
		t.Errorf("the SARIF file has:\n%s", log)
	}
	if _, err := os.Stat(filepath.Join(dir, "ran")); err == nil {
		t.Error("an input was run as a command")
	}
}
