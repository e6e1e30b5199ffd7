package tools

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// maxResult is about how many bytes of one result a model is shown.
const maxResult = 48 << 10

// Builtin reports whether name is a built-in tool.
func Builtin(name string) bool {
	_, ok := builtins[name]
	return ok
}

// A Box holds the tools of one node.
type Box struct {
	workspace          *Workspace
	names              []string
	requirements       ags.Requirements
	read, write, shell grant
	history, commit    grant
	env                []string
	timeout            time.Duration
}

// Box returns those of the named tools that are built in, held to a node's
// requirements. Commands get env as their whole environment.
func (w *Workspace) Box(names []string, req ags.Requirements, env []string) *Box {
	b := &Box{
		workspace: w, requirements: req, env: env, timeout: commandTimeout,
		read:    w.policy.grant(req, "read", "fs:read"),
		write:   w.policy.grant(req, "write", "fs:write"),
		shell:   w.policy.grant(req, "run", "shell:exec"),
		history: w.policy.grant(req, "see in git", "git:read"),
		commit:  w.policy.grant(req, "commit", "git:commit", "git:write"),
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
	// ReadOnly tools change nothing, so calls of them may run side by side.
	ReadOnly bool
}

// Specs describes the tools, with what each is permitted.
func (b *Box) Specs() []Spec {
	var specs []Spec
	for _, name := range b.names {
		t := builtins[name]
		properties, required := map[string]any{}, []any{}
		for _, p := range t.params {
			property := map[string]any{"type": p.kind, "description": p.description}
			if p.kind == "array" {
				property["items"] = map[string]any{"type": "string"}
			}
			properties[p.name] = property
			if p.required {
				required = append(required, p.name)
			}
		}
		specs = append(specs, Spec{name, t.description + " " + t.grant(b).String(), map[string]any{
			"type": "object", "properties": properties, "required": required, "additionalProperties": false,
		}, t.readOnly})
	}
	return specs
}

// A Call is a permitted use of a tool that has not run yet.
type Call struct {
	// Summary is the tool and its subject in full. It is a model's text.
	Summary  string
	Mutating bool
	// Writes is the file that file_write or file_edit writes.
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
			return nil, Deny("this node has no tool %q", name)
		}
		return nil, Deny("this node has no tool %q; it has %s", name, text.List(b.names, "and"))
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

func (a arguments) flag(name string) bool {
	on, _ := a[name].(bool)
	return on
}

func (a arguments) texts(name string) (texts []string) {
	items, _ := a[name].([]any)
	for _, item := range items {
		if s, ok := item.(string); ok {
			texts = append(texts, s)
		}
	}
	return texts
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
		switch {
		case value == nil && p.required:
			return nil, fmt.Errorf("the argument %s is missing", p.name)
		case value == nil:
		case args.kind(p.name) != p.kind:
			return nil, fmt.Errorf("the argument %s must be of type %s", p.name, strings.Replace(p.kind, "array", "array of strings", 1))
		}
	}
	return args, nil
}

// kind is the JSON Schema type of an argument, or "" for one that no tool takes.
func (a arguments) kind(name string) string {
	switch v := a[name].(type) {
	case string:
		return "string"
	case bool:
		return "boolean"
	case float64:
		if v == math.Trunc(v) {
			return "integer"
		}
	case []any:
		if len(a.texts(name)) == len(v) {
			return "array"
		}
	}
	return ""
}
