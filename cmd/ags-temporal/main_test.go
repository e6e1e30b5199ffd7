package main

import (
	"io"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/agenticgraph/agentic-graph/internal/clitest"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"ags-temporal": main})
}

// Each script has a task queue and workers of its own, and run ids that no other uses.
func TestScripts(t *testing.T) {
	clitest.Installed(t, "git")
	server := clitest.Temporal(t, "")
	examples, err := filepath.Abs(filepath.Join("..", "..", "examples"))
	if err != nil {
		t.Fatal(err)
	}
	model := modeltest.New(t, "openai",
		modeltest.Reply{Calls: []modeltest.Call{{Name: "file_write", Args: map[string]string{"path": "by-model", "content": "written\n"}}}},
		modeltest.Submit(map[string]any{}),
	)
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": clitest.Exits("ags-temporal"), "await": clitest.Await, "until": until, "page": page},
		Setup: func(env *testscript.Env) error {
			env.Setenv("TEMPORAL_ADDRESS", server.Address)
			env.Setenv("TEMPORAL_TASK_QUEUE", filepath.Base(env.WorkDir))
			env.Setenv("XDG_STATE_HOME", filepath.Join(env.WorkDir, ".state"))
			env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("EXAMPLES", examples)
			env.Setenv("MODEL_URL", model.BaseURL)
			env.Setenv("MODEL_KEY", modeltest.Key)
			return nil
		},
	})
}

// until repeats a command until it prints some text: until TEXT PROGRAM ARGS...
func until(ts *testscript.TestScript, _ bool, args []string) {
	if !clitest.Eventually(func() bool {
		_ = ts.Exec(args[1], args[2:]...)
		return strings.Contains(ts.ReadFile("stdout"), args[0])
	}) {
		ts.Fatalf("it never printed %q", args[0])
	}
}

// page calls the API of the server whose address is in a file, and prints the
// status and the reply: page FILE PATH [BODY]
func page(ts *testscript.TestScript, _ bool, args []string) {
	origin, token, _ := strings.Cut(strings.TrimSpace(ts.ReadFile(args[0])), "/#token=")
	method := map[bool]string{false: http.MethodGet, true: http.MethodPost}[len(args) > 2]
	request, err := http.NewRequest(method, origin+args[1], strings.NewReader(strings.Join(args[2:], "")))
	ts.Check(err)
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	ts.Check(err)
	_, _ = io.WriteString(ts.Stdout(), strconv.Itoa(response.StatusCode)+" ")
	_, err = io.Copy(ts.Stdout(), response.Body)
	ts.Check(err)
	ts.Check(response.Body.Close())
}
