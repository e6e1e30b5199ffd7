// Package provider makes single model calls, in one form for Anthropic and for
// every server that speaks OpenAI's Chat Completions.
package provider

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Names lists the providers.
var Names = []string{"anthropic", "openai"}

// SubmitTool is the tool by which a model hands in its outputs.
const SubmitTool = "submit_outputs"

const (
	maxRetries     = 4
	requestTimeout = 30 * time.Minute
)

// A Message is one turn. Its JSON form is stored in transcripts.
type Message struct {
	Role    string   `json:"role"` // user, assistant or tool
	Text    string   `json:"text,omitempty"`
	Calls   []Call   `json:"calls,omitempty"`
	Results []Result `json:"results,omitempty"`
	// Native is what the provider needs back untouched, such as signed thinking.
	Native json.RawMessage `json:"native,omitempty"`
}

// A Call is a model's use of a tool.
type Call struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Arguments is as the model wrote it, and so may not be JSON.
	Arguments string          `json:"arguments"`
	Native    json.RawMessage `json:"native,omitempty"`
}

// Object returns the arguments, or {} and false if they are no JSON object.
func (c Call) Object() (json.RawMessage, bool) {
	arguments := strings.TrimSpace(c.Arguments)
	if strings.HasPrefix(arguments, "{") && json.Valid([]byte(arguments)) {
		return json.RawMessage(arguments), true
	}
	return json.RawMessage("{}"), arguments == ""
}

// A Result answers a Call.
type Result struct {
	ID    string `json:"id"`
	Text  string `json:"text"`
	Error bool   `json:"error,omitempty"`
}

// A Tool is offered to the model.
type Tool struct {
	Name, Description string
	Parameters        map[string]any
}

// A Request is one model call.
type Request struct {
	System   string
	Messages []Message
	Tools    []Tool
	// Schema, in a request without tools, asks for a reply whose text is such an object.
	Schema            map[string]any
	MaxTokens         int
	Temperature, TopP *float64
	Seed              *int
	// Adjustments are the changes that this server has been found to need.
	// Send adds to them.
	Adjustments []string
}

// A Reply is a model's answer.
type Reply struct {
	Message
	CutOff  bool
	Refused bool
	// The counts are zero when the server gave none. Input includes cached tokens.
	InputTokens, OutputTokens int
}

// A Client calls one model. It takes nothing from the environment.
type Client struct {
	model, key, host string
	send             func(context.Context, *Request, middleware) (Reply, error)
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

// Send makes a call. It retries what may pass, and adjusts the request when the
// server names a setting that it does not take. Its error is an [*Error].
func (c *Client) Send(ctx context.Context, r *Request) (Reply, error) {
	var last exchange
	for {
		reply, err := c.send(ctx, r, last.watch)
		if err == nil && last.status < 300 {
			reply.Role = "assistant"
			return reply, nil
		}
		if adjustment := last.remedy(c.remedies(r), r.Adjustments); adjustment != "" && ctx.Err() == nil {
			r.Adjustments = append(r.Adjustments, adjustment)
			continue
		}
		return Reply{}, c.explain(&last, err)
	}
}

// Scrub takes the key out of a text. A very short key is a placeholder for a
// local server, and could be part of any word.
func (c *Client) Scrub(s string) string {
	if len(c.key) < 8 {
		return s
	}
	return strings.ReplaceAll(s, c.key, "[redacted]")
}
