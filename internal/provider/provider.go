// Package provider makes single model calls, in one form for Anthropic and for
// every server that speaks OpenAI's Chat Completions.
package provider

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/agenticgraph/agentic-graph/internal/transcript"
)

// Names lists the providers.
var Names = []string{"anthropic", "openai"}

// SubmitTool is the tool by which a model hands in its outputs.
const SubmitTool = "submit_outputs"

type (
	// A Message is one turn.
	Message = transcript.Message
	// A Call is a model's use of a tool.
	Call = transcript.Call
	// A Result answers a Call.
	Result = transcript.Result
)

// PDF is the one media type of an attachment that is not an image.
const PDF = "application/pdf"

// An Attachment is an image or a PDF file.
type Attachment struct {
	Name, MediaType string
	Data            []byte
}

func (a Attachment) label() string  { return fmt.Sprintf("The attachment %q:", a.Name) }
func (a Attachment) base64() string { return base64.StdEncoding.EncodeToString(a.Data) }

// A Tool is offered to the model.
type Tool struct {
	Name, Description string
	Parameters        map[string]any
}

// A Request is one model call.
type Request struct {
	System   string
	Messages []Message
	// Attachments go with the first message.
	Attachments []Attachment
	Tools       []Tool
	// Schema, in a request without tools, asks for a reply whose text is such an object.
	Schema            map[string]any
	MaxTokens         int
	Temperature, TopP *float64
	Seed              *int
	// Adjustments are the changes that this server has been found to need.
	// Send adds to them.
	Adjustments []string
	// Stream, if set, gets the text of the reply as it comes.
	Stream func(text string)
}

// A Reply is a model's answer.
type Reply struct {
	Message
	CutOff  bool
	Refused bool
	// The counts are zero when the server gave none. Input includes cached tokens.
	InputTokens, OutputTokens         int
	CacheReadTokens, CacheWriteTokens int
}

// A Client calls one model. It takes nothing from the environment.
type Client struct {
	model, key, host string
	send             func(context.Context, *Request, *exchange) (Reply, error)
	// remedies are those that could apply to a request, in the order to try them.
	remedies func(*Request) []remedy
}

// CheckURL reports what is wrong with a base URL, without repeating it.
func CheckURL(baseURL string) error {
	u, err := url.Parse(baseURL)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return errors.New("must be a URL that starts with http:// or https://")
	}
	return nil
}

// New returns a client. An empty baseURL means the provider's own service, and
// a nil client the default one.
func New(provider, model, baseURL, key string, client *http.Client) (*Client, error) {
	if !slices.Contains(Names, provider) {
		return nil, fmt.Errorf("the provider must be anthropic or openai, not %q", provider)
	}
	if baseURL == "" {
		baseURL = map[string]string{"anthropic": "https://api.anthropic.com", "openai": "https://api.openai.com/v1"}[provider]
	}
	if err := CheckURL(baseURL); err != nil {
		return nil, fmt.Errorf("the base URL %w", err)
	}
	if key = strings.TrimSpace(key); strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r >= unicode.MaxASCII }) {
		return nil, errors.New("the key holds a line break or another character that no key has")
	}
	if client == nil {
		client = http.DefaultClient
	}
	// A redirect would take the key somewhere that it was not configured for.
	direct := *client
	direct.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

	u, _ := url.Parse(baseURL)
	c := &Client{model: model, key: key, host: u.Host}
	if provider == "anthropic" {
		a := newAnthropic(model, baseURL, key, &direct)
		c.send, c.remedies = a.send, a.remedies
	} else {
		o := newOpenAI(model, u, key, &direct)
		c.send, c.remedies = o.send, o.remedies
	}
	return c, nil
}

// Scrub takes the key out of a text. A very short key is a placeholder for a
// local server, and could be part of any word.
func (c *Client) Scrub(s string) string {
	if len(c.key) < 8 {
		return s
	}
	return strings.ReplaceAll(s, c.key, "[redacted]")
}
