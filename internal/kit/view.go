package kit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/recordschema"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const largestFileSeen = 1 << 20

var standardCode = regexp.MustCompile(`^(AG|RT)\d{3}$`)

// A view is a reply, laid out under the keys that cases want.
type view map[string]any

// see builds the view of a reply. An error means that it breaks the protocol.
func see(request Request, reply *Reply) (any, error) {
	v := view{}
	var err error
	switch request.Op {
	case "evaluate":
		err = v.addValue(reply)
	case "run", "resume":
		err = v.addRun(request, reply)
	default:
		err = v.addDocument(request.Op, reply)
	}
	if err != nil {
		return nil, err
	}
	return value.Normalize(map[string]any(v))
}

func (v view) addDocument(op string, r *Reply) error {
	if answered := op == "digest" && r.Digest != "" || op == "plan" && r.Order != nil; !answered && r.Findings == nil {
		return fmt.Errorf("it has no %s", map[string]string{"validate": "findings", "digest": "digest", "plan": "order"}[op])
	}
	valid := true
	for _, f := range r.Findings {
		if !slices.Contains([]string{"error", "warning", "info"}, f.Severity) {
			return fmt.Errorf("a finding has the severity %q", f.Severity)
		}
		valid = valid && f.Severity != "error"
	}
	var edges []string
	for _, e := range r.Edges {
		edge := e.From + ">" + e.To
		if cmp.Or(e.Kind, "sequence") != "sequence" {
			edge += " " + e.Kind
		}
		edges = append(edges, edge)
	}
	v["valid"], v["findings"], v["errors"], v["warnings"] = valid, r.Findings, codes(r.Findings, "error"), codes(r.Findings, "warning")
	v["digest"], v["order"], v["reachable"], v["edges"] = r.Digest, r.Order, r.Reachable, edges
	v["worst_case_executions"], v["estimated_cost_usd"], v["level"], v["tiers"] = r.WorstCaseExecutions, r.EstimatedCostUSD, r.Level, r.Tiers
	return nil
}

// codes lists the standard's codes among findings of a severity, or of any.
func codes(findings []Finding, severity string) []string {
	found := []string{}
	for _, f := range findings {
		if standardCode.MatchString(f.Code) && cmp.Or(severity, f.Severity) == f.Severity {
			found = append(found, f.Code)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (v view) addValue(r *Reply) error {
	switch v["error"] = r.Error != nil; {
	case r.Error != nil:
		v["value"] = "(error: " + *r.Error + ")"
	case len(r.Value) == 0:
		return errors.New("it has neither a value nor an error")
	default:
		v["value"] = r.Value
	}
	return nil
}

func (v view) addRun(request Request, r *Reply) error {
	seen, entries := Observe(r.records())
	if r.Observation != nil {
		seen = r.Observation
	}
	if seen.Status == "" {
		return errors.New("it has neither an observation nor a record with a status")
	}
	states, nodes := view{}, view{}
	for _, n := range seen.Nodes {
		states[n.Path], nodes[n.Path] = n.Status, view{"status": n.Status, "outputs": orEmpty(n.Outputs)}
	}
	v["status"], v["message"], v["outputs"], v["states"], v["nodes"] = seen.Status, seen.Message, orEmpty(seen.Outputs), states, nodes
	v["codes"], v["warnings"] = codes(seen.Diagnostics, ""), codes(seen.Diagnostics, "warning")
	v["record"], v["children"], v["entries"] = r.Record, r.Children, entries
	v["files"] = filesIn(request.Workspace)
	return v.addEvents(r.Events)
}

func orEmpty(m map[string]any) map[string]any {
	if m == nil {
		return map[string]any{}
	}
	return m
}

func (r *Reply) records() []json.RawMessage {
	if len(r.Record) == 0 || string(r.Record) == "null" {
		return r.Children
	}
	return append([]json.RawMessage{r.Record}, r.Children...)
}

// Observe reduces a run record, and those of its children after it, to an
// observation. It also returns their node entries by path.
func Observe(records []json.RawMessage) (*Observation, map[string]json.RawMessage) {
	seen, entries := &Observation{}, map[string]json.RawMessage{}
	for i, data := range records {
		var record struct {
			Status      string
			Outputs     map[string]any
			Diagnostics []Finding
			Nodes       []json.RawMessage
		}
		_ = json.Unmarshal(data, &record) // what does not fit is for the schema to report
		if i == 0 {
			seen.Status, seen.Outputs = record.Status, record.Outputs
		}
		seen.Diagnostics = append(seen.Diagnostics, record.Diagnostics...)
		for _, entry := range record.Nodes {
			var n struct {
				NodeSeen
				ID        string `json:"node_id"`
				ScopePath string `json:"scope_path"`
			}
			_ = json.Unmarshal(entry, &n)
			n.Path = cmp.Or(n.ScopePath, n.ID)
			seen.Nodes, entries[n.Path] = append(seen.Nodes, n.NodeSeen), entry
		}
	}
	return seen, entries
}

// recordProblems lists where a reply's records do not fit the run schema.
func (r *Reply) recordProblems() (problems []string) {
	for i, data := range r.records() {
		var record any
		_ = json.Unmarshal(data, &record) // it came in a reply that parsed
		name := "record"
		if i > 0 {
			name = fmt.Sprintf("children[%d]", i-1)
		}
		for _, problem := range recordschema.Problems(record) {
			problems = append(problems, name+" breaks the run schema at "+problem)
		}
	}
	return problems
}

func (v view) addEvents(events []Event) error {
	var calls, returns, trace []string
	byPath := map[string]map[string][]any{"call": {}, "judge": {}, "question": {}, "notice": {}}
	working, peak := 0, 0
	for _, e := range events {
		var seen any = e.Prompt
		switch call := (view{"tier": e.Tier, "inputs": orEmpty(e.Inputs), "prompt": e.Prompt}); e.Event {
		case "call":
			calls, working, seen = append(calls, e.Path), working+1, call
		case "return":
			returns, working = append(returns, e.Path), working-1
		case "judge":
			e.Path, seen = e.Path+"/"+e.Criterion, call
		case "question", "notice":
		default:
			return fmt.Errorf("there is no event %q", e.Event)
		}
		if table := byPath[e.Event]; table != nil {
			table[e.Path] = append(table[e.Path], seen)
		}
		trace, peak = append(trace, e.Event+" "+e.Path), max(peak, working)
	}
	v["calls"], v["returns"], v["trace"], v["peak"] = calls, returns, trace, peak
	v["agents"], v["judges"], v["questions"], v["notices"] = byPath["call"], byPath["judge"], byPath["question"], byPath["notice"]
	return nil
}

func filesIn(dir string) map[string]string {
	texts, files := map[string]string{}, os.DirFS(dir)
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // what cannot be read is not there, to a case
		}
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && info.Size() <= largestFileSeen {
			data, _ := fs.ReadFile(files, name)
			texts[name] = string(data)
		}
		return nil
	})
	return texts
}
