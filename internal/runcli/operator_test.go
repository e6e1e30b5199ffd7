package runcli

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/config"
)

func TestAWebhookGetsTheQuestionAsText(t *testing.T) {
	bodies := make(chan map[string]any, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body map[string]any
		if r.URL.Path != "/hook" || r.Method != http.MethodPost || json.NewDecoder(r.Body).Decode(&body) != nil {
			http.NotFound(w, r)
			return
		}
		bodies <- body
	}))
	defer server.Close()
	channels := channelsOf(&config.Config{Channels: map[string]config.Channel{
		"good": {Webhook: server.URL + "/hook"}, "bad": {Webhook: server.URL + "/secret-path"},
	}})
	q := harness.Question{RunID: "r", ID: "q1", Path: "a", Stage: "gate", Mode: "approve", Prompt: "Tell <!everyone>?"}
	if err := channels["good"](t.Context(), q); err != nil {
		t.Fatal(err)
	}
	want := map[string]any{
		"run_id": "r", "id": "q1", "path": "a", "stage": "gate", "mode": "approve",
		"prompt": "Tell <!everyone>?", "text": "Run r, a: Tell &lt;!everyone&gt;?",
	}
	if diff := cmp.Diff(want, <-bodies); diff != "" {
		t.Error(diff)
	}
	if err := channels["bad"](t.Context(), q); err == nil || !strings.Contains(err.Error(), "404") {
		t.Errorf("got the error %v", err)
	}
	server.Close()
	if err := channels["bad"](t.Context(), q); err == nil || strings.Contains(err.Error(), "secret-path") {
		t.Errorf("got the error %v", err)
	}
}
