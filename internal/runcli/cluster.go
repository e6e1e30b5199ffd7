package runcli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
	"github.com/agenticgraph/agentic-graph/internal/config"
	"github.com/agenticgraph/agentic-graph/internal/engine"
)

// A Cluster keeps a program's runs, and has workers do their work.
type Cluster interface {
	// Store takes the folder in which new runs keep their state, and their script or nil.
	Store(state string, script *ScriptFile) (harness.Store, error)
	// Flags are those that reach the cluster again.
	Flags() []string
	// Detached says that a command is done once a worker has its order.
	Detached() bool
}

// A ScriptFile is a script as it was read.
type ScriptFile struct {
	Name string
	Text []byte
}

// WatchFlags are those of a command that only follows a run.
type WatchFlags struct {
	ID string `arg:"" name:"run" help:"The run's id."`
	outputFlags
}

// Watch follows a run on a cluster that has been told to pass no order on.
func (f WatchFlags) Watch(ctx context.Context) error {
	s, _, err := runFlags{outputFlags: f.outputFlags}.reopen(ctx, f.ID)
	if err != nil {
		return err
	}
	result, err := s.Resume(ctx, f.ID, harness.ResumeOptions{})
	return s.conclude(ctx, result, err)
}

// howToGoOn says what to do about a run that has not ended.
func howToGoOn(state stateFlag, run, status string, resume []string) string {
	switch watch := command(state, "watch", run); {
	case self.Cluster == nil || status == engine.Interrupted:
		return "To go on:\n  " + command(state, resume...)
	case status == "running":
		return fmt.Sprintf("The run goes on. To follow it, stop it for now, or end it:\n  %s\n  %s\n  %s", watch, command(state, "pause", run), command(state, "cancel", run))
	default:
		return "Once answered, the run goes on by itself. To follow it:\n  " + watch
	}
}

// WorkerFlags are a worker's own say in what runs may do.
type WorkerFlags struct {
	configFlag
	AllowCommands bool `help:"Let graphs start shell commands on this machine."`
}

// Check reads the config, and says what a worker would lack.
func (f WorkerFlags) Check() error {
	settings, err := config.Load(f.Config)
	if err != nil {
		return err
	}
	if _, _, err := settings.Agent(); err != nil {
		say("Until it has models, this worker can serve only scripts and graphs that need none. %v", err)
	}
	return nil
}

// Harness returns one that does a run's work on this machine, and what closes it.
// No node may touch the protected folder, or read the hidden variables.
func (f WorkerFlags) Harness(workspace string, file *ScriptFile, protected string, hidden []string) (*harness.Harness, func(), error) {
	settings, err := config.Load(f.Config)
	var standIn *script.Script
	if err == nil && file != nil {
		standIn, err = script.Parse(file.Name, file.Text)
	}
	if err != nil {
		return nil, nil, err
	}
	var o outfit
	options, err := o.equip(settings, workspace, standIn)
	if err != nil {
		return nil, nil, err
	} else if o.leftOut != nil {
		say("warning: %v", errors.Join(o.leftOut...))
	}
	options.Protected, options.HiddenEnv = append(options.Protected, protected), append(options.HiddenEnv, hidden...)
	if own, err := (stateFlag{}).dir(); err == nil {
		options.Protected = append(options.Protected, filepath.Join(own, "runs"))
	}
	options.Roles = settings.Roles // a script's run takes answers from outside too
	options.AllowCommands = func([]string) bool { return f.AllowCommands || settings.AllowCommands }
	h, err := harness.New(options)
	return h, o.closeServers, err
}
