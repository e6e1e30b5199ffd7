package runcli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
	"github.com/agenticgraph/agentic-graph/harness/sqlite"
	"github.com/agenticgraph/agentic-graph/internal/config"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/sandbox"
)

// The files that a run was started with are kept with it, as absolute paths,
// so that resuming a scripted run never falls through to paid models.
const (
	graphKey  = "graph"
	scriptKey = "script"
	configKey = "config"
)

type stateFlag struct {
	State string `placeholder:"DIR" help:"The run store. Default: ags-run in your state folder."`
}

type configFlag struct {
	Config string `placeholder:"FILE" help:"The config file. Default: ags-run/config.yaml in your config folder."`
}

type runFlags struct {
	Workspace string `placeholder:"DIR" help:"The folder that nodes work in. Default: the current one, or the one that the run used."`
	stateFlag
	configFlag
	Script        string   `placeholder:"FILE" help:"A script that stands in for models and people."`
	AllowCommands bool     `help:"Let the graph start shell commands."`
	MaxCost       *float64 `placeholder:"USD" help:"The most that the run may spend on models."`
	Stream        bool     `help:"Show what models write, as they write it."`
	outputFlags
}

type outputFlags struct {
	Plain  bool   `help:"Show progress as plain lines, even in a terminal."`
	Events string `placeholder:"FILE" help:"Write each step here as a line of JSON, or to standard output for -."`
	Record string `placeholder:"FILE" help:"Write the run record here, or to standard output for -."`
}

func (f stateFlag) dir() (string, error) {
	if f.State != "" {
		return f.State, nil
	}
	base, err := os.Getenv("XDG_STATE_HOME"), error(nil)
	if !filepath.IsAbs(base) && runtime.GOOS == "windows" {
		base, err = os.UserCacheDir()
	} else if !filepath.IsAbs(base) {
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "state")
	}
	if err != nil {
		return "", fmt.Errorf("there is no place for the run store (%w); name one with --state", err)
	}
	return filepath.Join(base, "ags-run"), nil
}

// store returns the runs. A cluster's new ones take the script with them.
func (f stateFlag) store(script *ScriptFile) (harness.Store, error) {
	dir, err := f.dir()
	if err != nil {
		return nil, err
	} else if self.Cluster != nil {
		return self.Cluster.Store(absolute(dir), script)
	}
	return sqlite.Open(dir)
}

// open returns a harness that serves to read stored runs and answer them.
func (f stateFlag) open(options harness.Options) (*harness.Harness, error) {
	var err error
	if options.Store, err = f.store(nil); err != nil {
		return nil, err
	}
	return harness.New(options)
}

func (f stateFlag) inspect(run string) (*harness.Harness, *harness.Result, error) {
	h, err := f.open(harness.Options{})
	if err != nil {
		return nil, nil, err
	}
	result, err := h.Inspect(run)
	if errors.Is(err, harness.ErrNotFound) && self.Cluster != nil {
		err = fmt.Errorf("%w in this namespace; %s runs lists those there", err, self.Name)
	} else if errors.Is(err, harness.ErrNotFound) {
		dir, _ := f.dir()
		err = fmt.Errorf("%w in %s; ags-run runs lists those there, and --state names another store", err, dir)
	}
	return h, result, err
}

// A session is a harness set up from the flags and the config, to do work.
type session struct {
	*harness.Harness
	flags    runFlags
	store    harness.Store
	terminal *terminal
	watchers *watchers
	script   *script.Script
	outfit
	policy harness.Policy
	// lackedCommands reports that the run was refused leave to start commands.
	lackedCommands bool
	// repeat holds the flags that a later resume should be given again.
	repeat []string
}

// reopen starts a session for a stored run, with the files that it had unless
// the flags name others.
func (f runFlags) reopen(ctx context.Context, run string) (*session, *harness.Result, error) {
	_, stored, err := f.inspect(run)
	if err != nil {
		return nil, nil, err
	}
	var repeat []string
	for flag, path := range map[string]*string{scriptKey: &f.Script, configKey: &f.Config} {
		if *path != "" && absolute(*path) != stored.Metadata[flag] {
			repeat = append(repeat, "--"+flag+"="+absolute(*path))
		}
		if self.Cluster == nil { // there the run has its script, and the workers their configs
			*path = cmp.Or(*path, stored.Metadata[flag])
		}
	}
	s, err := f.start(ctx, nil, stored.Workspace)
	if err == nil {
		s.repeat = append(s.repeat, slices.Sorted(slices.Values(repeat))...)
	}
	return s, stored, err
}

func (f runFlags) start(ctx context.Context, level *int, usualWorkspace string) (*session, error) {
	if err := checkMaxCost(f.MaxCost); err != nil {
		return nil, err
	}
	if err := checkWritable(f.Record); err != nil {
		return nil, fmt.Errorf("--record: %w", err)
	}
	settings, err := config.Load(f.Config)
	if err != nil {
		return nil, err
	}
	s := &session{flags: f, terminal: newTerminal(), policy: settings.Policy}
	if s.watchers, err = f.watch(ctx, s.terminal, func(run string) ([]harness.Event, error) { return s.History(run) }); err != nil {
		return nil, err
	}
	var file *ScriptFile
	if f.Script != "" {
		file = &ScriptFile{Name: f.Script}
		if file.Text, err = refs.ReadAny(f.Script); err == nil {
			s.script, err = script.Parse(file.Name, file.Text)
		}
		if err != nil {
			return nil, fmt.Errorf("the script: %w", err)
		}
	}
	options := harness.Options{RefOrigins: settings.RefOrigins}
	if self.Cluster == nil {
		if options, err = s.equip(settings, absolute(cmp.Or(f.Workspace, usualWorkspace)), s.script); err != nil {
			return nil, err
		}
	} else if f.Stream {
		say("warning: workers keep what models write to themselves until an attempt ends, so --stream shows nothing")
	}
	options.Level, options.Workspace, options.OnEvent = level, f.Workspace, s.watchers.hear
	options.AllowCommands = func(commands []string) bool {
		s.lackedCommands = !f.AllowCommands && !settings.AllowCommands && !s.terminal.allow(ctx, commands, s.policy)
		s.repeat = append(s.repeat, "--allow-commands")
		return !s.lackedCommands
	}
	if f.Record != "" && f.Record != "-" {
		s.repeat = append(s.repeat, "--record", absolute(f.Record))
	}
	s.repeat = append(s.repeat, s.watchers.repeat...)
	if f.MaxCost != nil {
		options.MaxCostUSD = *f.MaxCost
	}
	if options.Store, err = f.store(file); err != nil {
		return nil, err
	}
	s.store = options.Store
	dir, _ := f.dir()
	options.Protected = slices.Concat(options.Protected, []string{absolute(filepath.Join(dir, "runs"))}, s.watchers.protected)
	if s.script == nil {
		options.People = s.terminal
	}
	s.Harness, err = harness.New(options)
	return s, err
}

// confinement says in a few words how a graph's commands run on this machine.
func confinement(policy harness.Policy) string {
	if name, _ := sandbox.Mechanism(); name != "" && policy.Sandbox != "off" {
		return "confined by " + name + " to what each node declares"
	}
	return "as you, with no sandbox"
}

// absolute is filepath.Abs, which fails only where nothing else would work either.
func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil && path != "" {
		return abs
	}
	return path
}

func checkMaxCost(usd *float64) error {
	if usd != nil && !(*usd > 0) {
		return errors.New("--max-cost must be above zero; to spend nothing, use --dry-run or --script")
	}
	return nil
}

// checkWritable finds out before a run is paid for whether its record can be kept.
func checkWritable(path string) error {
	if path == "" || path == "-" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder", path)
	} else if err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(path, nil, 0o666); err != nil {
		return err
	}
	return os.Remove(path)
}
