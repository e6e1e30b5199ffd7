package web

import (
	"net"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestARefusedRequestTellsAndChangesNothing(t *testing.T) {
	s := waitingSite(t)
	address := s.server.listener.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		t.Errorf("it listens on %v", address)
	}
	port, reads := strconv.Itoa(address.Port), s.store.reads.Load()
	for name, c := range map[string]struct {
		status  int
		headers []string
	}{
		"no token":                 {http.StatusUnauthorized, []string{"Authorization", ""}},
		"an empty token":           {http.StatusUnauthorized, []string{"Authorization", "Bearer "}},
		"a wrong token":            {http.StatusUnauthorized, []string{"Authorization", "Bearer " + strings.Repeat("A", len(s.server.token))}},
		"a token in a cookie":      {http.StatusUnauthorized, []string{"Authorization", "", "Cookie", "token=" + s.server.token}},
		"another host":             {http.StatusForbidden, []string{"Host", "site.example:" + port}},
		"a host that starts alike": {http.StatusForbidden, []string{"Host", "localhost.example:" + port}},
		"another port":             {http.StatusForbidden, []string{"Host", "127.0.0.1"}},
		"a rebound name":           {http.StatusForbidden, []string{"Host", "site.example:" + port, "Origin", "http://site.example:" + port}},
		"a foreign origin":         {http.StatusForbidden, []string{"Origin", "https://site.example"}},
		"another local origin":     {http.StatusForbidden, []string{"Origin", "http://127.0.0.1"}},
		"an opaque origin":         {http.StatusForbidden, []string{"Origin", "null"}},
	} {
		for _, line := range []string{
			"GET /api/runs", "GET /api/inbox", "GET /api/runs/r", "GET /api/runs/r/graph", "GET /api/runs/r/nodes/draft",
			answerPath, "POST /api/runs/r/resume", "POST /api/runs/r/cancel", "OPTIONS /api/runs/r/cancel",
		} {
			got := s.ask(line, approval, c.headers...)
			if got.status != c.status || !regexp.MustCompile(`^\{"error":"[^"]+"\}\n$`).MatchString(got.body) || got.header.Get("Access-Control-Allow-Origin") != "" {
				t.Errorf("%s with %s: %+v", line, name, got)
			}
		}
	}
	if s.store.reads.Load() != reads || len(must(s.store.Inbox("r", 0))) > 0 || s.resumes.Load() > 0 {
		t.Error("a refused request reached the store")
	}
	s.expect(http.StatusMethodNotAllowed, "GET /api/runs/r/cancel", "")
	s.settled("awaiting_human")
	if got := s.ask(answerPath, approval, "Host", "localhost:"+port, "Origin", "http://localhost:"+port); got.status != http.StatusAccepted {
		t.Errorf("the same request from the page itself: %+v", got)
	}
}

func TestThePageNeedsNoTokenAndHoldsNoData(t *testing.T) {
	s := waitingSite(t)
	page := s.ask("GET /", "", "Authorization", "")
	if page.status != http.StatusOK || strings.Contains(page.body, s.server.token) || strings.Contains(page.body, "tests/review") {
		t.Errorf("status %d, or the page holds the token or a run", page.status)
	}
	policy := page.header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %s", policy)
	}
	if got := s.ask("GET /", "", "Host", "site.example"); got.status != http.StatusForbidden {
		t.Errorf("under another name, the status is %d", got.status)
	}
}
