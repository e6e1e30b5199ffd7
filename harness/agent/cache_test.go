package agent_test

import (
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

func TestCachedTokensAreCounted(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "", reply{Text: doneText.Text, InputTokens: 900, CachedTokens: 600, CacheWriteTokens: 200})
		b.model.Price = &harness.Price{Input: 2, Output: 10, CacheRead: 0.2, CacheWrite: 2.5}
		b.wantOutputs(done)
		equal(t, b.settled, []harness.Spend{{InputTokens: 900, OutputTokens: 10, CacheReadTokens: 600, CacheWriteTokens: 200}})
		equal(t, b.reserved[0].CacheWriteTokens, b.reserved[0].InputTokens)
		equal(t, b.lastRequest().CacheMarks, nil)
	})
}

func TestCacheMarksFollowTheConversation(t *testing.T) {
	use := func(tool string) reply { return reply{Calls: []call{{Name: tool}}} }
	b := serve(t, "anthropic", "a b c", use("a"), use("b"), use("c"), modeltest.Submit(done))
	b.results = map[string]string{"a": "A", "b": "B", "c": "C"}
	b.wantOutputs(done)
	equal(t, b.server.Requests()[0].CacheMarks[1:], []string{"Do the job."})
	equal(t, b.lastRequest().CacheMarks[1:], []string{"Do the job.", "B", "C"})

	b = serve(t, "anthropic", "a", reply{Status: 400, Text: "cache_control: Extra inputs are not permitted"}, modeltest.Submit(done))
	b.wantOutputs(done)
	equal(t, b.lastRequest().CacheMarks, nil)
}
