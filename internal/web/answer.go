package web

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/redact"
)

const largestAnswer = 16 << 20

type answerBody struct {
	// Verdict has no default, so that no slip approves.
	Verdict string         `json:"verdict"`
	Values  map[string]any `json:"values"`
	// Typed holds values as a person typed them, to be read by their fields' types.
	Typed map[string]string `json:"typed"`
	Note  string            `json:"note"`
	Role  string            `json:"role"`
}

func (s *Server) answer(r *http.Request) (reply, error) {
	var body answerBody
	decoder := json.NewDecoder(http.MaxBytesReader(nil, r.Body, largestAnswer))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&body); err != nil {
		return reply{}, refusal(http.StatusBadRequest, "the answer cannot be read: %v", err)
	}
	if body.Verdict != "approve" && body.Verdict != "reject" {
		return reply{}, refusal(http.StatusBadRequest, `the verdict must be "approve" or "reject"`)
	}
	id := r.PathValue("run")
	defer s.runs.forget(id)
	run, err := s.inspectUnfinished(r)
	if err != nil {
		return reply{}, err
	}
	i := slices.IndexFunc(run.Questions, func(q harness.Question) bool { return q.ID == r.PathValue("question") })
	if i < 0 {
		return reply{}, refusal(http.StatusConflict, "that question is not open; it may have been answered or withdrawn")
	}
	answer := harness.Answer{Reject: body.Verdict == "reject", Note: body.Note, Role: body.Role, Actor: s.options.Actor}
	if !answer.Reject {
		if answer.Values, err = body.valuesFor(run.Questions[i].Fields); err != nil {
			return reply{}, err
		}
	}
	h := s.options.Harness
	if s.options.Answerer != nil {
		if h, err = s.options.Answerer(id); err != nil {
			return reply{}, err
		}
	}
	if err := h.Answer(id, run.Questions[i].ID, answer); err != nil {
		return reply{}, err
	}
	s.jobs.deliverAnswers(id)
	return accepted, nil
}

// valuesFor reads what was typed, and reports each field's fault by its name.
// The harness checks the values again, and reports names that have no field.
func (b answerBody) valuesFor(fields []harness.Field) (map[string]any, error) {
	values, faults := map[string]any{}, map[string]string{}
	maps.Copy(values, b.Values)
	for name, typed := range b.Typed {
		values[name] = typed
	}
	for _, f := range fields {
		var err error
		switch typed, given := b.Typed[f.Name]; {
		case strings.Contains(typed, redact.Mark):
			err = errors.New(redact.Mark + " stands for a hidden value, and would replace it; write the value out, or undo your changes to this field")
		case given:
			values[f.Name], err = f.Parse(typed)
		case values[f.Name] == nil && f.Required && f.Default == nil:
			err = errors.New("it needs a value")
		}
		if err != nil {
			faults[f.Name] = err.Error()
		}
	}
	if len(faults) > 0 {
		return nil, &apiError{http.StatusUnprocessableEntity, "some values do not fit", faults}
	}
	return values, nil
}
