package config

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/agent"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/provider"
)

// A builtin is the profile that a provider's usual key gives by itself.
type builtin struct {
	provider, keyVariable, urlVariable string
	models                             [4]builtinModel // by tier
}

// A builtinModel's context ends where the provider's price steps up, so that
// one price holds.
type builtinModel struct {
	name          string
	context       int
	input, output float64
	// A zero is the price of plain input.
	cacheRead, cacheWrite float64
}

const builtinOutputTokens = 32_000 // room to reason and then write a long file

// builtins are in order of preference, with list prices of December 2026.
var builtins = []builtin{
	{"anthropic", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", [4]builtinModel{
		{"claude-haiku-5-5", 100_000, 0.10, 0.50, 0.01, 0.125},
		{"claude-sonnet-5-5", 1_000_000, 2, 10, 0.20, 2.50},
		{"claude-opus-5-5", 1_000_000, 4, 20, 0.20, 5},
		{"claude-fable-5-1", 1_000_000, 10, 50, 0.25, 12.50},
	}},
	// OpenAI's later large models take no tools on Chat Completions.
	{"openai", "OPENAI_API_KEY", "OPENAI_BASE_URL", [4]builtinModel{
		{"gpt-6-luna", 272_000, 0.10, 0.50, 0.01, 0.125},
		{"gpt-6-sol", 272_000, 2, 10, 0.20, 2.50},
		{"gpt-5.5", 272_000, 5, 30, 0.50, 0},
		{"gpt-5.5", 272_000, 5, 30, 0.50, 0},
	}},
}

// Setup says how to set up a model, for when there is none.
func (c *Config) Setup() string {
	return "Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or name a model in " + cmp.Or(c.Path, "a file given by --config") + `:

  models:
    - tier: standard        # the hardest work that it may take
      provider: openai      # or anthropic; openai covers any compatible server
      model: NAME
      base_url: http://127.0.0.1:8080/v1
      # api_key_env: MY_KEY # if the server needs a key`
}

// Profile returns the models, and says where they came from. Having none is no
// error, since many graphs need none.
func (c *Config) Profile() (models []agent.Model, from string, err error) {
	if len(c.Models) == 0 {
		return builtinProfile()
	}
	for _, m := range c.Models {
		model := agent.Model{Model: m.routed(), BaseURL: m.BaseURL, MaxOutputTokens: m.MaxOutputTokens}
		if variable := m.keyVariable(); variable != "" {
			if model.APIKey = getenv(variable); model.APIKey == "" {
				return nil, "", fmt.Errorf("%s: the model %q needs its key in the variable %s, which is not set", m.Pos, m.Model, variable)
			}
		}
		models = append(models, model)
	}
	return models, c.Path, nil
}

// Routing is Profile for a plan, which calls no model and so needs no key. With
// neither a model nor a key, it gives the first built-in profile.
func (c *Config) Routing() (models []harness.Model, from string) {
	for _, m := range c.Models {
		models = append(models, m.routed())
	}
	if models != nil {
		return models, filepath.Base(c.Path)
	}
	b := builtins[max(keyedBuiltin(), 0)]
	return b.routed(), "the built-in profile for " + b.keyVariable
}

func (m Model) routed() harness.Model {
	model := harness.Model{Tier: m.Tier, Provider: m.Provider, Name: m.Model, ContextTokens: m.ContextTokens}
	if m.Price != nil {
		model.Price = &harness.Price{Input: *m.Price.Input, Output: *m.Price.Output, CacheRead: m.Price.CacheRead, CacheWrite: m.Price.CacheWrite}
	}
	return model
}

func (b builtin) routed() (models []harness.Model) {
	for tier, m := range b.models {
		models = append(models, harness.Model{
			Tier: features.Tiers[tier], Provider: b.provider, Name: m.name, ContextTokens: m.context,
			Price: &harness.Price{Input: m.input, Output: m.output, CacheRead: m.cacheRead, CacheWrite: m.cacheWrite},
		})
	}
	return models
}

func keyedBuiltin() int {
	return slices.IndexFunc(builtins, func(b builtin) bool { return getenv(b.keyVariable) != "" })
}

// keyVariable never sends a provider's usual key to another address unasked.
func (m Model) keyVariable() string {
	for _, b := range builtins {
		if m.APIKeyEnv == "" && m.BaseURL == "" && m.Provider == b.provider {
			return b.keyVariable
		}
	}
	return m.APIKeyEnv
}

func builtinProfile() (models []agent.Model, from string, err error) {
	i := keyedBuiltin()
	if i < 0 {
		return nil, "", nil
	}
	b := builtins[i]
	baseURL := getenv(b.urlVariable)
	from = "the built-in profile for " + b.keyVariable
	if baseURL != "" {
		if err := provider.CheckURL(baseURL); err != nil {
			return nil, "", fmt.Errorf("%s %w", b.urlVariable, err)
		}
		from += ", at " + b.urlVariable
	}
	for _, m := range b.routed() {
		models = append(models, agent.Model{Model: m, BaseURL: baseURL, APIKey: getenv(b.keyVariable), MaxOutputTokens: builtinOutputTokens})
	}
	return models, from, nil
}

// getenv drops the line end that a key read from a file often keeps.
func getenv(name string) string { return strings.TrimSpace(os.Getenv(name)) }

// KeyVariables lists, sorted, every variable that may hold the key to a model or a service.
func (c *Config) KeyVariables() []string {
	names := []string{"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "MISTRAL_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_API_KEY"}
	names = append(names, "OTEL_EXPORTER_OTLP_HEADERS", "OTEL_EXPORTER_OTLP_TRACES_HEADERS")
	for _, m := range c.Models {
		if m.APIKeyEnv != "" {
			names = append(names, m.APIKeyEnv)
		}
	}
	names = append(names, c.credentialVariables()...)
	slices.Sort(names)
	return slices.Compact(names)
}
