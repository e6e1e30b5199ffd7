package mcp

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
)

const maxResponse = 32 << 20

var (
	headerName = regexp.MustCompile("^[\\w!#$%&'*+.^`|~-]+$")
	control    = regexp.MustCompile(`[\x00-\x08\x0a-\x1f\x7f]`)
)

// httpClient returns the client for a server, and the texts that no error may show.
func httpClient(o Options) (_ *http.Client, hidden []string, _ error) {
	endpoint, err := url.Parse(o.URL)
	switch {
	case err != nil || endpoint.Host == "" || endpoint.Scheme != "http" && endpoint.Scheme != "https":
		return nil, nil, errors.New("the URL must start with http:// or https://, and name a host")
	case o.Dir != "" || len(o.Env) > 0:
		return nil, nil, errors.New("a folder and an environment go with a command, not with a URL")
	}
	for name, value := range o.Headers {
		if !headerName.MatchString(name) {
			return nil, nil, errors.New("a header's name has a character that is not allowed, such as a colon or a space")
		}
		if control.MatchString(value) {
			return nil, nil, fmt.Errorf("the header %s has a line break or a control character in its value", name)
		}
		// A server may quote a token without the "Bearer" before it.
		value = strings.TrimSpace(value)
		hidden = append(hidden, value, value[strings.LastIndex(value, " ")+1:])
	}
	if password, has := endpoint.User.Password(); has {
		hidden = append(hidden, password, base64.StdEncoding.EncodeToString([]byte(endpoint.User.Username()+":"+password)))
	}
	client := *cmp.Or(o.HTTPClient, http.DefaultClient)
	client.CheckRedirect = nil // the SDK then keeps to the origin
	client.Transport = &transport{cmp.Or(client.Transport, http.DefaultTransport), endpoint, o.Headers}
	return &client, append(hidden, endpoint.RawQuery), nil
}

// Under forgottenKey, a request's context has a flag to raise if the server
// turns the request away because it no longer knows the session.
type forgottenKey struct{}

type transport struct {
	next     http.RoundTripper
	endpoint *url.URL
	headers  map[string]string
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme == t.endpoint.Scheme && strings.EqualFold(request.URL.Host, t.endpoint.Host) {
		request = request.Clone(request.Context())
		for name, value := range t.headers {
			request.Header.Set(name, value)
		}
	}
	response, err := t.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	// The protocol says 404, and servers made after the reference one say 400.
	refused := response.StatusCode == http.StatusNotFound || response.StatusCode == http.StatusBadRequest
	forgotten, _ := request.Context().Value(forgottenKey{}).(*atomic.Bool)
	if refused && forgotten != nil && request.Method == http.MethodPost && request.Header.Get("Mcp-Session-Id") != "" {
		forgotten.Store(true)
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxResponse)
	return response, nil
}
