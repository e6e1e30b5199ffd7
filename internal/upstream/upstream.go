// Package upstream lets tests read the standard's published files, which are
// no part of this repository.
package upstream

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns a path among the published files, and skips the test when they
// are absent. They are looked for in AGS_UPSTREAM, or else beside the checkout.
func Path(t testing.TB, elem ...string) string {
	t.Helper()
	root := os.Getenv("AGS_UPSTREAM")
	if root == "" {
		_, file, _, _ := runtime.Caller(0)
		root = filepath.Join(filepath.Dir(file), "..", "..", "..", "shared", "upstream")
	}
	path := filepath.Join(root, filepath.Join(elem...))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the standard's published files are not at %s; set AGS_UPSTREAM", root)
	}
	return path
}
