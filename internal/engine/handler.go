package engine

import (
	"maps"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// HandlerKey is the extension by which a task names code that does its work.
const HandlerKey = "x-agsrun-handler"

// A Handler is a command that does a task's work in place of a model.
type Handler struct {
	Command string
	// Stdout names the output that takes the command's standard output. When it
	// is empty, the command prints a JSON object of outputs.
	Stdout string
}

// handler reads a node's handler. written is the node before defaults were merged.
func (c *compiler) handler(n *nodeSpec, written *ags.Node) {
	raw, ok := n.Extra[HandlerKey]
	if !ok {
		return
	}
	members, _ := raw.(map[string]any)
	known := []string{"command", "stdout"}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if !slices.Contains(known, key) {
			c.refuse(n, "%s takes command and stdout, not %q%s", HandlerKey, key, text.Suggest(key, known))
			return
		}
	}
	n.handler = &Handler{}
	n.handler.Command, _ = members["command"].(string)
	n.handler.Stdout, _ = members["stdout"].(string)
	own, outputs := orZero(written.Intelligence), fieldNames(n.outputs)
	_, namesStdout := members["stdout"]
	switch {
	case n.kind != "task":
		c.refuse(n, "only a task can have %s, and this is a %s", HandlerKey, n.kind)
	case strings.TrimSpace(n.handler.Command) == "":
		c.refuse(n, `%s needs a command, as in {command: "sh count.sh"}`, HandlerKey)
	case namesStdout && !slices.Contains(outputs, n.handler.Stdout):
		c.refuse(n, "the handler's stdout must name one of the node's outputs%s", text.Suggest(n.handler.Stdout, outputs))
	case tierRank(own.Tier) > 0 && own.Tier != "" && !n.intelligence.AllowDowngrade:
		c.refuse(n, "a handler cannot serve tier %s; remove the tier, lower it to minimal, or set allow_downgrade", own.Tier)
	}
}
