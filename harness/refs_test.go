package harness_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
)

const remoteChild = `
entrypoints: [ask]
nodes:
  ask: {type: gate, title: t, description: d, gate: {mode: approve}}
outputs: {said: {type: string, description: d, from: nodes.ask.decision}}
`

const referring = `
requires_conformance: 3
entrypoints: [child]
nodes:
  child: {type: subgraph, title: t, description: d, subgraph: {ref: {%s}}}
outputs: {said: {type: string, description: d, from: nodes.child.outputs.said}}
`

func TestRemoteRefs(t *testing.T) {
	var fetches, strays atomic.Int32
	elsewhere := httptest.NewTLSServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strays.Add(1) }))
	defer elsewhere.Close()
	mux := http.NewServeMux()
	mux.HandleFunc("/child.yaml", func(w http.ResponseWriter, _ *http.Request) { fetches.Add(1); fmt.Fprint(w, header+remoteChild) })
	mux.Handle("/moved.yaml", http.RedirectHandler(elsewhere.URL, http.StatusFound))
	server := httptest.NewTLSServer(mux)
	defer server.Close()
	h := must(harness.New(harness.Options{RefOrigins: []string{server.URL}, HTTPClient: server.Client()}))
	digest := parse(remoteChild).Digest()
	run := func(id, uri, integrity string) (*harness.Result, error) {
		ref := fmt.Sprintf("uri: %q", uri)
		if integrity != "" {
			ref += ", integrity: " + integrity
		}
		return h.Run(t.Context(), parse(fmt.Sprintf(referring, ref)), harness.RunOptions{ID: id})
	}

	waiting := ends(t, "awaiting_human")(run("r", server.URL+"/child.yaml", digest))
	if err := h.Answer("r", waiting.Questions[0].ID, harness.Answer{}); err != nil {
		t.Fatal(err)
	}
	done := ends(t, "succeeded")(h.Resume(t.Context(), "r", harness.ResumeOptions{}))
	if done.Outputs["said"] != "approved" || fetches.Load() != 1 {
		t.Errorf("got %v, after %d fetches", done.Outputs, fetches.Load())
	}

	swapped := ends(t, "failed")(run("", server.URL+"/child.yaml", "sha256-AAAA")).Record
	if swapped.Diagnostics[0].Code != "RT051" || swapped.Children != nil {
		t.Errorf("got %+v", swapped)
	}

	for _, c := range []struct{ uri, integrity, want string }{
		{server.URL + "/child.yaml", "", "integrity"},
		{server.URL + "/missing.yaml", digest, "404"},
		{server.URL + "/moved.yaml", digest, "ref_origins"},
		{elsewhere.URL + "/child.yaml", digest, "ref_origins"},
	} {
		if _, err := run("", c.uri, c.integrity); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got the error %v, want one that mentions %s", c.uri, err, c.want)
		}
	}
	if strays.Load() > 0 {
		t.Error("an origin that is not allowed was reached")
	}
}
