package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/pattern"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// HandlerKey is the extension by which a task names code that does its work.
const HandlerKey = "x-agsrun-handler"

const defaultScriptTimeout = 10 * time.Second

// handlerKeys gives, for each kind of handler, the other keys that it takes.
var handlerKeys = map[string][]string{
	"command": {"stdout"}, "function": nil, "http": {"method", "path", "result"}, "mcp": {"tool", "result"}, "javascript": {"result"},
}

// A Handler is code that does a task's work in place of a model.
type Handler struct {
	// Kind is the key that holds Text: a command, source code, or the name of a
	// function, a connection or an MCP server.
	Kind, Text string
	// Result names the output that takes all that the handler gives. When it is
	// empty, the handler gives a JSON object of outputs.
	Result       string
	Method, Path string
	Tool         string
}

// String says what the handler does, to a person who has to approve it.
func (h *Handler) String() string {
	switch h.Kind {
	case "command":
		return h.Text
	case "http":
		return fmt.Sprintf("%s %s on the connection %s", h.Method, h.Path, h.Text)
	case "mcp":
		return fmt.Sprintf("the tool %s of the MCP server %s", h.Tool, h.Text)
	case "function":
		return "the function " + h.Text
	}
	return "JavaScript"
}

func (h *Handler) defaultTimeout() time.Duration {
	if h.Kind == "javascript" {
		return defaultScriptTimeout
	}
	return defaultCommandTimeout
}

// HandlerOf reads a node's handler. It returns nil for a node that has none.
func HandlerOf(n *ags.Node) (*Handler, error) {
	raw, ok := n.Extra[HandlerKey]
	if !ok {
		return nil, nil
	}
	members, _ := raw.(map[string]any)
	keys, kinds := slices.Sorted(maps.Keys(members)), slices.Sorted(maps.Keys(handlerKeys))
	i := slices.IndexFunc(kinds, func(kind string) bool { return slices.Contains(keys, kind) })
	if i < 0 {
		hint := ""
		for _, key := range keys {
			hint = cmp.Or(hint, text.Suggest(key, kinds))
		}
		return nil, fmt.Errorf(`%s needs a command, as in {command: "sh count.sh"}, or else %s%s`, HandlerKey, text.List(kinds[1:], "or"), hint)
	}
	known, given := append([]string{kinds[i]}, handlerKeys[kinds[i]]...), map[string]string{}
	for _, key := range keys {
		if !slices.Contains(known, key) {
			return nil, fmt.Errorf("%s takes %s, not %q%s", HandlerKey, text.List(known, "and"), key, text.Suggest(key, known))
		}
		if given[key], _ = members[key].(string); strings.TrimSpace(given[key]) == "" {
			return nil, fmt.Errorf("%s needs a %s that is text, and not empty", HandlerKey, key)
		}
	}
	h := &Handler{
		Kind: known[0], Text: given[known[0]], Result: given["stdout"] + given["result"],
		Method: strings.ToUpper(cmp.Or(given["method"], "GET")), Path: given["path"], Tool: given["tool"],
	}
	switch methods := []string{"GET", "POST", "PUT", "PATCH", "DELETE"}; {
	case h.Kind == "mcp" && h.Tool == "":
		return nil, fmt.Errorf("%s needs the tool to call on the MCP server", HandlerKey)
	case !slices.Contains(methods, h.Method):
		return nil, fmt.Errorf("the handler's method must be %s", text.List(methods, "or"))
	}
	return h, nil
}

// handler compiles a node's handler. written is the node before defaults were merged.
func (c *compiler) handler(n *nodeSpec, written *ags.Node) {
	var err error
	n.handler, err = HandlerOf(n.Node)
	own, outputs := orZero(written.Intelligence), fieldNames(n.outputs)
	switch h := n.handler; {
	case err != nil:
		c.refuse(n, "%w", err)
	case h == nil:
	case n.kind != "task":
		c.refuse(n, "only a task can have %s, and this is a %s", HandlerKey, n.kind)
	case h.Result != "" && !slices.Contains(outputs, h.Result):
		keys := handlerKeys[h.Kind]
		c.refuse(n, "the handler's %s must name one of the node's outputs%s", keys[len(keys)-1], text.Suggest(h.Result, outputs))
	case tierRank(own.Tier) > 0 && own.Tier != "" && !n.intelligence.AllowDowngrade:
		c.refuse(n, "a handler cannot serve tier %s; remove the tier, lower it to minimal, or set allow_downgrade", own.Tier)
	default:
		inputs := fieldNames(n.inputFields())
		for _, hole := range pattern.Hole.FindAllStringSubmatch(h.Path, -1) {
			if name := hole[1]; !slices.Contains(inputs, name) && !n.collectedAt(beforeStart)(name) {
				c.refuse(n, "the handler's path has {%s}, which is no input of the node%s", name, text.Suggest(name, inputs))
			}
		}
	}
}
