package harness

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// People answer a run's questions while it runs.
//
// Each question is asked in a goroutine of its own, and other nodes go on
// meanwhile. People that never wait can have the method AnswersAtOnce(), which
// makes the run ask them in line, and so keeps its order repeatable.
type People interface {
	// Ask must return soon after ctx ends, as it does when the question has
	// been settled some other way. After an error the question stays open; any
	// other than [ErrNobody] is reported as a warning.
	Ask(ctx context.Context, q Question) (Answer, error)
}

// ErrNobody is the error of [People] who cannot answer a question now.
var ErrNobody = errors.New("there is nobody to ask")

// A Question is put to a person. Its values are redacted.
type Question struct {
	RunID string `json:"run_id"`
	// ID is empty for a notice, which takes no answer.
	ID   string `json:"id,omitempty"`
	Path string `json:"path"`
	// Ordinal counts the questions of the node at Path, from 1.
	Ordinal int `json:"ordinal,omitempty"`
	// Stage is a checkpoint's at, or gate, criterion, human_takeover or escalation.
	Stage string `json:"stage"`
	// Mode is approve, review, input or notify.
	Mode    string    `json:"mode"`
	Title   string    `json:"title,omitempty"`
	Prompt  string    `json:"prompt,omitempty"`
	Roles   []string  `json:"roles,omitempty"`
	Channel string    `json:"channel,omitempty"`
	Shown   []Exhibit `json:"shown,omitempty"`
	// Fields are the values that an answer may carry.
	Fields []Field `json:"fields,omitempty"`
	// Deadline is zero when the question waits for ever.
	Deadline time.Time `json:"deadline,omitzero"`
}

// An Exhibit is something to look at before answering.
type Exhibit struct {
	Label string `json:"label"`
	Value any    `json:"value"`
}

// A Field is a value that a person can supply.
type Field struct {
	Name        string         `json:"name"`
	Type        string         `json:"type"`
	Description string         `json:"description,omitempty"`
	Required    bool           `json:"required,omitempty"`
	Default     any            `json:"default,omitempty"`
	Enum        []any          `json:"enum,omitempty"`
	Schema      map[string]any `json:"schema,omitempty"`
}

// Parse reads typed text as a value of the field, and checks it.
func (f Field) Parse(text string) (any, error) {
	v, err := value.FromText(f.Type, text)
	if err != nil {
		return nil, err
	}
	return v, engine.CheckField(journal.Field(f), v)
}

// An Answer settles a question. The zero Answer approves.
type Answer struct {
	Reject bool
	// TimedOut applies the question's on_timeout now, in place of an answer.
	TimedOut bool
	Values   map[string]any
	Note     string
	// Actor is who answers, and Role, if set, as what.
	Actor string
	Role  string
}

func publicQuestion(run string, open engine.Open) Question {
	q := Question{
		RunID: run, ID: open.ID, Path: open.Path, Ordinal: open.Ordinal, Stage: open.Stage, Mode: open.Mode, Title: open.Title,
		Prompt: open.Prompt, Roles: open.Roles, Channel: open.Channel, Deadline: open.Deadline,
	}
	for _, label := range open.Shown {
		q.Shown = append(q.Shown, Exhibit{label, open.Values[label]})
	}
	for _, f := range open.Fields {
		q.Fields = append(q.Fields, Field(f))
	}
	return q
}

// admit checks that an answer comes from somebody who may give it, and returns
// it in its stored form.
func (h *Harness) admit(q Question, a Answer, hide *secrets) (journal.Answer, error) {
	values, err := normalize(a.Values)
	if err == nil {
		err = h.checkRole(q.Roles, a)
	}
	return journal.Answer{
		Question: q.ID, Reject: a.Reject, TimedOut: a.TimedOut, Values: hide.Named(values), Actor: a.Actor, Role: a.Role, Note: hide.Text(a.Note), At: now(),
	}, err
}

func (h *Harness) checkRole(roles []string, a Answer) error {
	if len(roles) == 0 {
		return nil
	}
	if a.Role != "" && !slices.Contains(roles, a.Role) {
		return fmt.Errorf("the question is for %s, not for %s", text.List(roles, "or"), a.Role)
	}
	if a.Role != "" {
		roles = []string{a.Role}
	}
	enforced := false
	for _, role := range roles {
		holders, listed := h.options.Roles[role]
		if slices.Contains(holders, a.Actor) {
			return nil
		}
		enforced = enforced || listed
	}
	if enforced {
		return fmt.Errorf("%s is not listed as holding the role %s", a.Actor, text.List(roles, "or"))
	}
	return nil
}

// Answer leaves an answer to an open question of a stored run. A live run takes
// it up within moments, and any other at [Harness.Resume]. An answer that does
// not fit gives a [*RefusedError], and the question stays open.
func (h *Harness) Answer(run, question string, answer Answer) error {
	r, err := h.read(run)
	if err != nil {
		return err
	}
	open, err := h.unanswered(r.engine)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(open, func(q Question) bool { return q.ID == question })
	if i < 0 {
		return refuse("", nil, "run %s has no open question %q; it may have been answered or withdrawn", run, question)
	}
	stored, err := h.admit(open[i], answer, h.secretsOf(r.program))
	if err == nil {
		err = r.engine.CheckAnswer(stored)
	}
	if err != nil {
		return refuse("", nil, "%s: %v", open[i].Path, err)
	}
	if err := h.options.Store.Send(run, journal.Message{Answer: &stored}); err != nil {
		return aboutRun(run, err)
	}
	// Of two answers sent at the same moment, the first in the inbox counts.
	inbox, err := h.options.Store.Inbox(run, 0)
	for _, m := range inbox {
		if m.Answer != nil && m.Answer.Question == question {
			if !m.Answer.At.Equal(stored.At) {
				return refuse("", nil, "%s: somebody else answered first", open[i].Path)
			}
			break
		}
	}
	return aboutRun(run, err)
}

// unanswered returns the open questions that have no answer in the inbox.
func (h *Harness) unanswered(e *engine.Engine) (questions []Question, err error) {
	run, open := e.Settings().ID, e.Questions()
	if len(open) == 0 {
		return nil, nil
	}
	inbox, err := h.options.Store.Inbox(run, 0)
	answered := map[string]bool{}
	for _, m := range inbox {
		if m.Answer != nil {
			answered[m.Answer.Question] = true
		}
	}
	for _, q := range open {
		if !answered[q.ID] {
			questions = append(questions, publicQuestion(run, q))
		}
	}
	return questions, aboutRun(run, err)
}
