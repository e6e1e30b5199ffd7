package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/go-cmp/cmp"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/agenticgraph/agentic-graph/harness"
)

const token = "tok-3f9a71c2e8"

var bearer = map[string]string{"Authorization": "Bearer " + token}

func TestBadOptionsAreRefused(t *testing.T) {
	const url = "http://127.0.0.1/mcp"
	for want, o := range map[string]Options{
		"either a command or a URL": {},
		"either a command":          {Command: []string{"x"}, URL: url},
		"names no program":          {Command: []string{""}},
		"NUL":                       {Command: []string{"x", "a\x00"}},
		"not NAME=value":            {Command: []string{"x"}, Env: []string{token}},
		"headers go with a URL":     {Command: []string{"x"}, Headers: bearer},
		"go with a command":         {URL: url, Dir: "."},
		"must start with http":      {URL: "ftp://u:" + token + "@127.0.0.1"},
		"a header's name":           {URL: url, Headers: map[string]string{"Authorization: " + token: ""}},
		"line break":                {URL: url, Headers: map[string]string{"Authorization": token + "\n"}},
	} {
		_, err := New(o)
		if wantError(t, err, want); strings.Contains(err.Error(), token) {
			t.Errorf("the error shows a key: %v", err)
		}
	}
}

func TestToolsAreListedAndCalledOverBothTransports(t *testing.T) {
	for name, o := range map[string]Options{"stdio": stdio(), "http": {URL: listen(t, handler(testServer(nil)))}} {
		t.Run(name, func(t *testing.T) {
			s := open(t, o)
			var want []harness.Tool
			for _, name := range []string{"die", "echo", "fail", "give", "self", "wait"} {
				want = append(want, harness.Tool{
					Name: name, Description: "Does " + name, Parameters: map[string]any{"type": "object", "maxProperties": 3.0}, ReadOnly: name == "echo",
				})
			}
			if diff := cmp.Diff(want, must(s.Tools(t.Context()))); diff != "" {
				t.Error(diff)
			}
			if got := call(t, s, "echo", "").Text; got != "{}" {
				t.Errorf("no arguments arrived as %q", got)
			}
			_, err := s.Call(t.Context(), "fail", nil)
			wantError(t, err, "the tool failed: no luck")
			_, err = s.Call(t.Context(), "absent", nil)
			wantError(t, err, "absent")
			_, err = s.Call(t.Context(), "echo", json.RawMessage("[1]"))
			wantError(t, err, "not a JSON object")
			_ = s.Close()
			_, err = s.Call(t.Context(), "echo", nil)
			wantError(t, err, "closed")
		})
	}
}

func TestEveryKindOfContentIsShownOrDescribed(t *testing.T) {
	s := open(t, Options{URL: listen(t, handler(testServer(nil)))})
	for given, want := range map[string]harness.MCPResult{
		`{"content":[{"type":"text","text":"a"},{"type":"image","mimeType":"image/png","data":"AAAA"},{"type":"audio","mimeType":"audio/wav","data":"AA=="}]}`: {
			Text: "a\n[an image (image/png, 3 bytes), not shown]\n[audio (audio/wav, 1 byte), not shown]",
		},
		`{"content":[{"type":"resource","resource":{"uri":"x:1","text":"b"}},{"type":"resource","resource":{"uri":"x:2","blob":"AAAA"}},{"type":"resource_link","uri":"x:3","name":"c"}]}`: {
			Text: "[the resource x:1]\nb\n[the resource x:2 (type unknown, 3 bytes), not shown]\n[a link to the resource \"c\" at x:3]",
		},
		`{"content":[],"structuredContent":{"n":2}}`:                             {Text: `{"n":2}`, Structured: map[string]any{"n": 2.0}},
		`{"content":[{"type":"text","text":"two"}],"structuredContent":{"n":2}}`: {Text: "two", Structured: map[string]any{"n": 2.0}},
	} {
		if diff := cmp.Diff(want, call(t, s, "give", given)); diff != "" {
			t.Errorf("%s: %s", given, diff)
		}
	}
	cut := call(t, s, "give", fmt.Sprintf(`{"content":[{"type":"text","text":%q}]}`, strings.Repeat("é", maxText)))
	if long := cut.Text; !cut.Cut || len(long) > maxText+100 || !strings.HasSuffix(long, "é…\n[cut short: the result has 524288 bytes]") {
		t.Errorf("a long result has %d bytes, and ends %q", len(long), long[len(long)-60:])
	}
	if huge := resultOf(&sdk.CallToolResult{StructuredContent: map[string]any{"a": strings.Repeat("x", maxStructured)}}); huge.Structured != nil ||
		!strings.HasSuffix(huge.Text, "too large to keep]") {
		t.Error("structured content was kept past its limit")
	}
}

func TestAListWithoutEndIsAnError(t *testing.T) {
	server := testServer(nil)
	server.AddReceivingMiddleware(func(next sdk.MethodHandler) sdk.MethodHandler {
		return func(ctx context.Context, method string, r sdk.Request) (sdk.Result, error) {
			if method != "tools/list" {
				return next(ctx, method, r)
			}
			page := &sdk.ListToolsResult{NextCursor: "more"}
			for range maxTools / 4 {
				page.Tools = append(page.Tools, &sdk.Tool{Name: "t", InputSchema: map[string]any{"type": "object"}})
			}
			return page, nil
		}
	})
	_, err := open(t, Options{URL: listen(t, handler(server))}).Tools(t.Context())
	wantError(t, err, "does not end")
}

func TestAServerGetsItsArgumentsFolderAndEnvironmentAndNoMore(t *testing.T) {
	t.Setenv("OURS", "private")
	o := stdio("$(touch made); 'a b'", "", "two\nlines's")
	o.Dir, o.Env = must(filepath.EvalSymlinks(t.TempDir())), []string{"GIVEN=yes"}
	got := call(t, open(t, o), "self", "{}").Structured
	want := map[string]any{"pid": got["pid"], "dir": o.Dir, "args": []any{o.Command[2], "", o.Command[4]}, "given": "yes", "ours": ""}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOneProcessServesUntilItDiesOrIsClosed(t *testing.T) {
	o, lock := stdio(), flock.New(filepath.Join(t.TempDir(), "lock"))
	o.Env = []string{"LOCK=" + lock.Path()}
	s := open(t, o)
	pid := func() any {
		result, _ := s.Call(t.Context(), "self", nil)
		return result.Structured["pid"]
	}
	var pids [8]any
	var callers sync.WaitGroup
	for i := range pids {
		callers.Go(func() { pids[i] = pid() })
	}
	callers.Wait()
	for _, each := range pids {
		if each == nil || each != pids[0] {
			t.Fatalf("calls at once were served by %v", pids)
		}
	}
	_, err := s.Call(t.Context(), "die", nil)
	wantError(t, err, "broke off", "exit code 7", "out of ink")
	second := pid()
	if second == nil || second == pids[0] {
		t.Fatalf("after %v died, %v served", pids[0], second)
	}
	if must(lock.TryLock()) {
		t.Fatal("the server does not hold its lock")
	}
	_ = s.Close()
	must(0, lock.Lock()) // it waits for ever on a server that outlives Close
	_ = lock.Close()
}

func TestAServerThatDoesNotStartSaysWhy(t *testing.T) {
	for script, want := range map[string][]string{
		`echo "bad key $API_KEY" >&2; exit 3`: {"did not start", "exit code 3", "bad key [redacted]"},
		`exec ./absent`:                       {"did not start", "absent"},
		`echo Welcome`:                        {"did not start", "exit code"},
	} {
		_, err := open(t, Options{Command: []string{"/bin/sh", "-c", script}, Env: []string{"API_KEY=" + token}}).Tools(t.Context())
		wantError(t, err, want...)
	}
}

func TestConnectingHasATimeLimit(t *testing.T) {
	silent := func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); !strings.Contains(string(body), "notifications/cancelled") {
			<-r.Context().Done()
		}
		w.WriteHeader(http.StatusAccepted)
	}
	for _, o := range []Options{
		{Command: []string{"/bin/sh", "-c", "while read -r _; do :; done"}},
		{URL: listen(t, http.HandlerFunc(silent))},
	} {
		s := open(t, o)
		s.patience = 50 * time.Millisecond
		_, err := s.Tools(t.Context())
		wantError(t, err, "no answer within 50ms")
	}
}

func TestCancellingACallTellsTheServer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	told := make(chan struct{})
	s := open(t, Options{URL: listen(t, handler(testServer(func(ctx context.Context) { cancel(); <-ctx.Done(); close(told) })))})
	if _, err := s.Call(ctx, "wait", nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	<-told
	call(t, s, "echo", "{}")
}

func TestCloseEndsACallUnderWay(t *testing.T) {
	started := make(chan struct{})
	s := open(t, Options{URL: listen(t, handler(testServer(func(context.Context) { close(started); <-t.Context().Done() })))})
	go func() { <-started; _ = s.Close() }()
	_, err := s.Call(t.Context(), "wait", nil)
	wantError(t, err, "closed")
}

func TestAForgottenSessionIsOpenedAgain(t *testing.T) {
	var current atomic.Value
	s := open(t, Options{URL: listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		current.Load().(http.Handler).ServeHTTP(w, r)
	}))})
	for range 3 {
		current.Store(handler(testServer(nil)))
		call(t, s, "echo", "{}")
	}
}

func TestHeadersGoToTheirOriginAloneAndIntoNoError(t *testing.T) {
	elsewhere := listen(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("another origin was sent %v", r.Header) }))
	inner, mux := handler(testServer(nil)), http.NewServeMux()
	mux.Handle("/away", http.RedirectHandler(elsewhere, http.StatusTemporaryRedirect))
	mux.Handle("/moved", http.RedirectHandler("/mcp", http.StatusTemporaryRedirect))
	mux.HandleFunc("/mcp", func(w http.ResponseWriter, r *http.Request) {
		if got := r.Header.Get("Authorization"); got != bearer["Authorization"] {
			t.Errorf("the server was sent %q", got)
		}
		inner.ServeHTTP(w, r)
	})
	mux.HandleFunc("/rude", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":1,"error":{"code":-32600,"message":"%s has expired"}}`, token)
	})
	base := listen(t, mux)
	follower := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return nil }}
	at := func(path string) *Server {
		return open(t, Options{URL: base + path, Headers: bearer, HTTPClient: follower})
	}

	_, err := at("/moved").Call(t.Context(), "fail", json.RawMessage(`{"key":"`+token+`"}`))
	wantError(t, err, `no luck with {"key":"[redacted]"}`)
	_, err = at("/rude").Tools(t.Context())
	wantError(t, err, "[redacted] has expired")
	_, err = at("/away").Tools(t.Context())
	wantError(t, err, "cannot connect")
}
