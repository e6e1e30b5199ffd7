// Package config reads the operator's config file.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// A Config is the operator's settings.
type Config struct {
	// Path is absolute, and is set even when no file is there. It is empty only
	// when the user has no config folder.
	Path string `json:"-"`

	Models           []Model  `json:"models"`
	AllowCommands    bool     `json:"allow_commands"`
	ApproveOnTimeout bool     `json:"approve_on_timeout"`
	RefOrigins       []string `json:"ref_origins"` // as scheme://host[:port], in lower case
	// Roles lists the users who hold each role.
	Roles map[string][]string `json:"roles"`
	// Channels has the default channel under the name "default".
	Channels map[string]Channel `json:"channels"`
	Checkers map[string]Checker `json:"checkers"`

	Policy      harness.Policy        `json:"policy"`
	MCPServers  map[string]MCPServer  `json:"mcp_servers"`
	Connections map[string]Connection `json:"connections"`
	Tools       map[string]Tool       `json:"tools"`
	// Skills lists folders of skills.
	Skills []string `json:"skills"`
}

// A Model is one entry of the routing profile.
type Model struct {
	Pos             source.Pos `json:"-"`
	Tier            string     `json:"tier"`
	Provider        string     `json:"provider"`
	Model           string     `json:"model"`
	BaseURL         string     `json:"base_url"`
	APIKeyEnv       string     `json:"api_key_env"`
	ContextTokens   int        `json:"context_tokens"`
	MaxOutputTokens int        `json:"max_output_tokens"`
	Price           *Price     `json:"usd_per_million"`

	// These are a coding agent's.
	Command  []string          `json:"command"`
	Env      map[string]string `json:"env"`
	Writable []string          `json:"writable"`
}

// A Price has pointers so that a missing half is not taken to be free.
type Price struct {
	Input      *float64 `json:"input"`
	Output     *float64 `json:"output"`
	CacheRead  float64  `json:"cache_read"`
	CacheWrite float64  `json:"cache_write"`
}

// A Channel takes notices. It has a command or a webhook, never both.
type Channel struct {
	Command string `json:"command"`
	Webhook string `json:"webhook"`
}

// A Checker serves external criteria.
type Checker struct {
	Command string `json:"command"`
}

// Load reads a config file. An empty path means the usual one, which need not exist.
func Load(path string) (*Config, error) {
	optional := path == ""
	if optional {
		dir, err := os.UserConfigDir()
		if err != nil || !filepath.IsAbs(dir) { // a relative one could be in the workspace
			return &Config{}, nil
		}
		path = filepath.Join(dir, "ags-run", "config.yaml")
	}
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	c := &Config{Path: abs}
	data, err := refs.ReadAny(path)
	if optional && errors.Is(err, fs.ErrNotExist) {
		return c, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the config: %w", err)
	}
	if err := c.parse(path, data); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Config) parse(name string, data []byte) error {
	if err := source.Decode(name, data, c); err != nil {
		return err
	}
	if err := c.resolvePaths(); err != nil {
		return err
	}
	return c.check(name, data)
}
