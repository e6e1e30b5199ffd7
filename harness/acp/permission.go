package acp

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"github.com/agenticgraph/agentic-graph/internal/ceiling"
	"github.com/agenticgraph/agentic-graph/internal/program"
)

// requestPermission answers for this one call. An answer for good would keep the
// agent from asking again, and might be saved in the user's settings.
func (s *session) requestPermission(ctx context.Context, r sdk.RequestPermissionRequest) (sdk.RequestPermissionResponse, error) {
	var call toolCall
	s.locked(func() { call, s.message = s.track(r.ToolCall), nil })
	option := func(kind sdk.PermissionOptionKind) int {
		return slices.IndexFunc(r.Options, func(o sdk.PermissionOption) bool { return o.Kind == kind })
	}
	actions, doubt := call.actions(s.limits.Dir())
	chosen := option(sdk.PermissionOptionKindAllowOnce)
	if chosen < 0 {
		doubt = "cannot be allowed just once"
	}
	if doubt != "" {
		actions = []ceiling.Action{{Kind: ceiling.Other, Target: fmt.Sprintf("the tool call %q, which %s", s.excerpt(call.title), doubt)}}
	}
	var words []string
	for _, a := range actions {
		words = append(words, strings.TrimPrefix(a.Kind+" "+a.Target, ceiling.Other+" "))
	}
	err := s.within(ctx, "asked for: "+strings.Join(words, ", "), func(ctx context.Context) error { return s.limits.Permit(ctx, actions...) })
	if err != nil || doubt != "" {
		chosen = option(sdk.PermissionOptionKindRejectOnce)
		s.locked(func() { s.refusals = append(s.refusals, s.excerpt(fmt.Sprintf("%s: %v", call.title, err))) })
	}
	if chosen < 0 || s.ctx.Err() != nil {
		return sdk.RequestPermissionResponse{Outcome: sdk.NewRequestPermissionOutcomeCancelled()}, nil
	}
	return sdk.RequestPermissionResponse{Outcome: sdk.NewRequestPermissionOutcomeSelected(r.Options[chosen].OptionId)}, nil
}

// The protocol leaves raw input to each agent. These are the names in use, in
// lower case and without underscores.
var (
	pathKey    = regexp.MustCompile(`paths?$|^(target)?(file|filename)s?$|^(source|src|destination|dest|from|to)$`)
	folderKey  = regexp.MustCompile(`^(cwd|dir|dirpath|directory|workdir|workingdir|workingdirectory)$`)
	commandKey = regexp.MustCompile(`^(command|cmd)$`)
	urlKey     = regexp.MustCompile(`^ur[li]s?$`)
)

// targets are all that a tool call names.
type targets struct{ paths, changed, folders, lines, urls []string }

func (c toolCall) targets() (t targets, doubt string) {
	for _, l := range c.locations {
		t.paths = append(t.paths, l.Path)
	}
	for _, item := range c.content {
		if item.Diff != nil {
			t.changed = append(t.changed, item.Diff.Path)
		}
	}
	var input map[string]any
	_ = json.Unmarshal(c.input, &input) // input of another shape names nothing
	for _, name := range slices.Sorted(maps.Keys(input)) {
		values, isText := texts(input[name])
		_, isList := input[name].([]any)
		switch key := strings.ToLower(strings.ReplaceAll(name, "_", "")); {
		case isText && len(values) == 0:
			continue
		case key == "env" || key == "environment":
			return t, "sets variables of its own"
		case commandKey.MatchString(key) && isList:
			t.lines = append(t.lines, commandLine(values))
		case commandKey.MatchString(key):
			args, argsAreText := texts(input["args"])
			t.lines, isText = append(t.lines, commandLine(append(values, args...))), isText && argsAreText
		case folderKey.MatchString(key):
			t.folders = append(t.folders, values...)
		case pathKey.MatchString(key):
			t.paths = append(t.paths, values...)
		case urlKey.MatchString(key):
			t.urls = append(t.urls, values...)
		default:
			continue
		}
		if !isText {
			return t, fmt.Sprintf("gives its %s in a form that cannot be read", name)
		}
	}
	return t, ""
}

// texts reads a string or a list of them. Null and empty values hold none.
func texts(v any) (all []string, ok bool) {
	switch v := v.(type) {
	case nil:
		return nil, true
	case string:
		if v != "" {
			all = []string{v}
		}
		return all, true
	case map[string]any:
		return nil, len(v) == 0
	case []any:
		for _, item := range v {
			word, isText := item.(string)
			if !isText {
				return nil, false
			}
			all = append(all, word)
		}
		return all, true
	}
	return nil, false
}

// actions says what a tool call would do, or why that cannot be told. Whatever
// it names is checked, whatever its kind.
func (c toolCall) actions(dir string) (actions []ceiling.Action, doubt string) {
	t, doubt := c.targets()
	if doubt != "" {
		return nil, doubt
	}
	add := func(kind string, targets []string) {
		for _, target := range targets {
			if a := (ceiling.Action{Kind: kind, Target: target}); !slices.Contains(actions, a) {
				actions = append(actions, a)
			}
		}
	}
	elsewhere := slices.DeleteFunc(slices.Clone(t.folders), func(folder string) bool { return isHere(folder, dir) })
	for _, paths := range [][]string{t.paths, t.changed, t.folders} {
		for i, path := range paths {
			switch {
			case path == "" || path[0] == '~' || strings.Contains(path, "://"):
				return nil, "names a path that is not a plain one"
			case filepath.IsAbs(path):
			case len(elsewhere) > 1, len(elsewhere) == 1 && path != elsewhere[0]:
				return nil, "names a path within a folder of its own"
			default:
				paths[i] = dir + string(filepath.Separator) + path // not cleaned, as ".." may follow a link
			}
		}
	}
	known := false
	switch files := slices.Concat(t.paths, t.changed); c.kind {
	case sdk.ToolKindRead, sdk.ToolKindSearch:
		known = len(t.paths)+len(t.folders)+len(t.lines) > 0
		add(ceiling.Read, slices.Concat(t.paths, t.folders))
	case sdk.ToolKindMove:
		add(ceiling.Read, files) // or a file could be moved to where it may be read
		known = len(actions) > 1
		add(ceiling.Write, files)
	case sdk.ToolKindEdit, sdk.ToolKindDelete:
		known = len(files) > 0
		add(ceiling.Write, files)
	case sdk.ToolKindExecute:
		known = len(t.lines) > 0
		add(ceiling.Read, t.paths)
	case sdk.ToolKindFetch:
		known = len(t.urls) > 0
		add(ceiling.Write, t.paths)
	default:
		return nil, fmt.Sprintf("is of the kind %q", cmp.Or(c.kind, sdk.ToolKindOther))
	}
	if !known || len(elsewhere) > 1 && len(t.lines) > 0 {
		return nil, "does not say plainly what it acts on"
	}
	for _, line := range t.lines {
		add(ceiling.Run, []string{inFolder(cmp.Or(elsewhere...), dir, line)})
	}
	add(ceiling.Write, t.changed)
	add(ceiling.Fetch, t.urls)
	return actions, ""
}

var (
	shell     = regexp.MustCompile(`^(/usr)?(/bin/)?(ba|z)?sh$`)
	shellFlag = regexp.MustCompile(`^-l?c$`)
)

// commandLine is the line to check for a command. One word alone is a line
// already, and so is the script of a shell that is given nothing else.
func commandLine(args []string) string {
	switch {
	case len(args) == 1:
		return args[0]
	case len(args) == 3 && shell.MatchString(args[0]) && shellFlag.MatchString(args[1]):
		return args[2]
	}
	return program.Line(args...)
}

func isHere(folder, dir string) bool {
	folder = strings.TrimSuffix(folder, string(filepath.Separator))
	return folder == dir || folder == "."
}

func inFolder(folder, dir, line string) string {
	if folder == "" || isHere(folder, dir) {
		return line
	}
	return fmt.Sprintf("%s && {\n%s\n}", program.Line("cd", folder), line)
}
