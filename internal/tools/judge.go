package tools

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/sandbox"
)

// A judge holds a command's writes to the rules of the file tools.
type judge struct {
	workspace *Workspace
	write     grant
	commits   bool
	open      []string // the caches, and an outside agent's own folders
}

// gitData matches what git writes to stage, commit and branch. None of it can
// name a program, or another config.
var gitData = regexp.MustCompile(`^((objects|refs|logs)(/.*)?|` +
	`(index|index\.stash\.\d+|next-index-\d+|packed-refs(\.new)?|([A-Z_]+_)?HEAD|[A-Z]+_(EDIT)?MSG|MERGE_MODE|AUTO_MERGE)(\.lock)?)$`)

var sharedGitData = regexp.MustCompile(`^((objects|refs|logs/refs)(/.*)?|packed-refs(\.new|\.lock)?)$`)

func (j *judge) Permits(abs string) bool {
	rel, inside := j.relative(abs)
	if j.commits && j.isGitData(abs) {
		return !j.workspace.isProtected(abs)
	}
	// A link in the place of a folder above would lead a closed path elsewhere.
	if slices.Contains(j.workspace.approaches, abs) || sandbox.HoldsAny(abs, j.workspace.gitControls()) {
		return false
	}
	return !j.closed(abs) && (inside && j.write.coversFile(rel) || j.isOpen(abs))
}

// isGitData leaves the user's index and branches out, in a node's own worktree.
func (j *judge) isGitData(abs string) bool {
	folders := j.workspace.gitFolders()
	own, inOwn := strings.CutPrefix(abs, folders.own+"/")
	shared, inCommon := strings.CutPrefix(abs, folders.common+"/")
	switch {
	case folders.own == "" || !inOwn && !inCommon:
		return false
	case inOwn:
		return gitData.MatchString(own)
	case j.workspace.origin != nil:
		return strings.HasPrefix(shared, "objects/") || shared == "packed-refs.lock"
	}
	return sharedGitData.MatchString(shared)
}

func (j *judge) LeadsTo(dir string) bool {
	rel, inside := j.relative(dir)
	return inside && !j.closed(dir) && j.write.meets(beneath(rel, "**/*"))
}

func (j *judge) Tolerates(abs string) bool {
	rel, inside := j.relative(abs)
	return inside && rel != "." && !j.closed(abs) && j.write.meets(beneath(path.Dir(rel), "*"))
}

// isOpen does not let a cache that holds the workspace open all of it.
func (j *judge) isOpen(abs string) bool {
	top := j.workspace.dir
	return slices.ContainsFunc(j.open, func(dir string) bool {
		return sandbox.Within(abs, dir) && (!sandbox.Within(abs, top) || !sandbox.Within(top, dir))
	})
}

func (j *judge) closed(abs string) bool {
	rel, inside := j.relative(abs)
	return j.workspace.isProtected(abs) || under(abs, j.workspace.gitControls()) ||
		inside && slices.ContainsFunc(strings.Split(rel, "/"), isGit)
}

func (j *judge) relative(abs string) (rel string, inside bool) {
	rel, err := filepath.Rel(j.workspace.dir, abs)
	return rel, err == nil && filepath.IsLocal(rel)
}

// approaches returns the folders and links on the way to each of the names.
func approaches(names []string) (paths []string) {
	for _, name := range names {
		abs, err := filepath.Abs(name)
		for ; err == nil && name != "" && abs != filepath.Dir(abs); abs = filepath.Dir(abs) {
			if dir, err := realPath("", filepath.Dir(abs)); err == nil {
				paths = append(paths, filepath.Join(dir, filepath.Base(abs)))
			}
		}
	}
	return paths
}
