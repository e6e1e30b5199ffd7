// Package harness runs AGS graphs, at conformance levels 1 to 3.
//
// Make a [Harness] from [Options], and hand [Harness.Run] a document from
// package ags. A run that needs a person who is not there returns with its open
// questions; [Harness.Answer] and [Harness.Resume] take it further, in this
// process or in another that shares the store.
//
// The parts are packages of their own, so that a program links only those that
// it uses: agent calls real models, acp hands work to a coding agent, script
// stands in for models and people, mcp connects to MCP servers, js runs
// JavaScript, and sqlite keeps runs on disk.
package harness

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/tools"
	"github.com/agenticgraph/agentic-graph/internal/version"
	"github.com/agenticgraph/agentic-graph/internal/worktree"
)

const highestLevel = 3

// Options say what a harness has to work with, and what it may do. The zero
// Options run graphs that need no model and no command, in the current folder.
type Options struct {
	// Level is the conformance level, from 0 to 3; nil means 3. A graph that
	// needs more is refused.
	Level *int
	// Workspace is the folder that nodes work in. When it is empty, a new run
	// uses the current folder, and a stored run the one that it used before.
	Workspace string
	// Protected lists files and folders that no tool may read or write, such
	// as the store and the configuration.
	Protected []string
	Policy    Policy

	Agent  Agent
	People People
	// Store defaults to one in memory, which keeps every run until it is deleted.
	Store Store
	// Handlers, Connections and MCPServers are found by the names that graphs use.
	Handlers    map[string]Handler
	Connections map[string]Connection
	MCPServers  map[string]MCPServer
	JavaScript  JavaScript
	// Tools are offered beside the built-in ones.
	Tools map[string]ExtraTool
	// Skills holds the text that joins the brief of a node that names it.
	Skills map[string]string
	// Checkers serve external criteria, by the name in their check.
	Checkers map[string]Checker
	// Channels receive notices, escalations and the questions that wait. The
	// one named "default" gets whatever names no other.
	Channels map[string]func(context.Context, Question) error
	// OnEvent hears of each step once it is stored. For one run, calls come one
	// at a time, and hold the run up.
	OnEvent func(Event)
	// SimulatedClock, if set, is when a simulated clock starts. On it, backoff,
	// timeouts and [Task.Wait] take no real time, and the agent's own work no
	// simulated time. Tools and commands take what they really do.
	SimulatedClock time.Time

	// AllowCommands is asked, before a run starts or resumes, for leave to start
	// the shell commands listed. Without it, a graph that has any is refused.
	AllowCommands func(commands []string) bool
	// MaxCostUSD caps what a run spends on models, whatever its graph allows.
	// When it is zero, a stored run keeps the cap that it had.
	MaxCostUSD float64
	// ApproveOnTimeout lets on_timeout: approve approve. Otherwise it holds.
	ApproveOnTimeout bool
	// Roles lists the actors who hold a role. One that is not listed is open to all.
	Roles map[string][]string
	// Secrets holds the values of graphs' secrets. One that is not here comes
	// from the environment: token from AGS_SECRET_TOKEN.
	Secrets map[string]string
	// HiddenEnv names variables that no graph may ask for, beyond AGS_SECRET_*
	// and the providers' usual keys.
	HiddenEnv []string

	// RefOrigins lists the origins, such as https://example.com, from which
	// HTTPClient may fetch the documents and schemas that a graph refers to.
	RefOrigins []string
	// HTTPClient also calls Connections. http_fetch takes only its TLS settings.
	HTTPClient *http.Client
}

// A Store keeps runs. Get one from package sqlite or from [MemoryStore]; its
// methods, other than Close, are not for use or implementation outside this module.
type Store interface{ journal.Store }

// MemoryStore returns a store that lasts as long as the process.
func MemoryStore() Store { return &journal.Memory{} }

// A Harness runs graphs. It is safe for concurrent use.
type Harness struct {
	options Options
	level   int
	host    engine.Host

	toolLists    memo[[]Tool]
	repositories memo[*worktree.Tree]
	git          sync.Mutex
}

// New returns a harness, or says what is wrong with the options.
func New(options Options) (*Harness, error) {
	h := &Harness{options: options, level: highestLevel}
	if options.Level != nil {
		h.level = *options.Level
	}
	if h.level < 0 || h.level > highestLevel {
		return nil, fmt.Errorf("the conformance level must be from 0 to %d, not %d", highestLevel, h.level)
	}
	if !(options.MaxCostUSD >= 0 && options.MaxCostUSD <= 1e9) {
		return nil, fmt.Errorf("the cost limit must be from 0 to a billion dollars, not %v", options.MaxCostUSD)
	}
	if err := h.checkOperatorSettings(); err != nil {
		return nil, err
	}
	if options.Store == nil {
		h.options.Store = MemoryStore()
	}
	var profile Profile
	if options.Agent != nil {
		profile = options.Agent.Profile()
	}
	h.host = engine.Host{
		HasTool: func(name string) bool {
			return tools.Builtin(name) || name == fetchTool || slices.Contains(profile.Tools, name) || h.hasExtraTool(name)
		},
		HasSecret:        func(name string) bool { return h.secret(name) != "" },
		HasChecker:       func(name string) bool { return options.Checkers[name] != nil },
		HasChannel:       func(name string) bool { return options.Channels[name] != nil },
		Grants:           h.grants,
		Isolation:        h.isolation,
		MCPServer:        func(name string) error { _, err := h.serverTools(name); return err },
		Handler:          h.checkHandler,
		Skill:            func(name string) string { return options.Skills[name] },
		Env:              h.env,
		ApproveOnTimeout: options.ApproveOnTimeout,
	}
	for _, m := range profile.Models {
		if !slices.Contains(features.Tiers, m.Tier) {
			return nil, fmt.Errorf("the model %s has the tier %q; want %s", m.Name, m.Tier, text.List(features.Tiers, "or"))
		}
		h.host.Models = append(h.host.Models, engine.Model{
			Tier: m.Tier, Provider: m.Provider, Name: m.Name, ContextTokens: m.ContextTokens, Price: (*engine.Price)(m.Price), Outside: m.Outside,
		})
	}
	return h, nil
}

func (h *Harness) checkOperatorSettings() error {
	if err := h.options.Policy.check(); err != nil {
		return fmt.Errorf("the policy: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(h.options.Tools)) {
		if err := h.checkExtraTool(name, h.options.Tools[name]); err != nil {
			return fmt.Errorf("the tool %s: %w", name, err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(h.options.Connections)) {
		if u, err := url.Parse(h.options.Connections[name].URL); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return fmt.Errorf("the connection %s needs a URL that starts with http:// or https://", name)
		}
	}
	return nil
}

func harnessInfo(level int) ags.HarnessInfo {
	info := ags.HarnessInfo{Name: "ags-run", Version: version.String(), ConformanceLevel: level}
	for _, feature := range features.All {
		if feature.Level <= level && !slices.Contains(info.SupportedFeatures, feature.Name) {
			info.SupportedFeatures = append(info.SupportedFeatures, feature.Name)
		}
	}
	info.SupportedFeatures = append(info.SupportedFeatures, engine.HandlerKey)
	return info
}

// A Checker evaluates an external criterion. It must return soon after ctx ends.
type Checker func(ctx context.Context, check Check) (passed bool, evidence string, err error)

// A Check is what a [Checker] is given. Its maps must not be changed.
type Check struct {
	RunID     string         `json:"run_id"`
	Path      string         `json:"path"`
	Workspace string         `json:"workspace"`
	Params    map[string]any `json:"params"`
	Inputs    map[string]any `json:"inputs"`
	Outputs   map[string]any `json:"outputs"`
}
