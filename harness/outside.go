package harness

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/argv"
	"github.com/agenticgraph/agentic-graph/internal/fetch"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/tools"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const listTimeout = time.Minute

// An MCPServer offers tools. Package mcp connects to real ones. Its methods are
// called from many goroutines.
type MCPServer interface {
	Tools(ctx context.Context) ([]Tool, error)
	// Call returns an error for a tool that failed, too.
	Call(ctx context.Context, tool string, arguments json.RawMessage) (MCPResult, error)
}

// An MCPResult is what an MCP tool returned.
type MCPResult struct {
	// Text is all of its content, as a model is shown it.
	Text string
	// Structured is its structured content, if it has any.
	Structured map[string]any
	// Cut reports that Text is not whole.
	Cut bool
}

// An ExtraTool is a tool of the operator's own, which a node gets by listing its
// name. It has one of Command, Func and MCPServer.
type ExtraTool struct {
	Description string
	// Parameters is the JSON Schema of the arguments, which are checked against it.
	Parameters map[string]any
	ReadOnly   bool
	// Permission, as scope:action, is what a node must hold to call the tool. A
	// tool of an MCP server needs an mcp permission, unless this names another.
	Permission string

	// Command is a program and its arguments, with {name} where an argument's
	// value goes. No shell reads it, and it is confined like any command of the node.
	Command []string
	Func    func(ctx context.Context, arguments map[string]any) (string, error)
	// MCPServer and MCPTool name a tool, which brings its own parameters.
	MCPServer, MCPTool string
}

var (
	toolName       = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)
	unfitForName   = regexp.MustCompile(`[^A-Za-z0-9_-]`)
	permissionKind = regexp.MustCompile(`^([a-z]+:[a-z_]+)?$`)
)

func (h *Harness) checkExtraTool(name string, t ExtraTool) error {
	kinds := slices.DeleteFunc([]bool{len(t.Command) > 0, t.Func != nil, t.MCPServer != ""}, func(set bool) bool { return !set })
	switch {
	case !toolName.MatchString(name) || name == "submit_outputs":
		return errors.New("its name must be up to 64 letters, digits, dashes and underscores, and not submit_outputs")
	case tools.Builtin(name) || name == fetchTool:
		return errors.New("a built-in tool has that name")
	case len(kinds) != 1:
		return errors.New("it needs one of a command, a function and an MCP server")
	case !permissionKind.MatchString(t.Permission):
		return errors.New("its permission must be a scope and an action, such as net:fetch")
	case t.MCPServer != "":
		_, err := lookUp(h.options.MCPServers, "MCP server", t.MCPServer)
		return err
	}
	if _, err := value.Compile(t.schema()); err != nil {
		return fmt.Errorf("its parameters: %w", err)
	}
	properties, _ := t.schema()["properties"].(map[string]any)
	return argv.Check(t.Command, properties)
}

func (t ExtraTool) schema() map[string]any {
	if schema, _ := normalize(t.Parameters); len(schema) > 0 {
		return schema
	}
	return map[string]any{"type": "object", "properties": map[string]any{}, "additionalProperties": false}
}

func (h *Harness) hasExtraTool(name string) bool {
	t, found := h.options.Tools[name]
	if t.MCPServer == "" {
		return found
	}
	_, err := h.serverTool(t.MCPServer, cmp.Or(t.MCPTool, name))
	return err == nil
}

// serverTools lists a server's tools. Its error goes on from the server's name.
func (h *Harness) serverTools(name string) ([]Tool, error) {
	server := h.options.MCPServers[name]
	if server == nil {
		return nil, errors.New("is not set up")
	}
	return h.toolLists.get(name, func() ([]Tool, error) {
		ctx, cancel := context.WithTimeout(context.Background(), listTimeout)
		defer cancel()
		listed, err := server.Tools(ctx)
		if err != nil {
			return nil, fmt.Errorf("is not available: %w", err)
		}
		return listed, nil
	})
}

func (h *Harness) serverTool(server, name string) (Tool, error) {
	listed, err := h.serverTools(server)
	var names []string
	for _, tool := range listed {
		if names = append(names, tool.Name); tool.Name == name {
			return tool, nil
		}
	}
	if err == nil {
		err = fmt.Errorf("has no tool %q%s", name, text.Suggest(name, names))
	}
	return Tool{}, fmt.Errorf("the MCP server %s %w", server, err)
}

// permitsMCP reads mcp:call:SERVER/TOOL, where each name is a glob and may be
// left out. mcp:read covers read-only tools, and any other action names a server.
func permitsMCP(needs ags.Requirements, server string, tool Tool) bool {
	return slices.ContainsFunc(needs.Permissions, func(permission string) bool {
		rest, isMCP := strings.CutPrefix(permission, "mcp:")
		action, target, _ := strings.Cut(rest, ":")
		if !slices.Contains([]string{"call", "use", "invoke", "read"}, action) {
			target = action + "/" + target
		}
		serverGlob, toolGlob, _ := strings.Cut(strings.Replace(target, ":", "/", 1), "/")
		fits := func(glob, name string) bool { ok, _ := path.Match(glob, name); return ok || glob == "" || glob == "*" }
		return isMCP && fits(serverGlob, server) && fits(toolGlob, tool.Name) && (action != "read" || tool.ReadOnly)
	})
}

// holds reports whether a node has a permission of a kind, with any target.
func holds(needs ags.Requirements, kind string) bool {
	return slices.ContainsFunc(needs.Permissions, func(p string) bool { return p == kind || strings.HasPrefix(p, kind+":") }) &&
		(!strings.HasPrefix(kind, "net:") || fetch.Online(needs))
}
