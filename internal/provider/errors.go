package provider

import (
	"bytes"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

const maxReplyBytes = 32 << 20

// An Error is a call that gave no reply.
type Error struct {
	Class   string // transient, permission_denied or model_error
	Message string
	// Free reports that every try was refused, or reached no server.
	Free bool
}

func (e *Error) Error() string { return e.Message }

type middleware = func(*http.Request, func(*http.Request) (*http.Response, error)) (*http.Response, error)

// An exchange is the last try of a call, as it went over the wire. The SDKs'
// errors lose the bodies of servers that word theirs differently.
type exchange struct {
	status int // 0 when there was no whole response
	body   []byte
	billed bool // some try may have been charged for
}

// watch records each try, and corrects the SDKs' view of what is worth another.
func (e *exchange) watch(req *http.Request, next func(*http.Request) (*http.Response, error)) (*http.Response, error) {
	e.status, e.body = 0, nil
	res, err := next(req)
	if err != nil {
		e.billed = e.billed || !neverSent(err)
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(res.Body, maxReplyBytes))
	_ = res.Body.Close()
	if res.StatusCode == http.StatusOK {
		res.StatusCode = statusInBody(body)
	}
	e.billed = e.billed || res.StatusCode < 300
	if err != nil {
		return nil, err
	}
	if res.StatusCode >= 400 && spentQuota.Match(body) {
		res.Header.Set("X-Should-Retry", "false")
	}
	res.Body = io.NopCloser(bytes.NewReader(body))
	e.status, e.body = res.StatusCode, body
	return res, nil
}

func neverSent(err error) bool {
	var op *net.OpError
	var certificate *tls.CertificateVerificationError
	return errors.As(err, &op) && (op.Op == "dial" || op.Op == "proxyconnect") ||
		errors.As(err, &certificate) || errors.Is(err, http.ErrSchemeMismatch)
}

// statusInBody finds the error that some gateways send with a status of 200.
func statusInBody(body []byte) int {
	var reply struct{ Error map[string]any }
	if json.Unmarshal(body, &reply) != nil || len(reply.Error) == 0 {
		return http.StatusOK
	}
	if code, _ := reply.Error["code"].(float64); code >= 400 && code < 600 {
		return int(code)
	}
	return http.StatusBadGateway
}

var (
	spentQuota = regexp.MustCompile(`insufficient_quota|billing_hard_limit_reached|spend_limit_(reached|exceeded)|` +
		`credit balance is too low|reached your specified (workspace )?API usage limits`)
	contextFull = regexp.MustCompile(`(?i)context[ _](length|window|size|limit)|prompt is too long`)
	outputLimit = regexp.MustCompile(`max_(completion_)?tokens`)
)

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

func (c *Client) explain(last *exchange, err error) *Error {
	class, advice := last.classify()
	var what string
	switch {
	case last.status == 0:
		var request *url.Error
		if errors.As(err, &request) {
			err = request.Err // the URL may hold a password
		}
		what = fmt.Sprintf("gave no answer: %v", err)
	case last.status < 300:
		what = "sent something that is no model's reply: " + string(last.body)
	default:
		what = fmt.Sprintf("answered HTTP %d: %s", last.status, serverMessage(last.body))
	}
	what = text.Line(text.Clip(c.Scrub(what), 600))
	return &Error{Class: class, Message: fmt.Sprintf("%s at %s %s (%s)", c.model, c.host, what, advice), Free: !last.billed}
}

func (e *exchange) classify() (class, advice string) {
	switch s := e.status; {
	case s == 0:
		return "transient", "check the network, base_url, and that the server runs"
	case s < 400:
		return "model_error", "check base_url and provider; redirects are not followed"
	case s == http.StatusPaymentRequired || spentQuota.Match(e.body):
		return "permission_denied", "add credit to the account, or raise its spending limit"
	case s == http.StatusUnauthorized:
		return "permission_denied", "check the key, and that api_key_env names its variable"
	case s == http.StatusForbidden:
		return "permission_denied", "check that the key may use this model"
	case s == http.StatusTooManyRequests:
		return "transient", "try later, or run fewer nodes at once"
	case s == http.StatusRequestTimeout || s == http.StatusConflict || s >= 500:
		return "transient", "try later"
	case s == http.StatusNotFound:
		return "model_error", "check the model's name and base_url"
	case s == http.StatusRequestEntityTooLarge || contextFull.Match(e.body):
		return "model_error", "give the node less to read or a larger model, and check context_tokens"
	case outputLimit.Match(e.body):
		return "model_error", "lower the model's max_output_tokens"
	}
	return "model_error", "check that the model supports what the node asks for"
}
