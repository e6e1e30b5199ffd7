package agent

import (
	"cmp"
	"encoding/json"
	"unicode/utf8"
)

const (
	leastOutputTokens = 256
	// toolOverhead is for the instructions that providers add about tools.
	toolOverhead = 500
)

// window is the size of the context, or zero while that is unknown.
func (c *conversation) window() int {
	if c.Window > 0 && c.model.ContextTokens > 0 {
		return min(c.Window, c.model.ContextTokens)
	}
	return max(c.Window, c.model.ContextTokens)
}

func (c *conversation) maxOutput() int {
	return cmp.Or(c.model.MaxOutputTokens, defaultMaxOutputTokens)
}

// roomForReply keeps within the context, since some servers refuse a request
// whose reply might not fit. It leaves a little even when the context looks
// full, as the estimate errs high.
func (c *conversation) roomForReply() int {
	window := c.window()
	if window == 0 {
		return c.maxOutput()
	}
	return min(c.maxOutput(), max(window-c.estimateInput(), window/16, leastOutputTokens))
}

// estimateInput is the provider's last count, and an estimate of what came since.
func (c *conversation) estimateInput() int {
	seen := c.seen()
	if counted := c.Counted - c.Hidden; counted > 1 {
		return c.Tokens + estimate(seen[counted:])
	}
	return c.estimateBase() + estimate(seen[1:])
}

// estimateBase is for what is never trimmed: the system prompt, the tools and the brief.
func (c *conversation) estimateBase() int {
	n := c.Base
	if n <= 0 {
		n = estimate(c.request.System) + estimate(c.Messages[0]) + c.attached
		if len(c.request.Tools) > 0 {
			n += estimate(c.request.Tools) + toolOverhead
		} else if c.request.Schema != nil {
			n += estimate(c.request.Schema) + toolOverhead
		}
	}
	if c.Hidden+c.Forgotten > 0 {
		n += estimate(turnsNote)
	}
	return n
}

// estimate errs high: a token for three ASCII characters of a value's JSON, and
// one for any other character.
func estimate(v any) int {
	data, _ := json.Marshal(v)
	thirds := 0
	for _, r := range string(data) {
		if thirds++; r >= utf8.RuneSelf {
			thirds += 2
		}
	}
	return (thirds + 2) / 3
}
