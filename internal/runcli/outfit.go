package runcli

import (
	"io"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/js"
	"github.com/agenticgraph/agentic-graph/harness/script"
	"github.com/agenticgraph/agentic-graph/internal/config"
)

// An outfit is what came of setting a config up for work.
type outfit struct {
	// noModels says why there are no models, if there are none.
	noModels error
	// leftOut says which parts of the config could not be used.
	leftOut []error
	servers map[string]harness.MCPServer
}

// equip returns the options that a config gives, with a script, if there is one, in place of its models.
func (o *outfit) equip(settings *config.Config, workspace string, standIn *script.Script) (options harness.Options, err error) {
	options = harness.Options{
		HiddenEnv: settings.KeyVariables(), ApproveOnTimeout: settings.ApproveOnTimeout, Roles: settings.Roles, RefOrigins: settings.RefOrigins,
		Checkers: checkersOf(settings), Channels: channelsOf(settings), JavaScript: js.New(),
	}
	if o.leftOut, err = settings.Outside(&options, workspace); err != nil {
		return options, err
	}
	if o.servers = options.MCPServers; settings.Path != "" {
		options.Protected = []string{settings.Path}
	}
	if standIn != nil {
		return standIn.Apply(options), nil
	}
	options.Agent, _, o.noModels = settings.Agent()
	return options, nil
}

func (o *outfit) closeServers() {
	for _, server := range o.servers {
		if closer, ok := server.(io.Closer); ok {
			_ = closer.Close() // one that is left dies with this process
		}
	}
}
