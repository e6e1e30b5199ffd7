package config

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
)

// FuzzConfig reads a config and sets a harness up from it. Servers, agents and
// models are only described here; nothing starts one, or connects to one.
func FuzzConfig(f *testing.F) {
	f.Add(`models:
  - {tier: standard, provider: openai, model: m, base_url: "https://models.example/v1", context_tokens: 9, usd_per_million: {input: 2, output: 8}}
  - {tier: advanced, provider: anthropic, model: n, max_output_tokens: 5}
  - {tier: frontier, provider: acp, model: a, command: [~/agent], env: {A: "${PATH}"}, writable: [w]}
`)
	f.Add(`policy: {read: [docs/], write: [], commands: ["go *"], origins: ["*.example"], caches: [c], sandbox: auto}
roles: {lead: [a]}
ref_origins: ["https://graphs.example/"]
channels: {default: {webhook: "https://hooks.example"}, b: {command: c}}
checkers: {k: {command: c}}
`)
	f.Add(`mcp_servers: {s: {command: [s, "${workspace}"]}, h: {url: "https://mcp.example", headers: {A: b}}}
connections: {c: {url: "https://api.example", headers: {X-Key: "${UNSET}"}}}
tools: {a: {description: d, command: [a, "{n}"], parameters: {n: {type: integer, optional: true}}}, b: {mcp: s, tool: t, read_only: true}}
skills: [skills]
`)
	const key = "the-usual-key"
	for _, b := range builtins {
		f.Setenv(b.keyVariable, key)
		f.Setenv(b.urlVariable, "")
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		c := &Config{Path: filepath.Join(dir, "c.yaml")}
		if err := c.parse(c.Path, []byte(content)); err != nil {
			if !strings.HasPrefix(err.Error(), c.Path+":") {
				t.Errorf("this has no place: %v", err)
			}
			return
		}
		models, _, _ := c.Profile()
		for i, m := range models[:min(len(models), len(c.Models))] {
			if m.APIKey == key && m.BaseURL != "" && c.Models[i].APIKeyEnv == "" {
				t.Errorf("the usual key would go to %s unasked", m.BaseURL)
			}
			if name := c.Models[i].APIKeyEnv; name != "" && !slices.Contains(c.KeyVariables(), name) {
				t.Errorf("the variable %s would not be hidden from nodes", name)
			}
		}
		c.Skills = nil // they name folders to read
		var options harness.Options
		if _, err := c.Outside(&options, dir); err != nil {
			return
		}
		// An address with a variable in it can be judged only now.
		if _, err := harness.New(options); err != nil && !variable.MatchString(content) {
			t.Errorf("the config passed its checks, and the harness refuses it: %v", err)
		}
	})
}
