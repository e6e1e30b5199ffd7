package connection

import (
	"encoding/base64"
	"net/url"
	"regexp"
	"strings"
)

var (
	credentialName = regexp.MustCompile(`(?i)auth|key|token|secret|cookie|password|^sig(nature)?$`)
	// aboutCredential names what only describes one, as X-Auth-Type does.
	aboutCredential = regexp.MustCompile(`(?i)[-_](type|version|method|scheme|mode)$`)
)

// Credentials returns the keys in a service's address and headers, which the
// service may echo.
func Credentials(address string, headers map[string]string) (keys []string) {
	holdsKey := func(name string) bool { return credentialName.MatchString(name) && !aboutCredential.MatchString(name) }
	for name, v := range headers {
		if v = strings.TrimSpace(v); holdsKey(name) {
			keys = append(keys, v[strings.LastIndexByte(v, ' ')+1:])
		}
	}
	u, err := url.Parse(address)
	if err != nil {
		return keys
	}
	for name, values := range u.Query() {
		if holdsKey(name) {
			keys = append(keys, values[0], url.QueryEscape(values[0]))
		}
	}
	if password, has := u.User.Password(); has {
		keys = append(keys, password, base64.StdEncoding.EncodeToString([]byte(u.User.Username()+":"+password)))
	}
	return keys
}
