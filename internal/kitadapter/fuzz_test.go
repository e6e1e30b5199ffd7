package kitadapter

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/agenticgraph/agentic-graph/conformance"
	"github.com/agenticgraph/agentic-graph/internal/kit"
)

// The graph has no tool and no command, so no request can reach past the run.
const graph = `{ags_version: "1.0", kind: AgenticGraph, id: fuzz, title: t, objective: o, entrypoints: [a],
params: {p: {type: integer, description: d, required: false}},
nodes: {a: {title: t, description: d}, b: {type: gate, title: t, description: d, depends_on: [a], gate: {mode: approve, prompt: p}}}}`

// FuzzRequests holds the adapter to one line of JSON for each request that it reads.
func FuzzRequests(f *testing.F) {
	f.Add(`{"op":"hello","protocol":1}` + "\r\n" + `{"op":"validate"} {"op":"digest"}{"op":"plan"}`)
	f.Add(`{"op":"evaluate","expression":"len(a.b) / 0","scope":{"a":{"b":[1]}}}` + "\n" + `{"op":"evaluate","template":"${{ 1 }}"}`)
	f.Add(`{"op":"run","level":2,"params":{"p":1},"script":{"agents":{"a":[{"seconds":5}]},"humans":{"b":[{"outcome":"approved"}]}}}`)
	f.Add(`{"op":"run","stop":{"at":"a","how":"interrupt"}}{"op":"resume","wait":1e300,"force":true}`)
	dir := f.TempDir()
	path := filepath.Join(dir, "g.agraph.yaml")
	if err := os.WriteFile(path, []byte(graph), 0o600); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, requests string) {
		var out bytes.Buffer
		asked := 0
		err := serve(strings.NewReader(requests), &out, func(r kit.Request) any {
			asked++
			r.Graph, r.Workspace, r.Keep, r.Env = path, dir, false, nil
			return Local.Answer(t.Context(), r)
		})
		if err != nil && json.Valid([]byte(requests)) && asked > 0 {
			t.Errorf("the reply was not written: %v", err)
		}
		for line := range strings.Lines(out.String()) {
			var reply map[string]any
			if asked--; json.Unmarshal([]byte(line), &reply) != nil || reply == nil {
				t.Errorf("this is no JSON object: %s", line)
			}
		}
		if asked != 0 {
			t.Errorf("%d requests have no reply", asked)
		}
	})
}

// FuzzReplies puts a case of each kind to an adapter that replies with the
// fuzzed bytes. The seeds are our own adapter's replies.
func FuzzReplies(f *testing.F) {
	k, problems := kit.LoadChecked(conformance.Files())
	if err := errors.Join(problems...); err != nil {
		f.Fatal(err)
	}
	cases := slices.CompactFunc(k.Cases, func(a, b *kit.Case) bool { return a.Kind == b.Kind })
	put := func(tb testing.TB, c *kit.Case, reply func(kit.Request) []byte) *kit.Outcome {
		adapter := kit.Func(func(ctx context.Context, line []byte) ([]byte, error) {
			var r kit.Request
			if err := json.Unmarshal(line, &r); err != nil || r.Op != "hello" {
				return reply(r), err
			}
			return json.Marshal(Local.Answer(ctx, r))
		})
		session, err := kit.Connect(context.Background(), func() (kit.Adapter, error) { return adapter, nil }, time.Hour)
		if err != nil {
			tb.Fatal(err)
		}
		defer session.Close()
		return session.Run(context.Background(), c)
	}
	for i, c := range cases {
		var line []byte
		if o := put(f, c, func(r kit.Request) []byte { line, _ = json.Marshal(Local.Answer(f.Context(), r)); return line }); o.Result != kit.Passed {
			f.Fatal(o.Problems)
		}
		f.Add(uint8(i), line)
	}
	f.Fuzz(func(t *testing.T, pick uint8, line []byte) {
		o := put(t, cases[int(pick)%len(cases)], func(kit.Request) []byte { return line })
		var members map[string]json.RawMessage
		if (json.Unmarshal(line, &members) != nil || len(members) == 0) && o.Result != kit.Errored {
			t.Errorf("a reply that says nothing counts as %s", o.Result)
		}
		if (o.Result == kit.Passed) != (len(o.Problems) == 0) {
			t.Errorf("the case %s, with the problems %q", o.Result, o.Problems)
		}
		if _, err := json.Marshal(o); err != nil || o.Result != kit.Passed && o.Explain(k.Rules) == "" {
			t.Errorf("the outcome cannot be reported: %v", err)
		}
	})
}
