package live

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
)

// A glass is as much of a terminal as a screen may use.
type glass struct {
	*Screen
	t               *testing.T
	columns, height int
	rows            []string
	row, writes     int
	coloured        bool
}

var token = regexp.MustCompile(`\x1b\[[?0-9]*[a-zA-Z]|[\r\n\x1b]|[^\r\n\x1b]+`)

func (g *glass) Write(p []byte) (int, error) {
	g.writes++
	for _, s := range token.FindAllString(string(p), -1) {
		switch {
		case s == "\n":
			if g.row++; g.row == len(g.rows) {
				g.rows = append(g.rows, "")
			}
		case s == "\r", s == wrapOff, s == wrapOn:
		case s == clearLine:
			g.rows[g.row] = ""
		case s == "\x1b[J":
			g.rows = g.rows[:g.row+1]
		case s[0] != '\x1b':
			g.rows[g.row] += s
		case strings.HasSuffix(s, "A"):
			up, _ := strconv.Atoi(s[2 : len(s)-1])
			g.row -= up
		case strings.HasSuffix(s, "m"):
			g.coloured = true
		default:
			g.t.Errorf("the terminal got %q", s)
		}
	}
	return len(p), nil
}

// newGlass has a clock that stands, and draws only when it is told to.
func newGlass(t *testing.T, columns, height int) *glass {
	g := &glass{t: t, columns: columns, height: height, rows: []string{""}}
	g.Screen = &Screen{
		options: Options{Stream: true, Line: func(e harness.Event) string { return strings.TrimSpace(e.Path + " " + e.Message) }},
		out:     g, size: func() (int, int) { return g.columns, g.height }, now: func() time.Time { return at(0) },
		columns: columns, restore: func() {}, board: newBoard(), timer: &time.Timer{},
	}
	return g
}

var (
	spinning = regexp.MustCompile("[" + string(spinner) + "]")
	gaps     = regexp.MustCompile(`(\S)  +`)
)

func (g *glass) shows(want string) {
	g.t.Helper()
	g.draw()
	got := gaps.ReplaceAllString(spinning.ReplaceAllString(strings.Join(g.rows, "\n"), "*"), "$1  ")
	if diff := cmp.Diff(want, got); diff != "" {
		g.t.Error(diff)
	}
}

func (g *glass) hear(events ...harness.Event) {
	for _, e := range events {
		g.Hear(e)
	}
}

func at(seconds int) time.Time { return time.Unix(1e9+int64(seconds), 0) }

func begins(kind string, seconds int, nodes ...string) harness.Event {
	return harness.Event{Kind: kind, At: at(seconds), Message: kind, Outline: &harness.Outline{Nodes: nodes, MaxCostUSD: 2, MaxWallClockSeconds: 600}}
}

func starts(seconds int, path, kind string) harness.Event {
	return harness.Event{Kind: "node_started", At: at(seconds), Path: path, NodeType: kind, Title: "Title"}
}

func ends(seconds int, path, status string) harness.Event {
	return harness.Event{Kind: "node_ended", At: at(seconds), Path: path, Status: status, Message: status}
}

func spends(seconds int, path string, usd float64) harness.Event {
	return harness.Event{Kind: "call_settled", At: at(seconds), Path: path, Usage: &ags.Usage{CostUSD: usd, TotalTokens: 100}}
}

func TestTheViewFollowsARunAndLeavesOnlyItsLines(t *testing.T) {
	g := newGlass(t, 80, 24)
	g.hear(begins("run_started", 0, "a", "b", "c"), starts(0, "a", "task"), spends(1, "a", 0.5), ends(2, "a", "succeeded"), starts(2, "b", "task"),
		harness.Event{Kind: "attempt_started", At: at(2), Path: "b", Attempt: 2, Model: "m1"}, spends(65, "b", 0.5))
	g.shows(`run_started
a succeeded (2s, $0.50)

* b  attempt 2 · Title · m1  $0.50  1m03s
○ to come: c
1/3 nodes · 1m05s of 10m00s · $1.00 of $2.00 ████░░░░ · 200 tokens`)
	writes := g.writes
	if g.draw(); g.writes != writes {
		t.Error("an unchanged view was written again")
	}
	g.hear(ends(66, "b", "failed"))
	g.Close()
	g.shows("run_started\na succeeded (2s, $0.50)\nb failed (1m4s, $0.50)\n")
	if g.coloured {
		t.Error("it used colour unasked")
	}
}

func TestAResumeCountsEarlierWorkButNotTheWait(t *testing.T) {
	g := newGlass(t, 80, 24)
	g.Recall([]harness.Event{
		begins("run_started", 0, "a", "b"), starts(0, "a", "task"), spends(5, "a", 0.25), ends(5, "a", "succeeded"),
		starts(5, "b", "gate"), {Kind: "question_asked", At: at(5), Path: "b"}, {Kind: "run_suspended", At: at(50)},
	})
	g.hear(begins("run_resumed", 9000, "a", "b"))
	g.shows("run_resumed\n\n? b  waits for a person · Title  0s\n1/2 nodes · 1 waiting · 5s of 10m00s · $0.25 of $2.00 █░░░░░░░ · 100 tokens")
}

func TestAQuestionHasTheTerminalToItself(t *testing.T) {
	g := newGlass(t, 80, 24)
	g.hear(begins("run_started", 0, "a"), starts(0, "a", "task"))
	g.draw()
	release := g.Hold()
	g.hear(ends(1, "a", "succeeded"))
	g.shows("run_started\n")
	release()
	g.Close()
	g.shows("run_started\na succeeded (1s)\n")
}

func TestModelsThatTalkAtOnceKeepTheirLines(t *testing.T) {
	g := newGlass(t, 40, 24)
	says := func(path, text string) harness.Event {
		return harness.Event{Kind: "model_text", Path: path, Message: text}
	}
	g.hear(starts(0, "a", "task"), starts(0, "b", "task"), says("a", "one "), says("b", "\x1b[2Jx\n"), says("a", "two three four five six seven"))
	g.Close()
	g.shows("          b > \\x1b[2Jx\n          a > one two three four five \n          a > six seven\n")
}

func TestALargeMapIsSummarisedAndFitsAnyTerminal(t *testing.T) {
	g := newGlass(t, 80, 24)
	g.hear(begins("run_started", 0, "m", "last"), starts(0, "m", "map"), harness.Event{Kind: "items_listed", At: at(0), Path: "m", Items: 10_000})
	for i := range 10_000 {
		body, status := fmt.Sprintf("m[%d]", i), []string{"failed", "succeeded"}[i%2]
		start := starts(0, body+".work", "task")
		start.Title = strings.Repeat("漢字\x1b\n", 40)
		if g.hear(start); i < 5000 {
			g.hear(ends(0, start.Path, status), harness.Event{Kind: "body_ended", At: at(0), Path: body, Status: status})
		}
	}
	if g.writes > 0 {
		t.Error("events were drawn one by one")
	}
	g.draw()
	all := strings.Join(g.rows, "\n")
	if g.row != mostItemLines+2 || !strings.Contains(all, "█████░░░░░ 5000/10000 items · 2500 failed") || !strings.Contains(all, "… 4995 more") {
		t.Errorf("got\n%s", all)
	}
	for g.columns = 2; g.columns < 130; g.columns += 3 {
		for _, g.height = range []int{1, 2, 3, 5, 8, 60} {
			g.draw()
			view := g.rows[g.row+1:]
			for _, row := range view {
				if cells := len([]rune(row)) + strings.Count(row, "漢") + strings.Count(row, "字"); cells >= g.columns || len(view) > g.height/2 {
					t.Fatalf("at %d by %d, %d rows, with %q", g.columns, g.height, len(view), row)
				}
			}
		}
	}
}
