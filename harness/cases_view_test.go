package harness_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/recordtest"
)

// A caseView is what a case can want.
type caseView struct {
	Status      string `json:"status"`
	Reason      string `json:"reason"`
	Refused     any    `json:"refused"`
	Interrupted bool   `json:"interrupted"`

	Record  *ags.Record               `json:"record"`
	Outputs map[string]any            `json:"outputs"`
	States  map[string]string         `json:"states"`
	Nodes   map[string]map[string]any `json:"nodes"`
	Times   map[string][2]float64     `json:"times"`
	Order   []string                  `json:"order"`
	Codes   []string                  `json:"codes"`
	Edges   map[string]bool           `json:"edges"`

	Calls     []string            `json:"calls"`
	Prompts   map[string][]string `json:"prompts"`
	Tools     map[string][]string `json:"tools"`
	Questions []harness.Question  `json:"questions"`
	Sent      []harness.Question  `json:"sent"`
	Events    map[string][]any    `json:"events"`
	Files     map[string]string   `json:"files"`
	Stored    []string            `json:"stored"`
}

// see gathers the view of a step, and checks what must hold of every run.
func (r *caseRun) see(result *harness.Result, err error) map[string]any {
	r.mu.Lock()
	defer r.mu.Unlock()
	v := &caseView{
		States: map[string]string{}, Nodes: map[string]map[string]any{}, Times: map[string][2]float64{}, Edges: map[string]bool{},
		Calls: r.calls, Prompts: r.prompts, Tools: r.tools, Sent: r.sent, Events: map[string][]any{}, Files: map[string]string{},
	}
	var refused *harness.RefusedError
	switch {
	case errors.As(err, &refused):
		v.Refused = map[string]string{"code": refused.Code, "why": refused.Error()}
	case errors.Is(err, context.Canceled):
		v.Interrupted = true
	case err != nil:
		r.t.Fatal(err)
	}
	if result != nil {
		v.Status, v.Reason, v.Record = result.Record.Status, result.Record.Reason, result.Record
		v.Outputs, v.Questions = result.Outputs, result.Questions
		r.seeRecord(v, result.Record, "")
	}
	slices.Sort(v.Codes)
	v.Codes = slices.Compact(v.Codes)
	for _, e := range r.events {
		v.Events[e.Kind] = append(v.Events[e.Kind], e)
		if e.Kind == "node_started" {
			v.Order = append(v.Order, e.Path)
		}
	}
	for _, run := range caseMust(caseMust(harness.New(harness.Options{Store: r.store})).Runs()) {
		v.Stored = append(v.Stored, run.Status)
	}
	workspace := os.DirFS(r.dir)
	_ = fs.WalkDir(workspace, ".", func(path string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(workspace, path); err == nil {
			v.Files[path] = string(data)
		}
		return nil
	})
	shown := string(caseMust(json.Marshal([]any{v.Record, v.Refused, v.Questions, v.Sent, r.events})))
	for _, secret := range r.spec.Hidden {
		if at := strings.Index(shown, secret); at >= 0 {
			r.t.Errorf("%q shows: …%s", secret, shown[max(at-150, 0):at+len(secret)])
		}
	}
	return casePlain(v).(map[string]any)
}

func (r *caseRun) seeRecord(v *caseView, record *ags.Record, prefix string) {
	recordtest.Check(r.t, record)
	// A limit is passed a moment after it is reached, which rounding hides.
	since := func(t time.Time) float64 { return t.Sub(r.began).Round(10 * time.Millisecond).Seconds() }
	for _, d := range record.Diagnostics {
		if strings.HasPrefix(d.Code, "RT") {
			v.Codes = append(v.Codes, d.Code)
		}
	}
	for _, e := range record.EdgesTaken {
		v.Edges[e.From+">"+e.To] = e.Active
	}
	parents := map[string]string{}
	for _, n := range record.Nodes {
		path := n.ScopePath
		if path == "" {
			path = prefix + n.NodeID
		}
		open := slices.Contains([]string{"pending", "ready", "running", "awaiting_human"}, n.Status)
		if open && v.Status != "running" && v.Status != "awaiting_human" {
			r.t.Errorf("the run has ended, and %s is %s", path, n.Status)
		}
		if n.Status == "skipped" && n.SkipReason == "" {
			r.t.Errorf("%s is skipped with no reason", path)
		}
		var tries, starts, tiers, passed, people []any
		for _, a := range n.Attempts {
			class := a.Class
			if class == "" {
				class = a.Status
			}
			tries, starts, passed = append(tries, class), append(starts, since(a.StartedAt)), nil
			if a.Routed != nil {
				tiers = append(tiers, a.Routed.EffectiveTier)
			}
			if a.Success != nil {
				for _, c := range a.Success.Results {
					passed = append(passed, c.Passed)
				}
			}
		}
		for _, e := range n.HumanEvents {
			people = append(people, e.AtStage+" "+e.Outcome)
		}
		node := casePlain(n).(map[string]any)
		maps.Copy(node, map[string]any{"class": n.Class, "tries": tries, "starts": starts, "tiers": tiers, "passed": passed, "people": people})
		v.Nodes[path], v.States[path], parents[n.ChildRunID] = node, n.Status, path+"."
		v.Times[path] = [2]float64{since(n.StartedAt), since(n.FinishedAt)}
	}
	for _, child := range record.Children {
		if child.ParentRunID != record.RunID {
			r.t.Errorf("a child of %s has the parent %q", record.RunID, child.ParentRunID)
		}
		r.seeRecord(v, child, parents[child.RunID])
	}
}

// caseMatch lists where got departs from want.
func caseMatch(at string, want, got any) (problems []string) {
	wrong := []string{fmt.Sprintf("%s: want %s, got %.600s", at, caseMust(json.Marshal(want)), caseMust(json.Marshal(got)))}
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		if len(want) == 0 && len(object) > 0 || !ok && (got != nil || len(want) > 0) {
			return wrong
		}
		for _, key := range slices.Sorted(maps.Keys(want)) {
			if _, known := object[key]; at == "" && !known {
				return []string{key + " is nothing that a case can want"}
			}
			problems = append(problems, caseMatch(at+"/"+key, want[key], object[key])...)
		}
		if at == "" && want["refused"] == nil && object["refused"] != nil {
			problems = append(problems, fmt.Sprint("refused: ", object["refused"]))
		}
		if at == "" && want["interrupted"] == nil && object["interrupted"] == true {
			problems = append(problems, "the run did not end")
		}
		return problems
	case []any:
		list, ok := got.([]any)
		if len(list) != len(want) || !ok && got != nil {
			return wrong
		}
		for i := range want {
			problems = append(problems, caseMatch(fmt.Sprint(at, "/", i), want[i], list[i])...)
		}
		return problems
	case string:
		if sign, pattern, ok := strings.Cut(want, "~"); ok && (sign == "" || sign == "!") {
			text, isText := got.(string)
			if !isText && got != nil {
				text = string(caseMust(json.Marshal(got)))
			}
			if regexp.MustCompile("(?s)"+pattern).MatchString(text) != (sign == "") {
				return wrong
			}
			return nil
		}
	}
	if want != got {
		return wrong
	}
	return nil
}

func casePlain(value any) (plain any) {
	if err := json.Unmarshal(caseMust(json.Marshal(value)), &plain); err != nil {
		panic(err)
	}
	return plain
}
