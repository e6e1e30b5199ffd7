// Command ags-validate checks documents of the Agentic Graph Specification 1.0.
package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/explain"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/validate"
	"github.com/agenticgraph/agentic-graph/schemas"
)

const (
	exitInvalid = 1
	exitUsage   = 2
)

const description = `Check Agentic Graph (AGS 1.0) documents.

Exit status: 0 valid; 1 errors, or warnings under --strict; 2 bad usage, an unreadable path, or no graph found.`

type flags struct {
	Paths         []string `arg:"" optional:"" name:"path" sep:"none" help:"A file, a folder to search for *.agraph.{yaml,yml,json}, or - for standard input."`
	Strict        bool     `help:"Fail on warnings too."`
	Quiet         bool     `short:"q" help:"Print only the files that fail, and the summary."`
	Format        string   `default:"text" placeholder:"text|json|sarif|github" help:"How to print the findings."`
	Ignore        []string `placeholder:"CODE" help:"Leave out findings with these codes."`
	FailOn        []string `placeholder:"CODE" help:"Fail on findings with these codes, whatever their severity."`
	Exclude       []string `placeholder:"GLOB" sep:"none" help:"Skip the files and folders that match. May be repeated."`
	StdinFilename string   `placeholder:"NAME" help:"The name of standard input, which decides its form and where its refs start."`
	Explain       string   `placeholder:"CODE" xor:"instead" help:"Explain a code, with a wrong and a right example."`
	PrintSchema   bool     `xor:"instead" help:"Print the JSON Schema of a graph, for an editor."`
}

func main() {
	var f flags
	parser := cli.New("ags-validate", description, &f)
	if cli.Complete(parser, os.Args[1:], cli.Lists{"CODE": codes}) {
		return
	}
	if _, err := parser.Parse(pathsLast(parser.Model.Flags, os.Args[1:])); err != nil {
		refuse(fmt.Errorf("%w; see --help", err))
	}
	switch instead := f.Explain != "" || f.PrintSchema; {
	case instead && len(f.Paths) > 0:
		refuse(errors.New("--explain and --print-schema check nothing, and so take no path"))
	case f.PrintSchema:
		show(string(schemas.Graph()))
	case instead:
		code, err := diag.Find(f.Explain)
		if err != nil {
			refuse(err)
		}
		show(explain.Page(code))
	case len(f.Paths) == 0:
		refuse(errors.New("name a file or a folder to check, or - for standard input; see --help"))
	default:
		f.check()
	}
}

func codes(map[string]string) (all []cli.Candidate) {
	for _, group := range diag.Groups {
		for _, code := range group.Codes {
			all = append(all, cli.Candidate{Value: code.ID, Help: code.Meaning})
		}
	}
	return all
}

func show(page string) {
	if _, err := fmt.Print(page); err != nil {
		refuse(err)
	}
}

func (f *flags) check() {
	passed, err := validate.Run(validate.Options{
		Paths: f.Paths, Strict: f.Strict, Quiet: f.Quiet, Format: f.Format, Ignore: f.Ignore, FailOn: f.FailOn,
		Exclude: f.Exclude, StdinFilename: f.StdinFilename, Stdin: os.Stdin, Stdout: os.Stdout,
	})
	if err != nil {
		refuse(err)
	}
	if !passed {
		os.Exit(exitInvalid)
	}
}

func refuse(err error) {
	for line := range strings.SplitSeq(text.Safe(err.Error()), "\n") {
		fmt.Fprintln(os.Stderr, "ags-validate:", line)
	}
	os.Exit(exitUsage)
}

// pathsLast lets flags stand between paths, which kong alone does not.
func pathsLast(known []*kong.Flag, args []string) []string {
	var options, paths []string
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			paths, i = append(paths, args[i+1:]...), len(args)
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			paths = append(paths, arg)
		case i+1 < len(args) && slices.ContainsFunc(known, func(f *kong.Flag) bool { return arg == "--"+f.Name && !f.IsBool() }):
			options, i = append(options, arg+"="+args[i+1]), i+1
		default:
			options = append(options, arg)
		}
	}
	if len(paths) == 0 {
		return options
	}
	return slices.Concat(options, []string{"--"}, paths)
}
