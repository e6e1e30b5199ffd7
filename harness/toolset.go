package harness

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/argv"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/fetch"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/tools"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const (
	fetchTool = "http_fetch"
	// maxToolResult is about how many bytes of one result a model is shown.
	maxToolResult = 48 << 10
	toolTimeout   = 10 * time.Minute
)

// An action is a permitted use of a tool that has not run yet.
type action struct {
	summary  string
	mutating bool
	writes   string
	run      func(context.Context) (string, error)
}

// A toolset is the tools of one attempt, from every source.
type toolset struct {
	*job
	box     *tools.Box
	offered []Tool
	prepare map[string]func(arguments json.RawMessage) (action, error)
	// withheld gives, for each tool that the node asks for and may not use, the permission that it lacks.
	withheld map[string]string
}

func (j *job) toolset() *toolset {
	s := &toolset{job: j, box: j.workspace.Box(j.Tools, j.needs(), j.childEnv()), prepare: map[string]func(json.RawMessage) (action, error){}}
	s.withheld = map[string]string{}
	for _, spec := range s.box.Specs() {
		s.add(Tool(spec), func(arguments json.RawMessage) (action, error) {
			call, err := s.box.Prepare(spec.Name, arguments)
			if err != nil {
				return action{}, err
			}
			return action{call.Summary, call.Mutating, call.Writes, call.Run}, nil
		})
	}
	for _, name := range j.Tools {
		if extra, ok := j.options.Tools[name]; ok {
			s.addExtra(name, extra)
		} else if name == fetchTool {
			s.addFetch()
		}
	}
	for _, server := range j.needs().MCPServers {
		if j.Kind != engine.AgentWork {
			break
		}
		listed, _ := j.serverTools(server) // it was there when the node started
		for _, tool := range listed {
			name := unfitForName.ReplaceAllString(server+"__"+tool.Name, "_")
			s.addMCP(name[max(len(name)-64, 0):], server, tool, "")
		}
	}
	return s
}

func (s *toolset) add(tool Tool, prepare func(json.RawMessage) (action, error)) {
	if s.prepare[tool.Name] == nil {
		s.offered, s.prepare[tool.Name] = append(s.offered, tool), prepare
	}
}

func (s *toolset) prepareCall(name string, arguments json.RawMessage) (action, error) {
	if prepare := s.prepare[name]; prepare != nil {
		return prepare(arguments)
	}
	if permission := s.withheld[name]; permission != "" {
		return action{}, &tools.Denied{Reason: fmt.Sprintf("%s needs the permission %s", name, permission)}
	}
	var names []string
	for _, tool := range s.offered {
		names = append(names, tool.Name)
	}
	return action{}, &tools.Denied{Reason: then(fmt.Sprintf("this node has no tool %q", name), "; it has ", text.List(names, "and"))}
}

// addTyped adds a tool whose arguments are checked against its parameters.
func (s *toolset) addTyped(tool Tool, prepare func(values map[string]any) (action, error)) {
	s.add(tool, func(arguments json.RawMessage) (action, error) {
		values, err := argumentsOf(arguments)
		if schema, invalid := value.Compile(tool.Parameters); err == nil && invalid == nil {
			err = schema.Check(values)
		}
		if err != nil {
			return action{}, fmt.Errorf("the arguments of %s: %w", tool.Name, err)
		}
		return prepare(values)
	})
}

func argumentsOf(arguments json.RawMessage) (values map[string]any, err error) {
	if len(arguments) > 0 && json.Unmarshal(arguments, &values) != nil {
		return nil, errors.New("they must be a JSON object")
	}
	return normalize(values)
}

func (j *job) fetcher() fetch.Fetcher {
	f := fetch.Fetcher{Policy: j.options.Policy.forFetch(), Needs: j.needs()}
	if transport, ok := j.httpClient().Transport.(*http.Transport); ok {
		f.TLS = transport.TLSClientConfig
	}
	return f
}

func (s *toolset) addFetch() {
	fetcher := s.fetcher()
	s.addTyped(Tool{
		Name: fetchTool, Description: "Get a URL, and return its status and its text. A long text comes in parts. " + fetcher.Allowance(), ReadOnly: true,
		Parameters: map[string]any{"type": "object", "required": []any{"url"}, "additionalProperties": false, "properties": map[string]any{
			"url":    map[string]any{"type": "string", "description": "An http or https URL."},
			"offset": map[string]any{"type": "integer", "minimum": 0.0, "maximum": 1e9, "description": "How many bytes to skip."},
		}},
	}, func(values map[string]any) (action, error) {
		address, _ := values["url"].(string)
		offset, _ := values["offset"].(float64)
		u, err := fetcher.Check(address)
		return action{summary: fetchTool + " " + address, run: func(ctx context.Context) (string, error) {
			page, err := fetcher.Get(ctx, u)
			page = s.secrets.Text(page) // before a cut could split one
			from := min(int(offset), len(page))
			if to := from + maxToolResult; to < len(page) {
				return page[from:to] + fmt.Sprintf("\n[cut: for more, give offset %d]", to), err
			}
			return page[from:], err
		}}, err
	})
}

// bounded makes an action of work whose time and result have no limits yet.
func (s *toolset) bounded(tool Tool, subject string, work func(context.Context) (string, error)) action {
	return action{summary: tool.Name + " " + subject, mutating: !tool.ReadOnly, run: func(ctx context.Context) (string, error) {
		ctx, cancel := context.WithTimeout(ctx, toolTimeout)
		defer cancel()
		result, err := work(ctx)
		return engine.HeadAndTail(s.secrets.Text(result), maxToolResult), err
	}}
}

func (s *toolset) addMCP(name, server string, tool Tool, permission string) {
	if permission == "" && !permitsMCP(s.needs(), server, tool) {
		s.withheld[name] = "mcp:call:" + server + "/" + tool.Name
		return
	}
	offered := tool
	offered.Name = name
	s.add(offered, func(arguments json.RawMessage) (action, error) {
		values, err := argumentsOf(arguments)
		if err != nil {
			return action{}, fmt.Errorf("the arguments of %s: %w", name, err)
		}
		shown := value.JSON(values)
		return s.bounded(offered, shown, func(ctx context.Context) (string, error) {
			result, err := s.options.MCPServers[server].Call(ctx, tool.Name, json.RawMessage(shown))
			return result.Text, err
		}), nil
	})
}

func (s *toolset) addExtra(name string, t ExtraTool) {
	if t.Permission != "" && !holds(s.needs(), t.Permission) {
		s.withheld[name] = t.Permission
		return
	}
	if t.MCPServer != "" {
		if tool, err := s.serverTool(t.MCPServer, cmp.Or(t.MCPTool, name)); err == nil {
			tool.Description, tool.ReadOnly = cmp.Or(t.Description, tool.Description), t.ReadOnly || tool.ReadOnly
			s.addMCP(name, t.MCPServer, tool, t.Permission)
		}
		return
	}
	tool := Tool{Name: name, Description: t.Description, Parameters: t.schema(), ReadOnly: t.ReadOnly}
	s.addTyped(tool, func(values map[string]any) (action, error) {
		if t.Func != nil {
			return s.bounded(tool, value.JSON(values), func(ctx context.Context) (string, error) { return t.Func(ctx, values) }), nil
		}
		args, err := argv.Fill(t.Command, values)
		return s.bounded(tool, value.JSON(values), func(ctx context.Context) (string, error) {
			result, err := s.runCommand(ctx, proc.Command{Args: args, Env: s.childEnv()})
			return strings.TrimSpace(fmt.Sprintf("exit code %d\n%s\n%s", result.ExitCode, result.Stdout, result.Stderr)), err
		}), err
	})
}

// actsUnseen reports whether a tool can change files without saying which.
func (s *toolset) actsUnseen() bool {
	return slices.ContainsFunc(s.offered, func(t Tool) bool { return t.Name == "shell_exec" || !t.ReadOnly && !tools.Builtin(t.Name) })
}
