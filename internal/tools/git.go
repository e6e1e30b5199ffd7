package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// inertGit are the settings under which git starts no other program.
var inertGit = []string{
	"core.hooksPath=" + os.DevNull, "core.fsmonitor=", "commit.gpgSign=false", "log.showSignature=false",
	"gc.auto=0", "maintenance.auto=false", "submodule.recurse=false", "diff.ignoreSubmodules=all", "status.submoduleSummary=false",
	// A node could lay out the files of a bare repository, config and all.
	"safe.bareRepository=explicit",
	"core.quotePath=false", "color.ui=false", "log.follow=false",
}

// A repository runs git in the workspace, by argument list.
type repository struct {
	dir      string
	env      []string
	settings []string
	prefix   string // the workspace's path in the repository
}

func (w *Workspace) repository(ctx context.Context) (*repository, error) {
	r := &repository{dir: w.dir, env: w.gitEnv(), settings: slices.Clone(inertGit)}
	place, err := r.git(ctx, "rev-parse", "--is-inside-work-tree", "--show-prefix")
	if err != nil {
		return nil, err
	}
	prefix, ok := strings.CutPrefix(place, "true\n")
	if r.prefix = strings.TrimSuffix(prefix, "\n"); !ok {
		return nil, errors.New("the workspace is not in a git working tree")
	}
	keys, err := r.names(ctx, "config", "--list", "--name-only", "-z")
	for _, key := range keys {
		section, _, _ := strings.Cut(key, ".")
		owner := key[:strings.LastIndexByte(key, '.')+1]
		switch {
		case section != "filter" && section != "hook" || owner == section+".":
		case strings.Contains(owner, "="):
			return nil, fmt.Errorf("cannot switch off %q in git's config", key)
		case section == "filter":
			r.settings = append(r.settings, owner+"clean=", owner+"smudge=", owner+"process=", owner+"required=false")
		default:
			r.settings = append(r.settings, owner+"enabled=false")
		}
	}
	for _, fallback := range []string{"user.name=ags-run", "user.email=ags-run@localhost"} {
		if key, _, _ := strings.Cut(fallback, "="); !slices.Contains(keys, key) {
			r.settings = append(r.settings, fallback)
		}
	}
	return r, err
}

// gitEnv is git's environment. Git is not confined, so it is not looked for where
// a node could put one, such as in the workspace's .venv/bin.
func (w *Workspace) gitEnv() []string {
	writable := append(existing(w.policy.Caches), w.dir)
	path := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool {
		resolved, err := realPath("", dir)
		return err != nil || !filepath.IsAbs(dir) || under(resolved, writable) || under(dir, writable)
	})
	env := proc.Env([]string{"XDG_CONFIG_HOME", "SystemRoot", "USERPROFILE"}, nil)
	env = withVariable(env, "PATH", cmp.Or(strings.Join(path, string(os.PathListSeparator)), "/usr/bin"))
	// A partial clone would fetch what it lacks, through a program of its choice.
	return append(env, "GIT_ALLOW_PROTOCOL=none", "GIT_NO_LAZY_FETCH=1")
}

func (r *repository) git(ctx context.Context, args ...string) (string, error) {
	return r.feed(ctx, "", args...)
}

func (r *repository) feed(ctx context.Context, input string, args ...string) (string, error) {
	line := []string{"git", "--no-pager", "--literal-pathspecs", "--no-optional-locks"}
	for _, setting := range r.settings {
		line = append(line, "-c", setting)
	}
	ctx, cancel := context.WithTimeout(ctx, commandTimeout)
	defer cancel()
	result, err := proc.Run(ctx, proc.Command{Args: append(line, args...), Dir: r.dir, Env: r.env, Stdin: []byte(input)})
	if err == nil && result.ExitCode != 0 {
		// Standard output could name files that the node may not see.
		err = fmt.Errorf("git %s failed: %s", args[0], cmp.Or(text.Clip(strings.TrimSpace(result.Stderr), 2000), fmt.Sprint("exit code ", result.ExitCode)))
	}
	return result.Stdout, err
}

// names runs a command that ends each item with a zero byte.
func (r *repository) names(ctx context.Context, args ...string) ([]string, error) {
	out, err := r.git(ctx, args...)
	return splitZero(out), err
}

func splitZero(out string) []string {
	items := strings.Split(out, "\x00")
	return items[:len(items)-1]
}

// A change is one line of git's short status.
type change struct{ state, rel string }

func (r *repository) changes(ctx context.Context) ([]change, error) {
	lines, err := r.names(ctx, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=all", "--", ".")
	var changes []change
	for _, line := range lines {
		// A name that ends in a slash is another repository.
		if len(line) > 3 && !strings.HasSuffix(line, "/") {
			changes = append(changes, change{line[:2], strings.TrimPrefix(line[3:], r.prefix)})
		}
	}
	return changes, err
}

// commitID keeps a model's text from being read as an option, or as a file's content.
func (r *repository) commitID(ctx context.Context, name string) (string, error) {
	id, err := r.git(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}")
	if id = strings.TrimSpace(id); err != nil || id == "" || strings.Trim(id, "0123456789abcdef") != "" {
		return "", cmp.Or(ctx.Err(), fmt.Errorf("there is no commit %q", name))
	}
	return id, nil
}

// gitFolders are where git keeps a checkout's own data, and that which all
// checkouts share. Both are empty outside a repository.
type gitFolders struct{ own, common string }

func (w *Workspace) findGitFolders() gitFolders {
	r := &repository{dir: w.dir, env: w.gitEnv(), settings: inertGit}
	places, err := r.git(context.Background(), "rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir")
	if found := existing(strings.Split(strings.TrimSpace(places), "\n")); err == nil && len(found) == 2 {
		return gitFolders{found[0], found[1]}
	}
	return gitFolders{}
}

// findGitControls returns the hooks and settings that git takes from places
// with other names than .git.
func (w *Workspace) findGitControls() (paths []string) {
	add := func(base, name string) {
		if abs, err := realPath(base, name); err == nil && name != "" && !under(w.dir, []string{abs}) {
			paths = append(paths, abs)
		}
	}
	top := w.dir
	for _, err := os.Lstat(filepath.Join(top, ".git")); err != nil; _, err = os.Lstat(filepath.Join(top, ".git")) {
		if top == filepath.Dir(top) {
			return nil
		}
		top = filepath.Dir(top)
	}
	add(top, ".git")
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	// Neither command starts another, and without git there is nothing to run hooks.
	r := &repository{dir: top, env: w.gitEnv()}
	places, _ := r.git(ctx, "rev-parse", "--git-common-dir", "--git-path", "hooks")
	if common, hooks, ok := strings.Cut(strings.TrimSpace(places), "\n"); ok {
		add(top, common)
		add(top, strings.TrimSuffix(hooks, "/_")) // husky's hooks call those in the folder above
		if dir, err := realPath(top, hooks); err == nil {
			entries, _ := os.ReadDir(dir)
			for _, entry := range entries {
				add(dir, entry.Name()) // it may be a link
			}
		}
	}
	settings, _ := r.names(ctx, "config", "--list", "--show-origin", "-z")
	for pair := range slices.Chunk(settings, 2) {
		origin, isFile := strings.CutPrefix(pair[0], "file:")
		if key, value, _ := strings.Cut(pair[len(pair)-1], "\n"); isFile {
			add(top, origin)
			if file, err := realPath(top, origin); err == nil && strings.HasPrefix(key, "include") {
				add(filepath.Dir(file), value) // it need not exist yet
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
