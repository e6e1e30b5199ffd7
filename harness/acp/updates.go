package acp

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	maxMessage    = 16 << 20
	maxTranscript = 4 << 20
	maxToolResult = 2 << 10
)

// update takes in what the agent says and does, and returns the text to stream.
func (s *session) update(u sdk.SessionUpdate) (said string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	mode := ""
	switch {
	case u.AgentMessageChunk != nil:
		said = s.hear(u.AgentMessageChunk)
	case u.AgentThoughtChunk != nil:
		s.meter.wrote(len(textOf(u.AgentThoughtChunk.Content)))
		s.transcript.extend("thought", textOf(u.AgentThoughtChunk.Content))
	case u.ToolCall != nil:
		c := u.ToolCall
		delete(s.calls, c.ToolCallId) // some agents use an id again
		s.message = nil
		s.track(sdk.ToolCallUpdate{
			ToolCallId: c.ToolCallId, Title: sdk.PatchSet(c.Title), Kind: sdk.PatchSet(c.Kind), Status: sdk.PatchSet(c.Status),
			Locations: sdk.PatchSet(c.Locations), Content: sdk.PatchSet(c.Content), RawInput: sdk.PatchSet(c.RawInput),
		})
	case u.ToolCallUpdate != nil:
		c := u.ToolCallUpdate
		s.track(sdk.ToolCallUpdate{
			ToolCallId: c.ToolCallId, Title: c.Title, Kind: c.Kind, Status: c.Status, Locations: c.Locations, Content: c.Content, RawInput: c.RawInput,
		})
	case u.UsageUpdate != nil:
		s.meter.told(u.UsageUpdate)
	case u.CurrentModeUpdate != nil:
		mode = string(u.CurrentModeUpdate.CurrentModeId)
	case u.ConfigOptionUpdate != nil:
		if option := modeOption(u.ConfigOptionUpdate.ConfigOptions); option != nil {
			mode = string(option.CurrentValue)
		}
	}
	if err := s.checkMode(mode); err != nil && s.prompted {
		s.end(err)
	}
	return said
}

func (s *session) hear(chunk *sdk.SessionUpdateAgentMessageChunk) string {
	s.meter.call(chunk.Meta)
	said := textOf(chunk.Content)
	if said == "" {
		return ""
	}
	if id := chunk.MessageId; id != nil && *id != s.messageID {
		s.message, s.messageID = nil, *id
	}
	if len(s.message)+len(said) > maxMessage {
		s.end(s.failf(modelError, "wrote a message of more than %d MiB", maxMessage>>20))
		return ""
	}
	s.message = append(s.message, said...)
	s.meter.wrote(len(said))
	s.transcript.extend("agent", said)
	return said
}

func textOf(block sdk.ContentBlock) string {
	if block.Text == nil {
		return ""
	}
	return block.Text.Text
}

// A toolCall is all that the agent has said of one of its tool calls.
type toolCall struct {
	title     string
	kind      sdk.ToolKind
	locations []sdk.ToolCallLocation
	content   []sdk.ToolCallContent
	input     json.RawMessage
}

func patch[T any](field *T, p sdk.Patch[T]) {
	if v, set := p.Value(); set {
		*field = v
	}
}

// track merges news of a tool call with what is known. It needs the lock.
func (s *session) track(u sdk.ToolCallUpdate) toolCall {
	c := cmp.Or(s.calls[u.ToolCallId], &toolCall{})
	s.calls[u.ToolCallId] = c
	patch(&c.title, u.Title)
	patch(&c.kind, u.Kind)
	patch(&c.locations, u.Locations)
	patch(&c.content, u.Content)
	patch(&c.input, u.RawInput)
	if status, _ := u.Status.Value(); status == sdk.ToolCallStatusCompleted || status == sdk.ToolCallStatusFailed {
		result := ""
		for _, item := range c.content {
			if item.Content != nil {
				result += "\n" + textOf(item.Content.Content)
			}
		}
		s.meter.wrote(len(c.input))
		s.meter.toolEnded(len(result))
		s.transcript.add("tool "+string(status), text.Clip(s.keys.Text(c.title+result), maxToolResult))
		delete(s.calls, u.ToolCallId)
	}
	return *c
}

// A transcript is plain text: entries, each after its label in brackets.
type transcript struct {
	strings.Builder
	open string // the label of the entry that may go on
	full bool
}

func (s *session) note(label, entry string) { s.locked(func() { s.transcript.add(label, entry) }) }

func (t *transcript) add(label, entry string) {
	t.open = ""
	t.extend(label, strings.TrimSpace(entry))
	t.open = ""
}

func (t *transcript) extend(label, piece string) {
	if t.full {
		return
	}
	if t.full = t.Len()+len(piece) > maxTranscript; t.full {
		label, piece = "cut short", "The rest was not kept."
	}
	if label != t.open {
		if t.Len() > 0 {
			t.WriteString("\n\n")
		}
		fmt.Fprintf(t, "[%s] ", label)
	}
	t.open = label
	t.WriteString(piece)
}
