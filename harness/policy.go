package harness

import (
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/fetch"
	"github.com/agenticgraph/agentic-graph/internal/sandbox"
	"github.com/agenticgraph/agentic-graph/internal/tools"
	"github.com/agenticgraph/agentic-graph/internal/worktree"
)

// A Policy is the operator's limit on every node: a node gets what it asks for,
// cut down to this. In the lists that narrow, nil is no limit and an empty list
// allows nothing. The zero Policy allows the workspace, less files that hold
// credentials, and public origins. See docs/security.md.
type Policy struct {
	// Read and Write narrow fs permissions, by globs from the top of the workspace.
	Read  []string `json:"read"`
	Write []string `json:"write"`
	// Commands narrows shell:exec permissions, by patterns of the same form.
	Commands []string `json:"commands"`
	// Origins narrows net permissions, as in https://*.example.com.
	Origins []string `json:"origins"`
	// Environment narrows the variables that a node may declare, by globs.
	Environment []string `json:"environment"`

	// PrivateOrigins may be fetched from although their addresses are not public.
	PrivateOrigins []string `json:"private_origins"`
	// Unreadable and Readable are globs that add to the files that hold
	// credentials, and make exceptions from them.
	Unreadable []string `json:"unreadable"`
	Readable   []string `json:"readable"`
	// Caches are absolute folders that confined commands may write.
	Caches []string `json:"caches"`
	// Sandbox is "off", or else commands are confined where the system can.
	Sandbox string `json:"sandbox"`
}

func (p Policy) forTools() tools.Policy {
	return tools.Policy{
		Read: p.Read, Write: p.Write, Commands: p.Commands, Unreadable: p.Unreadable, Readable: p.Readable, Caches: p.Caches, Sandbox: p.Sandbox,
	}
}

func (p Policy) forFetch() fetch.Policy {
	return fetch.Policy{Origins: p.Origins, PrivateOrigins: p.PrivateOrigins}
}

func (p Policy) check() error {
	for _, origin := range slices.Concat(p.Origins, p.PrivateOrigins) {
		if !fetch.Valid(origin) {
			return fmt.Errorf("%q is not an origin, such as https://example.com", origin)
		}
	}
	for _, glob := range p.Environment {
		if _, err := path.Match(glob, ""); err != nil {
			return fmt.Errorf("%q is not a glob", glob)
		}
	}
	return p.forTools().Check()
}

func (h *Harness) grants(permission string) bool {
	if targets := fetch.Targets([]string{permission}); len(targets) > 0 {
		_, isConnection := h.options.Connections[targets[0]]
		return isConnection || h.options.Policy.forFetch().Grants(targets[0])
	}
	return h.options.Policy.forTools().Grants(permission)
}

// unconfined says why commands are not confined, or returns nil.
func (p Policy) unconfined() error {
	if p.Sandbox == "off" {
		return errors.New("the operator's policy turns the sandbox off")
	}
	if name, why := sandbox.Mechanism(); name == "" {
		return errors.New(why)
	}
	return nil
}

// isolation says why a mode of isolation cannot be had, or returns nil.
func (h *Harness) isolation(mode, workspace string) error {
	switch mode {
	case "sandbox":
		return h.options.Policy.unconfined()
	case "worktree":
		_, err := h.repositories.get(workspace, func() (*worktree.Tree, error) { return worktree.Of(workspace, nil, nil) })
		return err
	}
	return errors.New("this harness starts no containers")
}

func (h *Harness) secret(name string) string {
	if v := h.options.Secrets[name]; v != "" {
		return v
	}
	return os.Getenv("AGS_SECRET_" + strings.ToUpper(name))
}

var providerKeys = []string{
	"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY", "MISTRAL_API_KEY",
	"OTEL_EXPORTER_OTLP_HEADERS", "OTEL_EXPORTER_OTLP_TRACES_HEADERS", "OTEL_EXPORTER_OTLP_METRICS_HEADERS", "OTEL_EXPORTER_OTLP_LOGS_HEADERS",
}

// env reads a variable for a graph.
func (h *Harness) env(name string) (string, bool) {
	same := func(hidden string) bool { return strings.EqualFold(hidden, name) } // as on Windows
	fits := func(glob string) bool { ok, _ := path.Match(glob, name); return ok }
	allowed := h.options.Policy.Environment
	if strings.HasPrefix(strings.ToUpper(name), "AGS_SECRET_") || slices.ContainsFunc(slices.Concat(providerKeys, h.options.HiddenEnv), same) ||
		allowed != nil && !slices.ContainsFunc(allowed, fits) {
		return "", false
	}
	return os.LookupEnv(name)
}
