package provider

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

const transient = "transient"

// An Error is a call that gave no reply.
type Error struct {
	Class   string // transient, permission_denied or model_error
	Message string
	// Free reports that every try was refused, or reached no server.
	Free bool
	// TooLong reports that a shorter request might be taken. Window is then the
	// size of the context in tokens, if the server gave it.
	TooLong bool
	Window  int
}

func (e *Error) Error() string { return e.Message }

// errorStatus has the HTTP status that goes with each type or code of error
// which says more than that the server is in trouble.
var errorStatus = map[string]int{
	"invalid_request_error": 400, "context_length_exceeded": 400, "authentication_error": 401, "invalid_api_key": 401,
	"billing_error": 402, "permission_error": 403, "not_found_error": 404, "model_not_found": 404, "request_too_large": 413,
	"rate_limit_error": 429, "rate_limit_exceeded": 429, "insufficient_quota": 429, "timeout_error": 504, "overloaded_error": 529,
}

// statusInBody finds an error in an event of a stream, or in a whole reply that
// a gateway sent with a status of 200.
func statusInBody(body []byte) int {
	var reply struct{ Error any }
	_ = json.Unmarshal(body, &reply) // what is not JSON holds no error
	fields, _ := reply.Error.(map[string]any)
	if said, _ := reply.Error.(string); said == "" && len(fields) == 0 {
		return http.StatusOK
	}
	if code, _ := fields["code"].(float64); code >= 400 && code < 600 {
		return int(code)
	}
	for _, key := range []string{"code", "type"} {
		if name, _ := fields[key].(string); errorStatus[name] != 0 {
			return errorStatus[name]
		}
	}
	return http.StatusBadGateway
}

var (
	spentQuota = regexp.MustCompile(`insufficient_quota|billing_(hard_limit_reached|not_active)|(spend|usage)_limit_(reached|exceeded)|` +
		`credit_balance_exhausted|credit balance is too low|reached your specified (workspace )?API usage limits`)
	// The last is a request larger than a whole minute's allowance, for which waiting is no use.
	contextFull = regexp.MustCompile(`(?i)context[ _](length|window|size|limit)|(prompt|input) is too long|request too large for`)
	contextSize = regexp.MustCompile(`(?i)(?:maximum context length is |available context size \(|configured limit of |"n_ctx": ?)(\d+)|` +
		`(\d+) maximum`)
	cannotSee   = regexp.MustCompile(`image input is not supported`) // from llama.cpp, as a 500
	outputLimit = regexp.MustCompile(`max_(completion_)?tokens`)
)

func (e *exchange) tooLong() bool {
	return e.status == http.StatusRequestEntityTooLarge || e.status >= 400 && e.status < 500 && contextFull.Match(e.body)
}

func (e *exchange) window() (tokens int) {
	if found := contextSize.FindSubmatch(e.body); found != nil {
		tokens, _ = strconv.Atoi(string(found[1]) + string(found[2]))
	}
	return tokens
}

// serverMessage finds the words in an error body, wherever the server put them.
func serverMessage(body []byte) string {
	var nested struct{ Error struct{ Message string } }
	if json.Unmarshal(body, &nested) == nil && nested.Error.Message != "" {
		return nested.Error.Message
	}
	var flat map[string]any
	_ = json.Unmarshal(body, &flat) // anything else is shown as it is
	for _, key := range []string{"error", "message", "detail"} {
		if s, ok := flat[key].(string); ok {
			return s
		}
	}
	return string(body)
}

func (c *Client) explain(last *exchange, err error, billed bool) *Error {
	class, advice := last.classify()
	var what string
	switch {
	case last.status == 0:
		var request *url.Error
		if errors.As(err, &request) {
			err = request.Err // the URL may hold a password
		}
		what = fmt.Sprintf("gave no whole answer: %v", err)
	case last.status < 300:
		what = "sent something that is no model's reply: " + string(last.body)
	case last.streamed:
		what = "ended its stream with an error: " + serverMessage(last.body)
	default:
		what = fmt.Sprintf("answered HTTP %d: %s", last.status, serverMessage(last.body))
	}
	if wait, _ := retryAfter(last.header); class == transient && wait > longestWait {
		advice = fmt.Sprintf("it asks for a wait of %v", wait)
	}
	what = text.Line(text.Clip(c.Scrub(what), 600))
	return &Error{
		Class: class, Message: fmt.Sprintf("%s at %s %s (%s)", c.model, c.host, what, advice),
		Free: !billed, TooLong: last.tooLong(), Window: last.window(),
	}
}

func (e *exchange) classify() (class, advice string) {
	switch s := e.status; {
	case e.left < 0:
		return "model_error", "check that the server keeps to its limit of output tokens"
	case s == 0:
		return transient, "check the network, base_url, and that the server runs"
	case s < 400:
		return "model_error", "check base_url and provider; redirects are not followed"
	case s == http.StatusPaymentRequired || spentQuota.Match(e.body):
		return "permission_denied", "add credit to the account, or raise its spending limit"
	case s == http.StatusUnauthorized:
		return "permission_denied", "check the key, and that api_key_env names its variable"
	case s == http.StatusForbidden:
		return "permission_denied", "check that the key may use this model"
	case cannotSee.Match(e.body):
		return "model_error", "give the node a model that takes its attachments"
	case e.tooLong():
		return "model_error", "give the node less to read or a larger model, and check context_tokens"
	case s == http.StatusTooManyRequests:
		return transient, "try later, or run fewer nodes at once"
	case s == http.StatusRequestTimeout || s == http.StatusConflict || s >= 500:
		return transient, "try later"
	case s == http.StatusNotFound:
		return "model_error", "check the model's name and base_url"
	case outputLimit.Match(e.body):
		return "model_error", "lower the model's max_output_tokens"
	}
	return "model_error", "check that the model supports what the node asks for"
}
