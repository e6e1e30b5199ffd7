package config

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/agent"
	"github.com/agenticgraph/agentic-graph/internal/features"
)

func load(t *testing.T, content string) (*Config, error) {
	t.Helper()
	for _, b := range builtins {
		t.Setenv(b.keyVariable, "")
		t.Setenv(b.urlVariable, "")
	}
	path := filepath.Join(t.TempDir(), "my config.yaml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

func mustLoad(t *testing.T, content string) *Config {
	t.Helper()
	c, err := load(t, content)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEachKeyGoesToItsOwnModel(t *testing.T) {
	const content = `models:
  - {tier: minimal, provider: openai, model: local, base_url: "http://127.0.0.1:1/v1", max_output_tokens: 9}
  - {tier: standard, provider: openai, model: usual, context_tokens: 5, usd_per_million: {input: 0, output: 8}}
  - {tier: advanced, provider: anthropic, model: named, api_key_env: TEAM_KEY}
`
	for _, saved := range []string{content, "\uFEFF" + strings.ReplaceAll(content, "\n", "\r\n")} {
		c := mustLoad(t, saved)
		t.Setenv("OPENAI_API_KEY", "k1\n")
		t.Setenv("OPENAI_BASE_URL", "http://127.0.0.1:2")
		t.Setenv("TEAM_KEY", "")
		if _, _, err := c.Profile(); !regexp.MustCompile(`config.yaml:4:5: .*TEAM_KEY`).MatchString(fmt.Sprint(err)) {
			t.Errorf("got %v", err)
		}
		t.Setenv("TEAM_KEY", "k2")
		got, from, err := c.Profile()
		want := []agent.Model{
			{Model: harness.Model{Tier: "minimal", Provider: "openai", Name: "local"}, BaseURL: "http://127.0.0.1:1/v1", MaxOutputTokens: 9},
			{Model: harness.Model{Tier: "standard", Provider: "openai", Name: "usual", ContextTokens: 5, Price: &harness.Price{Output: 8}}, APIKey: "k1"},
			{Model: harness.Model{Tier: "advanced", Provider: "anthropic", Name: "named"}, APIKey: "k2"},
		}
		if diff := cmp.Diff(want, got); diff != "" || err != nil || from != c.Path {
			t.Errorf("%s, %v\n%s", from, err, diff)
		}
		if names := c.KeyVariables(); !slices.Contains(names, "TEAM_KEY") || !slices.Contains(names, "ANTHROPIC_API_KEY") {
			t.Errorf("got %q", names)
		}
	}
}

func TestBuiltinProfiles(t *testing.T) {
	c := mustLoad(t, "# nothing yet\n")
	if models, _, err := c.Profile(); models != nil || err != nil {
		t.Errorf("got %v, %v", models, err)
	}
	for _, provider := range []string{"openai", "anthropic"} { // the second wins when both are set
		prefix := strings.ToUpper(provider)
		t.Setenv(prefix+"_API_KEY", provider)
		t.Setenv(prefix+"_BASE_URL", "nowhere")
		if _, _, err := c.Profile(); !strings.Contains(fmt.Sprint(err), prefix+"_BASE_URL must be") {
			t.Errorf("got %v", err)
		}
		t.Setenv(prefix+"_BASE_URL", "http://127.0.0.1:1/"+provider)
		models, from, err := c.Profile()
		if err != nil || len(models) != 4 || !strings.Contains(from, prefix+"_API_KEY") {
			t.Fatalf("got %v, %s, %v", models, from, err)
		}
		for i, m := range models {
			if m.Tier != features.Tiers[i] || m.Provider != provider || m.APIKey != provider || !strings.HasSuffix(m.BaseURL, provider) || m.Price == nil {
				t.Errorf("got %+v", m)
			}
		}
	}
}

func TestFaultsHaveTheirPlace(t *testing.T) {
	const model = "models:\n- tier: standard\n  provider: openai\n  model: m\n  "
	for content, want := range map[string]string{
		"allow_comands: true":                            `:1:1: .*allow_commands`,
		"allow_commands: yes":                            `:1:17: `,
		"models:\n- tier: standrad":                      `(?s):2:9: tier .*did you mean "standard".*:2:3: provider .*:2:3: model `,
		"models: [null]":                                 `:1:10: tier `,
		model + "base_url: localhost:80":                 `:5:13: base_url must be a URL`,
		model + "api_key_env: sk-private":                `:5:16: api_key_env must be the name`,
		model + "context_tokens: -1":                     `:5:19: context_tokens`,
		model + "usd_per_million: {input: 1}":            `:5:20: .*both input and output`,
		"ref_origins: [https://a.example/graphs]":        `:1:15: an origin`,
		"roles: {ops: ['']}":                             `:1:14: role "ops"`,
		"channels: {a: {}}":                              `:1:15: channel "a" needs either`,
		"channels: {a: {command: x, webhook: http://h}}": `:1:15: channel "a" needs either`,
		"channels: {a: {webhook: private}}":              `:1:25: webhook must be a URL`,
		"checkers:\n  lint: {command: ' '}":              `:2:9: checker "lint"`,
	} {
		_, err := load(t, content)
		if got := fmt.Sprint(err); !regexp.MustCompile(want).MatchString(got) || strings.Contains(got, "private\"") || strings.Contains(got, "sk-") {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}

func TestOnlyTheUsualFileMayBeMissing(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, dir)
	}
	c, err := Load("")
	if err != nil || !strings.HasPrefix(c.Path, dir) || !strings.HasSuffix(c.Path, filepath.Join("ags-run", "config.yaml")) {
		t.Fatalf("got %+v, %v", c, err)
	}
	if _, err := Load(c.Path); err == nil {
		t.Error("a named file may be missing")
	}
}

func TestOriginsAreMadePlain(t *testing.T) {
	if got := mustLoad(t, "ref_origins: [HTTPS://A.example:8443/]").RefOrigins; !slices.Equal(got, []string{"https://a.example:8443"}) {
		t.Errorf("got %q", got)
	}
}

func TestSetupAndManualAreTrue(t *testing.T) {
	_, example, _ := strings.Cut(new(Config).Setup(), "\n\n")
	if models, _, err := mustLoad(t, example).Profile(); len(models) != 1 || err != nil {
		t.Errorf("got %v, %v", models, err)
	}
	manual, err := os.ReadFile("../../docs/models.md")
	if err != nil {
		t.Fatal(err)
	}
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range pages {
		content, _ := os.ReadFile(page)
		for _, block := range regexp.MustCompile("(?s)```yaml\n((?:models|policy|mcp_servers|tools|connections):.*?)```").FindAllSubmatch(content, -1) {
			mustLoad(t, string(block[1]))
		}
	}
	for _, b := range builtins {
		for _, m := range b.models {
			if row := fmt.Sprintf("`%s` | %d | %.2f | %.2f |", m.name, m.context, m.input, m.output); !strings.Contains(string(manual), row) {
				t.Errorf("the manual lacks %s", row)
			}
		}
	}
}
