package web

import (
	"bytes"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
)

func TestTheAPITellsOfAWaitingRun(t *testing.T) {
	s := waitingSite(t)
	s.expect(http.StatusOK, "GET /api/runs", "", `"run_id":"r"`, `"status":"awaiting_human"`, `"questions":1`)
	s.expect(http.StatusOK, "GET /api/inbox", "", `"id":"q1"`, `"path":"sign_off"`, `"enum":["red","blue"]`)
	s.expect(http.StatusOK, "GET /api/runs/r/graph", "", `"each.check":{"title":"Check one"`, `"path":"each.check"`)
	s.expect(http.StatusOK, "GET /api/runs/r/nodes/draft", "", `12 of 12`, `"cost_usd":0.25`, `Reply 1`)
	s.expect(http.StatusOK, "GET /api/runs/r/nodes/each%5B17%5D.check", "", `"thing":"r"`, `permission_denied`)
	s.expect(http.StatusNotFound, "GET /api/runs/r/nodes/each.check", "", "has not reached")
	s.expect(http.StatusNotFound, "GET /api/runs/other", "", "no such run")

	view, counts := s.view(), map[string]int{}
	for _, e := range view.Executions {
		counts[e.Node+" "+e.Status]++
	}
	want := map[string]int{
		"draft succeeded": 1, "keep succeeded": 1, "each succeeded": 1, "each.check succeeded": 29, "each.check failed": 1,
		"sign_off awaiting_human": 1, "send pending": 1,
	}
	if !reflect.DeepEqual(counts, want) {
		t.Errorf("the executions are %v, want %v", counts, want)
	}
	if _, decided := view.Edges["sign_off send sequence"]; decided || !view.Edges["draft keep sequence"] {
		t.Errorf("the edges are %v", view.Edges)
	}
}

func TestAnAnswerIsCheckedAndThenTheRunGoesOn(t *testing.T) {
	s := waitingSite(t)
	for body, message := range map[string]string{
		`{"verdict": "approve"}`:                                                      `"copies":"it needs a value"`,
		`{"verdict": "approve", "typed": {"copies": "many"}}`:                         `"copies":"want an integer`,
		`{"verdict": "approve", "typed": {"copies": "3", "colour": "green"}}`:         `"colour":"want one of`,
		`{"verdict": "approve", "typed": {"copies": "3", "key": "[redacted], edit"}}`: `"key":"[redacted] stands for`,
		`{"verdict": "approve", "values": {"copies": "3"}}`:                           `want an integer`,
		`{"verdict": "approve", "values": {"copies": 3, "color": "red"}}`:             `no field named`,
		`{"verdict": "approve", "values": {"copies": 3}, "role": "owner"}`:            `tester is not listed`,
	} {
		s.expect(http.StatusUnprocessableEntity, answerPath, body, message)
	}
	for _, body := range []string{``, `{}`, `[`, `{"verdict": "yes"}`, `{"verdict": "approve", "reject": true}`} {
		s.expect(http.StatusBadRequest, answerPath, body)
	}
	s.expect(http.StatusConflict, "POST /api/runs/r/questions/q9", approval)
	s.settled("awaiting_human")

	s.expect(http.StatusAccepted, answerPath, `{"verdict": "approve", "typed": {"copies": "3", "text": "Mended."}, "role": "editor", "note": "Fine."}`)
	s.settled("succeeded")
	want := map[string]any{"copies": 3.0, "colour": "red", "text": "Mended.", "key": "key-4419-hidden"}
	if got := must(s.Inspect("r")).Outputs; !reflect.DeepEqual(got, want) {
		t.Errorf("the outputs are %v, want %v", got, want)
	}
	s.expect(http.StatusOK, "GET /api/runs/r/nodes/sign_off", "", `"outcome":"edited","actor":"tester","note":"Fine."`)
	s.expect(http.StatusOK, "GET /api/inbox", "", `"questions":[]`)
	for _, line := range []string{answerPath, "POST /api/runs/r/resume", "POST /api/runs/r/cancel"} {
		s.expect(http.StatusConflict, line, approval, "has ended")
	}
}

func TestARejectionNeedsNoValues(t *testing.T) {
	s := waitingSite(t)
	s.expect(http.StatusAccepted, answerPath, `{"verdict": "reject", "note": "Too long.", "typed": {"copies": "half typed"}}`)
	s.settled("failed")
	s.expect(http.StatusOK, "GET /api/runs/r/nodes/sign_off", "", "rejected by tester: Too long.")
}

func TestRedactedValuesAreInNoReplyAndNoFile(t *testing.T) {
	s := waitingSite(t)
	check := func() {
		var all bytes.Buffer
		if err := WriteRun(&all, s.Harness, "r"); err != nil {
			t.Fatal(err)
		}
		for _, path := range []string{"runs", "inbox", "runs/r", "runs/r/graph", "runs/r/nodes/keep", "runs/r/nodes/sign_off", "runs/r/nodes/send"} {
			all.WriteString(s.ask("GET /api/"+path, "").body)
		}
		for _, hidden := range []string{"pin-7731", "key-4419"} {
			if i := strings.Index(all.String(), hidden); i >= 0 {
				t.Errorf("a hidden value is shown: %s", all.String()[i-80:i+20])
			}
		}
	}
	check()
	s.expect(http.StatusAccepted, answerPath, approval)
	if key := s.settled("succeeded").Outputs["key"]; key != "[redacted]" {
		t.Errorf("the output key is %v", key)
	}
	check()
}

func TestPollingReadsARunOnlyWhenItHasChanged(t *testing.T) {
	s := waitingSite(t)
	waiting := s.ask("GET /api/runs/r", "").header.Get("ETag")
	if err := s.Answer("r", "q1", harness.Answer{Actor: "tester", Values: map[string]any{"copies": 1}}); err != nil {
		t.Fatal(err)
	}
	must(s.Resume(t.Context(), "r", harness.ResumeOptions{}))
	eventually(t, "the page saw what another process did", func() bool {
		return strings.Contains(s.ask("GET /api/runs/r", "", "If-None-Match", waiting).body, `"status":"succeeded","live":false`) &&
			strings.Contains(s.ask("GET /api/runs", "").body, "succeeded")
	})
	for _, path := range []string{"runs", "inbox", "runs/r", "runs/r/graph", "runs/r/nodes/draft"} {
		tag := s.ask("GET /api/"+path, "").header.Get("ETag")
		reads := s.store.reads.Load()
		if got := s.ask("GET /api/"+path, "", "If-None-Match", tag); got.status != http.StatusNotModified || s.store.reads.Load() != reads {
			t.Errorf("%s: status %d, after %d more reads", path, got.status, s.store.reads.Load()-reads)
		}
	}
}

func TestASavedRunHoldsAValueOnceHoweverManyNodesHaveIt(t *testing.T) {
	s := waitingSite(t)
	snapshot := must(takeSnapshot(s.Harness, "r"))
	saved := savedRun{Run: must(viewRun(snapshot)), Nodes: must(snapshot.nodes())}
	saved.shareValues()
	written, read := saved.Nodes["draft"].Records[0].Outputs["text"], saved.Nodes["sign_off"].Records[0].Inputs["text"]
	if written != read || !bytes.Contains(saved.Values[written.(int)], []byte("window.ran")) {
		t.Errorf("the output is value %v and the input value %v, of %s", written, read, saved.Values)
	}
}
