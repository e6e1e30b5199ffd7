package web

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/agenticgraph/agentic-graph/harness"
)

// A reply has a body that is built only for a client that lacks its version,
// which is any small value that changes when the body does.
type reply struct {
	version any
	body    func() (any, error)
}

// accepted is the reply to an order, whose work goes on in the background.
var accepted = reply{}

type endpoint func(*http.Request) (reply, error)

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	reply, err := e(r)
	if err != nil {
		writeError(w, err)
		return
	}
	if reply.body == nil {
		writeJSON(w, http.StatusAccepted, struct{}{})
		return
	}
	version, _ := json.Marshal(reply.version)
	tag := fmt.Sprintf(`"%.12x"`, sha256.Sum256(version))
	if r.Header.Get("If-None-Match") == tag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	body, err := reply.body()
	if err != nil {
		writeError(w, err)
		return
	}
	w.Header().Set("ETag", tag)
	writeJSON(w, http.StatusOK, body)
}

type apiError struct {
	status  int
	Message string `json:"error"`
	// Fields says what is wrong with each value of an answer.
	Fields map[string]string `json:"fields,omitempty"`
}

func (e *apiError) Error() string { return e.Message }

func refusal(status int, format string, args ...any) *apiError {
	return &apiError{status: status, Message: fmt.Sprintf(format, args...)}
}

func writeError(w http.ResponseWriter, err error) {
	known, ok := errors.AsType[*apiError](err)
	if _, refused := errors.AsType[*harness.RefusedError](err); refused {
		known = refusal(http.StatusUnprocessableEntity, "%v", err)
	} else if errors.Is(err, harness.ErrNotFound) {
		known = refusal(http.StatusNotFound, "%v", err)
	} else if !ok {
		known = refusal(http.StatusInternalServerError, "%v", err)
	}
	writeJSON(w, known.status, known)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // only a client that has gone can fail it
}
