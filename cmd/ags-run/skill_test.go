package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/agenticgraph/agentic-graph/internal/clitest"
)

// TestTheSkill saves the skill's files, and runs its commands in order.
func TestTheSkill(t *testing.T) {
	needShell(t)
	const name = "agentic-graph"
	page, err := os.ReadFile(filepath.Join("..", "..", "skills", name, "SKILL.md"))
	if err != nil {
		t.Fatal(err)
	}
	var front struct{ Name, Description, Compatibility string }
	if err := yaml.Unmarshal([]byte(strings.Split(string(page), "---\n")[1]), &front); err != nil {
		t.Fatal(err)
	}
	if front.Name != name || front.Description == "" || len(front.Description) > 1024 || len(front.Compatibility) > 500 {
		t.Errorf("the front matter breaks the Agent Skills format: %+v", front)
	}

	clitest.Installed(t, "go")
	dir, bin := t.TempDir(), t.TempDir()
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", bin, "../ags-validate").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, m := range regexp.MustCompile("(?s)`([\\w.]+)`:\n\n```yaml\n(.*?)```").FindAllSubmatch(page, -1) {
		if err := os.WriteFile(filepath.Join(dir, string(m[1])), m[2], 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, m := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		cmd := exec.Command("sh", "-ec", m[1])
		cmd.Dir, cmd.Env = dir, []string{"PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH"), "HOME=" + t.TempDir()}
		output, err := cmd.CombinedOutput()
		if remark := regexp.MustCompile(`(?m)^(warning|note):|: (warning|info) `).Match(output); err != nil || remark && !strings.Contains(m[1], "--explain") {
			t.Errorf("%s: %v\n%s", m[1], err, output)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "trial", "out", "changelog.md")); err != nil {
		t.Error(err)
	}
}
