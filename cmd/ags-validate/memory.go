package main

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, and so takes no memory. It puts off the first
// collection, which most runs then do without.
var ballast []byte //nolint:unused // to be held is its use

func init() {
	ballast = make([]byte, 24<<20)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(60)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		// The collector works harder near this, so the largest files stay within 1 GiB.
		debug.SetMemoryLimit(700 << 20)
	}
}
