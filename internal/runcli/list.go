package runcli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/cli"
	"github.com/agenticgraph/agentic-graph/internal/config"
	"github.com/agenticgraph/agentic-graph/internal/features"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

type runsCommand struct {
	Format string `default:"text" enum:"text,json" help:"text or json."`
	stateFlag
}

func (c *runsCommand) Run() error {
	h, err := c.open(harness.Options{})
	if err != nil {
		return err
	}
	runs, err := h.Runs()
	switch {
	case err != nil:
		return err
	case c.Format == "json":
		return cli.WriteJSON(os.Stdout, runs)
	case len(runs) == 0:
		say("There are no stored runs.")
		return nil
	}
	table := newTable(os.Stdout)
	fmt.Fprintln(table, "RUN\tSTATUS\tSTARTED\tGRAPH")
	for _, r := range runs {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", r.ID, r.Status, r.StartedAt.Local().Format(time.DateTime), text.Line(r.GraphID))
	}
	return table.Flush()
}

type pruneCommand struct {
	IDs       []string `arg:"" name:"run" optional:"" sep:"none" help:"Delete these runs, whatever their age and status."`
	OlderThan string   `default:"30d" placeholder:"AGE" help:"Without ids, delete the runs that ended longer ago than this, such as 12h, 30d or 0."`
	stateFlag
}

func (c *pruneCommand) Run() error {
	age, err := parseAge(c.OlderThan)
	if err != nil {
		return fmt.Errorf("--older-than %s: want an age such as 12h, 30d or 0", c.OlderThan)
	}
	h, err := c.open(harness.Options{})
	if err != nil {
		return err
	}
	ids := c.IDs
	if len(ids) == 0 {
		runs, err := h.Runs()
		if err != nil {
			return err
		}
		for _, r := range runs {
			if slices.Contains([]string{"succeeded", "failed", "partial", "cancelled"}, r.Status) && time.Since(r.UpdatedAt) >= age {
				ids = append(ids, r.ID)
			}
		}
		defer say("Runs that can still go on, or ended within %s, are kept.", c.OlderThan)
	}
	for _, id := range ids {
		if failed := h.Delete(id); failed != nil {
			err = errors.Join(err, failed)
		} else {
			fmt.Println("deleted", id)
		}
	}
	return err
}

func parseAge(s string) (time.Duration, error) {
	age, err := time.ParseDuration(s)
	if days, ok := strings.CutSuffix(s, "d"); ok {
		var n uint64
		n, err = strconv.ParseUint(days, 10, 16)
		age = time.Duration(n) * 24 * time.Hour
	}
	if age < 0 {
		err = errors.New("negative")
	}
	return age, err
}

type modelsCommand struct{ configFlag }

func (c *modelsCommand) Run() error {
	settings, err := config.Load(c.Config)
	if err != nil {
		return err
	}
	agent, from, err := settings.Agent()
	if err != nil {
		say("%v", err)
		return exitError(exitRefused)
	}
	fmt.Printf("Models from %s:\n\n", text.Safe(from))
	table := newTable(os.Stdout)
	fmt.Fprintln(table, "TIER\tPROVIDER\tMODEL\tCONTEXT\tUSD PER MILLION TOKENS")
	for _, tier := range features.Tiers {
		served := false
		for _, m := range agent.Profile().Models {
			if m.Tier != tier {
				continue
			}
			context, price := "unknown", "unknown"
			if served = true; m.ContextTokens > 0 {
				context = strconv.Itoa(m.ContextTokens)
			}
			if m.Price != nil {
				price = fmt.Sprintf("%v in, %v out", m.Price.Input, m.Price.Output)
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", tier, m.Provider, text.Line(m.Name), context, price)
		}
		if !served {
			fmt.Fprintf(table, "%s\t-\t-\t-\t-\n", tier)
		}
	}
	_ = table.Flush()
	fmt.Println("\nWork goes to the lowest tier, at or above its own, whose model has the context that it needs.")
	return nil
}
