package config

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/provider"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

var (
	variableName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
)

// faults gathers what is wrong with a file, each with its place.
type faults struct {
	file *source.File
	all  []error
}

// require blames the value at path or, where there is none, what should hold it.
func (f *faults) require(ok bool, message string, path ...string) {
	if ok {
		return
	}
	offset := 0
	for n := len(path); n > 0; n-- {
		if member, found := f.file.Root.Find(source.Pointer("", path[:n]...)); found {
			offset = member.Value.Offset
			break
		}
	}
	f.all = append(f.all, fmt.Errorf("%s: %s", f.file.Pos(offset), message))
}

func (c *Config) check(name string, data []byte) error {
	file, err := source.Parse(name, bytes.TrimPrefix(data, []byte("\uFEFF")))
	if err != nil {
		return err
	}
	f := &faults{file: file}
	for i, m := range c.Models {
		m.check(f, strconv.Itoa(i))
	}
	for i, written := range c.RefOrigins {
		c.RefOrigins[i] = origin(written)
		f.require(c.RefOrigins[i] != "", "an origin is a scheme and a host, such as https://graphs.example.com", "ref_origins", strconv.Itoa(i))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Roles)) {
		f.require(!slices.ContainsFunc(c.Roles[name], blank), fmt.Sprintf("role %q has a user with no name", name), "roles", name)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Channels)) {
		channel := c.Channels[name]
		f.require(blank(channel.Command) != blank(channel.Webhook),
			fmt.Sprintf("channel %q needs either a command or a webhook", name), "channels", name)
		if err := provider.CheckURL(channel.Webhook); channel.Webhook != "" {
			f.require(err == nil, fmt.Sprint("webhook ", err), "channels", name, "webhook")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Checkers)) {
		f.require(!blank(c.Checkers[name].Command), fmt.Sprintf("checker %q needs a command", name), "checkers", name)
	}
	return errors.Join(f.all...)
}

func (m Model) check(f *faults, index string) {
	require := func(field string, ok bool, message string) { f.require(ok, field+" "+message, "models", index, field) }
	oneOf := func(field, value string, allowed []string, hint string) {
		require(field, slices.Contains(allowed, value), "must be "+text.List(allowed, "or")+hint+text.Suggest(value, allowed))
	}
	oneOf("tier", m.Tier, features.Tiers, "")
	oneOf("provider", m.Provider, provider.Names, " (which covers any compatible server, with base_url)")
	require("model", !blank(m.Model), "must name the model")
	if err := provider.CheckURL(m.BaseURL); m.BaseURL != "" {
		require("base_url", err == nil, fmt.Sprint(err))
	}
	// The value is not shown, since it may be the key itself.
	require("api_key_env", m.APIKeyEnv == "" || variableName.MatchString(m.APIKeyEnv),
		"must be the name of a variable that holds the key, such as OPENAI_API_KEY")
	require("context_tokens", m.ContextTokens >= 0, "cannot be negative")
	require("max_output_tokens", m.MaxOutputTokens >= 0, "cannot be negative")
	p := m.Price
	require("usd_per_million", p == nil || p.Input != nil && p.Output != nil && min(*p.Input, *p.Output) >= 0,
		"needs both input and output, each zero or more")
}

func blank(s string) bool { return strings.TrimSpace(s) == "" }

// origin returns the plain form of an origin, or "" for anything else.
func origin(written string) string {
	plain := strings.TrimSuffix(strings.ToLower(written), "/")
	u, err := url.Parse(plain)
	if err != nil || provider.CheckURL(plain) != nil || plain != u.Scheme+"://"+u.Host || strings.Contains(plain, "*") {
		return ""
	}
	return plain
}
