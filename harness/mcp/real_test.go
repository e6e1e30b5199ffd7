package mcp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/clitest"
	"github.com/agenticgraph/agentic-graph/internal/proc"
)

func installed(t *testing.T, name string) string {
	t.Parallel()
	return clitest.Installed(t, name)
}

func TestTheRealFilesystemServer(t *testing.T) {
	path, dir := installed(t, "mcp-server-filesystem"), must(filepath.EvalSymlinks(t.TempDir()))
	s := open(t, Options{Command: []string{path, dir}, Env: proc.Env(nil, nil)})
	readOnly := map[string]bool{}
	for _, tool := range must(s.Tools(t.Context())) {
		readOnly[tool.Name] = tool.ReadOnly
	}
	if isReadOnly, listed := readOnly["write_file"]; !listed || isReadOnly || !readOnly["read_text_file"] {
		t.Errorf("the tools are %v", readOnly)
	}
	file := filepath.Join(dir, "a.txt")
	call(t, s, "write_file", fmt.Sprintf(`{"path":%q,"content":"hello"}`, file))
	if got := call(t, s, "read_text_file", fmt.Sprintf(`{"path":%q}`, file)); got.Text != "hello" || string(must(os.ReadFile(file))) != "hello" {
		t.Errorf("read back %+v", got)
	}
	_, err := s.Call(t.Context(), "write_file", json.RawMessage(fmt.Sprintf(`{"path":%q,"content":""}`, filepath.Join(t.TempDir(), "b.txt"))))
	wantError(t, err, "the tool failed", "Access denied")
}

func useEverything(t *testing.T, s *Server) {
	if tools := must(s.Tools(t.Context())); !slices.ContainsFunc(tools, func(tool harness.Tool) bool { return tool.Name == "get-sum" }) {
		t.Errorf("the tools are %v", tools)
	}
	if got := call(t, s, "get-sum", `{"a":20,"b":22}`).Text; !strings.Contains(got, "42") {
		t.Errorf("the sum is %q", got)
	}
	if got := call(t, s, "get-tiny-image", "{}").Text; !strings.Contains(got, "[an image (image/png, ") {
		t.Errorf("the image is %q", got)
	}
	weather := call(t, s, "get-structured-content", `{"location":"Chicago"}`)
	if _, isNumber := weather.Structured["temperature"].(float64); !isNumber {
		t.Errorf("the weather is %+v", weather)
	}
	_, err := s.Call(t.Context(), "get-sum", json.RawMessage(`{"a":"x"}`))
	wantError(t, err, "get-sum")
}

func TestTheRealEverythingServerOverStdio(t *testing.T) {
	useEverything(t, open(t, Options{Command: []string{installed(t, "mcp-server-everything"), "stdio"}, Env: proc.Env(nil, nil)}))
}

// The server has no setting for its address, and would listen on all of them.
const onLoopback = `const { Server } = require("node:net"), listen = Server.prototype.listen;
Server.prototype.listen = function (port) {
  return listen.call(this, Number(port), "127.0.0.1", () => console.log("port " + this.address().port));
};`

func TestTheRealEverythingServerOverHTTP(t *testing.T) {
	path, preload := installed(t, "mcp-server-everything"), filepath.Join(t.TempDir(), "loopback.cjs")
	if err := os.WriteFile(preload, []byte(onLoopback), 0o600); err != nil {
		t.Fatal(err)
	}
	server := must(proc.Start(proc.Command{
		Args: []string{"node", "--require", preload, path, "streamableHttp"}, Env: append(proc.Env(nil, nil), "PORT=0"),
	}))
	t.Cleanup(func() { server.Kill() })
	for lines := bufio.NewScanner(server.Stdout); lines.Scan(); {
		if port, found := strings.CutPrefix(lines.Text(), "port "); found {
			useEverything(t, open(t, Options{URL: "http://127.0.0.1:" + port + "/mcp"}))
			return
		}
	}
	t.Fatalf("the server did not listen: %s", server.TakeLog())
}
