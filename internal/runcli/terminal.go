package runcli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/live"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A terminal shows progress on standard error and, if a person is at standard
// input, puts questions to them.
type terminal struct {
	interactive bool
	started     time.Time
	// runID is set once a run has stored its first step.
	runID string

	// floor is held by the question that is being asked.
	floor chan struct{}
	input *bufio.Scanner
	// pending is the read that is under way, which may outlast its question.
	pending chan string

	// screen, if set, shows progress in place of plain lines.
	screen *live.Screen

	mu sync.Mutex
	// held has the progress lines that wait for a question to be answered. It
	// is nil while none is asked.
	held []string

	// streams shows models' text. speaker is the node whose line of it is open.
	streams bool
	speaker string
	// broken is the node whose line was last ended for it.
	broken string
}

func newTerminal() *terminal {
	return &terminal{
		interactive: term.IsTerminal(int(os.Stdin.Fd())), started: time.Now(), floor: make(chan struct{}, 1), input: bufio.NewScanner(os.Stdin),
	}
}

// nextLine reads only when a line is wanted, since a job in the background that
// reads its terminal is stopped.
func (t *terminal) nextLine() <-chan string {
	if t.pending == nil {
		line := make(chan string, 1)
		t.pending = line
		go func() {
			defer close(line)
			if t.input.Scan() {
				line <- strings.TrimSpace(t.input.Text())
			}
		}()
	}
	return t.pending
}

// read prompts for one line. The end of input means that nobody is there.
func (t *terminal) read(ctx context.Context, prompt string) (string, error) {
	fmt.Fprint(os.Stderr, prompt)
	select {
	case line, ok := <-t.nextLine():
		if t.pending = nil; ok {
			return line, nil
		}
	case <-ctx.Done():
		say("\nThat question no longer takes an answer here.")
		return "", ctx.Err()
	}
	fmt.Fprintln(os.Stderr)
	return "", harness.ErrNobody
}

func (t *terminal) progress(event harness.Event) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if event.Kind != "warning" { // one may come before a refusal
		t.runID = event.RunID
	}
	if t.screen != nil {
		t.screen.Hear(event)
		return
	}
	if event.Kind == "model_text" && t.streams && t.held == nil {
		t.stream(event)
	}
	line := t.line(event)
	if line == "" {
		return
	}
	t.endStream()
	if t.held != nil {
		t.held = append(t.held, line)
	} else {
		fmt.Fprintln(os.Stderr, line)
	}
}

func (t *terminal) line(event harness.Event) string {
	if !newsworthy(event) {
		return ""
	}
	return eventLine(event, t.started)
}

// stream marks each line of a model's text as such, so that none can pass for ours.
func (t *terminal) stream(event harness.Event) {
	for piece := range strings.Lines(event.Message) {
		if t.speaker != event.Path && piece == "\n" && t.broken == event.Path {
			t.broken = "" // that line has been ended already
			continue
		}
		if t.speaker != event.Path {
			t.endStream()
			fmt.Fprintf(os.Stderr, "          %s > ", event.Path)
		}
		if t.speaker, t.broken = event.Path, ""; strings.HasSuffix(piece, "\n") {
			t.speaker = ""
		}
		fmt.Fprint(os.Stderr, text.Safe(piece))
	}
}

func (t *terminal) endStream() {
	if t.speaker != "" {
		fmt.Fprintln(os.Stderr)
		t.broken = t.speaker
	}
	t.speaker = ""
}

func (t *terminal) holdProgress() (release func()) {
	if t.screen != nil {
		resume := t.screen.Hold()
		return func() { fmt.Fprintln(os.Stderr); resume() }
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.endStream()
	t.held = []string{}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		fmt.Fprintln(os.Stderr)
		for _, line := range t.held {
			fmt.Fprintln(os.Stderr, line)
		}
		t.held = nil
	}
}

// allow asks for leave to start commands.
func (t *terminal) allow(ctx context.Context, commands []string, policy harness.Policy) bool {
	if !t.interactive {
		return false
	}
	say("This graph starts these shell commands, %s:", confinement(policy))
	for _, command := range commands {
		say("%s", text.Item(command))
	}
	reply, _ := t.read(ctx, "Allow them? [y/N] ")
	t.started = time.Now()
	return strings.EqualFold(reply, "y") || strings.EqualFold(reply, "yes")
}

// Ask implements harness.People.
func (t *terminal) Ask(ctx context.Context, q harness.Question) (harness.Answer, error) {
	if !t.interactive {
		return harness.Answer{}, harness.ErrNobody
	}
	select {
	case t.floor <- struct{}{}:
		defer func() { <-t.floor }()
	case <-ctx.Done():
		return harness.Answer{}, ctx.Err()
	}
	defer t.holdProgress()()
	writeQuestion(os.Stderr, q)
	answer := harness.Answer{Actor: actor()}
	if q.Mode == "input" && len(q.Fields) > 0 {
		return t.fill(ctx, answer, q.Fields)
	}
	prompt := "Approve? [y]es, [n]o or [l]ater; add a note after it if you like: "
	if len(q.Fields) > 0 {
		prompt = strings.Replace(prompt, "[n]o", "[e]dit, [n]o", 1)
	}
	for {
		line, err := t.read(ctx, prompt)
		word, note, _ := strings.Cut(line, " ")
		answer.Note = strings.TrimSpace(note)
		switch word = strings.ToLower(strings.TrimRight(word, ",.:")); {
		case err != nil || word == "l" || word == "later":
			return answer, harness.ErrNobody
		case word == "n" || word == "no" || word == "reject":
			answer.Reject = true
			return answer, nil
		case word == "y" || word == "yes" || word == "approve":
			return t.fill(ctx, answer, needed(q.Fields))
		case (word == "e" || word == "edit") && len(q.Fields) > 0:
			return t.fill(ctx, answer, q.Fields)
		}
	}
}

func needed(fields []harness.Field) (needed []harness.Field) {
	for _, f := range fields {
		if f.Required && f.Default == nil {
			needed = append(needed, f)
		}
	}
	return needed
}

// fill asks for each field until it has a value that fits.
func (t *terminal) fill(ctx context.Context, answer harness.Answer, fields []harness.Field) (harness.Answer, error) {
	if len(fields) > 0 {
		say("Type each value. An empty line leaves it as it is; also :file PATH, :reject or :later.")
	}
	answer.Values = map[string]any{}
	for len(fields) > 0 {
		f := fields[0]
		line, err := t.read(ctx, describeField(f)+"\n> ")
		switch {
		case err != nil || line == ":later":
			return answer, harness.ErrNobody
		case line == ":reject":
			answer.Reject, answer.Values = true, nil
			return answer, nil
		case line == "" && needed(fields[:1]) != nil:
			err = errors.New("it needs a value")
		case line != "":
			answer.Values[f.Name], err = parseTyped(f, line)
		}
		if err != nil {
			delete(answer.Values, f.Name)
			say("  %v", err)
		} else {
			fields = fields[1:]
		}
	}
	return answer, nil
}

func parseTyped(f harness.Field, line string) (any, error) {
	if path, ok := strings.CutPrefix(line, ":file "); ok {
		data, err := refs.ReadAny(strings.TrimSpace(path))
		if len(data) > source.MaxBytes {
			err = fmt.Errorf("the file is larger than the limit of %d MiB", source.MaxBytes>>20)
		}
		if err != nil {
			return nil, err
		}
		line = strings.TrimPrefix(string(data), "\uFEFF")
	}
	return f.Parse(line)
}

// newsworthy leaves out the events that another line tells already.
func newsworthy(e harness.Event) bool {
	switch e.Kind {
	case "run_finished", "run_suspended", "model_text", "call_reserved", "body_ended":
		return false
	case "tool_returned":
		return e.Class != ""
	case "attempt_started":
		return e.Message != "attempt 1"
	case "attempt_ended":
		return e.Status != "succeeded" && e.Status != "cancelled"
	case "node_started":
		return !strings.HasSuffix(e.Path, "@graph")
	}
	return true
}

// eventLine is one step, as progress and history show it.
func eventLine(e harness.Event, since time.Time) string {
	const margin, mostLines = "           | ", 12
	head, rest, _ := strings.Cut(e.Message, "\n")
	line := fmt.Sprintf("%7.1fs  %s", max(e.At.Sub(since), 0).Seconds(), strings.TrimSpace(e.Path+"  "+text.Safe(text.Clip(head, 400))))
	if e.Kind == "node_ended" {
		rest = "" // its last attempt has said that
	}
	if e.Status != "passed" {
		rest += "\n" + e.Detail
	}
	if rest = strings.Trim(rest, "\n"); rest != "" {
		lines := strings.Split(text.Clip(rest, 64<<10), "\n")
		if len(lines) > mostLines {
			lines = append(append(lines[:mostLines/2:mostLines/2], "…"), lines[len(lines)-mostLines/2:]...)
		}
		for _, l := range lines {
			line += "\n" + margin + text.Safe(text.Clip(l, 400))
		}
	}
	if e.Kind == "notice_sent" {
		for _, x := range e.Question.Shown {
			line += "\n" + labelled(strings.TrimSuffix(margin, "| "), x.Label, x.Value)
		}
	}
	return line
}
