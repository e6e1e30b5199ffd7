// Package modeltest has loopback servers that stand in for the providers. They
// hold each request to the wire format, and fail the test on a breach.
package modeltest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Key is the only key that the servers take.
const Key = "modeltest-key-0123456789"

// A Reply is the server's answer to one request.
type Reply struct {
	Text  string
	Calls []Call
	// Thinking must come back unchanged in later requests.
	Thinking string
	CutOff   bool
	Refusal  bool
	// The counts default to 100 and 10. InputTokens includes CachedTokens, which
	// were read from the cache, and CacheWriteTokens.
	InputTokens, OutputTokens, CachedTokens, CacheWriteTokens int
	NoUsage                                                   bool

	// Plain answers with one JSON object, though a stream was asked for.
	Plain bool
	// BreakOff ends the stream after the content, before the reply is complete.
	// ErrorEvent then sends the event for the error that has this HTTP status.
	BreakOff   bool
	ErrorEvent int

	// Status is an HTTP error to give instead, with Text as its message and
	// Code as the provider's name for it. It asks for a retry after a
	// millisecond, unless Header is set.
	Status int
	Code   string
	Header map[string]string
	// Body is sent as it is, in place of the provider's form.
	Body string
	// Hang holds the reply back until the client gives up.
	Hang bool
}

// A Call is a model's use of a tool.
type Call struct {
	Name string
	// Args is sent as JSON; a string is taken to be that JSON already.
	Args any
	// ID is made up when it is empty, unless NoID is set.
	ID   string
	NoID bool
}

// Submit is a reply that hands in outputs by the tool for that.
func Submit(outputs any) Reply { return Reply{Calls: []Call{{Name: "submit_outputs", Args: outputs}}} }

// A Request is what a client sent, in the same form for each provider.
type Request struct {
	Model string
	// Text is every text of the request: system prompt, turns and tool results.
	Text  string
	Tools []string
	// Schema is that of the outputs, as the reply's format or the parameters
	// of submit_outputs. Strict reports that the server was to enforce it.
	Schema      map[string]any
	Strict      bool
	MaxTokens   int
	Stream      bool
	Attachments []Attachment
	// CacheMarks has the text of each block that has cache_control.
	CacheMarks []string
	// Results are those of the whole conversation.
	Results           []Result
	Temperature, TopP *float64
	Seed              *int
	Header            http.Header
	Body              map[string]any

	thinking []string // for each assistant turn
	// signed has the text that comes before each piece of thinking, where the provider checks that.
	signed     map[string]string
	wantsUsage bool
}

// An Attachment is an image or a document.
type Attachment struct {
	MediaType string
	Data      []byte
}

// A Result is the answer to a tool call.
type Result struct {
	ID, Text string
	Error    bool
}

// A format is one provider's side of the wire.
type format interface {
	read(r *http.Request, body []byte) (Request, error)
	reply(Reply) any
	// events are those of a stream, up to the end of its content and from there on.
	events(Reply, Request) (content, ending []any)
	failure(Reply) any
}

// A Server answers requests with its replies, in order.
type Server struct {
	BaseURL string

	t        testing.TB
	format   format
	mu       sync.Mutex
	replies  []Reply
	requests []Request
	thoughts map[string]string // by the id of the reply's first call
	prompts  map[string]string // the text of the request that each thought answered
}

// New starts a server for "anthropic" or "openai", which ends with the test. A
// request beyond the last reply fails the test.
func New(t testing.TB, provider string, replies ...Reply) *Server {
	t.Helper()
	s := &Server{t: t, replies: replies, thoughts: map[string]string{}, prompts: map[string]string{}}
	path := ""
	switch provider {
	case "anthropic":
		s.format = anthropic{}
	case "openai":
		s.format, path = openAI{}, "/v1"
	default:
		t.Fatalf("modeltest: no provider %q", provider)
	}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.BaseURL = server.URL + path
	return s
}

// Requests returns the requests so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // the client gave up
	}
	request, reply, err := s.next(r, body)
	if err != nil {
		s.t.Errorf("modeltest: %v\n%s", err, body)
		reply = Reply{Status: http.StatusBadRequest, Text: "breach of the wire format"}
	}
	if reply.Hang {
		<-r.Context().Done()
		return
	}
	streamed := request.Stream && !reply.Plain && reply.Status == 0 && reply.Body == ""
	if w.Header().Set("Content-Type", "application/json"); streamed {
		w.Header().Set("Content-Type", "text/event-stream")
	}
	for name, value := range reply.Header {
		w.Header().Set(name, value)
	}
	if reply.Header == nil {
		w.Header().Set("Retry-After-Ms", "1")
	}
	w.WriteHeader(cmp.Or(reply.Status, http.StatusOK))
	switch {
	case streamed:
		s.stream(w, request, reply)
	case reply.Body != "":
		_, _ = io.WriteString(w, reply.Body)
	case reply.Status != 0:
		_ = json.NewEncoder(w).Encode(s.format.failure(reply))
	default:
		if err := json.NewEncoder(w).Encode(s.format.reply(reply)); err != nil {
			s.t.Errorf("modeltest: this reply cannot be sent: %v", err)
		}
	}
}

func (s *Server) next(r *http.Request, body []byte) (Request, Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	request, err := s.format.read(r, body)
	request.Header = r.Header
	_ = json.Unmarshal(body, &request.Body) // read has reported it
	s.requests = append(s.requests, request)
	n := len(s.requests)
	switch {
	case err != nil:
		return request, Reply{}, err
	case r.Method != http.MethodPost || r.Header.Get("Content-Type") != "application/json":
		return request, Reply{}, fmt.Errorf("a %s of %q", r.Method, r.Header.Get("Content-Type"))
	case n > len(s.replies):
		return request, Reply{}, fmt.Errorf("request %d has no reply", n)
	}
	if err := s.checkThinking(n); err != nil {
		return request, Reply{}, err
	}
	reply := s.replies[n-1]
	reply.InputTokens, reply.OutputTokens = cmp.Or(reply.InputTokens, 100), cmp.Or(reply.OutputTokens, 10)
	reply.Calls = slices.Clone(reply.Calls)
	for i, call := range reply.Calls {
		if call.ID == "" && !call.NoID {
			reply.Calls[i].ID = fmt.Sprintf("id%04d%03d", n, i)
		}
		s.thoughts[reply.Calls[0].ID] = reply.Thinking
	}
	s.prompts[reply.Thinking] = request.Text
	return request, reply, nil
}

// checkThinking wants thinking back in request n. Where it is signed, it is void
// once anything before it has changed, and may then be left out.
func (s *Server) checkThinking(n int) error {
	request := s.requests[n-1]
	for thought, before := range request.signed {
		if prompt, known := s.prompts[thought]; known && prompt != before {
			return fmt.Errorf("the thinking %q is bound to a different conversation", thought)
		}
	}
	if request.signed != nil && n > 1 &&
		(!strings.HasPrefix(request.Text, s.requests[n-2].Text) || s.replies[n-2].Status == http.StatusBadRequest) {
		clear(s.thoughts)
	}
	for _, result := range request.Results {
		if thought := s.thoughts[result.ID]; thought != "" && !slices.Contains(request.thinking, thought) {
			return fmt.Errorf("the thinking before %s did not come back", result.ID)
		}
	}
	return nil
}

func (c Call) arguments() string {
	if text, ok := c.Args.(string); ok {
		return text
	}
	if c.Args == nil {
		return "{}"
	}
	data, err := json.Marshal(c.Args)
	if err != nil {
		panic(err) // a fault in the test itself
	}
	return string(data)
}

type object = map[string]any

func decodeStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}
