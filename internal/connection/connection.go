// Package connection makes the calls of HTTP handlers.
package connection

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/pattern"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const maxReply = 16 << 20

// A Call is one request, beneath the operator's base URL.
type Call struct {
	Base, Method string
	// Path may have {name} where an input goes. The other inputs go in the query
	// of a GET or a DELETE, and otherwise in a JSON body.
	Path    string
	Headers map[string]string
	Inputs  map[string]any
}

func (c Call) request(ctx context.Context) (*http.Request, error) {
	u, err := url.Parse(c.Base)
	if err != nil {
		return nil, errors.New("the connection's address is not a URL")
	}
	rest := maps.Clone(c.Inputs)
	fill := func(template string, escape func(string) string) string {
		return pattern.Hole.ReplaceAllStringFunc(template, func(found string) string {
			name := found[1 : len(found)-1]
			if delete(rest, name); c.Inputs[name] == nil || value.Text(c.Inputs[name]) == "" {
				err = fmt.Errorf("the path needs the input %s", name)
			}
			return escape(value.Text(c.Inputs[name]))
		})
	}
	path, written, _ := strings.Cut(c.Path, "?")
	path, written = fill(path, url.PathEscape), fill(written, url.QueryEscape)
	plain, badPath := url.PathUnescape(path)
	query, badQuery := url.ParseQuery(written)
	if err = errors.Join(err, badPath, badQuery); err != nil {
		return nil, err
	}
	// With an id of ".", a request for one item would go to all of them.
	steps := strings.FieldsFunc(plain, func(r rune) bool { return r == '/' || r == '\\' || r == ';' })
	if slices.Contains(steps, "..") || slices.Contains(steps, ".") {
		return nil, errors.New(`the path must stay beneath the connection's address, with no "." or ".." in it`)
	}
	var body io.Reader
	if c.Method == http.MethodGet || c.Method == http.MethodDelete {
		for name, v := range rest {
			if v != nil {
				query.Set(name, value.Text(v))
			}
		}
	} else {
		body = strings.NewReader(value.JSON(rest))
	}
	maps.Copy(query, u.Query()) // the operator's own have the last word
	if u.RawQuery = query.Encode(); path != "" {
		u = u.JoinPath(path)
	}
	request, err := http.NewRequestWithContext(ctx, c.Method, u.String(), body)
	if err != nil {
		return nil, errors.New("the path does not make a URL")
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	for name, v := range c.Headers {
		request.Header.Set(name, v)
	}
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host)
	return request, nil
}

// Do makes the call, and returns the reply's body. With an error, class is its
// failure class. A redirect is not followed, since it would carry the headers away.
func (c Call) Do(ctx context.Context, client http.Client) (body, class string, err error) {
	request, err := c.request(ctx)
	if err != nil {
		return "", "validation_error", err
	}
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := client.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return "", "transient", failure.Err // without the address, which may be a secret
	} else if err != nil {
		return "", "transient", err
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	switch status := response.StatusCode; {
	case err != nil:
		return "", "transient", err
	case len(data) > maxReply:
		return "", "tool_error", fmt.Errorf("the reply is larger than the limit of %d MiB", maxReply>>20)
	case status < 300:
		return string(bytes.TrimPrefix(data, []byte("\ufeff"))), "", nil
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		class = "permission_denied"
	case status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= 500:
		class = "transient"
	default:
		class = "tool_error"
	}
	return string(data), class, fmt.Errorf("the server answered %s", response.Status)
}
