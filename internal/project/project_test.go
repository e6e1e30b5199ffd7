// Package project_test checks the repository as a whole.
package project_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness/script"
	"github.com/agenticgraph/agentic-graph/internal/config"
)

const (
	module = "github.com/agenticgraph/agentic-graph"
	root   = "../.."
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func goTool(t *testing.T, dir string, args ...string) string {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("the go command is not on the PATH")
	}
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, output)
	}
	return string(output)
}

func TestPackagesLinkOnlyWhatTheyNeed(t *testing.T) {
	const parts = `temporal|sqlite|database/sql$|anthropic|openai|/harness/`
	for pkg, forbidden := range map[string]string{
		"./ags": parts + `|/harness$|^net/http$`, "./agx": parts + `|/ags$|^net/http$`, "./cmd/ags-validate": parts + `|/harness$|^net/http$`,
		"./ags/render":  parts + `|/harness$|^net/http$`,
		"./conformance": parts + `|/harness$|/engine$`, "./harness": parts, "./harness/script": `sqlite|anthropic|openai`,
		"./cmd/ags-run": `temporal`, "./cmd/ags-conformance": `temporal`,
	} {
		for dep := range strings.FieldsSeq(goTool(t, root, "list", "-deps", pkg)) {
			if regexp.MustCompile(forbidden).MatchString(dep) {
				t.Errorf("%s links %s", pkg, dep)
			}
		}
	}
}

func TestAnotherModuleCanImportAGS(t *testing.T) {
	dir, repository := t.TempDir(), must(filepath.Abs(root))
	requirements := strings.Replace(string(must(os.ReadFile(filepath.Join(root, "go.mod")))), module, "user", 1)
	for name, content := range map[string]string{
		"go.mod": requirements + "require " + module + " v0.0.0\nreplace " + module + " => `" + repository + "`\n",
		"go.sum": string(must(os.ReadFile(filepath.Join(root, "go.sum")))),
		"main.go": `package main
import ("fmt"; "` + module + `/ags")
func main() {
	doc, _ := ags.Parse("g.json", []byte("{\"b\":2,\"a\":1}"))
	fmt.Print(doc.Digest(), " ", doc.Validate()[0].Severity)
}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(content, "`", `"`)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := goTool(t, dir, "run", "."), "sha256-QyWM/3g/5wNtikMDP4MK38YOwDc4JHNUisdCuIgpJ3c= error"; !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// firstYAML is the first YAML block of a page of the docs.
func firstYAML(page string) []byte {
	return regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(must(os.ReadFile(filepath.Join(root, "docs", page))))[1]
}

func TestTheExamplesAndTheSamplesInTheDocsAreSound(t *testing.T) {
	graphs := []*ags.Document{must(ags.Parse("writing-graphs.md", firstYAML("writing-graphs.md")))}
	for _, path := range must(filepath.Glob(filepath.Join(root, "examples", "*.agraph.yaml"))) {
		graphs = append(graphs, must(ags.Load(path)))
	}
	for _, graph := range graphs {
		for _, finding := range graph.Validate() {
			t.Error(finding)
		}
	}
	if _, err := script.Parse("scripts.md", firstYAML("scripts.md")); err != nil {
		t.Error(err)
	}
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, firstYAML("configuration.md"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := config.Load(path); err != nil {
		t.Error(err)
	}
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	for _, page := range append(must(filepath.Glob(filepath.Join(root, "docs", "*.md"))), filepath.Join(root, "README.md"), filepath.Join(root, "SPEC.md"), filepath.Join(root, "conformance", "README.md")) {
		for _, m := range link.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			target := page
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			content, _ := os.ReadFile(target)
			heading := regexp.MustCompile("(?i)# `?" + strings.ReplaceAll(regexp.QuoteMeta(m[2]), "-", "[-`,: ]+") + "`?\n")
			if _, err := os.Stat(target); err != nil || m[2] != "" && !heading.Match(content) {
				t.Errorf("%s: the link %s leads nowhere", page, m[0])
			}
		}
	}
}
