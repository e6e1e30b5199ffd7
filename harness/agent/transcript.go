package agent

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/agenticgraph/agentic-graph/internal/provider"
	"github.com/agenticgraph/agentic-graph/internal/transcript"
)

func openTranscript(stored, prompt string, m Model) (*transcript.Transcript, error) {
	t := &transcript.Transcript{Version: transcript.Version, Provider: m.Provider, Model: m.Name}
	if stored == "" {
		t.Messages = []provider.Message{{Role: "user", Text: prompt}}
		return t, nil
	}
	var old transcript.Transcript
	err := json.Unmarshal([]byte(stored), &old)
	if old.Version > transcript.Version {
		return nil, fmt.Errorf("the paused attempt's transcript has version %d, and needs a later release", old.Version)
	}
	if err != nil || !old.Sound() {
		return nil, errors.New("the paused attempt's transcript is damaged, or is another agent's")
	}
	if old.Provider == t.Provider && old.Model == t.Model {
		return &old, nil
	}
	// The profile changed during the pause, and one model's thinking is no use to another.
	t.Messages, t.Hidden, t.Forgotten = old.Messages, old.Hidden, old.Forgotten
	for i := range t.Messages {
		t.Messages[i].Native = nil
		for j := range t.Messages[i].Calls {
			t.Messages[i].Calls[j].Native = nil
		}
	}
	return t, nil
}

// back returns the nth message from the end, counted from 1.
func (c *conversation) back(n int) *provider.Message { return &c.Messages[len(c.Messages)-n] }

// add appends a reply, having given each call an id that no other has. A new
// id is nine letters and digits, which is all that Mistral takes.
func (c *conversation) add(reply provider.Message) {
	c.Messages = append(c.Messages, reply)
	taken, n := map[string]bool{"": true}, 0
	for _, m := range c.Messages {
		for i := range m.Calls {
			for taken[m.Calls[i].ID] {
				n++
				m.Calls[i].ID = fmt.Sprintf("call%05d", n)
			}
			taken[m.Calls[i].ID] = true
		}
	}
}
