package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	maxDiffFiles = 200
	maxCommits   = 200
)

// committing keeps parallel nodes from meeting at git's lock on the index.
var committing sync.Mutex

func (b *Box) gitCall(g grant, summary string, run func(context.Context, *repository) (string, error)) (*Call, error) {
	if len(g.patterns) == 0 {
		return nil, Deny("%s", g)
	}
	return &Call{Summary: strings.TrimSpace(summary), run: func(ctx context.Context) (string, error) {
		r, err := b.workspace.repository(ctx)
		if err != nil {
			return "", err
		}
		out, err := run(ctx, r)
		if err != nil {
			return "", err
		}
		if out = strings.ToValidUTF8(withoutKeys(out), "\uFFFD"); len(out) > maxResult {
			out = out[:strings.LastIndexByte(out[:maxResult], '\n')+1] + "[cut: there is more; name a path]"
		}
		return out, nil
	}}, nil
}

// gitPath cleans a model's path. Git takes names as they are, and follows no links.
func (b *Box) gitPath(name string) (string, error) {
	rel := b.workspace.asNamed(cmp.Or(name, "."))
	if name == b.workspace.dir {
		return ".", nil
	} else if outside(rel) {
		return "", Deny("%s is outside the workspace", name)
	}
	return rel, nil
}

// shows reports whether the node may read a file that git names.
func (b *Box) shows(rel string) bool {
	w := b.workspace
	return b.read.coversFile(rel) && !w.policy.unreadable(rel) && !w.isProtected(filepath.Join(w.dir, rel))
}

// shownPath is gitPath for a file that the node may see, or a folder that could hold one.
func (b *Box) shownPath(name string) (string, error) {
	rel, err := b.gitPath(name)
	if err != nil || rel == "." || b.shows(rel) {
		return rel, err
	}
	if _, err := b.listable(rel); err != nil {
		return "", Deny("cannot show %s. %s", name, b.read)
	}
	return rel, nil
}

func inFolder(rel, dir string) bool { return dir == "." || strings.HasPrefix(rel, dir+"/") }

func leftOut(n int, verb string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("[left out: %s that this node may not %s]\n", text.Count(n, "changed file"), verb)
}

func (b *Box) prepareStatus(arguments) (*Call, error) {
	return b.gitCall(b.history, "git_status", func(ctx context.Context, r *repository) (string, error) {
		branch, err := r.git(ctx, "branch", "--show-current")
		if err != nil {
			return "", err
		}
		changes, err := r.changes(ctx)
		lines := []string{"On " + cmp.Or(strings.TrimSpace(branch), "no branch") + ".\n"}
		for _, c := range changes {
			if b.shows(c.rel) && b.history.coversFile(c.rel) {
				lines = append(lines, c.state+" "+c.rel+"\n")
			}
		}
		if len(changes) == 0 {
			return lines[0] + "Nothing has changed.", err
		}
		return strings.Join(lines, "") + leftOut(len(changes)+1-len(lines), "read"), err
	})
}

func (b *Box) prepareDiff(args arguments) (*Call, error) {
	scope, err := b.shownPath(args.text("path"))
	if err != nil {
		return nil, err
	}
	commits := strings.Fields(cmp.Or(args.text("from"), "HEAD") + " " + args.text("to"))
	if len(commits) == 0 || len(commits) > 2 {
		return nil, errors.New("from and to each name one commit")
	}
	return b.gitCall(b.history, "git_diff "+strings.Join(commits, " ")+" "+args.text("path"), func(ctx context.Context, r *repository) (string, error) {
		diff := []string{"diff", "--no-ext-diff", "--no-textconv", "--no-color", "--no-renames", "--relative", "--ignore-submodules=all"}
		for _, name := range commits {
			id, err := r.commitID(ctx, name)
			if err != nil {
				return "", err
			}
			diff = append(diff, id)
		}
		files, err := r.names(ctx, slices.Concat(diff, []string{"--name-only", "-z", "--", scope})...)
		if err != nil || len(files) == 0 {
			return "Nothing differs.", err
		}
		shown := sift(files, func(rel string) bool {
			return b.shows(rel) && b.history.coversFile(rel) && !b.workspace.holdsKey(rel)
		})
		note := leftOut(len(files)-len(shown), "read")
		if len(shown) == 0 {
			return note, nil
		} else if len(shown) > maxDiffFiles {
			shown, note = shown[:maxDiffFiles], note+"[cut: there are more files; name a path]"
		}
		patch, err := r.git(ctx, slices.Concat(diff, []string{"--"}, shown)...)
		return patch + note, err
	})
}

// sift keeps the files that pass. It drops one that has become a folder with a
// file that does not, since git would take its name for all that is in it.
func sift(files []string, passes func(rel string) bool) []string {
	refused := map[string]bool{}
	for _, rel := range files {
		if !passes(rel) {
			for ; rel != "."; rel = path.Dir(rel) {
				refused[rel] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(files), func(rel string) bool { return refused[rel] })
}

func (b *Box) prepareLog(args arguments) (*Call, error) {
	scope, err := b.shownPath(args.text("path"))
	if err != nil {
		return nil, err
	}
	return b.gitCall(b.history, "git_log "+args.text("path"), func(ctx context.Context, r *repository) (string, error) {
		log := []string{"log", "--no-patch", "--date=short", "--format=%h %ad %an: %s", "-n", strconv.Itoa(min(cmp.Or(args.number("count"), 20), maxCommits))}
		if scope != "." || r.prefix != "" {
			log = append(log, "--", scope)
		}
		out, err := r.git(ctx, log...)
		return cmp.Or(out, "There are no such commits."), err
	})
}

func (b *Box) prepareCommit(args arguments) (*Call, error) {
	message, paths := strings.TrimSpace(args.text("message")), args.texts("paths")
	if message == "" || len(paths) == 0 {
		return nil, errors.New("a commit needs a message and at least one path")
	}
	call, err := b.gitCall(b.commit, "git_commit "+strings.Join(paths, " ")+": "+message, func(ctx context.Context, r *repository) (string, error) {
		committing.Lock()
		defer committing.Unlock()
		return b.commitPaths(ctx, r, message, paths)
	})
	if err != nil {
		return nil, err
	}
	for i, name := range paths {
		if paths[i], err = b.gitPath(name); err != nil {
			return nil, err
		}
		if _, err := b.listable(paths[i]); err != nil && !b.commits(paths[i]) {
			return nil, Deny("cannot commit %s. %s %s %s", name, b.commit, b.read, b.write)
		}
	}
	call.Mutating = true
	return call, nil
}

func (b *Box) commits(rel string) bool {
	_, err := b.workspace.locateForWrite(rel)
	return err == nil && b.shows(rel) && b.write.coversFile(rel) && b.commit.coversFile(rel) && !b.workspace.holdsKey(rel)
}

func (b *Box) commitPaths(ctx context.Context, r *repository, message string, paths []string) (string, error) {
	changes, err := r.changes(ctx)
	if err != nil {
		return "", err
	}
	var asked []string
	for _, c := range changes {
		if slices.ContainsFunc(paths, func(p string) bool { return c.rel == p || inFolder(c.rel, p) }) {
			asked = append(asked, c.rel)
		}
	}
	files := sift(asked, b.commits)
	if len(asked) == 0 {
		return "", errors.New("there is nothing to commit: these paths have not changed, or git ignores them")
	} else if len(files) == 0 {
		return "", Deny("cannot commit any of the changed files. %s %s %s", b.commit, b.read, b.write)
	}
	list := strings.Join(files, "\x00") + "\x00"
	out, err := r.feed(ctx, list, "check-attr", "--stdin", "-z", "filter")
	if err != nil {
		return "", err
	}
	for found := range slices.Chunk(splitZero(out), 3) {
		// Without its filter, a file that should be encrypted would go in as it is.
		if filter := found[len(found)-1]; filter != "unspecified" && filter != "unset" {
			return "", fmt.Errorf("%s needs git's filter %q, and git_commit runs no filters", found[0], filter)
		}
	}
	if _, err := r.feed(ctx, list, "update-index", "--add", "--remove", "--replace", "-z", "--stdin"); err != nil {
		return "", err
	}
	// --only leaves out whatever else is staged.
	if _, err := r.feed(ctx, list, "commit", "--quiet", "--only", "--no-verify", "--message="+message, "--pathspec-from-file=-", "--pathspec-file-nul"); err != nil {
		return "", err
	}
	id, err := r.git(ctx, "rev-parse", "--short", "HEAD")
	return fmt.Sprintf("Committed %s:\n%s\n%s", strings.TrimSpace(id), strings.Join(files, "\n"), leftOut(len(asked)-len(files), "commit")), err
}
