package fetch

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/tools"
)

// The ranges are those of IANA's registries of special-purpose addresses.
func TestPublic(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: "1.0.0.1 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 223.255.255.254 2600::1 ::ffff:1.0.0.1 64:ff9b::1.0.0.1",
		false: `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.0 100.127.255.255 127.0.0.1 127.9.9.9 169.254.0.1 172.16.0.0 172.31.255.255 192.0.0.1 192.0.2.1
			192.168.0.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1
			2001::1 2001:db8::1 2002:a00:1:: fc00::1 fd00::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1`,
	} {
		for address := range strings.FieldsSeq(addresses) {
			if Public(netip.MustParseAddr(address)) != want {
				t.Errorf("Public(%s) is not %t", address, want)
			}
		}
	}
}

func TestCovers(t *testing.T) {
	for _, c := range [][3]string{
		{"https://a.example", "https://a.example https://A.Example:443/x?y https://a.example./", "http://a.example https://a.example:8443 https://b.a.example https://a.example.evil.example https://a.example@evil.example"},
		{"a.example", "https://a.example/ http://a.example", "https://a.example:80 https://aa.example"},
		{"https://*.a.example", "https://b.a.example https://c.b.a.example", "https://a.example https://ba.example"},
		{"http://[::1]:*", "http://[::1]:81", "http://[::2]:81"},
		{"https://a.example/docs/**", "https://a.example/docs https://a.example/docs/x", "https://a.example/docs2 https://a.example/docs/../x https://a.example/docs/%2e%2e/x"},
		{"*", "http://a.example:81", ""},
		{"https://a*.example", "", "https://ab.example"},
	} {
		for address := range strings.FieldsSeq(c[1] + " " + c[2]) {
			u, _ := url.Parse(address)
			if want := strings.Contains(" "+c[1]+" ", " "+address+" "); Covers(c[:1], u) != want {
				t.Errorf("%s covers %s: want %t", c[0], address, want)
			}
		}
	}
}

// The address is judged when it is dialled, whatever the name looked like.
func TestANameThatLeadsToAPrivateAddressIsNotDialled(t *testing.T) {
	hits := 0
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { hits++; fmt.Fprint(w, "hello") }))
	defer server.Close()
	u, _ := url.Parse(server.URL)
	f := Fetcher{Needs: ags.Requirements{Network: "full", Permissions: []string{"net:fetch"}}}
	if _, err := f.dial(u)(t.Context(), "tcp", "localhost:"+u.Port()); !errors.As(err, new(*tools.Denied)) {
		t.Errorf("got %v, want a denial", err)
	}
	f.Policy.PrivateOrigins = []string{server.URL}
	if page, err := f.Get(t.Context(), u); err != nil || !strings.HasSuffix(page, "\n\nhello") || hits != 1 {
		t.Errorf("got %q and %v, after %d requests", page, err, hits)
	}
}
