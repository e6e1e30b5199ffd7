package tools

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// maxResult is about how many bytes of one result a model is shown.
const maxResult = 48 << 10

type tool struct {
	description string
	grant       func(*Box) grant
	params      []param
	prepare     func(*Box, arguments) (*Call, error)
}

type param struct {
	name, kind, description string
	required                bool
}

const pathDescription = "The file's path from the top of the workspace."

var builtins = map[string]tool{
	"file_read": {
		"Read a text file. A long file comes in parts.",
		func(b *Box) grant { return b.read },
		[]param{
			{"path", "string", pathDescription, true},
			{"start_line", "integer", "The line to start at, counted from 1.", false},
		},
		(*Box).prepareRead,
	},
	"file_search": {
		"Find the lines that match a pattern or, with no pattern, list files.",
		func(b *Box) grant { return b.read },
		[]param{
			{"pattern", "string", "A regular expression (RE2); start it with (?i) to ignore case.", false},
			{"glob", "string", "Where to look, such as src/**/*.go, a folder or a file. The default is everywhere.", false},
		},
		(*Box).prepareSearch,
	},
	"file_write": {
		"Create or replace a file, and make any missing folders.",
		func(b *Box) grant { return b.write },
		[]param{
			{"path", "string", pathDescription, true},
			{"content", "string", "The whole new text of the file.", true},
		},
		(*Box).prepareWrite,
	},
	"shell_exec": {
		"Run a POSIX sh command line at the top of the workspace, with no input, and get its exit code and output. " +
			"Every command in the line must be permitted, and so must any file that it redirects to or from.",
		func(b *Box) grant { return b.shell },
		[]param{{"command", "string", "The command line.", true}},
		(*Box).prepareShell,
	},
}

// Builtin reports whether name is a built-in tool.
func Builtin(name string) bool {
	_, ok := builtins[name]
	return ok
}

// A Box holds the tools of one node.
type Box struct {
	workspace          *Workspace
	names              []string
	read, write, shell grant
	env                []string
	timeout            time.Duration
}

// Box returns those of the named tools that are built in, held to a node's
// requirements. Commands get env as their whole environment.
func (w *Workspace) Box(names []string, req ags.Requirements, env []string) *Box {
	b := &Box{
		workspace: w, env: env, timeout: commandTimeout,
		read:  newGrant(req, "fs:read", "read"),
		write: newGrant(req, "fs:write", "write"),
		shell: newGrant(req, "shell:exec", "run"),
	}
	for _, name := range names {
		if Builtin(name) && !slices.Contains(b.names, name) {
			b.names = append(b.names, name)
		}
	}
	return b
}

// A Spec describes a tool to a model.
type Spec struct {
	Name, Description string
	Parameters        map[string]any // a JSON Schema
}

// Specs describes the tools, with what each is permitted.
func (b *Box) Specs() []Spec {
	var specs []Spec
	for _, name := range b.names {
		t := builtins[name]
		properties, required := map[string]any{}, []any{}
		for _, p := range t.params {
			properties[p.name] = map[string]any{"type": p.kind, "description": p.description}
			if p.required {
				required = append(required, p.name)
			}
		}
		specs = append(specs, Spec{name, t.description + " " + t.grant(b).String(), map[string]any{
			"type": "object", "properties": properties, "required": required, "additionalProperties": false,
		}})
	}
	return specs
}

// A Call is a permitted use of a tool that has not run yet.
type Call struct {
	// Summary is the tool and its subject in full. It is a model's text.
	Summary  string
	Mutating bool
	// Writes is the file that file_write writes.
	Writes string

	run func(context.Context) (string, error)
}

// Run makes the call. Its error is [*Denied] for a refusal that only the
// moment of running shows, and that of ctx when ctx ends.
func (c *Call) Run(ctx context.Context) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return c.run(ctx)
}

// Prepare checks a call's arguments and permissions, and does nothing else.
func (b *Box) Prepare(name string, args json.RawMessage) (*Call, error) {
	if !slices.Contains(b.names, name) {
		if len(b.names) == 0 {
			return nil, deny("this node has no tool %q", name)
		}
		return nil, deny("this node has no tool %q; it has %s", name, text.List(b.names, "and"))
	}
	t := builtins[name]
	parsed, err := parseArguments(t.params, args)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return t.prepare(b, parsed)
}

type arguments map[string]any

func (a arguments) text(name string) string {
	s, _ := a[name].(string)
	return s
}

func (a arguments) number(name string) int {
	n, _ := a[name].(float64)
	return int(min(max(n, 0), math.MaxInt32))
}

func parseArguments(params []param, raw json.RawMessage) (arguments, error) {
	var names []string
	for _, p := range params {
		names = append(names, p.name)
	}
	var args arguments
	if len(raw) > 0 && json.Unmarshal(raw, &args) != nil {
		return nil, fmt.Errorf("the arguments must be a JSON object with %s", text.List(names, "and"))
	}
	for _, name := range slices.Sorted(maps.Keys(args)) {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("there is no argument %q; it takes %s", name, text.List(names, "and"))
		}
	}
	for _, p := range params {
		value := args[p.name]
		_, isText := value.(string)
		n, isNumber := value.(float64)
		switch {
		case value == nil && p.required:
			return nil, fmt.Errorf("the argument %s is missing", p.name)
		case value == nil:
		case p.kind == "string" && !isText, p.kind == "integer" && (!isNumber || n != math.Trunc(n)):
			return nil, fmt.Errorf("the argument %s must be of type %s", p.name, p.kind)
		}
	}
	return args, nil
}
