package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

type grammar struct {
	Run struct {
		Graph string `arg:""`
		State string `placeholder:"DIR"`
		Dry   bool   `help:"Walk it. Call nothing."`
	} `cmd:"" default:"withargs"`
	Show struct {
		ID     string `arg:"" name:"run"`
		Format string `short:"f" default:"text" enum:"text,json"`
		State  string `placeholder:"DIR"`
		Secret bool   `hidden:""`
	} `cmd:""`
}

var lists = Lists{"RUN": func(flags map[string]string) []Candidate { return []Candidate{{Value: "in-" + flags["state"]}} }}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"my-tool": func() {
		if parser := New("my-tool", "", &grammar{}); !Complete(parser, os.Args[1:], lists) {
			_, err := parser.Parse(os.Args[1:])
			parser.FatalIfErrorf(err)
		}
	}})
}

func TestComplete(t *testing.T) {
	for typed, want := range map[string]string{
		"":                   "files run show",
		"s":                  "files show",
		"--d":                "nothing --dry Walk it",
		"--dry ":             "files",
		"--dry=":             "nothing",
		"g.yaml ":            "nothing",
		"g.yaml --state ":    "folders",
		"-- --":              "files",
		"--completion ":      "nothing bash zsh fish",
		"show --s":           "nothing --state",
		"show -f ":           "nothing text json",
		"show --format=j":    "nothing json",
		"show --state 'x' ":  "nothing in-x",
		"show --state=show ": "nothing in-show",
		"show id ":           "nothing",
	} {
		var out strings.Builder
		Complete(New("my-tool", "", &grammar{}, kong.Writers(&out, &out)), strings.Split("__complete "+typed, " "), lists)
		if got := strings.Join(strings.Fields(out.String()), " "); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestVersionNeedsNoArguments(t *testing.T) {
	if out, err := exec.Command("my-tool", "--version").Output(); err != nil || !strings.HasPrefix(string(out), "my-tool ") {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestTheBashScript(t *testing.T) {
	clitest.Installed(t, "bash")
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "site.yaml"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ line, words, want string }{
		{"my-tool s", "my-tool s", "show site.yaml"},
		{"my-tool show --format=j", "my-tool show --format = j", "json"},
		{"my-tool show --state=a:b i", "my-tool show --state = a : b i", "in-a:b"},
	} {
		cmd := exec.Command("bash", "-c", `eval "$(my-tool --completion bash)"
			COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDS=($2)
			COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
			_my-tool my-tool "${COMP_WORDS[COMP_CWORD]}"
			echo "${COMPREPLY[*]}"`, "bash", c.line, c.words)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil || string(out) != c.want+"\n" {
			t.Errorf("%q: got %q, %v; want %q", c.line, out, err, c.want)
		}
	}
}
