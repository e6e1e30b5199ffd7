// Package transcript has the stored form of the built-in agent's conversations.
// It links no provider's SDK, so that any command can print one.
package transcript

import (
	"encoding/json"
	"strings"
)

// Version is that of the transcripts which this release writes.
const Version = 1

// A Transcript is all the state of an attempt, so that one can go on in another process.
type Transcript struct {
	Version  int    `json:"version"`
	Provider string `json:"provider"`
	Model    string `json:"model"`
	// Attachments describes those of the brief. Their bytes are never stored.
	Attachments []string `json:"attachments,omitempty"`
	// Messages are the brief and then, by turns, a reply and the answer to it.
	Messages []Message `json:"messages"`
	// Hidden is how many messages after the brief the model no longer sees.
	Hidden int `json:"hidden,omitempty"`
	// Forgotten is how many more came before those, and were not kept.
	Forgotten int `json:"forgotten,omitempty"`
	// Adjustments are the changes to the request that the server called for.
	Adjustments []string `json:"adjustments,omitempty"`
	// Window is the size of the context in tokens, as learnt from a refusal.
	Window int `json:"window,omitempty"`
	// Tokens is the provider's count of the first Counted messages, with the
	// system prompt and the tools.
	Tokens  int `json:"tokens,omitempty"`
	Counted int `json:"counted,omitempty"`
	// Base is such a count of the brief alone.
	Base int `json:"base,omitempty"`
	// Lapses counts the replies in a row that broke the protocol.
	Lapses int `json:"lapses,omitempty"`
}

// A Message is one turn.
type Message struct {
	Role    string   `json:"role"` // user, assistant or tool
	Text    string   `json:"text,omitempty"`
	Calls   []Call   `json:"calls,omitempty"`
	Results []Result `json:"results,omitempty"`
	// Native is what the provider needs back untouched, such as signed thinking.
	Native json.RawMessage `json:"native,omitempty"`
}

// A Call is a model's use of a tool.
type Call struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Arguments is as the model wrote it, and so may not be JSON.
	Arguments string          `json:"arguments"`
	Native    json.RawMessage `json:"native,omitempty"`
}

// Object returns the arguments, or {} and false if they are no JSON object.
func (c Call) Object() (json.RawMessage, bool) {
	arguments := strings.TrimSpace(c.Arguments)
	if strings.HasPrefix(arguments, "{") && json.Valid([]byte(arguments)) {
		return json.RawMessage(arguments), true
	}
	return json.RawMessage("{}"), arguments == ""
}

// A Result answers a Call.
type Result struct {
	ID    string `json:"id"`
	Text  string `json:"text"`
	Error bool   `json:"error,omitempty"`
	// Trimmed, if set, is what the model now sees in place of Text. Text is
	// then empty if it was not kept.
	Trimmed string `json:"trimmed,omitempty"`
}

// Encode returns the stored form.
func (t *Transcript) Encode() string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(t) // all of it came from JSON, or is text
	return b.String()
}

// Sound reports whether t is a transcript that this release can go on from.
func (t *Transcript) Sound() bool {
	return t.Version == Version && len(t.Messages) > 0 && t.Messages[0].Role == "user" &&
		t.Counted >= 0 && t.Counted <= len(t.Messages) && t.Hidden >= 0 && t.Hidden < len(t.Messages)
}
