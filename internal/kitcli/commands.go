package kitcli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/kit"
	"github.com/agenticgraph/agentic-graph/internal/kitadapter"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

type listCommand struct {
	choice
	Format string `default:"text" enum:"text,json" placeholder:"text|json" help:"How to print the list."`
}

func (c *listCommand) Run(e *environment) error {
	_, cases, err := c.pick()
	if err != nil {
		return err
	}
	summaries := []kit.Summary{}
	for _, picked := range cases {
		summaries = append(summaries, picked.Summary)
	}
	if c.Format == "json" {
		return cli.WriteJSON(e.stdout, summaries)
	}
	table := tabwriter.NewWriter(e.stdout, 0, 0, 2, ' ', 0)
	for _, s := range summaries {
		fmt.Fprintf(table, "%d\t%s\t%s  %s\n", s.Level, s.Basis, s.Name, strings.Join(slices.Concat(s.Rules, s.Codes), " "))
	}
	return table.Flush()
}

type exportCommand struct {
	folder
	Dir string `arg:"" help:"The folder to write cases.json and rules.json to."`
}

func (c *exportCommand) Run() error {
	k, err := c.load()
	if err != nil {
		return err
	}
	type inFull struct {
		*kit.Case
		Steps []kit.Step `json:"steps"`
	}
	cases := make([]inFull, len(k.Cases))
	for i, exported := range k.Cases {
		cases[i].Case = exported
		if cases[i].Steps, err = exported.Steps(); err != nil {
			return err
		}
	}
	return errors.Join(
		writeFile(filepath.Join(c.Dir, "cases.json"), func(w io.Writer) error { return cli.WriteJSON(w, cases) }),
		writeFile(filepath.Join(c.Dir, "rules.json"), func(w io.Writer) error { return cli.WriteJSON(w, k.Topics) }),
	)
}

type checkCommand struct{ folder }

func (c *checkCommand) Run(e *environment) error {
	k, problems := kit.Load(c.files())
	problems = append(problems, k.Gaps()...)
	for _, problem := range problems {
		fmt.Fprintln(e.stdout, text.Safe(problem.Error()))
	}
	fmt.Fprintf(e.stdout, "%s and %s.\n", text.Count(len(k.Rules), "rule"), text.Count(len(k.Cases), "case"))
	if len(problems) > 0 {
		return errFailed
	}
	return nil
}

type compareCommand struct {
	Reports []string `arg:"" name:"report" sep:"none" help:"Files saved by run --report."`
	HTML    string   `placeholder:"FILE" help:"Also write a page, with every case."`
}

func (c *compareCommand) Run(e *environment) error {
	var reports []*kit.Report
	for _, path := range c.Reports {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		r := &kit.Report{}
		if json.Unmarshal(data, r) != nil || r.Format != kit.ReportFormat || slices.Contains(r.Outcomes, nil) {
			return fmt.Errorf("%s is not a file that run --report saved", path)
		}
		reports = append(reports, r)
	}
	writeComparison(e.stdout, reports)
	return writeFile(c.HTML, func(w io.Writer) error { return writePage(w, reports) })
}

type adapterCommand struct{}

func (adapterCommand) Run(e *environment) error {
	return kitadapter.Local.Serve(e.ctx, os.Stdin, e.stdout)
}

// writeFile writes a file and the folders above it, unless the path is empty.
func writeFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	var content bytes.Buffer
	if err := errors.Join(write(&content), os.MkdirAll(filepath.Dir(path), 0o777)); err != nil {
		return err
	}
	return os.WriteFile(path, content.Bytes(), 0o666)
}
