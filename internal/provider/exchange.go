package provider

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

const (
	// stallLimit is how long a model may give nothing of its reply. The pings
	// that keep a connection open do not count.
	stallLimit = 30 * time.Minute
	// silenceLimit is how long a stream that has begun may send not even a ping.
	silenceLimit = 10 * time.Minute

	// A stream takes a few hundred bytes for each token.
	baseReplyBytes, replyBytesPerToken, maxReplyBytes = 1 << 20, 1 << 10, 128 << 20
)

var (
	errNoReply  = errors.New("no reply")
	errBrokeOff = errors.New("the stream broke off")
	errTooLarge = errors.New("the reply is too large")
	errStalled  = fmt.Errorf("nothing of it came for %v minutes", stallLimit.Minutes())
	errSilent   = fmt.Errorf("the stream was silent for %v minutes", silenceLimit.Minutes())
)

// An exchange is one try of a call, as it went over the wire. The SDKs' errors
// lose the bodies of servers that word theirs differently, and their streams
// take a plain reply for an empty one.
type exchange struct {
	status int // 0 when there was no whole response
	header http.Header
	// body is the whole of a plain response, or the event that ended a stream badly.
	body      []byte
	wantWhole bool
	streamed  bool
	begun     bool // the model has produced something
	billed    bool // the try may have been charged for
	left      int  // bytes that may still be read

	show           func(text string)
	stall, silence *time.Timer
}

func replyBytes(maxTokens int) int {
	return baseReplyBytes + min(maxTokens, (maxReplyBytes-baseReplyBytes)/replyBytesPerToken)*replyBytesPerToken
}

func newExchange(maxTokens int, cancel context.CancelCauseFunc, show func(string)) *exchange {
	e := &exchange{
		show: show, left: replyBytes(maxTokens),
		stall:   time.AfterFunc(stallLimit, func() { cancel(errStalled) }),
		silence: time.AfterFunc(silenceLimit, func() { cancel(errSilent) }),
	}
	e.silence.Stop()
	return e
}

func (e *exchange) stop() {
	e.stall.Stop()
	e.silence.Stop()
}

// progress notes an event of the stream.
func (e *exchange) progress() {
	e.stall.Reset(stallLimit)
	e.silence.Reset(silenceLimit)
}

// failsIn reports whether an event is an error, which then stands for the response.
func (e *exchange) failsIn(event []byte) bool {
	status := statusInBody(event)
	if status != http.StatusOK {
		e.status, e.body, e.billed = status, event, e.begun
	}
	return status != http.StatusOK
}

// watch leaves a stream for the SDK to read, and reads anything else itself.
func (e *exchange) watch(req *http.Request, next func(*http.Request) (*http.Response, error)) (*http.Response, error) {
	res, err := next(req)
	if err != nil {
		e.billed = !neverSent(err)
		return nil, err
	}
	res.Request, e.header, e.billed = req, res.Header, res.StatusCode < 300
	body := bufio.NewReader(&meter{exchange: e, from: res.Body})
	if res.StatusCode == http.StatusOK && !e.wantWhole && isStream(res.Header, body) {
		e.status, e.streamed = res.StatusCode, true
		// The SDKs drop a last event that lacks its blank line, and do not say
		// whether a stream came to its proper end.
		res.Body = readCloser{io.MultiReader(body, strings.NewReader("\n\n"), brokenOff{}), res.Body}
		return res, nil
	}
	whole, err := io.ReadAll(body)
	_ = res.Body.Close()
	if err != nil && res.StatusCode < 300 {
		return nil, err
	}
	if e.status, e.body = res.StatusCode, whole; e.status == http.StatusOK {
		e.failsIn(whole)
	}
	res.Body = io.NopCloser(bytes.NewReader(whole))
	return res, nil
}

// isStream trusts the body over its label, which servers get wrong both ways.
func isStream(header http.Header, body *bufio.Reader) bool {
	start, _ := body.Peek(5)
	labelled := strings.HasPrefix(strings.ToLower(header.Get("Content-Type")), "text/event-stream")
	return string(start) == "data:" || string(start) == "event" || labelled && !bytes.HasPrefix(bytes.TrimSpace(start), []byte("{"))
}

func neverSent(err error) bool {
	var op *net.OpError
	var certificate *tls.CertificateVerificationError
	return errors.As(err, &op) && (op.Op == "dial" || op.Op == "proxyconnect") ||
		errors.As(err, &certificate) || errors.Is(err, http.ErrSchemeMismatch)
}

// A meter holds a body to the exchange's limits.
type meter struct {
	*exchange
	from io.Reader
	err  error // kept, since a peek swallows it
}

func (m *meter) Read(p []byte) (n int, _ error) {
	if m.err == nil {
		n, m.err = m.from.Read(p)
	}
	if m.left -= n; m.left < 0 {
		return 0, errTooLarge
	}
	if n > 0 && m.streamed {
		m.silence.Reset(silenceLimit)
	}
	return n, m.err
}

type readCloser struct {
	io.Reader
	io.Closer
}

type brokenOff struct{}

func (brokenOff) Read([]byte) (int, error) { return 0, errBrokeOff }
