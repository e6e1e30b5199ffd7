package harness_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
)

type repository struct {
	*testing.T
	dir string
}

const lines = "1\n2\n3\n4\n5\n6\n7\n8\n"

// newRepository has a commit, a change that is staged, and one that is not.
func newRepository(t *testing.T) repository {
	if _, err := exec.LookPath("git"); err != nil {
		lacking(t, "git")
	}
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	r := repository{t, filepath.Join(t.TempDir(), "a repo")}
	writeFiles(t, r.dir, map[string]string{"lines": lines, "old": "old", "sub/kept": "kept", ".gitignore": "*.log\nstate/\n"})
	r.git("init", "-q")
	r.git("add", ".")
	r.git("commit", "-qm", "Begin")
	writeFiles(t, r.dir, map[string]string{"staged": "staged", "draft": "draft", "state/run": "private"})
	r.git("add", "staged")
	return r
}

func (r repository) git(args ...string) string {
	r.Helper()
	output, err := exec.Command("git", append([]string{"-C", r.dir, "-c", "user.name=test", "-c", "user.email=test@localhost"}, args...)...).CombinedOutput()
	if err != nil {
		r.Fatalf("git %v: %v\n%s", args, err, output)
	}
	return string(output)
}

func (r repository) holds(files map[string]string) {
	r.Helper()
	for name, want := range files {
		if got, _ := os.ReadFile(filepath.Join(r.dir, name)); string(got) != want {
			r.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
	if left := r.git("worktree", "list") + r.git("for-each-ref", "refs/ags-run"); strings.Count(left, "\n") != 1 {
		r.Errorf("a worktree is left:\n%s", left)
	}
}

func (r repository) harness(handlers map[string]harness.Handler) *harness.Harness {
	return must(harness.New(harness.Options{
		Workspace: r.dir, AllowCommands: allowAll, Handlers: handlers, Protected: []string{filepath.Join(r.dir, "state")},
	}))
}

const isolated = `requirements: {workspace: read_write, permissions: ["fs:write:**"]}, constraints: {isolation: worktree}, `

func TestAWorktreeStartsAsTheWorkspaceIsAndComesBack(t *testing.T) {
	r := newRepository(t)
	result := ends(t, "succeeded")(r.harness(nil).Run(t.Context(), task(isolated+
		`x-agsrun-handler: {command: "cat draft staged > 'né w'; rm old; echo built > out.log; chmod -x lines; ! test -e state"},
		success: {criteria: [{id: c, kind: file_exists, description: d, path: out.log}]}`), harness.RunOptions{}))
	r.holds(map[string]string{"né w": "draftstaged", "old": "", "out.log": "built\n", "draft": "draft", "state/run": "private"})
	if got, want := r.git("-c", "core.quotePath=false", "status", "--short"), " M lines\n D old\nA  staged\n?? draft\n?? \"né w\"\n"; got != want {
		t.Errorf("the status is\n%swant\n%s", got, want)
	}
	if got := strings.Join(result.Record.Nodes[0].Files, ","); got != "lines,né w,old,out.log" {
		t.Errorf("the record lists %s", got)
	}
}

// editing changes a line in its worktree, while somebody changes one in the workspace.
func editing(r repository, own, other string) map[string]harness.Handler {
	return map[string]harness.Handler{"edit": func(_ context.Context, call harness.HandlerCall) (map[string]any, error) {
		writeFiles(r.T, call.Workspace, map[string]string{"lines": strings.Replace(lines, own, "node", 1), "new": "new"})
		writeFiles(r.T, r.dir, map[string]string{"lines": strings.Replace(lines, other, "other", 1)})
		return nil, nil
	}}
}

func TestChangesToOneFileAreMerged(t *testing.T) {
	r := newRepository(t)
	ends(t, "succeeded")(r.harness(editing(r, "1", "8")).Run(t.Context(), task(isolated+"x-agsrun-handler: {function: edit}"), harness.RunOptions{}))
	r.holds(map[string]string{"lines": "node\n2\n3\n4\n5\n6\n7\nother\n", "new": "new"})
}

func TestAConflictFailsTheNodeAndLosesNothing(t *testing.T) {
	r := newRepository(t)
	result := ends(t, "failed")(r.harness(editing(r, "1", "1")).Run(t.Context(),
		task(isolated+"x-agsrun-handler: {function: edit}, failure: {on_exhausted: succeed_degraded}"), harness.RunOptions{}))
	r.holds(map[string]string{"lines": "other" + lines[1:], "new": ""})
	branch := regexp.MustCompile(`conflict .* lines; they are on the branch (\S+)`).FindStringSubmatch(result.Record.Nodes[0].Reason)
	if branch == nil {
		t.Fatalf("the reason is %q", result.Record.Nodes[0].Reason)
	}
	if got := r.git("show", branch[1]+":lines", branch[1]+":new"); got != "node"+lines[1:]+"new" {
		t.Errorf("the branch holds %q", got)
	}
}

func TestOnlyASuccessComesBack(t *testing.T) {
	const fails = isolated + `x-agsrun-handler: {command: "echo try >> tries; false"}, failure: {retry: {max_attempts: 2, backoff: none, retry_on: [any]}, on_exhausted: `
	r := newRepository(t)
	ends(t, "failed")(r.harness(nil).Run(t.Context(), task(fails+"fail}"), harness.RunOptions{}))
	r.holds(map[string]string{"tries": ""})
	if got := r.git("show", strings.TrimSpace(r.git("branch", "--list", "ags/*"))+":tries"); got != "try\ntry\n" {
		t.Errorf("the branch holds %q", got)
	}
	ends(t, "partial")(r.harness(nil).Run(t.Context(), task(fails+"succeed_degraded}"), harness.RunOptions{}))
	r.holds(map[string]string{"tries": "try\ntry\n"})
}

func TestAWorktreeWaitsForAPersonAndHoldsABody(t *testing.T) {
	r := newRepository(t)
	r.dir = filepath.Join(r.dir, "sub")
	h := r.harness(nil)
	result := ends(t, "awaiting_human")(h.Run(t.Context(), task(isolated+`type: loop, human: [{at: after_outputs, mode: approve}],
		loop: {mode: repeat, max_iterations: 2, body: {entrypoints: [b], nodes: {b: {title: t, description: d, `+isolated+
		`x-agsrun-handler: {command: "printf + >> kept"}}}}}`), harness.RunOptions{}))
	if got := must(os.ReadFile(filepath.Join(r.dir, "kept"))); string(got) != "kept" {
		t.Errorf("before the approval, the workspace has %q", got)
	}
	if err := h.Answer(result.Record.RunID, result.Questions[0].ID, harness.Answer{}); err != nil {
		t.Fatal(err)
	}
	ends(t, "succeeded")(h.Resume(t.Context(), result.Record.RunID, harness.ResumeOptions{}))
	r.holds(map[string]string{"kept": "kept++"})
}

func TestIsolationThatCannotBeHadBlocks(t *testing.T) {
	h := must(harness.New(harness.Options{Workspace: t.TempDir(), AllowCommands: allowAll, Policy: harness.Policy{Sandbox: "off"}}))
	for mode, why := range map[string]string{"worktree": "git repository", "sandbox": "turns the sandbox off", "container": "no containers"} {
		result := ends(t, "failed")(h.Run(t.Context(), task(`x-agsrun-handler: {command: "true"}, constraints: {isolation: `+mode+"}"), harness.RunOptions{}))
		if d := result.Record.Diagnostics[0]; d.Code != "RT014" || !strings.Contains(d.Message, why) {
			t.Errorf("%s: got %+v", mode, d)
		}
	}
}

// runs has a node with a worktree run a command, and returns why it failed, if it did.
func (r repository) runs(status, command string) string {
	r.Helper()
	node := `requirements: {workspace: read_write, permissions: ["fs:write:**", "git:commit"]}, constraints: {isolation: worktree}, `
	return ends(r.T, status)(r.harness(nil).Run(r.Context(), task(node+"x-agsrun-handler: {command: "+strconv.Quote(command)+"}"), harness.RunOptions{})).Record.Nodes[0].Reason
}

func TestAnIgnoredFileIsNeverDestroyed(t *testing.T) {
	r := newRepository(t)
	writeFiles(t, r.dir, map[string]string{"my.log": "mine", "same.log": "same", "folder.log/inside": "inside"})
	r.runs("succeeded", "printf node >> my.log; printf same > same.log")
	backups := must(filepath.Glob(filepath.Join(must(os.UserCacheDir()), "ags-run/replaced/*/*")))
	if len(backups) != 1 || string(must(os.ReadFile(backups[0]))) != "mine" {
		t.Errorf("the backups are %q", backups)
	}
	for command, lost := range map[string]string{"touch folder.log new": "folder.log/inside", "mkdir my.log; touch my.log/x new": "my.log"} {
		if reason := r.runs("failed", command); !strings.Contains(reason, "would destroy "+lost+",") {
			t.Errorf("%s: the reason is %q", command, reason)
		}
	}
	r.holds(map[string]string{"my.log": "node", "folder.log/inside": "inside"})
}

func TestAWorktreeKeepsWhatGitWouldLose(t *testing.T) {
	r := newRepository(t)
	r.git("config", "core.autocrlf", "input")
	r.git("config", "core.safecrlf", "true")
	r.git("update-index", "--skip-worktree", "old")
	r.git("update-index", "--assume-unchanged", "sub/kept")
	r.git("init", "-q", "unborn")
	writeFiles(t, r.dir, map[string]string{"dos": "a\r\n", "old": "local", "sub/kept": "also"})
	if err := os.Chmod(filepath.Join(r.dir, "dos"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.runs("succeeded", `printf 'b\r\n' >> dos; cat sub/kept >> old`)
	r.holds(map[string]string{"dos": "a\r\nb\r\n", "old": "localalso"})
	if mode := must(os.Stat(filepath.Join(r.dir, "dos"))).Mode(); mode != 0o600 {
		t.Errorf("the mode is %v", mode)
	}
}

func TestAWorktreeOfASparseCheckout(t *testing.T) {
	r := newRepository(t)
	r.git("sparse-checkout", "set", "other")
	r.runs("succeeded", "mkdir more; printf new > more/new")
	r.holds(map[string]string{"more/new": "new", "sub/kept": ""})
}

func TestAWorktreeWithChangesInASubmoduleIsLeft(t *testing.T) {
	r := newRepository(t)
	r.git("update-index", "--add", "--cacheinfo", "160000,"+strings.TrimSpace(r.git("rev-parse", "HEAD"))+",module")
	if err := os.Mkdir(filepath.Join(r.dir, "module"), 0o777); err != nil {
		t.Fatal(err)
	}
	reason := r.runs("failed", "printf work > module/file")
	_, place, _ := strings.Cut(reason, "they are in ")
	if got, _ := os.ReadFile(filepath.Join(place, "module/file")); string(got) != "work" {
		t.Errorf("the reason is %q", reason)
	}
}

func TestWhatIsClosedStaysClosedInAWorktree(t *testing.T) {
	needSandbox(t)
	r := newRepository(t)
	writeFiles(t, r.dir, map[string]string{".env": "KEY=1", "hook": "true", ".git/hooks/unused": ""})
	if err := os.Symlink("../../hook", filepath.Join(r.dir, ".git/hooks/pre-push")); err != nil {
		t.Fatal(err)
	}
	r.runs("succeeded", "{ cat .env '"+r.dir+"/.env'; git show HEAD:.env; printf done; } > seen; (echo changed > hook); true")
	r.holds(map[string]string{"seen": "done", "hook": "true", ".env": "KEY=1"})
}

func TestACommandCommitsInItsWorktreeAlone(t *testing.T) {
	needSandbox(t)
	r := newRepository(t)
	before := r.git("for-each-ref")
	r.runs("succeeded", `printf new > old && git -c user.name=n -c user.email=n@localhost commit -qam Own && git log -1 --format=%s > subject &&
		! git branch other && git update-index --add --cacheinfo 100644,$(git rev-parse HEAD:old),state/staged`)
	r.holds(map[string]string{"old": "new", "subject": "Own\n", "state/staged": ""})
	if after := r.git("for-each-ref"); after != before {
		t.Errorf("the branches are now\n%s", after)
	}
}

func TestACommandCommitsFromAFolderOfTheRepository(t *testing.T) {
	r := newRepository(t)
	r.dir = filepath.Join(r.dir, "sub")
	ends(t, "succeeded")(r.harness(nil).Run(t.Context(), task(`requirements: {workspace: read_write, permissions: ["fs:write:**", "git:commit"]},
		x-agsrun-handler: {command: "echo new > kept && git -c user.name=n -c user.email=n@localhost commit -qm Own kept"}`), harness.RunOptions{}))
	if got := r.git("show", "HEAD:./kept"); got != "new\n" {
		t.Errorf("the commit holds %q", got)
	}
}

func TestAWorktreeHasTheIgnoredFilesThatTheRunWrote(t *testing.T) {
	r := newRepository(t)
	writeFiles(t, r.dir, map[string]string{"mine.log": "mine"})
	result := ends(t, "succeeded")(r.harness(nil).Run(t.Context(), parse(`entrypoints: [a]
nodes:
  a: {title: t, description: d, `+isolated+`x-agsrun-handler: {command: "printf 1 > one.log; printf 2 > two.log"}}
  b: {title: t, description: d, depends_on: [a], `+isolated+`x-agsrun-handler: {command: "cat *.log > seen; printf + >> two.log"}}`), harness.RunOptions{}))
	r.holds(map[string]string{"seen": "12", "one.log": "1", "two.log": "2+"})
	if got := strings.Join(result.Record.Nodes[1].Files, ","); got != "seen,two.log" {
		t.Errorf("the record lists %s", got)
	}
}

func TestAnIgnoredAttachmentReachesAWorktree(t *testing.T) {
	r := newRepository(t)
	writeFiles(t, r.dir, map[string]string{"my.log": "It broke."})
	task, _ := given(t, harness.Options{Workspace: r.dir}, parse(`attachments: [{name: log, path: my.log}]
entrypoints: [a]
nodes: {a: {title: t, description: d, constraints: {isolation: worktree}}}`))
	if !strings.Contains(task.Prompt, "It broke.") {
		t.Errorf("the brief is\n%s", task.Prompt)
	}
}

func TestARunDoesNotInheritTheWorktreeOfAnotherWithItsID(t *testing.T) {
	r := newRepository(t)
	ends(t, "awaiting_human")(r.harness(nil).Run(t.Context(),
		task(isolated+`x-agsrun-handler: {command: "printf stale > file"}, human: [{at: after_outputs, mode: approve}]`), harness.RunOptions{ID: "same"}))
	ends(t, "succeeded")(r.harness(nil).Run(t.Context(), task(isolated+`x-agsrun-handler: {command: "printf fresh >> file"}`), harness.RunOptions{ID: "same"}))
	if got := string(must(os.ReadFile(filepath.Join(r.dir, "file")))); got != "fresh" {
		t.Errorf("the file holds %q", got)
	}
}

func TestAMergeThatFailsHalfwayIsUndone(t *testing.T) {
	r := newRepository(t)
	for key, v := range map[string]string{"clean": "cat", "smudge": "false", "required": "true"} {
		r.git("config", "filter.broken."+key, v)
	}
	writeFiles(t, r.dir, map[string]string{".gitattributes": "z filter=broken"})
	if reason := r.runs("failed", "rm old; echo more >> draft; echo new > new; echo z > z"); !strings.Contains(reason, "on the branch") {
		t.Errorf("the reason is %q", reason)
	}
	r.holds(map[string]string{"old": "old", "draft": "draft", "new": "", "z": ""})
}
