package tools

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// packageFolders are large, and hold other people's published files.
var packageFolders = []string{"node_modules", "site-packages"}

// A survey finds the workspace's credential files before each command. It lists
// again only the folders that have changed.
type survey struct {
	mu  sync.Mutex
	top surveyed
}

// surveyed is what one folder held, by paths from the top of the workspace.
type surveyed struct {
	modified           time.Time // zero if it is to be listed again
	closed, gitConfigs []string
	hasGo              bool
	folders            map[string]*surveyed
}

type findings struct {
	hidden []string // absolute, and perhaps links
	hasGo  bool
}

func (w *Workspace) find() (found findings) {
	w.survey.mu.Lock()
	defer w.survey.mu.Unlock()
	w.visit(".", &w.survey.top, &found)
	if w.origin != nil {
		found.hidden = append(found.hidden, w.origin.find().hidden...)
	} else if common := w.gitFolders().common; common != "" && !under(common, []string{w.dir}) {
		config := filepath.Join(common, "config")
		if data, _ := os.ReadFile(config); gitToken.Match(data) && w.policy.unreadable(".git/config") {
			found.hidden = append(found.hidden, config)
		}
	}
	return found
}

func (w *Workspace) visit(rel string, s *surveyed, found *findings) {
	info, err := os.Lstat(filepath.Join(w.dir, rel))
	if err != nil {
		return
	}
	if !info.ModTime().Equal(s.modified) {
		// A second change within one tick of a coarse clock would not show.
		settled := time.Since(info.ModTime()) > 2*time.Second
		if *s, err = w.list(rel, s.folders); err != nil {
			// Its files could still be opened by name.
			found.hidden = append(found.hidden, filepath.Join(w.dir, rel))
		} else if settled {
			s.modified = info.ModTime()
		}
	}
	for _, name := range s.closed {
		found.hidden = append(found.hidden, filepath.Join(w.dir, name))
	}
	for _, name := range s.gitConfigs {
		// Git does not run without its config, so that is hidden only at need.
		if gitToken.Match(w.peek(name)) && w.policy.unreadable(name) {
			found.hidden = append(found.hidden, filepath.Join(w.dir, name))
		}
	}
	found.hasGo = found.hasGo || s.hasGo
	for name, folder := range s.folders {
		w.visit(name, folder, found)
	}
}

func (w *Workspace) list(dir string, known map[string]*surveyed) (surveyed, error) {
	entries, err := os.ReadDir(filepath.Join(w.dir, dir))
	s := surveyed{folders: map[string]*surveyed{}}
	for _, entry := range entries {
		name := entry.Name()
		switch rel := path.Join(dir, name); {
		case isGit(name):
			submodules, _ := fs.Glob(w.root.FS(), beneath(rel, "modules/*/config"))
			s.gitConfigs = append(append(s.gitConfigs, rel+"/config"), submodules...)
		case entry.IsDir() && w.policy.closesFolder(rel), !entry.IsDir() && w.policy.unreadable(rel):
			s.closed = append(s.closed, rel)
		case !entry.IsDir():
			s.hasGo = s.hasGo || name == "go.mod" || strings.HasSuffix(name, ".go")
		case slices.Contains(packageFolders, name) || w.isProtected(filepath.Join(w.dir, rel)):
		case known[rel] != nil:
			s.folders[rel] = known[rel]
		default:
			s.folders[rel] = &surveyed{}
		}
	}
	return s, err
}
