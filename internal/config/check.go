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

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/provider"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

var (
	variableName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	headerName   = regexp.MustCompile(`^[\w.-]+$`)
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

func (f *faults) has(path ...string) (found bool) {
	if f.file.Root != nil {
		_, found = f.file.Root.Find(source.Pointer("", path...))
	}
	return found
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
	c.checkOutside(f)
	return errors.Join(f.all...)
}

func (c *Config) checkOutside(f *faults) {
	// The harness knows the rules; asking it of one setting at a time gives each fault a place.
	accepted := func(options harness.Options, path ...string) {
		_, err := harness.New(options)
		f.require(err == nil, fmt.Sprint(err), path...)
	}
	accepted(harness.Options{Policy: c.Policy}, "policy")
	// Commenting out a limit's last entry must not lift the limit.
	p := c.Policy
	for i, limit := range [][]string{p.Read, p.Write, p.Commands, p.Origins, p.Environment} {
		key := []string{"read", "write", "commands", "origins", "environment"}[i]
		f.require(limit != nil || !f.has("policy", key), key+" has no entries; write [] to allow nothing, or remove the key for no limit", "policy", key)
	}
	address := func(written string, path ...string) {
		err := provider.CheckURL(written)
		f.require(err == nil || variable.MatchString(written), fmt.Sprint("url ", err), append(path, "url")...)
	}
	servers := slices.Sorted(maps.Keys(c.MCPServers))
	for _, name := range servers {
		s := c.MCPServers[name]
		f.require(len(s.Command) > 0 && s.URL == "" && s.Headers == nil || s.URL != "" && s.Command == nil && s.Env == nil,
			fmt.Sprintf("the MCP server %q needs either a command, perhaps with env, or a url, perhaps with headers", name), "mcp_servers", name)
		if s.URL != "" {
			address(s.URL, "mcp_servers", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Connections)) {
		address(c.Connections[name].URL, "connections", name)
		for _, header := range slices.Sorted(maps.Keys(c.Connections[name].Headers)) {
			f.require(headerName.MatchString(header), fmt.Sprintf("%q is not the name of a header", header), "connections", name, "headers", header)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Tools)) {
		t := c.Tools[name]
		f.require(t.MCP == "" || slices.Contains(servers, t.MCP),
			fmt.Sprintf("there is no MCP server %q%s", t.MCP, text.Suggest(t.MCP, servers)), "tools", name, "mcp")
		f.require(t.MCP != "" && t.Parameters == nil || t.MCP == "" && t.Tool == "",
			fmt.Sprintf("the tool %q needs either a command with its parameters, or mcp with its tool", name), "tools", name)
		accepted(harness.Options{
			Tools: map[string]harness.ExtraTool{name: t.extra()}, MCPServers: map[string]harness.MCPServer{t.MCP: nil},
		}, "tools", name)
	}
}

func (m Model) check(f *faults, index string) {
	require := func(field string, ok bool, message string) { f.require(ok, field+" "+message, "models", index, field) }
	oneOf := func(field, value string, allowed []string, hint string) {
		require(field, slices.Contains(allowed, value), "must be "+text.List(allowed, "or")+hint+text.Suggest(value, allowed))
	}
	oneOf("tier", m.Tier, features.Tiers, "")
	oneOf("provider", m.Provider, append([]string{codingAgent}, provider.Names...), " (which covers any compatible server, with base_url)")
	if m.Provider == codingAgent {
		require("command", len(m.Command) > 0, "must list the agent's program and its arguments")
		require("provider", m.BaseURL+m.APIKeyEnv == "" && m.MaxOutputTokens == 0, "acp takes no base_url, api_key_env or max_output_tokens; the agent has its own settings")
	} else {
		require("provider", m.Command == nil && m.Env == nil && m.Writable == nil, "must be acp for command, env and writable")
	}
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
	require("usd_per_million", p == nil || p.Input != nil && p.Output != nil && min(*p.Input, *p.Output, p.CacheRead, p.CacheWrite) >= 0,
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
