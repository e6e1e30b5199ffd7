package kitcli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/kit"
)

type runCommand struct {
	choice
	Adapter      *string       `placeholder:"COMMAND" help:"The shell command that starts the adapter. Without it, this project is tested."`
	KnownFailing string        `placeholder:"FILE" help:"A list of the cases that are known not to pass. They still run, and fail the run if they pass."`
	Rulings      bool          `help:"Fail on the cases that rest on rulings too."`
	Jobs         int           `short:"j" placeholder:"N" help:"How many copies of the adapter to run at once. The default is two for each core, up to 16."`
	Timeout      time.Duration `default:"${timeout}" help:"How long to wait for one reply."`
	FailFast     bool          `help:"Stop at the first case that fails the run."`
	Traffic      bool          `help:"Show each case's graph, requests and replies."`
	Quiet        bool          `short:"q" help:"Print only the totals."`
	Result       string        `placeholder:"FILE" help:"Write the standard's ags.conformance-result.v1."`
	JUnit        string        `name:"junit" placeholder:"FILE" help:"Write JUnit XML."`
	HTML         string        `placeholder:"FILE" help:"Write a page."`
	Report       string        `placeholder:"FILE" help:"Save all that was found, for compare."`
}

func (c *runCommand) Run(e *environment) error {
	if c.Jobs < 0 || c.Timeout <= 0 {
		return errors.New("--jobs and --timeout must be above zero")
	}
	k, cases, err := c.pick()
	if err != nil {
		return err
	}
	var known kit.KnownFailures
	if c.KnownFailing != "" {
		data, err := os.ReadFile(c.KnownFailing)
		if err != nil {
			return err
		}
		known = kit.ReadKnown(c.KnownFailing, data)
	}
	session, err := c.connect(e.ctx)
	if err != nil {
		return err
	}
	defer session.Close()
	if cases = slices.DeleteFunc(cases, func(c *kit.Case) bool { return !session.Applies(c) }); len(cases) == 0 {
		return fmt.Errorf("none of those cases is for a harness of level %d; see --level", session.Level)
	}
	ctx, stop := context.WithCancel(e.ctx)
	defer stop()
	outcomes := session.RunAll(ctx, cases, cmp.Or(c.Jobs, min(2*runtime.GOMAXPROCS(0), 16)), func(o *kit.Outcome) {
		if known.Mark(o); c.FailFast && o.Counts(c.Rulings) {
			stop()
		}
	})
	report := k.NewReport(session, outcomes, known)
	writeText(e.stdout, report, c.Quiet)
	if err := cmp.Or(e.ctx.Err(), c.save(report)); err != nil {
		return err
	}
	if !report.OK(c.Rulings) {
		if !c.Traffic {
			fmt.Fprintln(e.stdout, "To see a case in full, add --traffic and its name.")
		}
		return errFailed
	}
	return nil
}

func (c *runCommand) connect(ctx context.Context) (*kit.Session, error) {
	if c.Adapter == nil {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		c.Adapter = new("'" + strings.ReplaceAll(self, "'", `'\''`) + "' adapter")
	}
	session, err := kit.Connect(ctx, kit.Command(*c.Adapter), c.Timeout)
	if err != nil {
		return nil, err
	}
	if session.Traffic = c.Traffic; c.Level != nil {
		session.Level = *c.Level
	}
	return session, nil
}

func (c *runCommand) save(r *kit.Report) error {
	return errors.Join(
		writeFile(c.Result, func(w io.Writer) error { return writeResult(w, r) }),
		writeFile(c.JUnit, func(w io.Writer) error { return writeJUnit(w, r, c.Rulings) }),
		writeFile(c.HTML, func(w io.Writer) error { return writePage(w, []*kit.Report{r}) }),
		writeFile(c.Report, func(w io.Writer) error { return cli.WriteJSON(w, r) }),
	)
}
