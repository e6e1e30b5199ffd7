package web

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"strconv"
)

// onlyFromItself refuses what another site makes a browser send: a request
// under a name that was pointed at loopback, and one from another origin.
func onlyFromItself(port int, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy": policy() + "; frame-ancestors 'none'", "Cache-Control": "no-store",
			"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin",
			"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Resource-Policy": "same-origin",
		} {
			w.Header().Set(name, value)
		}
		switch origin := r.Header.Get("Origin"); {
		case !isLoopback(r.Host, port):
			writeError(w, refusal(http.StatusForbidden, "the Host must be 127.0.0.1:%d or localhost:%d", port, port))
		case origin != "" && origin != "http://"+r.Host:
			writeError(w, refusal(http.StatusForbidden, "requests from other origins are refused"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func isLoopback(host string, port int) bool {
	u := url.URL{Host: host}
	rightPort := u.Port() == strconv.Itoa(port) || u.Port() == "" && port == 80
	return rightPort && (u.Hostname() == "127.0.0.1" || u.Hostname() == "localhost")
}

func needToken(token string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+token)) != 1 {
			w.Header().Set("WWW-Authenticate", "Bearer")
			writeError(w, refusal(http.StatusUnauthorized, "the token is missing or wrong; open the address that ags-run serve printed"))
			return
		}
		next.ServeHTTP(w, r)
	})
}
