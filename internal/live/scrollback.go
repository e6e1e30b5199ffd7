package live

import (
	"fmt"
	"strings"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// mostItemLines is how many lines the items of one map may leave.
const mostItemLines = 20

// tell leaves a line for an event that will still matter when the view has moved on.
func (s *Screen) tell(e harness.Event) {
	n := s.board.open[e.Path]
	if e.Kind == "model_text" {
		if s.options.Stream && n != nil {
			s.speak(n, e.Message)
		}
		return
	}
	s.endSpeech(n)
	style, lasting := weigh(e)
	if !lasting {
		return
	}
	if m := s.board.outermostMap(e.Path); m != nil && e.Kind != "warning" && e.Kind != "notice_sent" {
		if style != red && style != yellow {
			return
		}
		if m.told++; m.told > mostItemLines+1 {
			return
		} else if m.told > mostItemLines {
			e, n, style = harness.Event{At: e.At, Path: m.path, Message: "more of its items have trouble; ags-run show lists them"}, nil, yellow
		}
	}
	if e.Kind == "node_ended" && n != nil {
		e.Message = fmt.Sprintf("%s (%s)%s", e.Status, n.account(e.At), strings.TrimPrefix(e.Message, e.Status))
	}
	if told := s.options.Line(e); told != "" {
		first, rest, _ := strings.Cut(told+"\n", "\n")
		s.unwritten.WriteString(line{{style, first}}.render(s.colour) + "\n" + rest)
	}
}

// weigh says how an event's line looks, and whether it has one.
func weigh(e harness.Event) (style string, lasting bool) {
	switch e.Kind {
	case "node_started", "attempt_started", "items_listed", "body_ended", "call_reserved", "call_settled", "tool_returned":
		return plain, false
	case "tool_called":
		return yellow, e.Status == "denied"
	case "criterion_evaluated":
		return yellow, e.Status == "failed"
	case "attempt_ended":
		return yellow, e.Status != "succeeded" && e.Status != "cancelled"
	case "warning", "diagnosed", "escalated":
		return yellow, true
	case "node_ended":
		switch e.Status {
		case "succeeded":
			return green, true
		case "failed", "blocked":
			return red, true
		}
		return faint, true
	}
	return plain, true
}

// speak passes on a model's text by whole lines, so that nodes which talk at
// once stay apart. Each line is marked, so that none can pass for ours.
func (s *Screen) speak(n *node, said string) {
	room := max(s.columns-len(speaker(n))-1, 20)
	for piece := range strings.Lines(said) {
		piece, ended := strings.CutSuffix(piece, "\n")
		n.unsaid += strings.ReplaceAll(text.Safe(strings.TrimSuffix(piece, "\r")), "\t", "    ")
		for fits := head(n.unsaid, room); fits != n.unsaid; fits = head(n.unsaid, room) {
			if space := strings.LastIndexByte(fits, ' '); space > 0 {
				fits = fits[:space+1]
			}
			s.say(n, fits)
		}
		if ended {
			s.say(n, n.unsaid)
		}
	}
}

func speaker(n *node) string { return "          " + n.path + " > " }

func (s *Screen) say(n *node, start string) {
	s.unwritten.WriteString(line{{faint, speaker(n)}, {plain, start}}.render(s.colour) + "\n")
	n.unsaid = n.unsaid[len(start):]
}

func (s *Screen) endSpeech(n *node) {
	if n != nil && n.unsaid != "" {
		s.say(n, n.unsaid)
	}
}
