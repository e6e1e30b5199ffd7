// Package cli has what every command shares: --version, shell completion and
// the form of JSON output.
package cli

import (
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/agenticgraph/agentic-graph/internal/version"
)

//go:embed completion.*
var scripts embed.FS

type commonFlags struct {
	Version    kong.VersionFlag `help:"Print the version."`
	Completion *completionFlag  `enum:"bash,zsh,fish" placeholder:"bash|zsh|fish" help:"Print the script that completes this command in a shell."`
}

type completionFlag string

// BeforeReset runs before kong asks for the required arguments.
func (*completionFlag) BeforeReset(ctx *kong.Context, path *kong.Path) error {
	shell := ctx.FlagValue(path.Flag).(*completionFlag)
	script, err := scripts.ReadFile("completion." + string(*shell))
	if err != nil {
		return fmt.Errorf("--completion must be bash, zsh or fish, not %q", *shell)
	}
	fmt.Fprint(ctx.Stdout, strings.ReplaceAll(string(script), "PROGRAM", ctx.Model.Name))
	ctx.Exit(0)
	return nil
}

// New returns the parser of a command, with --version and --completion added to
// its grammar. Give the arguments to [Complete] before parsing them.
func New(name, description string, grammar any, options ...kong.Option) *kong.Kong {
	return kong.Must(grammar, append(options, kong.Name(name), kong.Description(description),
		kong.Embed(&commonFlags{}), kong.Vars{"version": name + " " + version.String()})...)
}

// Commands returns the names of a parser's subcommands.
func Commands(parser *kong.Kong) (names []string) {
	for _, c := range commands(parser.Model.Node) {
		names = append(names, c.Value)
	}
	return names
}

// WriteJSON writes v indented, for people as well as programs.
func WriteJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}
