package agent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/provider"
)

const (
	resultNote = "[This result was removed to make room. Call the tool again if you still need it.]"
	middleNote = "\n[The middle of this result was removed to make room. Ask for less at once to see it.]\n"
	turnsNote  = "\n\n[Your earliest turns on this task were removed to make room. What you did in them still stands.]"

	// leastResultBytes of each newest result are shown, however full the context.
	leastResultBytes = 400
	// maxKeptBytes is how much a transcript keeps of what the model no longer sees.
	maxKeptBytes = 4 << 20
)

// seen returns the conversation as the model is to see it.
func (c *conversation) seen() []provider.Message {
	messages := slices.Concat(c.Messages[:1], c.Messages[1+c.Hidden:])
	if c.Hidden+c.Forgotten > 0 {
		messages[0].Text += turnsNote
	}
	for i, m := range messages {
		messages[i] = asSeen(m)
	}
	return messages
}

func asSeen(m provider.Message) provider.Message {
	m.Results = slices.Clone(m.Results)
	for i, r := range m.Results {
		m.Results[i].Text, m.Results[i].Trimmed = cmp.Or(r.Trimmed, r.Text), ""
	}
	return m
}

func estimateSeen(messages []provider.Message) (n int) {
	for _, m := range messages {
		n += estimate(asSeen(m))
	}
	return n
}

// refit follows a server's word that the request is too long, given the size of
// the context if it named one. It reports whether the request is now shorter.
func (c *conversation) refit(window int) bool {
	size := c.estimateInput()
	if known := c.window(); window > 0 && (known == 0 || window < known) {
		c.Window = window
		if c.trim() || size < window && c.roomForReply() < c.request.MaxTokens {
			return true
		}
	}
	c.Window = min(size, cmp.Or(c.window(), size))
	return c.trim()
}

// trim makes room once the context leaves too little for a reply, and reports
// whether it made any. Each trimming voids the provider's cache, so it frees
// half of the room at a time.
func (c *conversation) trim() bool {
	window := c.window()
	if window == 0 || len(c.Messages)-c.Hidden < 3 {
		return false
	}
	base := c.estimateBase()
	used, free := c.estimateInput()-base, max(window-base, 0)
	room := free - min(c.maxOutput(), free/4)
	if used <= room {
		return false
	}
	turns := c.Messages[1+c.Hidden:]
	old, newest := turns[:len(turns)-2], turns[len(turns)-2:]
	oldSize, newSize := estimateSeen(old), estimateSeen(newest)
	before := oldSize + newSize
	if used > before { // the provider counts more than the estimate does
		room = int(float64(room) * float64(before) / float64(used))
	}

	oldSize -= removeResults(old, before-room/2)
	// A large newest turn is no reason to forget all that was done.
	for len(old) >= 2 && oldSize+newSize > room/2 && oldSize > room/4 {
		oldSize, old, c.Hidden = oldSize-estimateSeen(old[:2]), old[2:], c.Hidden+2
	}
	if oldSize+newSize < before {
		c.pastChanged()
	}
	if oldSize+newSize > room {
		shorten(newest[1].Results, room*3/4-oldSize-estimate(newest[0]))
	}
	c.forget()
	return estimateSeen(c.Messages[1+c.Hidden:]) < before
}

// pastChanged drops what held only for the conversation as it was.
func (c *conversation) pastChanged() {
	c.Tokens, c.Counted = 0, 0
	if c.Provider == "anthropic" { // thinking is refused once anything before it has changed
		for i := range c.Messages {
			c.Messages[i].Native = nil
		}
	}
}

// removeResults puts a note in place of results, oldest first, until it has
// freed the tokens wanted. It returns how many it freed.
func removeResults(messages []provider.Message, wanted int) (freed int) {
	for _, m := range messages {
		for i, r := range m.Results {
			if gain := estimate(cmp.Or(r.Trimmed, r.Text)) - estimate(resultNote); gain > 0 && freed < wanted {
				m.Results[i].Trimmed, freed = resultNote, freed+gain
			}
		}
	}
	return freed
}

// shorten takes the middle out of the longest results, so that all fit in room tokens.
func shorten(results []provider.Result, room int) {
	var bySize []*provider.Result
	for i := range results {
		bySize = append(bySize, &results[i])
	}
	slices.SortFunc(bySize, func(a, b *provider.Result) int {
		return len(cmp.Or(a.Trimmed, a.Text)) - len(cmp.Or(b.Trimmed, b.Text))
	})
	for i, r := range bySize {
		said, share := cmp.Or(r.Trimmed, r.Text), max(room, 0)/(len(bySize)-i)
		keep := max(int(float64(len(said))*float64(share)/float64(estimate(said))), leastResultBytes)
		if keep+len(middleNote) < len(said) {
			said = strings.ToValidUTF8(said[:keep/2]+middleNote+said[len(said)-keep/2:], "")
			r.Trimmed = said
		}
		room -= estimate(said)
	}
}

// forget holds what was trimmed to maxKeptBytes, and keeps the newest.
func (c *conversation) forget() {
	left := maxKeptBytes
	for _, m := range slices.Backward(c.Messages[1+c.Hidden:]) {
		for i, r := range slices.Backward(m.Results) {
			if r.Trimmed == "" {
				continue
			}
			if len(r.Text) > left {
				m.Results[i].Text = ""
			}
			left -= len(m.Results[i].Text)
		}
	}
	for end := c.Hidden; end >= 2; end -= 2 {
		if left -= bytesOf(c.Messages[end-1]) + bytesOf(c.Messages[end]); left < 0 {
			c.Messages, c.Hidden, c.Forgotten = slices.Delete(c.Messages, 1, 1+end), c.Hidden-end, c.Forgotten+end
			c.Counted = max(c.Counted-end, 0)
			return
		}
	}
}

func bytesOf(m provider.Message) int {
	n := len(m.Text) + len(m.Native)
	for _, call := range m.Calls {
		n += len(call.Arguments) + len(call.Native)
	}
	for _, r := range m.Results {
		n += len(r.Text) + len(r.Trimmed)
	}
	return n
}
