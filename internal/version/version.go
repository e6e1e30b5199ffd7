// Package version tells which release of this module is running.
package version

import (
	"runtime/debug"
	"strings"
)

const module = "github.com/agenticgraph/agentic-graph"

// release is set by the linker in a release build.
var release string

// String returns the module's version as the build recorded it, or "0.1.0-dev".
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(info.Deps, &info.Main) {
			if v, versioned := strings.CutPrefix(m.Version, "v"); versioned && m.Path == module {
				return v
			}
		}
	}
	return "0.1.0-dev"
}
