package runcli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/user"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/config"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

type answerCommand struct {
	ID      string   `arg:"" name:"run" help:"The run's id."`
	Path    string   `arg:"" name:"node-path" optional:"" help:"The node that asks. Needed when more than one does."`
	Approve bool     `xor:"verdict" help:"Approve."`
	Reject  bool     `xor:"verdict,values" help:"Reject."`
	Set     []string `xor:"values" placeholder:"NAME=VALUE" sep:"none" help:"Supply or edit a value, read by its declared type. May be repeated."`
	Role    string   `placeholder:"NAME" help:"The role in which you answer."`
	Note    string   `placeholder:"TEXT" help:"A note for the record. With a rejection of outputs, it is the next attempt's feedback."`
	stateFlag
	configFlag
}

func (c *answerCommand) Run() error {
	if !c.Approve && !c.Reject && c.Set == nil {
		return errors.New("say --approve, --reject or --set NAME=VALUE")
	}
	_, stored, err := c.inspect(c.ID)
	if err != nil {
		return err
	}
	q, err := c.choose(stored.Questions)
	if err != nil {
		return err
	}
	answer := harness.Answer{Reject: c.Reject, Note: c.Note, Actor: actor(), Role: c.Role, Values: map[string]any{}}
	for _, pair := range c.Set {
		name, typed, ok := strings.Cut(pair, "=")
		if !ok {
			return fmt.Errorf("--set %s: want NAME=VALUE", pair)
		}
		answer.Values[name] = typed // the harness reports a name with no field
		if i := slices.IndexFunc(q.Fields, func(f harness.Field) bool { return f.Name == name }); i >= 0 {
			if answer.Values[name], err = q.Fields[i].Parse(typed); err != nil {
				return fmt.Errorf("--set %s: %w", name, err)
			}
		}
	}
	h, err := c.openToAnswer(cmp.Or(c.Config, stored.Metadata[configKey]))
	if err == nil {
		err = h.Answer(c.ID, q.ID, answer)
	}
	if err != nil {
		return err
	}
	if self.Cluster != nil {
		say("The run has the answer to %s. To follow it:\n  %s", q.Path, command(c.stateFlag, "watch", c.ID))
		return nil
	}
	say("The answer to %s is recorded. Unless the run is live, go on with:\n  %s", q.Path, command(c.stateFlag, resumeWords(stored)...))
	return nil
}

// openToAnswer returns a harness that holds answers to the roles of a config.
func (f stateFlag) openToAnswer(configPath string) (*harness.Harness, error) {
	if self.Cluster != nil {
		return f.open(harness.Options{}) // a worker does that, by its own
	}
	settings, err := config.Load(configPath)
	if err != nil {
		return nil, err
	}
	return f.open(harness.Options{Roles: settings.Roles, ApproveOnTimeout: settings.ApproveOnTimeout})
}

func (c *answerCommand) choose(open []harness.Question) (harness.Question, error) {
	var paths []string
	for _, q := range open {
		if q.Path == c.Path || c.Path == "" && len(open) == 1 {
			return q, nil
		}
		paths = append(paths, q.Path)
	}
	switch {
	case len(open) == 0:
		return harness.Question{}, fmt.Errorf("run %s has no question that waits for an answer", c.ID)
	case c.Path == "":
		return harness.Question{}, fmt.Errorf("%d nodes wait, so name one: %s", len(open), text.Clip(text.List(paths, "or"), 1000))
	}
	return harness.Question{}, fmt.Errorf("%s does not wait for an answer; name %s", c.Path, text.Clip(text.List(paths, "or"), 1000))
}

func actor() string {
	if u, err := user.Current(); err == nil {
		return u.Username
	}
	return fmt.Sprint("uid ", os.Getuid())
}

func headline(q harness.Question) string { return cmp.Or(q.Prompt, q.Title, "Go on?") }

// writeQuestion shows all that a person needs in order to answer.
func writeQuestion(w io.Writer, q harness.Question) {
	about := []string{q.Stage}
	if len(q.Roles) > 0 {
		about = append(about, "for "+text.List(q.Roles, "or"))
	}
	if !q.Deadline.IsZero() {
		about = append(about, "until "+q.Deadline.Local().Format(time.DateTime))
	}
	fmt.Fprintf(w, "\n%s asks (%s):\n%s\n", q.Path, text.Line(strings.Join(about, ", ")), indent(headline(q), "  "))
	for _, x := range q.Shown {
		fmt.Fprintln(w, labelled("  ", x.Label, x.Value))
	}
}

func describeField(f harness.Field) string {
	traits := []string{f.Type}
	if f.Enum != nil {
		traits = []string{"one of " + value.JSON(f.Enum)}
	}
	if f.Default != nil {
		traits = append(traits, "default "+text.Clip(value.JSON(f.Default), 60))
	} else if !f.Required {
		traits = append(traits, "optional")
	}
	return text.Line(fmt.Sprintf("%s (%s): %s", f.Name, strings.Join(traits, ", "), f.Description))
}

// writeQuestions shows open questions, with the commands that answer them.
func writeQuestions(w io.Writer, questions []harness.Question, state stateFlag) {
	const most = 20
	for i, q := range questions {
		if i == most {
			fmt.Fprintf(w, "\nAnd %d more; %s show lists the nodes that wait.\n", len(questions)-most, self.Name)
			return
		}
		writeQuestion(w, q)
		var yes []string
		for _, f := range q.Fields {
			fmt.Fprintln(w, "  takes", describeField(f))
			if f.Required && f.Default == nil {
				yes = append(yes, "--set", f.Name+"=VALUE")
			}
		}
		if yes == nil {
			yes = []string{"--approve"}
		}
		answer := []string{"answer", q.RunID, q.Path}
		fmt.Fprintf(w, "Answer with one of:\n  %s\n  %s\n", command(state, append(answer, yes...)...), command(state, append(answer, "--reject")...))
	}
}
