// Package program has what MCP servers and coding agents share: both are
// programs that the operator names by a list of arguments and an environment.
package program

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/redact"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const shownLog = 2000

// Check reports what is wrong with a command or its environment. It shows no
// value, since any could be a key.
func Check(command, env []string) error {
	if len(command) == 0 || command[0] == "" {
		return errors.New("the command names no program")
	}
	if strings.ContainsRune(strings.Join(command, ""), 0) {
		return errors.New("the command has a NUL character in it")
	}
	for i, entry := range env {
		if strings.Index(entry, "=") < 1 || strings.ContainsRune(entry, 0) {
			return fmt.Errorf("entry %d of the environment is not NAME=value", i+1)
		}
	}
	return nil
}

// Line is the shell command line that stands for these very arguments.
func Line(args ...string) string {
	words := make([]string, len(args))
	for i, arg := range args {
		var err error
		if words[i], err = syntax.Quote(arg, syntax.LangPOSIX); err != nil {
			// Quote turns down line breaks and tabs, which single quotes keep.
			words[i] = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

var keyName = regexp.MustCompile(`(?i)KEY|TOKEN($|[^S])|SECRET|PASSW|CREDENTIAL`)

// Keys returns a set that hides the given values, and those of the variables
// that are named like keys. It may be read from many goroutines.
func Keys(env []string, values ...string) *redact.Set {
	keys := new(redact.Set)
	for _, entry := range env {
		// A short value is a switch or a stand-in, and would match by chance.
		if name, value, _ := strings.Cut(entry, "="); keyName.MatchString(name) && len(value) >= 8 {
			keys.Add(value)
		}
	}
	for _, value := range values {
		keys.Add(value)
	}
	return keys
}

// Ending stops a process that has broken off, and says how it ended.
func Ending(p *proc.Process, keys *redact.Set) string {
	return fmt.Sprintf("exit code %d%s", p.Stop(), Log(p, keys))
}

// Log returns a clause with the end of a process's standard error, if it has any.
func Log(p *proc.Process, keys *redact.Set) string {
	log := strings.TrimSpace(keys.Text(p.TakeLog()))
	if log == "" {
		return ""
	}
	return "; its standard error ends:\n" + text.Safe(Tail(log, shownLog))
}

// Tail returns at most the last limit bytes of s, in whole characters.
func Tail(s string, limit int) string {
	return strings.ToValidUTF8(s[max(len(s)-max(limit, 0), 0):], "")
}
