package fetch

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"syscall"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/tools"
)

const (
	timeout      = time.Minute
	maxRedirects = 10
	maxBody      = 16 << 20
)

// A Fetcher fetches for one node.
type Fetcher struct {
	Policy Policy
	Needs  ags.Requirements
	// TLS is nil for the system's settings.
	TLS *tls.Config
}

// Online reports whether a node may use the network at all.
func Online(needs ags.Requirements) bool {
	return needs.Network == "restricted" || needs.Network == "full"
}

// Allowance says where the node may fetch from.
func (f Fetcher) Allowance() string {
	switch targets := Targets(f.Needs.Permissions); {
	case !Online(f.Needs):
		return "This node may fetch nothing: its network is none."
	case targets == nil:
		return "This node may fetch nothing: it has no net permission."
	default:
		return "This node may fetch from " + text.List(targets, "or") + "."
	}
}

// Check parses an address, and returns a [*tools.Denied] unless its origin is
// permitted. Where its name leads is checked on connecting.
func (f Fetcher) Check(address string) (*url.URL, error) {
	u, err := url.Parse(address)
	switch {
	case err != nil || defaultPorts[u.Scheme] == "" || u.Hostname() == "":
		return nil, tools.Deny("%q is not a URL that starts with http:// or https://", text.Clip(address, 200))
	case u.User != nil:
		return nil, tools.Deny("a URL with a user name or a password is never fetched")
	case !Online(f.Needs) || !Covers(Targets(f.Needs.Permissions), u):
		return nil, tools.Deny("cannot fetch %s. %s", text.Clip(address, 200), f.Allowance())
	case !f.Policy.allows(u):
		return nil, tools.Deny("the operator's policy does not allow %s://%s", u.Scheme, u.Host)
	}
	return u, nil
}

// RoundTrip holds every request, redirected ones too, to the rules. It uses no
// proxy, behind which the address could not be judged.
func (f Fetcher) RoundTrip(request *http.Request) (*http.Response, error) {
	u, err := f.Check(request.URL.String())
	if err != nil {
		return nil, err
	}
	return (&http.Transport{DialContext: f.dial(u), TLSClientConfig: f.TLS, DisableKeepAlives: true}).RoundTrip(request)
}

// dial judges the very address that is dialled, so that a name cannot change its
// meaning between the check and the connection.
func (f Fetcher) dial(u *url.URL) func(ctx context.Context, network, address string) (net.Conn, error) {
	dialer := &net.Dialer{Control: func(_, dialled string, _ syscall.RawConn) error {
		if address, err := netip.ParseAddrPort(dialled); !Covers(f.Policy.PrivateOrigins, u) && (err != nil || !Public(address.Addr())) {
			return tools.Deny("%s is at a private address, and the operator's policy does not list it", u.Host)
		}
		return nil
	}}
	return dialer.DialContext
}

// Get returns a line with the status, and then the body if it is text.
func (f Fetcher) Get(ctx context.Context, u *url.URL) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return "", err
	}
	request.Header.Set("User-Agent", "ags-run")
	client := http.Client{Transport: f, Timeout: timeout, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if next.Header.Del("Referer"); len(earlier) > maxRedirects {
			return errors.New("there are too many redirects")
		}
		return nil
	}}
	response, err := client.Do(request)
	if denied, ok := errors.AsType[*tools.Denied](err); ok {
		return "", denied
	} else if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	kind := response.Header.Get("Content-Type")
	head := fmt.Sprintf("HTTP %s from %s (%s)\n\n", response.Status, response.Request.URL, kind)
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBody))
	if err != nil {
		return "", err
	}
	if strings.ContainsRune(string(body), 0) {
		return head + "[the body is not text]", nil
	}
	return head + strings.ToValidUTF8(string(body), "\uFFFD"), nil
}
