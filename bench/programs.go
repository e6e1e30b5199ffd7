package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// ours builds one of the commands in cmd/, and returns its path.
func (b *bench) ours(name string) string {
	if b.built[name] == "" {
		note("building %s", name)
		b.built[name] = filepath.Join(b.dir, "bin", name)
		must(setUp("go", "build", "-o", b.built[name], "github.com/agenticgraph/agentic-graph/cmd/"+name))
	}
	return b.built[name]
}

// cached returns a folder in the user's cache, which install has filled. The
// name tells the versions in it.
func cached(name string, install func(dir string) error) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "agentic-graph-bench", name)
	// The stamp is written last, so an install that broke off is done again.
	stamp := filepath.Join(dir, "installed")
	if _, err := os.Stat(stamp); err == nil {
		return dir, nil
	}
	note("installing %s in %s", name, dir)
	if err := install(dir); err != nil {
		return "", err
	}
	return dir, os.WriteFile(stamp, nil, 0o644)
}

// pypi installs packages in a virtual environment, and returns its folder of programs.
func pypi(packages ...string) string {
	dir, err := cached(strings.ReplaceAll(strings.Join(packages, "+"), "==", "-"), func(dir string) error {
		if err := setUp("python3", "-m", "venv", "--clear", dir); err != nil {
			return err
		}
		return setUp(append([]string{filepath.Join(dir, "bin", "pip"), "install", "--quiet", "--disable-pip-version-check"}, packages...)...)
	})
	must(err)
	return filepath.Join(dir, "bin")
}

// crate builds a crate's programs for release, and returns their folder.
func crate(name, version string) (string, error) {
	dir, err := cached("rust-"+name+"-"+version, func(dir string) error {
		return setUp("cargo", "install", "--quiet", "--locked", "--force", "--root", dir, name+"@"+version)
	})
	return filepath.Join(dir, "bin"), err
}

func setUp(args ...string) error {
	if output, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return nil
}
