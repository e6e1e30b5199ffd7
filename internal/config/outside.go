package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/mcp"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// An MCPServer has a command or a URL, never both.
type MCPServer struct {
	Pos     source.Pos        `json:"-"`
	Command []string          `json:"command"`
	Env     map[string]string `json:"env"`
	URL     string            `json:"url"`
	Headers map[string]string `json:"headers"`
}

// A Connection is a web service that handlers may call.
type Connection struct {
	Pos     source.Pos        `json:"-"`
	URL     string            `json:"url"`
	Headers map[string]string `json:"headers"`
}

// A Tool is a command, or a tool of an MCP server under a logical name.
type Tool struct {
	Description string   `json:"description"`
	Command     []string `json:"command"`
	// Parameters has a JSON Schema for each, which may also say optional: true.
	Parameters map[string]map[string]any `json:"parameters"`
	MCP        string                    `json:"mcp"`
	Tool       string                    `json:"tool"`
	ReadOnly   bool                      `json:"read_only"`
	Permission string                    `json:"permission"`
}

var variable = regexp.MustCompile(`\$\{\w+\}`)

var plainVariables = []string{"PATH", "HOME", "LANG", "TMPDIR", "USER"}

// An expander fills in ${NAME} from the environment, and ${workspace}.
type expander struct {
	workspace string
	used      []string
	err       error
}

func (x *expander) text(s string) string {
	return variable.ReplaceAllStringFunc(s, func(found string) string {
		name := found[2 : len(found)-1]
		if name == "workspace" {
			return x.workspace
		}
		if x.used = append(x.used, name); getenv(name) == "" {
			x.err = fmt.Errorf("the variable %s is not set", name)
		}
		return getenv(name)
	})
}

func (x *expander) list(items []string) (expanded []string) {
	for _, item := range items {
		expanded = append(expanded, x.text(item))
	}
	return expanded
}

func (x *expander) values(table map[string]string) map[string]string {
	expanded := maps.Clone(table)
	for name, v := range table {
		expanded[name] = x.text(v)
	}
	return expanded
}

// credentialVariables lists the variables that go into a header, a URL or a
// program's environment, which is how a config passes on a key.
func (c *Config) credentialVariables() []string {
	var x expander
	for _, m := range c.Models {
		x.values(m.Env)
	}
	for _, s := range c.MCPServers {
		_, _, _ = x.values(s.Env), x.values(s.Headers), x.text(s.URL)
	}
	for _, connection := range c.Connections {
		_, _ = x.values(connection.Headers), x.text(connection.URL)
	}
	// Every command has these, so a config that names one does not make it a key.
	return slices.DeleteFunc(x.used, func(name string) bool { return slices.Contains(plainVariables, name) })
}

// Outside fills in the options for all that lies outside the harness. What lacks
// a variable is left out and listed, since the graph at hand may not need it.
func (c *Config) Outside(options *harness.Options, workspace string) (leftOut []error, err error) {
	options.Policy, options.Tools = c.Policy, map[string]harness.ExtraTool{}
	options.MCPServers, options.Connections = map[string]harness.MCPServer{}, map[string]harness.Connection{}
	usable := func(x *expander, pos source.Pos, name string) bool {
		if x.err != nil {
			leftOut = append(leftOut, fmt.Errorf("%v: %s was left out: %w", pos, name, x.err))
		}
		return x.err == nil
	}
	for _, name := range slices.Sorted(maps.Keys(c.MCPServers)) {
		s, x := c.MCPServers[name], &expander{workspace: workspace}
		settings := mcp.Options{URL: x.text(s.URL), Headers: x.values(s.Headers), Command: x.list(s.Command)}
		if s.Command != nil {
			// Not in the workspace, where npx and its like would find a node's files.
			settings.Dir, settings.Env = filepath.Dir(c.Path), proc.Env(nil, x.values(s.Env))
		}
		if usable(x, s.Pos, name) {
			if options.MCPServers[name], err = newDiscreetServer(settings); err != nil {
				return nil, fmt.Errorf("%v: the MCP server %s: %w", s.Pos, name, err)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Connections)) {
		written, x := c.Connections[name], &expander{workspace: workspace}
		if connection := (harness.Connection{URL: x.text(written.URL), Headers: x.values(written.Headers)}); usable(x, written.Pos, name) {
			options.Connections[name] = connection
		}
	}
	for name, t := range c.Tools {
		if t.MCP == "" || options.MCPServers[t.MCP] != nil {
			options.Tools[name] = t.extra()
		}
	}
	options.Skills, err = c.readSkills()
	return leftOut, err
}

func (t Tool) extra() harness.ExtraTool {
	properties, required := map[string]any{}, []any{}
	for _, name := range slices.Sorted(maps.Keys(t.Parameters)) {
		schema := map[string]any{"type": "string"}
		maps.Copy(schema, t.Parameters[name])
		if schema["optional"] != true {
			required = append(required, name)
		}
		delete(schema, "optional")
		properties[name] = schema
	}
	return harness.ExtraTool{
		Description: t.Description, ReadOnly: t.ReadOnly, Permission: t.Permission, Command: t.Command, MCPServer: t.MCP, MCPTool: t.Tool,
		Parameters: map[string]any{"type": "object", "properties": properties, "required": required, "additionalProperties": false},
	}
}

var frontMatter = regexp.MustCompile(`(?s)^\x{FEFF}?(---\r?\n.*?\n---\r?\n)?`)

// readSkills reads NAME/SKILL.md in each folder. The first of a name wins.
func (c *Config) readSkills() (map[string]string, error) {
	skills := map[string]string{}
	for _, dir := range slices.Backward(c.Skills) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, fmt.Errorf("%s: skills: %w", c.Path, err)
		}
		for _, entry := range entries {
			data, err := refs.ReadAny(filepath.Join(dir, entry.Name(), "SKILL.md"))
			if err == nil {
				skills[entry.Name()] = frontMatter.ReplaceAllString(string(data), "")
			} else if entry.IsDir() && !errors.Is(err, fs.ErrNotExist) {
				return nil, fmt.Errorf("%s: skills: %w", c.Path, err)
			}
		}
	}
	return skills, nil
}

// resolvePaths makes paths absolute, from the home folder or the config's own.
func (c *Config) resolvePaths() error {
	lists := [][]string{c.Skills, c.Policy.Caches}
	// Of a command, only the words that a shell would have read from the home folder.
	fromHome := func(command []string) {
		for i, word := range command {
			if strings.HasPrefix(word, "~/") {
				lists = append(lists, command[i:i+1])
			}
		}
	}
	for _, m := range c.Models {
		lists = append(lists, m.Writable)
		fromHome(m.Command)
	}
	for _, s := range c.MCPServers {
		fromHome(s.Command)
	}
	for _, t := range c.Tools {
		fromHome(t.Command)
	}
	for _, paths := range lists {
		for i, path := range paths {
			if blank(path) || strings.HasPrefix(path, "$") || strings.HasPrefix(path, "~") && !strings.HasPrefix(path, "~/") {
				return fmt.Errorf("%s: the path %q must start from ~/, from / or from the config's folder", c.Path, path)
			}
			base := filepath.Dir(c.Path)
			if rest, ok := strings.CutPrefix(path, "~/"); ok {
				home, err := os.UserHomeDir()
				if err != nil {
					return fmt.Errorf("%s: %s: %w", c.Path, path, err)
				}
				base, path = home, rest
			}
			if !filepath.IsAbs(path) {
				paths[i] = filepath.Join(base, path)
			}
		}
	}
	return nil
}
