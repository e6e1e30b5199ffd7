package acp

import (
	"cmp"

	sdk "github.com/coder/acp-go-sdk"

	"github.com/agenticgraph/agentic-graph/harness"
)

const (
	bytesPerToken = 4
	// reservedOutput is held for a turn. No agent can be told to keep to it.
	reservedOutput = 16_384
	// mostTokens keeps an absurd report from overflowing a sum.
	mostTokens = 1 << 28
)

// A meter works out what each turn took. Its estimate sees only what the agent
// shows, and takes each tool call to make the model read the conversation again.
type meter struct {
	context        int // bytes in the conversation
	reread, output int // bytes, in this turn
	// counted sums the model calls of this turn that the agent counted one by one.
	counted harness.Spend
	// The session's cost as the agent last gave it, and how much has been settled.
	usd, settledUSD float64
}

func (m *meter) begin(prompt string) harness.Spend {
	m.context += len(prompt)
	m.reread, m.output, m.counted = m.context, 0, harness.Spend{}
	return harness.Spend{InputTokens: tokens(m.context), OutputTokens: reservedOutput}
}

func (m *meter) wrote(bytes int) { m.context, m.output = m.context+bytes, m.output+bytes }

func (m *meter) toolEnded(resultBytes int) {
	m.context += resultBytes
	m.reread += m.context
}

func (m *meter) told(u *sdk.SessionUsageUpdate) {
	m.context = max(m.context, count(&u.Used)*bytesPerToken)
	m.reread = max(m.reread, m.context-m.output)
	if u.Cost != nil && u.Cost.Currency == "USD" {
		m.usd = max(m.usd, u.Cost.Amount)
	}
}

// call takes the count of one model call, which Qwen Code puts in a chunk's _meta.
func (m *meter) call(meta sdk.Meta) {
	var usage sdk.Usage
	if meta.Get("usage", &usage) == nil {
		c := reported(&usage)
		m.counted.InputTokens += c.InputTokens
		m.counted.OutputTokens += c.OutputTokens
		m.counted.CacheReadTokens += c.CacheReadTokens
		m.counted.CacheWriteTokens += c.CacheWriteTokens
	}
}

func (m *meter) spent(reply sdk.PromptResponse, price *harness.Price) harness.Spend {
	spend := harness.Spend{InputTokens: tokens(m.reread), OutputTokens: tokens(m.output), Estimated: true}
	if u := reply.Usage; u != nil && (u.InputTokens > 0 || u.OutputTokens > 0) {
		spend = reported(u)
	} else if m.counted.InputTokens > 0 {
		spend = m.counted
	}
	// The harness adds CostUSD to the tokens' price, so the greater of the two counts.
	spend.CostUSD, m.settledUSD = max(m.usd-m.settledUSD-priced(spend, price), 0), m.usd
	return spend
}

// reported reads an agent's count. Some count cached and thought tokens within
// input and output, and some beside them; the total tells which.
func reported(u *sdk.Usage) harness.Spend {
	s := harness.Spend{
		InputTokens: count(&u.InputTokens), OutputTokens: count(&u.OutputTokens),
		CacheReadTokens: count(u.CachedReadTokens), CacheWriteTokens: count(u.CachedWriteTokens),
	}
	beside := count(&u.TotalTokens) - s.InputTokens - s.OutputTokens
	if cached := s.CacheReadTokens + s.CacheWriteTokens; cached <= beside || cached > s.InputTokens {
		s.InputTokens, beside = s.InputTokens+cached, beside-cached
	}
	s.OutputTokens += max(min(count(u.ThoughtTokens), beside), 0)
	return s
}

func priced(s harness.Spend, p *harness.Price) float64 {
	if p == nil {
		return 0
	}
	cached := float64(s.CacheReadTokens)*cmp.Or(p.CacheRead, p.Input) + float64(s.CacheWriteTokens)*cmp.Or(p.CacheWrite, p.Input)
	return (float64(s.InputTokens-s.CacheReadTokens-s.CacheWriteTokens)*p.Input + cached + float64(s.OutputTokens)*p.Output) / 1e6
}

func tokens(bytes int) int { return (bytes + bytesPerToken - 1) / bytesPerToken }

func count(n *int64) int {
	if n == nil {
		return 0
	}
	return int(min(max(*n, 0), mostTokens))
}
