package harness

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	fetchTimeout = time.Minute
	maxFetch     = 64 << 20
)

func isRemote(name string) bool {
	u, err := url.Parse(name)
	return err == nil && u.Host != "" && u.Scheme != ""
}

func origin(u *url.URL) string {
	host := strings.TrimSuffix(u.Host, map[string]string{"https": ":443", "http": ":80"}[u.Scheme])
	return u.Scheme + "://" + strings.ToLower(host)
}

func (h *Harness) allowOrigin(u *url.URL) error {
	for _, allowed := range h.options.RefOrigins {
		if a, err := url.Parse(allowed); err == nil && origin(a) == origin(u) {
			return nil
		}
	}
	return fmt.Errorf("the origin %s is not among the ref_origins that are allowed", origin(u))
}

func (h *Harness) fetch(ctx context.Context, address string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err == nil {
		err = h.allowOrigin(request.URL)
	}
	if err != nil {
		return nil, err
	}
	client := h.httpClient()
	client.CheckRedirect = func(next *http.Request, earlier []*http.Request) error {
		if len(earlier) >= 10 {
			return errors.New("too many redirects")
		}
		return h.allowOrigin(next.URL)
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered %s", response.Status)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, maxFetch+1))
	if len(data) > maxFetch {
		return nil, fmt.Errorf("it is larger than %d MiB", maxFetch>>20)
	}
	return data, err
}
