package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/provider"
)

const transcriptVersion = 1

// A transcript is all the state of an attempt, so that one can go on in another process.
type transcript struct {
	Version  int                `json:"version"`
	Provider string             `json:"provider"`
	Model    string             `json:"model"`
	Messages []provider.Message `json:"messages"`
	// Adjustments are the changes to the request that the server called for.
	Adjustments []string `json:"adjustments,omitempty"`
	// Tokens is the provider's count of the first Counted messages, with the
	// system prompt and the tools.
	Tokens  int `json:"tokens,omitempty"`
	Counted int `json:"counted,omitempty"`
	// Lapses counts the replies in a row that broke the protocol.
	Lapses int `json:"lapses,omitempty"`
}

func openTranscript(stored, prompt string, m Model) (*transcript, error) {
	t := &transcript{Version: transcriptVersion, Provider: m.Provider, Model: m.Name}
	if stored == "" {
		t.Messages = []provider.Message{{Role: "user", Text: prompt}}
		return t, nil
	}
	var old transcript
	err := json.Unmarshal([]byte(stored), &old)
	if old.Version > transcriptVersion {
		return nil, fmt.Errorf("the paused attempt's transcript has version %d, and needs a later release", old.Version)
	}
	if err != nil || !old.sound() {
		return nil, errors.New("the paused attempt's transcript is damaged, or is another agent's")
	}
	if old.Provider == t.Provider && old.Model == t.Model {
		return &old, nil
	}
	// The profile changed during the pause, and one model's thinking is no use to another.
	t.Messages = old.Messages
	for i := range t.Messages {
		t.Messages[i].Native = nil
		for j := range t.Messages[i].Calls {
			t.Messages[i].Calls[j].Native = nil
		}
	}
	return t, nil
}

func (t *transcript) sound() bool {
	return t.Version == transcriptVersion && len(t.Messages) > 0 && t.Messages[0].Role == "user" &&
		t.Counted >= 0 && t.Counted <= len(t.Messages)
}

func (t *transcript) encode() string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(t) // all of it came from JSON, or is text
	return b.String()
}

// back returns the nth message from the end, counted from 1.
func (t *transcript) back(n int) *provider.Message { return &t.Messages[len(t.Messages)-n] }

// add appends a reply, having given each call an id that no other has. A new
// id is nine letters and digits, which is all that Mistral takes.
func (t *transcript) add(reply provider.Message) {
	t.Messages = append(t.Messages, reply)
	taken, n := map[string]bool{"": true}, 0
	for _, m := range t.Messages {
		for i := range m.Calls {
			for taken[m.Calls[i].ID] {
				n++
				m.Calls[i].ID = fmt.Sprintf("call%05d", n)
			}
			taken[m.Calls[i].ID] = true
		}
	}
}
