// Package live shows a run in a terminal: what is under way in a few lines that
// are drawn again and again, and what has happened in ordinary lines above them.
//
// Between draws the cursor rests on an empty line above the view, and the
// terminal is in no special mode. So the view can be wiped without knowing how a
// resize has rewrapped it, and a process that is killed leaves nothing to restore.
package live

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/agenticgraph/agentic-graph/harness"
)

const (
	interval = 100 * time.Millisecond

	wipe      = "\r\x1b[J"
	clearLine = "\x1b[2K"
	// A line that is wider than we reckon must not wrap, or the cursor loses its place.
	wrapOff, wrapOn = "\x1b[?7l", "\x1b[?7h"
)

// Options say what a screen leaves in the scrollback.
type Options struct {
	// Line words an event, or returns "" for one that is not worth a line.
	Line func(harness.Event) string
	// Stream shows models' text.
	Stream bool
}

// A Screen is the view of one run. It is safe for concurrent use.
type Screen struct {
	options Options
	out     io.Writer
	// size is zero while the terminal is not ours to draw on.
	size    func() (columns, height int)
	now     func() time.Time
	colour  bool
	restore func()

	mu    sync.Mutex
	board *board
	// heard is when the latest event arrived. The run's own clock may differ from ours.
	heard time.Time
	// unwritten has the lines that go above the view at the next draw.
	unwritten    bytes.Buffer
	shown        string
	columns      int
	timer        *time.Timer
	held, closed bool
}

// Open returns a screen on a terminal, or nil if the file cannot show one.
// Nothing is written before the first event.
func Open(file *os.File, options Options) *Screen {
	if !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return nil
	}
	restore, ok := prepare(file)
	if !ok {
		return nil
	}
	size := func() (int, int) {
		if columns, height, err := term.GetSize(int(file.Fd())); err == nil && inForeground(file) {
			return columns, height
		}
		return 0, 0
	}
	columns, _ := size()
	return &Screen{
		options: options, out: file, size: size, now: time.Now, colour: os.Getenv("NO_COLOR") == "", restore: restore,
		board: newBoard(), columns: columns,
	}
}

// Recall takes in the events from before a resume, and prints none of them.
func (s *Screen) Recall(history []harness.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, e := range history {
		s.board.apply(e)
	}
}

// Hear takes in the run's next event. Drawing is left to a timer.
func (s *Screen) Hear(e harness.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tell(e)
	if s.board.apply(e); e.Kind != "warning" && e.Kind != "model_text" {
		s.heard = s.now()
	}
	if s.closed {
		s.draw()
	} else if s.timer == nil {
		s.timer = time.AfterFunc(interval, s.tick)
	}
}

func (s *Screen) tick() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.draw()
		s.timer.Reset(interval)
	}
}

// Hold takes the view away and keeps lines back, while the terminal serves for a question.
func (s *Screen) Hold() (release func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.show("")
	s.held = true
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.held = false
		s.show("")
	}
}

// Close takes the view away for good. Later events still get their lines.
func (s *Screen) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	for _, n := range s.board.open {
		s.endSpeech(n)
	}
	s.closed = true
	s.draw()
	s.colour = false // which Windows may not understand from here on
	s.restore()
}

func (s *Screen) draw() {
	if s.held {
		return
	}
	var lines []line
	columns, height := s.size()
	if s.columns = columns; columns == 0 {
		s.shown = "" // what is below the cursor now is not ours
	} else if !s.closed && s.board.outline.Nodes != nil {
		lines = s.board.draw(s.board.latest.Add(s.now().Sub(s.heard)), columns-1, height)
	}
	var view strings.Builder
	for i, l := range lines {
		view.WriteString("\r\n" + clearLine + l.render(s.colour))
		if i == len(lines)-1 {
			fmt.Fprintf(&view, "\x1b[J\r\x1b[%dA", len(lines))
		}
	}
	s.show(view.String())
}

// show writes the waiting lines and a view, at one go so that nothing flickers.
func (s *Screen) show(view string) {
	var all bytes.Buffer
	if s.shown != "" && (s.unwritten.Len() > 0 || view == "") {
		all.WriteString(wipe)
	}
	_, _ = s.unwritten.WriteTo(&all)
	if view != "" && (all.Len() > 0 || view != s.shown) {
		all.WriteString(wrapOff + view + wrapOn)
	}
	if s.shown = view; all.Len() > 0 {
		_, _ = all.WriteTo(s.out) // a run goes on without its terminal
	}
}
