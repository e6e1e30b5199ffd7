package recordtest

import (
	"encoding/json"
	"strings"
	"testing"
)

const valid = `{"ags_version": "1.0", "kind": "AgenticGraphRun", "run_id": "r", "graph_id": "g",
	"graph_digest": "sha256-AAAA", "harness": {"name": "h", "version": "1", "conformance_level": 1},
	"status": "running", "started_at": "2026-01-02T03:04:05Z", "nodes": []}`

type spy struct {
	testing.TB
	failed bool
}

func (s *spy) Errorf(string, ...any) { s.failed = true }

func TestCheck(t *testing.T) {
	for name, c := range map[string]struct {
		record any
		fails  bool
	}{
		"text":         {[]byte(valid), false},
		"marshaler":    {json.RawMessage(valid), false},
		"bad format":   {[]byte(strings.Replace(valid, "T03:04:05Z", "", 1)), true},
		"null for []":  {[]byte(strings.Replace(valid, "[]", "null", 1)), true},
		"not JSON":     {[]byte("{"), true},
		"empty":        {struct{}{}, true},
		"no JSON form": {make(chan int), true},
	} {
		s := &spy{TB: t}
		if Check(s, c.record); s.failed != c.fails {
			t.Errorf("%s: failed = %t", name, s.failed)
		}
	}
}
