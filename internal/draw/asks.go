package draw

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
)

// A Want is one thing that a node asks to write, run, fetch or otherwise use.
type Want struct {
	Kind string `json:"kind"`
	What string `json:"what"`
	// How is the permission's scope and action, or else what does the asking.
	How string `json:"how"`
}

// An Ask is a want, with the paths of the nodes that have it.
type Ask struct {
	Want
	Nodes []string `json:"nodes"`
}

const (
	write = "write"
	run   = "run"
	fetch = "fetch"
	use   = "use"

	savedOutput = "saved output"
)

var (
	askKinds    = []string{write, run, fetch, use}
	askVerbs    = map[string]string{write: "writes", run: "runs", fetch: "fetches", use: "uses"}
	openNetwork = Want{fetch, "*", "a command with the network"}
)

func (r *Review) ask(path string, wants []Want) {
	for _, want := range wants {
		if r.asks[want] == nil {
			r.asks[want] = &Ask{Want: want}
			r.Asks = append(r.Asks, r.asks[want])
			if want.How == savedOutput {
				r.Saves = append(r.Saves, want.What)
			}
		}
		r.asks[want].Nodes = append(r.asks[want].Nodes, path)
	}
}

func nodeWants(step *ags.Step) (wants []Want) {
	n, needs := step.Node, orZero(step.Node.Requirements)
	for _, permission := range needs.Permissions {
		if want, ok := permissionWant(permission); ok {
			wants = append(wants, want)
		}
	}
	for _, out := range n.Outputs {
		if path := engine.SavesTo(out); path != "" {
			wants = append(wants, Want{write, path, savedOutput})
		}
	}
	if handler, _ := engine.HandlerOf(n); handler != nil {
		want := Want{run, handler.String(), "handler"}
		if handler.Kind == "http" {
			want.Kind = fetch
		}
		wants = append(wants, want)
	}
	wants = append(wants, criteriaWants(n)...)
	if ref := orZero(n.Subgraph).Ref; ref != nil && strings.Contains(ref.URI, "://") {
		wants = append(wants, Want{fetch, ref.URI, "subgraph"})
	}
	if cmp.Or(needs.Network, "none") != "none" && len(engine.Commands(n, step.Tier != "")) > 0 {
		wants = append(wants, openNetwork)
	} else if needs.Network == "full" {
		wants = append(wants, Want{fetch, "*", "network: full"})
	}
	for _, list := range []struct {
		how   string
		names []string
	}{{"secret", needs.Secrets}, {"environment variable", needs.Environment}, {"MCP server", needs.MCPServers}} {
		for _, name := range list.names {
			wants = append(wants, Want{use, name, list.how})
		}
	}
	return distinct(wants)
}

// permissionWant leaves out reading the workspace, and nothing else.
func permissionWant(permission string) (Want, bool) {
	scope, rest, _ := strings.Cut(permission, ":")
	action, target, _ := strings.Cut(rest, ":")
	how := scope + ":" + action
	switch {
	case action == "read" && (scope == "fs" || scope == "git"):
		return Want{}, false
	case scope == "fs":
		return Want{write, cmp.Or(target, "**"), how}, true
	case scope == "git":
		return Want{write, permission, "permission"}, true
	case scope == "shell" || scope == "process":
		return Want{run, cmp.Or(target, "*"), how}, true
	case scope == "mcp":
		return Want{run, permission, "permission"}, true
	case scope == "net":
		return Want{fetch, cmp.Or(target, "*"), how}, true
	}
	return Want{use, permission, "permission"}, true
}

func criteriaWants(owner *ags.Node) (wants []Want) {
	for _, c := range orZero(owner.Success).Criteria {
		switch {
		case c.Kind == "command":
			wants = append(wants, Want{run, c.Run, "criterion"})
		case c.Kind == "external":
			wants = append(wants, Want{run, c.Check, "external check"})
		case strings.Contains(c.SchemaRef, "://"):
			wants = append(wants, Want{fetch, c.SchemaRef, "schema"})
		}
	}
	return wants
}

// scopeWants are those of a scope's own criteria, whose commands keep the network.
func scopeWants(whole *ags.Node) []Want {
	wants := criteriaWants(whole)
	if len(engine.Commands(whole, false)) > 0 {
		wants = append(wants, openNetwork)
	}
	return distinct(wants)
}

func attachmentWants(graph *ags.Graph) (wants []Want) {
	for _, attachment := range graph.Attachments {
		if attachment.URI != "" {
			wants = append(wants, Want{fetch, attachment.URI, "attachment"})
		}
	}
	return distinct(wants)
}

func distinct[T comparable](items []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(items, func(item T) bool {
		repeats := seen[item]
		seen[item] = true
		return repeats
	})
}

// An askGroup is a heading of every form's list of asks.
type askGroup struct {
	Kind, Title string
	Asks        []*Ask
}

// askGroups has writing, running and fetching even when empty: "nothing" is worth saying.
func (r *Review) askGroups() (groups []askGroup) {
	for _, kind := range askKinds {
		asks := slices.DeleteFunc(slices.Clone(r.Asks), func(a *Ask) bool { return a.Kind != kind })
		slices.SortStableFunc(asks, func(a, b *Ask) int { return strings.Compare(a.What, b.What) })
		if kind != use || len(asks) > 0 {
			groups = append(groups, askGroup{kind, "Asks to " + kind, asks})
		}
	}
	return groups
}
