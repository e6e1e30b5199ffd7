// Package fetch is the tool http_fetch, and the rules on where it may go.
package fetch

import (
	"cmp"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strings"
)

// A target is a pattern of URLs: an origin, whose host may be * or start with
// "*.", and perhaps the start of a path. An empty part matches anything.
type target struct{ scheme, host, port, path string }

var defaultPorts = map[string]string{"http": "80", "https": "443"}

func parseTarget(written string) (t target, ok bool) {
	if written == "" || written == "*" || written == "**" {
		return target{host: "*"}, true
	}
	if !strings.Contains(written, "://") {
		written = "//" + written
	}
	written, anyPort := strings.CutSuffix(written, ":*")
	u, err := url.Parse(written)
	if err != nil || u.Hostname() == "" || u.User != nil || u.Scheme != "" && defaultPorts[u.Scheme] == "" {
		return t, false
	}
	t = targetOf(u)
	if t.path, _, _ = strings.Cut(u.Path, "*"); anyPort || t.host == "*" && u.Port() == "" {
		t.port = ""
	} else if t.port == "" {
		t.port = "default"
	}
	return t, !strings.Contains(strings.TrimPrefix(t.host, "*."), "*") || t.host == "*"
}

func targetOf(u *url.URL) target {
	host := strings.TrimSuffix(strings.ToLower(u.Hostname()), ".")
	return target{u.Scheme, host, cmp.Or(u.Port(), defaultPorts[u.Scheme]), path.Clean("/" + strings.ReplaceAll(u.Path, `\`, "/"))}
}

func (t target) coversHost(host string) bool {
	suffix, wild := strings.CutPrefix(t.host, "*")
	return t.host == host || wild && strings.HasSuffix(host, suffix)
}

func (t target) covers(u *url.URL) bool {
	other := targetOf(u)
	port := strings.Replace(t.port, "default", defaultPorts[u.Scheme], 1)
	return cmp.Or(t.scheme, other.scheme) == other.scheme && t.coversHost(other.host) && cmp.Or(port, other.port) == other.port &&
		strings.HasPrefix(other.path+"/", strings.TrimSuffix(t.path, "/")+"/")
}

func (t target) overlaps(other target) bool {
	agree := func(a, b string) bool { return a == b || a == "" || b == "" || a == "default" || b == "default" }
	return agree(t.scheme, other.scheme) && agree(t.port, other.port) && (t.coversHost(other.host) || other.coversHost(t.host))
}

func anyTarget(written []string, test func(target) bool) bool {
	return slices.ContainsFunc(written, func(w string) bool {
		t, ok := parseTarget(w)
		return ok && test(t)
	})
}

// Covers reports whether one of the patterns covers a URL.
func Covers(patterns []string, u *url.URL) bool {
	return anyTarget(patterns, func(t target) bool { return t.covers(u) })
}

// Within reports whether one of the patterns covers every URL that another does.
func Within(pattern string, patterns []string) bool {
	asked, ok := parseTarget(pattern)
	return ok && anyTarget(patterns, func(t target) bool {
		port := strings.Replace(t.port, "default", cmp.Or(defaultPorts[asked.scheme], "default"), 1)
		return cmp.Or(t.scheme, asked.scheme) == asked.scheme && t.coversHost(asked.host) && cmp.Or(port, asked.port) == asked.port &&
			strings.HasPrefix(asked.path+"/", strings.TrimSuffix(t.path, "/")+"/")
	})
}

// Valid reports whether text is a pattern of origins.
func Valid(pattern string) bool {
	_, ok := parseTarget(pattern)
	return ok && pattern != ""
}

// Targets returns the targets of the net permissions in a list.
func Targets(permissions []string) (targets []string) {
	for _, permission := range permissions {
		if rest, ok := strings.CutPrefix(permission, "net:"); ok {
			_, written, _ := strings.Cut(rest, ":")
			targets = append(targets, cmp.Or(written, "*"))
		}
	}
	return targets
}

// A Policy is the operator's limit on origins.
type Policy struct {
	// Origins are the public origins allowed. Nil is all of them.
	Origins []string
	// PrivateOrigins may lie at any address.
	PrivateOrigins []string
}

// Grants reports whether anything is left of a net permission's target.
func (p Policy) Grants(written string) bool {
	asked, ok := parseTarget(written)
	if !ok {
		return true // it names no web origin, and gives our tools nothing
	}
	return anyTarget(p.PrivateOrigins, asked.overlaps) || !asked.plainlyPrivate() && (p.Origins == nil || anyTarget(p.Origins, asked.overlaps))
}

func (p Policy) allows(u *url.URL) bool {
	return Covers(p.PrivateOrigins, u) || !targetOf(u).plainlyPrivate() && (p.Origins == nil || Covers(p.Origins, u))
}

// plainlyPrivate reports what can be told without looking a name up.
func (t target) plainlyPrivate() bool {
	address, err := netip.ParseAddr(t.host)
	return err == nil && !Public(address) || strings.HasSuffix("."+t.host, ".localhost")
}

// reserved holds what is not public among the addresses that package netip calls
// global unicast and not private. Those of IPv6 also carry IPv4 addresses inside.
var reserved = []string{
	"0.0.0.0/8", "100.64.0.0/10", "168.63.129.16/32", "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "198.18.0.0/15", "198.51.100.0/24",
	"203.0.113.0/24", "240.0.0.0/4", "2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20",
}

var (
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	nat64      = netip.MustParsePrefix("64:ff9b::/96")
)

// Public reports whether an address belongs to the open internet.
func Public(address netip.Addr) bool {
	if address = address.Unmap(); nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	return address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalIPv6.Contains(address)) &&
		!slices.ContainsFunc(reserved, func(prefix string) bool { return netip.MustParsePrefix(prefix).Contains(address) })
}
