package main

import (
	"os"
	"runtime/debug"
)

func init() {
	if os.Getenv("GOMEMLIMIT") == "" {
		// The collector works harder near this, so the largest runs stay within 1 GiB.
		debug.SetMemoryLimit(700 << 20)
	}
}
