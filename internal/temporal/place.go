package temporal

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// A place is what a worker needs in order to do a run's work. Its JSON form is a stored format.
type place struct {
	RunID     string       `json:"run_id"`
	Workspace string       `json:"workspace"`
	Script    *Script      `json:"script,omitempty"`
	Sources   journal.Fact `json:"sources"`
	Began     time.Time    `json:"began"`
	// Ordered sets each order's place apart, so that workers read their config anew.
	Ordered time.Time `json:"ordered"`
	// Entries are some names that were in the workspace then.
	Entries []string `json:"entries,omitempty"`
}

// A Script is the file that stands in for a run's models and people.
type Script struct {
	Name string `json:"name"`
	Text []byte `json:"text"`
}

func (p *place) noteEntries() {
	entries, _ := os.ReadDir(p.Workspace) // the workers need it, and not the client
	for _, entry := range entries[:min(len(entries), 20)] {
		p.Entries = append(p.Entries, entry.Name())
	}
}

// checkWorkspace tells the workspace, where it can, from a folder of this machine's own at the same path.
func (p *place) checkWorkspace() error {
	const advice = "every worker must have it at that path, on a common file system"
	info, err := os.Stat(p.Workspace)
	if err != nil {
		return fmt.Errorf("it cannot see the workspace (%w); %s", err, advice)
	}
	exists := func(name string) bool { _, err := os.Lstat(filepath.Join(p.Workspace, name)); return err == nil }
	if len(p.Entries) > 0 && !slices.ContainsFunc(p.Entries, exists) && info.ModTime().Before(p.Ordered) { // or else the run removed them
		return fmt.Errorf("it sees another folder than the workspace at %s; %s", p.Workspace, advice)
	}
	return nil
}
