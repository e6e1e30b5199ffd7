package provider

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	maxRetries = 4
	firstWait  = time.Second
	// longestWait is the most of a Retry-After that is waited out.
	longestWait = 10 * time.Minute

	// droppedNotice follows streamed text that is no part of the reply after all.
	droppedNotice = "\n[this reply broke off, and is dropped]\n"
)

// Send makes a call. It retries what may pass, and adjusts the request when the
// server names a setting that it does not take. Its error is an [*Error].
func (c *Client) Send(ctx context.Context, r *Request) (Reply, error) {
	billed := false
	for retries := 0; ; {
		reply, last, err := c.try(ctx, r)
		if err == nil {
			reply.Role = "assistant"
			return reply, nil
		}
		billed = billed || last.billed
		if adjustment := last.remedy(c.remedies(r), r.Adjustments); adjustment != "" && ctx.Err() == nil {
			r.Adjustments = append(r.Adjustments, adjustment)
			continue
		}
		failed := c.explain(last, err, billed)
		if failed.Class != transient || retries == maxRetries || errors.Is(err, errStalled) || !wait(ctx, last.header, retries) {
			return Reply{}, failed
		}
		retries++
	}
}

func (c *Client) try(ctx context.Context, r *Request) (Reply, *exchange, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	out := screen{client: c, stream: r.Stream}
	e := newExchange(r.MaxTokens, cancel, out.show)
	defer e.stop()
	reply, err := c.send(ctx, r, e)
	if err == nil && e.status == http.StatusOK {
		out.pass(out.held)
		return reply, e, nil
	}
	if out.used {
		out.pass(droppedNotice)
	}
	if e.status == http.StatusOK && !errors.Is(err, errNoReply) {
		e.status = 0 // the stream broke off
	}
	switch {
	case e.left < 0:
		err = fmt.Errorf("%w: the limit is %d KiB where %d tokens are allowed", errTooLarge, replyBytes(r.MaxTokens)>>10, r.MaxTokens)
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case err == nil:
		err = errNoReply
	}
	return Reply{}, e, err
}

// wait lets time pass before a retry, and reports whether to make it.
func wait(ctx context.Context, header http.Header, retries int) bool {
	length, asked := retryAfter(header)
	if !asked {
		length = firstWait << retries
		length -= rand.N(length / 4) // so that parallel nodes do not come back together
	}
	if length > longestWait || ctx.Err() != nil {
		return false
	}
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}

func retryAfter(header http.Header) (length time.Duration, asked bool) {
	number := func(name string, unit time.Duration) (time.Duration, bool) {
		n, err := strconv.ParseFloat(header.Get(name), 64)
		return time.Duration(min(n, 1e9) * float64(unit)), err == nil && n >= 0
	}
	if length, asked = number("Retry-After-Ms", time.Millisecond); asked {
		return length, true
	}
	if length, asked = number("Retry-After", time.Second); asked {
		return length, true
	}
	if at, err := http.ParseTime(header.Get("Retry-After")); err == nil && time.Until(at) > 0 {
		return time.Until(at), true
	}
	return 0, false
}

// A screen passes on streamed text, less the key, even where pieces split it.
type screen struct {
	client *Client
	stream func(string)
	held   string
	used   bool
}

func (s *screen) show(piece string) {
	said, key := s.client.Scrub(s.held+piece), s.client.key
	keep := min(len(said), len(key))
	for !strings.HasSuffix(said, key[:keep]) {
		keep--
	}
	s.held = said[len(said)-keep:]
	s.pass(said[:len(said)-keep])
}

func (s *screen) pass(text string) {
	if text != "" && s.stream != nil {
		s.used = true
		s.stream(text)
	}
}
