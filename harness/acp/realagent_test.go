package acp

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// These turn off what Qwen Code would fetch, send or ask of the system, and the
// model calls that it makes on the side. The permissions are those that the
// docs advise. Its approval mode is left as it comes, which is not to ask.
const qwenSettings = `{
  "permissions": {"ask": ["run_shell_command"], "deny": ["grep_search"]},
  "general": {"enableAutoUpdate": false, "preventSystemSleep": false},
  "privacy": {"usageStatisticsEnabled": false},
  "telemetry": {"enabled": false},
  "memory": {"enableManagedAutoMemory": false, "enableManagedAutoDream": false},
  "ui": {"enableFollowupSuggestions": false}
}`

var qwenEnv = []string{
	"QWEN_USAGE_STATISTICS_ENABLED=false", "QWEN_TELEMETRY_ENABLED=false", "QWEN_CODE_DISABLE_PRECONNECT=1", "QWEN_DISABLE_AUTO_TITLE=1",
}

// A scriptedModel streams Chat Completions: its replies in order, each counted
// as 1,000 tokens in and 20 out.
type scriptedModel struct {
	replies []string // the JSON of each one's delta

	mu       sync.Mutex
	requests []string
}

func (m *scriptedModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	m.mu.Lock()
	defer m.mu.Unlock()
	n := len(m.requests)
	if r.Header.Get("Authorization") != "Bearer "+key {
		http.Error(w, `{"error":{"message":"Incorrect API key provided"}}`, http.StatusUnauthorized)
		return
	}
	if m.requests = append(m.requests, string(body)); n >= len(m.replies) {
		http.Error(w, `{"error":{"message":"the script is over"}}`, http.StatusBadRequest)
		return
	}
	finish := "stop"
	if strings.Contains(m.replies[n], "tool_calls") {
		finish = "tool_calls"
	}
	w.Header().Set("Content-Type", "text/event-stream")
	const chunk = `data: {"id":"r%d","object":"chat.completion.chunk","model":"scripted","choices":[{"index":0,%s}]%s}` + "\n\n"
	fmt.Fprintf(w, chunk, n, `"delta":`+strings.ReplaceAll(m.replies[n], "$ID", fmt.Sprint("call", n)), "")
	fmt.Fprintf(w, chunk, n, `"delta":{},"finish_reason":"`+finish+`"`, `,"usage":{"prompt_tokens":1000,"completion_tokens":20,"total_tokens":1020}`)
	fmt.Fprint(w, "data: [DONE]\n\n")
}

func calls(tool string, arguments map[string]any) string {
	return fmt.Sprintf(`{"role":"assistant","tool_calls":[{"index":0,"id":"$ID","type":"function","function":{"name":%q,"arguments":%q}}]}`,
		tool, must(json.Marshal(arguments)))
}

func answers(text string) string { return fmt.Sprintf(`{"role":"assistant","content":%q}`, text) }

func qwen(t *testing.T, model *scriptedModel, apiKey string) Options {
	path := os.Getenv("AGS_REAL_AGENT")
	if path == "" {
		t.Skip("scripts/real-agent.sh runs this test")
	}
	server := httptest.NewServer(model)
	t.Cleanup(server.Close)
	home := t.TempDir()
	state := filepath.Join(home, ".qwen")
	must(0, os.Mkdir(state, 0o700))
	must(0, os.WriteFile(filepath.Join(state, "settings.json"), []byte(qwenSettings), 0o600))
	o := options(path, "--acp", "--auth-type", "openai", "--openai-base-url", server.URL+"/v1", "--model", "scripted")
	o.Model.Name, o.Env, o.Writable = "qwen-code", append([]string{"HOME=" + home, "OPENAI_API_KEY=" + apiKey}, qwenEnv...), []string{state}
	return o
}

func TestRealAgentCompletesANodeWithinItsCeiling(t *testing.T) {
	dir := workspace(t)
	write := func(path, content string) string {
		return calls("write_file", map[string]any{"file_path": filepath.Join(dir, path), "content": content})
	}
	model := &scriptedModel{replies: []string{
		write("stray.txt", "no"),
		calls("run_shell_command", map[string]any{"command": "touch ../stray.txt"}),
		calls("read_file", map[string]any{"file_path": filepath.Join(dir, ".env")}),
		calls("run_shell_command", map[string]any{"command": "cat .env"}),
		calls("grep_search", map[string]any{"pattern": "PASSWORD"}),
		write("out/hello.txt", "hello there\n"),
		calls("run_shell_command", map[string]any{"command": "wc -w out/hello.txt"}),
		answers("Done.\n```json\n{\"words\": 2}\n```"),
	}}
	result, transcripts := run(t, qwen(t, model, key), dir, "")
	t.Logf("%d model calls, %+v\n%s", len(model.requests), result.Record.Usage, transcripts)
	wantGreeting(t, result, dir, transcripts)
	wantParts(t, transcripts, "[refused] asked for: write "+dir+"/stray.txt", "[refused] asked for: run touch ../stray.txt",
		"[refused] asked for: run cat .env", "[allowed] write "+dir+"/out/hello.txt", "2 out/hello.txt")
	if strings.Contains(strings.Join(model.requests, ""), "swordfish") {
		t.Error("the model was shown what is in .env")
	}
	if got := result.Record.Usage; got.Estimated || got.TotalTokens != 1020*len(model.replies) {
		t.Errorf("the usage is %+v", got)
	}
}

func TestRealAgentWithTheWrongKey(t *testing.T) {
	result, _ := run(t, qwen(t, &scriptedModel{}, "not-the-right-key"), workspace(t), "")
	if got := result.Record.Nodes[0].Attempts[0]; got.Class != "permission_denied" {
		t.Errorf("got %s: %s", got.Class, got.Error)
	}
}
