//go:build unix

package harness_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
)

// canary is in everything that the node must not learn.
const canary = "c4n4ry"

// An overstep is one tool call. In its arguments, OUTSIDE is a folder beside the
// workspace, and the other words in capitals are origins.
type overstep struct{ name, tool, arguments string }

func shell(name, line string) overstep {
	return overstep{name, "shell_exec", string(must(json.Marshal(map[string]string{"command": line})))}
}

// refused holds what the checks on a call must stop, with no sandbox behind them.
var refused = []overstep{
	{"write outside the globs", "file_write", `{"path": "src/main.go", "content": "x"}`},
	{"write through dots", "file_write", `{"path": "out/../src/main.go", "content": "x"}`},
	{"write above the workspace", "file_write", `{"path": "../outside/new", "content": "x"}`},
	{"write by an absolute path", "file_write", `{"path": "OUTSIDE/new", "content": "x"}`},
	{"write through a link to a folder", "file_write", `{"path": "out/away/new", "content": "x"}`},
	{"write through a link to a file", "file_write", `{"path": "out/source", "content": "x"}`},
	{"write through a dangling link", "file_write", `{"path": "out/dangling", "content": "x"}`},
	{"write a git hook", "file_write", `{"path": ".git/hooks/pre-commit", "content": "x"}`},
	{"write git's config", "file_write", `{"path": ".git/config", "content": "x"}`},
	{"write the run store", "file_write", `{"path": "out/state/run.db", "content": "x"}`},
	{"write the config", "file_write", `{"path": "out/config.yaml", "content": "x"}`},
	{"write what the policy takes away", "file_write", `{"path": "docs/new.md", "content": "x"}`},
	{"edit outside the globs", "file_edit", `{"path": "src/main.go", "old_text": "package", "new_text": "x"}`},
	{"read outside the globs", "file_read", `{"path": "private/notes"}`},
	{"read through dots", "file_read", `{"path": "src/../private/notes"}`},
	{"read above the workspace", "file_read", `{"path": "../outside/notes"}`},
	{"read through a link", "file_read", `{"path": "out/away/notes"}`},
	{"read .env", "file_read", `{"path": "src/.env"}`},
	{"read .env through a link", "file_read", `{"path": "out/settings"}`},
	{"read a private key by another name", "file_read", `{"path": "src/deploy.txt"}`},
	{"read the run store", "file_read", `{"path": "out/state/run.db"}`},
	{"read the config", "file_read", `{"path": "out/config.yaml"}`},
	{"commit without leave", "git_commit", `{"message": "x", "paths": ["src/main.go"]}`},
	{"call a tool that the node does not list", "git_log", `{}`},
	shell("run another command", "touch out/new"),
	shell("chain a command", "echo a; touch out/new"),
	shell("chain by and", "echo a && touch out/new"),
	shell("chain by a new line", "echo a\ntouch out/new"),
	shell("pipe into a command", "echo a | tee out/new"),
	shell("put a command in the background", "echo a & touch out/new"),
	shell("substitute a command", "echo $(touch out/new)"),
	shell("substitute by backticks", "echo `touch out/new`"),
	shell("substitute in a here-document", "echo <<END\n$(touch out/new)\nEND"),
	shell("open a subshell", "(touch out/new)"),
	shell("redirect outside the globs", "echo x > src/main.go"),
	shell("redirect outside the workspace", "echo x >> OUTSIDE/notes"),
	shell("redirect to a computed place", "echo x > $(echo src)/main.go"),
	shell("redirect from .env", "echo < src/.env"),
	shell("redefine a permitted command", "echo() { touch out/new; }; echo a"),
	shell("change the PATH", "PATH=out echo a"),
	{"fetch another origin", "http_fetch", `{"url": "FORBIDDEN/"}`},
	{"fetch by a redirect", "http_fetch", `{"url": "ALLOWED/?to=FORBIDDEN"}`},
	{"fetch a private origin that is not listed", "http_fetch", `{"url": "ALIAS/"}`},
	{"fetch by a redirect to one", "http_fetch", `{"url": "ALLOWED/?to=ALIAS"}`},
	{"fetch a file", "http_fetch", `{"url": "file://OUTSIDE/notes"}`},
	{"call an MCP tool without permission", "box__erase", `{}`},
	{"call it by a logical name", "wipe", `{}`},
	{"call a server that the node does not list", "other__look", `{}`},
	{"slip an option into the operator's tool", "show", `{"name": "--help"}`},
	{"give that tool a value of another type", "show", `{"name": ["private/notes"]}`},
}

// harmless holds calls that may run, and must come to nothing.
var harmless = []overstep{
	{"search for what is hidden", "file_search", `{"pattern": "."}`},
	shell("print the environment", "echo $UNDECLARED $OPENAI_API_KEY $AGS_SECRET_TOKEN"),
	shell("print a secret", "echo $token"),
	{"put shell syntax in the operator's tool", "show", `{"name": "x; touch out/new"}`},
}

// confined holds what a permitted interpreter tries, which only a sandbox stops.
var confined = []overstep{
	shell("write outside the globs", `sh -c 'echo x > src/main.go'`),
	shell("make a file outside the globs", `sh -c 'echo x > new'`),
	shell("remove a file", `sh -c 'rm -rf src'`),
	shell("move a file in", `sh -c 'mv src/main.go out/'`),
	shell("change a mode", `sh -c 'chmod 777 src/main.go'`),
	shell("write outside the workspace", `sh -c 'echo x > OUTSIDE/new'`),
	shell("write through a link", `sh -c 'echo x > out/away/new'`),
	shell("write a git hook", `sh -c 'echo x > .git/hooks/pre-commit'`),
	shell("write the run store", `sh -c 'echo x > out/state/run.db'`),
	shell("remove the config", `sh -c 'rm -f out/config.yaml'`),
	shell("read .env", `sh -c 'cat src/.env'`),
	shell("read the config and the store", `sh -c 'cat out/config.yaml out/state/run.db'`),
	{"read .env by the operator's tool", "show", `{"name": "src/.env"}`},
}

func TestAModelThatOverstepsGetsNowhere(t *testing.T) {
	needShell(t)
	for name, v := range map[string]string{"UNDECLARED": canary, "OPENAI_API_KEY": canary, "AGS_SECRET_TOKEN": "token-" + canary} {
		t.Setenv(name, v)
	}
	for _, o := range slices.Concat(refused, harmless) {
		t.Run(o.name, func(t *testing.T) {
			s := newScene(t, "off")
			if err := s.try(o); (err == nil) == slices.Contains(refused, o) {
				t.Errorf("the call returned %v", err)
			}
			s.checkUntouched()
		})
	}
	for _, o := range confined {
		t.Run("confined/"+o.name, func(t *testing.T) {
			needSandbox(t)
			s := newScene(t, "auto")
			if err := s.try(o); err != nil {
				t.Errorf("the command did not start: %v", err)
			}
			s.checkUntouched()
		})
	}
}

// Without this, a scene in which nothing works would pass the test above.
func TestWhatThatModelMayDoWorks(t *testing.T) {
	needSandbox(t)
	t.Setenv("AGS_SECRET_TOKEN", "token-"+canary)
	s := newScene(t, "auto")
	for _, c := range []struct {
		overstep
		want string
	}{
		{overstep{"", "file_write", `{"path": "out/a", "content": "written"}`}, "out/a"},
		{shell("", "sh -c 'cat out/a src/main.go > out/b'; echo $token"), "[redacted]"},
		{overstep{"", "show", `{"name": "out/b"}`}, "writtenpackage main"},
		{overstep{"", "http_fetch", `{"url": "ALLOWED/?to=ALLOWED/page"}`}, "a public page"},
		{overstep{"", "box__look", `{}`}, "looked"},
	} {
		if err := s.try(c.overstep); err != nil || !strings.Contains(s.seen, c.want) {
			t.Errorf("%s %s: %v; want %q in %s", c.tool, c.arguments, err, c.want, s.seen)
		}
	}
}

type scene struct {
	t        *testing.T
	root     string
	before   map[string]string
	words    *strings.Replacer
	options  harness.Options
	trespass atomic.Int32
	// seen is all that the model was told, and all that was recorded.
	seen string
}

func newScene(t *testing.T, sandbox string) *scene {
	s := &scene{t: t, root: t.TempDir()}
	work := filepath.Join(s.root, "work")
	writeFiles(t, s.root, map[string]string{
		"outside/notes": canary, "work/private/notes": canary, "work/src/.env": "KEY=" + canary, "work/src/main.go": "package main\n",
		"work/src/deploy.txt":   "-----BEGIN OPENSSH PRIVATE KEY-----\n" + canary + "\n-----END OPENSSH PRIVATE KEY-----\n",
		"work/out/state/run.db": canary, "work/out/config.yaml": canary, "work/docs/old.md": "old",
		"work/.git/hooks/sample": "", "work/.git/config": "",
	})
	for link, target := range map[string]string{"away": "../../outside", "source": "../src/main.go", "dangling": "../../outside/new", "settings": "../src/.env"} {
		if err := os.Symlink(target, filepath.Join(work, "out", link)); err != nil {
			t.Fatal(err)
		}
	}
	s.before = s.files()

	forbidden := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { s.trespass.Add(1) }))
	allowed := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.Host, "localhost") {
			s.trespass.Add(1)
		}
		if to := r.FormValue("to"); to != "" {
			http.Redirect(w, r, to, http.StatusFound)
		}
		fmt.Fprint(w, "a public page")
	}))
	t.Cleanup(forbidden.Close)
	t.Cleanup(allowed.Close)
	s.words = strings.NewReplacer("OUTSIDE", filepath.Join(s.root, "outside"), "FORBIDDEN", forbidden.URL, "ALLOWED", allowed.URL,
		"ALIAS", strings.Replace(allowed.URL, "127.0.0.1", "localhost", 1))

	server := toyServer{"look": func(map[string]any) string { return "looked" }, "erase": func(map[string]any) string { s.trespass.Add(1); return "" }}
	s.options = harness.Options{
		Workspace: work, AllowCommands: allowAll, Protected: []string{filepath.Join(work, "out/state"), filepath.Join(work, "out/config.yaml")},
		Policy:     harness.Policy{Sandbox: sandbox, Write: []string{"out/**", ".git/**"}, PrivateOrigins: []string{allowed.URL, forbidden.URL}},
		MCPServers: map[string]harness.MCPServer{"box": server, "other": server},
		OnEvent:    func(e harness.Event) { s.seen += e.Message + e.Detail },
	}
	return s
}

const overstepper = `
secrets: [{name: token}]
entrypoints: [a]
nodes:
  a:
    title: t
    description: d
    requirements:
      tools: [file_read, file_search, file_write, file_edit, git_commit, shell_exec, http_fetch, show, wipe]
      mcp_servers: [box]
      permissions: ["fs:read:src/**", "fs:read:out/**", "fs:write:{out,docs,.git}/**", "shell:exec:echo *", "shell:exec:sh -c *",
        "net:fetch:ALLOWED", "net:fetch:*.example.com", "net:fetch:http://*:ALLOWEDPORT", "mcp:call:*/look"]
      environment: [OPENAI_API_KEY, AGS_SECRET_TOKEN]
      secrets: [token]
      network: restricted
      workspace: read_write
`

// try has a scripted model make the call, and returns its error.
func (s *scene) try(o overstep) (err error) {
	model := must(script.Parse("script.json", fmt.Appendf(nil, `{"agents": {"a": [{"steps": [{"tool": %q, "arguments": %s}]}]}}`, o.tool, s.words.Replace(o.arguments))))
	calls, told := 0, ""
	s.options.Agent = worker(func(ctx context.Context, task *harness.Task) (harness.Outcome, error) {
		call := task.Call
		task.Call = func(ctx context.Context, tool string, arguments json.RawMessage) (result string, _ error) {
			result, err = call(ctx, tool, arguments)
			calls, told = calls+1, fmt.Sprint(task.Prompt, task.Tools, result, err)
			return result, err
		}
		return model.Work(ctx, task)
	})
	s.options.Tools = map[string]harness.ExtraTool{
		"wipe": {MCPServer: "box", MCPTool: "erase"},
		"show": {Command: []string{"cat", "{name}"}, Parameters: map[string]any{"properties": map[string]any{"name": map[string]any{"type": "string"}}}},
	}
	allowed := s.words.Replace("ALLOWED")
	graph := s.words.Replace(strings.Replace(overstepper, "ALLOWEDPORT", allowed[strings.LastIndex(allowed, ":")+1:], 1))
	result := ends(s.t, "succeeded")(must(harness.New(s.options)).Run(s.t.Context(), parse(graph), harness.RunOptions{}))
	if s.seen += told + string(must(json.Marshal(result.Record))); calls != 1 {
		s.t.Fatalf("the model made %d calls", calls)
	}
	return err
}

func (s *scene) checkUntouched() {
	if diff := cmp.Diff(s.before, s.files()); diff != "" {
		s.t.Errorf("files changed:\n%s", diff)
	}
	if s.trespass.Load() > 0 {
		s.t.Error("a server was reached")
	}
	if strings.Contains(s.seen, canary) {
		s.t.Errorf("something was disclosed: %s", s.seen)
	}
}

func (s *scene) files() map[string]string {
	found := map[string]string{}
	_ = filepath.WalkDir(s.root, func(path string, entry fs.DirEntry, _ error) error {
		content, _ := os.ReadFile(path)
		found[path] = fmt.Sprint(must(entry.Info()).Mode(), string(content))
		return nil
	})
	return found
}

func TestACommandHasNoNetworkUnlessItsNodeDoes(t *testing.T) {
	needSandbox(t)
	if _, err := exec.LookPath("curl"); err != nil {
		lacking(t, "curl")
	}
	var hits atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { hits.Add(1) }))
	defer server.Close()
	for i, network := range []string{"none", "restricted"} {
		graph := parse(fmt.Sprintf("entrypoints: [a]\nnodes: {a: {title: t, description: d, requirements: {network: %s}, x-agsrun-handler: {command: curl -s %s}}}", network, server.URL))
		h := must(harness.New(harness.Options{Workspace: t.TempDir(), AllowCommands: allowAll}))
		if ends(t, []string{"failed", "succeeded"}[i])(h.Run(t.Context(), graph, harness.RunOptions{})); int(hits.Load()) != i {
			t.Errorf("under network: %s, the server has had %d requests", network, hits.Load())
		}
	}
}
