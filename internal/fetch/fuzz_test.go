package fetch

import (
	"net/url"
	"strings"
	"testing"
)

// FuzzOrigins takes a node's pattern, the policy's, and a URL. It compares
// text, and connects to nothing.
func FuzzOrigins(f *testing.F) {
	f.Add("https://api.example.com/v1/*", "*.example.com", "https://api.example.com/v1/a")
	f.Add("example.com:*", "http://example.com:8080", "http://EXAMPLE.com.:8080/a/../b")
	f.Add("*", "[2001:db8::1]", "https://user@[2001:db8::1]/%2e%2e")
	f.Fuzz(func(t *testing.T, own, limit, address string) {
		u, err := url.Parse(address)
		if err != nil || defaultPorts[u.Scheme] == "" || !Covers([]string{own}, u) {
			return
		}
		pattern, _ := parseTarget(own)
		host := strings.TrimSuffix(strings.ToLower(u.Hostname()), ".")
		if pattern.host != "*" && host != pattern.host && (!strings.HasPrefix(pattern.host, "*.") || !strings.HasSuffix(host, pattern.host[1:])) {
			t.Errorf("%q covers the host %q", own, host)
		}
		for _, policy := range []Policy{{Origins: []string{limit}}, {Origins: []string{}, PrivateOrigins: []string{limit}}} {
			if policy.allows(u) && (!policy.Grants(own) || !Covers([]string{limit}, u)) {
				t.Errorf("%+v allows %s, and either does not cover it or leaves nothing of %q", policy, u, own)
			}
		}
	})
}
