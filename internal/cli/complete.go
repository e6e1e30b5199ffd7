package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A Candidate is a word that a shell may offer.
type Candidate struct{ Value, Help string }

// Lists gives the candidates that only the command can know, by the placeholder
// of a flag or the name of an argument in capitals, such as RUN. A list is given
// the values of the flags typed so far.
type Lists map[string]func(flags map[string]string) []Candidate

// What a shell adds to the candidates, by its own means.
const (
	nothing = "nothing"
	files   = "files"
	folders = "folders"
)

var paths = map[string]string{
	"FILE": files, "PATH": files, "GRAPH": files, "OLD": files, "NEW": files, "REPORT": files, "DIR": folders,
}

// Complete answers a completion script, and reports whether args came from one.
// They are then "__complete" and the words up to the cursor. The answer is a line
// that says which paths fit, and a line for each candidate: value, tab, help.
func Complete(parser *kong.Kong, args []string, lists Lists) bool {
	if len(args) < 2 || args[0] != "__complete" {
		return false
	}
	l := line{node: parser.Model.Node, flags: map[string]string{}, lists: lists}
	for _, word := range args[1 : len(args)-1] {
		l.read(word)
	}
	typed := args[len(args)-1]
	if name, value, ok := strings.Cut(typed, "="); ok && l.isFlag(name) {
		l.read(name)
		if typed = value; l.pending == nil {
			fmt.Fprintln(parser.Stdout, nothing)
			return true
		}
	}
	kind, candidates := l.next(typed)
	fmt.Fprintln(parser.Stdout, kind)
	for _, c := range candidates {
		if strings.HasPrefix(c.Value, typed) {
			summary, _, _ := strings.Cut(text.Line(c.Help), ". ")
			fmt.Fprintf(parser.Stdout, "%s\t%s\n", text.Line(c.Value), strings.TrimSuffix(summary, "."))
		}
	}
	return true
}

// A line is a command line as far as it has been typed. Kong's own parser stops
// at the first thing that is missing, so it cannot serve.
type line struct {
	node       *kong.Node
	arguments  int
	pending    *kong.Flag // waits for its value
	flagsEnded bool
	flags      map[string]string
	lists      Lists
}

func (l *line) isFlag(word string) bool {
	return l.pending == nil && !l.flagsEnded && strings.HasPrefix(word, "-")
}

func (l *line) read(word string) {
	switch name, value, joined := strings.Cut(word, "="); {
	case l.pending != nil:
		l.flags[l.pending.Name], l.pending = unquote(word), nil
	case word == "--":
		l.flagsEnded = true
	case l.isFlag(word) && word != "-":
		l.node = l.command()
		for _, f := range l.visibleFlags() {
			if (name == "--"+f.Name || name == "-"+string(f.Short)) && !f.IsBool() && !f.IsCounter() {
				l.pending = f
			}
		}
		if joined && l.pending != nil {
			l.read(value)
		}
	default:
		if i := slices.IndexFunc(l.node.Children, func(c *kong.Node) bool { return c.Name == word }); i >= 0 {
			l.node = l.node.Children[i]
		} else {
			l.node = l.command()
			l.arguments++
		}
	}
}

// unquote does the little of a shell's work that a path commonly needs.
func unquote(word string) string {
	if rest, ok := strings.CutPrefix(word, "~/"); ok {
		home, _ := os.UserHomeDir() // without one, there is nothing to offer
		return filepath.Join(home, rest)
	}
	return strings.Trim(word, `"'`)
}

// command is the one that the line would run if it named no other.
func (l *line) command() *kong.Node {
	if l.node.DefaultCmd != nil {
		return l.node.DefaultCmd
	}
	return l.node
}

func (l *line) visibleFlags() []*kong.Flag { return slices.Concat(l.command().AllFlags(true)...) }

func (l *line) next(typed string) (kind string, candidates []Candidate) {
	switch arguments := l.command().Positional; {
	case l.pending != nil:
		return l.values(l.pending.Value, l.pending.PlaceHolder)
	case l.isFlag(typed):
		for _, f := range l.visibleFlags() {
			candidates = append(candidates, Candidate{"--" + f.Name, f.Help})
		}
		return nothing, candidates
	case l.arguments < len(arguments) || len(arguments) > 0 && arguments[len(arguments)-1].IsSlice():
		argument := arguments[min(l.arguments, len(arguments)-1)]
		kind, candidates = l.values(argument, strings.ToUpper(argument.Name))
	default:
		kind = nothing
	}
	return kind, append(candidates, commands(l.node)...)
}

func (l *line) values(v *kong.Value, placeholder string) (kind string, candidates []Candidate) {
	var choices []string
	switch {
	case v.Enum != "":
		choices = v.EnumSlice()
	case strings.Contains(placeholder, "|"):
		choices = strings.Split(placeholder, "|")
	case l.lists[placeholder] != nil:
		candidates = l.lists[placeholder](l.flags)
	case paths[placeholder] != "":
		return paths[placeholder], nil
	}
	for _, choice := range choices {
		candidates = append(candidates, Candidate{Value: choice})
	}
	return nothing, candidates
}

func commands(node *kong.Node) (candidates []Candidate) {
	for _, c := range node.Children {
		if !c.Hidden {
			candidates = append(candidates, Candidate{c.Name, c.Help})
		}
	}
	return candidates
}
