package tools

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/sandbox"
)

// Run runs a criterion, a handler or a tool, confined to what a node may do. An
// empty Dir is the top of the workspace.
func (w *Workspace) Run(ctx context.Context, req ags.Requirements, c proc.Command) (proc.Result, error) {
	c, err := w.confine(req, c, nil)
	if err != nil {
		return proc.Result{}, err
	}
	return proc.Run(ctx, c)
}

// RunAsOperator runs a command that belongs to no node, confined to the policy
// alone. It has the network.
func (w *Workspace) RunAsOperator(ctx context.Context, c proc.Command) (proc.Result, error) {
	return w.Run(ctx, everything, c)
}

// Start starts an outside agent. It writes where the node may, and in writable,
// where it can also read its own credentials. It keeps the network.
func (w *Workspace) Start(req ags.Requirements, c proc.Command, writable []string) (*proc.Process, error) {
	req.Network = "full"
	c, err := w.confine(req, c, writable)
	if err != nil {
		return nil, err
	}
	return proc.Start(c)
}

func (w *Workspace) confine(req ags.Requirements, c proc.Command, own []string) (_ proc.Command, err error) {
	c.Dir = cmp.Or(c.Dir, w.dir)
	mechanism := w.mechanism()
	if mechanism == "" {
		return c, nil
	}
	temp, err := w.temporary.make()
	defer func() {
		if err != nil {
			removeAll(temp)
			err = fmt.Errorf("cannot confine the command: %w", err)
		}
	}()
	if err != nil {
		return c, err
	}
	found := w.find()
	rules, err := w.rules(req, found.hidden, own, temp)
	if err != nil {
		return c, err
	}
	if found.hasGo {
		c.Env = w.lendGoCache(req, c.Env, &rules)
	}
	jail, err := sandbox.New(mechanism, rules)
	c.Env, c.Jail = withVariable(c.Env, "TMPDIR", temp), tidyJail{jail, temp}
	return c, err
}

// A tidyJail removes the command's temporary folder after it.
type tidyJail struct {
	proc.Jail
	temp string
}

func (j tidyJail) Close() {
	j.Jail.Close()
	removeAll(j.temp)
}

func withVariable(env []string, name, value string) []string {
	env = slices.DeleteFunc(slices.Clone(env), func(entry string) bool { return strings.HasPrefix(entry, name+"=") })
	return append(env, name+"="+value)
}

func (w *Workspace) rules(req ags.Requirements, credentials, own []string, temp string) (sandbox.Rules, error) {
	open, err := realPaths(slices.Concat(own, w.policy.Caches)...)
	if err != nil {
		return sandbox.Rules{}, err
	}
	if err := w.checkLinks(slices.Concat(own, w.policy.Caches), open); err != nil {
		return sandbox.Rules{}, err
	}
	j := &judge{workspace: w, open: open, write: w.policy.grant(req, "write", "fs:write")}
	j.commits = len(w.policy.grant(req, "commit", "git:commit", "git:write").patterns) > 0
	rules := sandbox.Rules{Judge: j, Visible: []string{w.dir}, Writable: []string{temp}, Offline: cmp.Or(req.Network, "none") == "none"}

	// Other commands' temporary folders lie beside this one's.
	rules.Hidden = append(existing(slices.Concat(credentials, w.protected)), filepath.Dir(temp))
	home, _ := os.UserHomeDir()
	homes := existing([]string{home})
	agents := slices.DeleteFunc(existing(own), func(dir string) bool { return sandbox.HoldsAny(dir, homes) })
	for _, path := range existing(w.policy.credentialsOutside()) {
		if !sandbox.WithinAny(path, agents) {
			rules.Hidden = append(rules.Hidden, path)
		}
	}

	if len(j.write.patterns) > 0 || j.commits {
		rules.Brokered = []string{w.dir}
	}
	if common := w.commitFolder(j); common != "" {
		rules.Brokered = append(rules.Brokered, common)
	}
	if len(open) == 0 {
		return rules, nil
	}
	guarded := slices.Concat(rules.Hidden, w.protected, w.gitControls(), []string{w.dir})
	for _, dir := range open {
		if _, err := os.Stat(dir); err != nil && !j.closed(dir) {
			if err := os.MkdirAll(dir, 0o700); err != nil {
				return rules, err
			}
		}
		if sandbox.HoldsAny(dir, guarded) || sandbox.WithinAny(dir, guarded) {
			rules.Brokered = append(rules.Brokered, dir)
		} else {
			rules.Writable = append(rules.Writable, dir)
		}
	}
	return rules, nil
}

// commitFolder is the repository that a command may commit to, if that lies
// outside the workspace.
func (w *Workspace) commitFolder(j *judge) string {
	if !j.commits || sandbox.Within(w.gitFolders().common, w.dir) {
		return ""
	}
	return w.gitFolders().common
}

// checkLinks refuses folders that are reached through a link in the workspace or
// in an open folder, where an earlier command could have put it.
func (w *Workspace) checkLinks(folders, open []string) error {
	for _, path := range approaches(folders) {
		if _, err := os.Readlink(path); err == nil && (sandbox.Within(path, w.dir) || sandbox.WithinAny(path, open)) {
			return fmt.Errorf("a writable folder is reached through the link %s, which a command could change", path)
		}
	}
	return nil
}

// existing returns where those of the paths that exist really are.
func existing(paths []string) (found []string) {
	for _, path := range paths {
		if resolved, err := filepath.EvalSymlinks(path); err == nil && path != "" {
			found = append(found, resolved)
		}
	}
	return found
}
