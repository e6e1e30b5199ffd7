package proc

import (
	"io"
	"os"
	"strings"
)

// A capture collects one output stream of a child.
type capture struct {
	r, w *os.File
	kept head
	done chan struct{}
}

func newCapture(limit int, onCut func()) (*capture, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{r: r, w: w, kept: head{limit: limit, onCut: onCut}, done: make(chan struct{})}
	go func() {
		defer close(c.done)
		_, _ = io.Copy(&c.kept, r) // an error is finish cutting it short
	}()
	return c, nil
}

// finish returns what has been written. It does not wait for the end of the
// stream, which a process that left the group could put off for ever.
func (c *capture) finish() string {
	_ = c.w.Close()
	c.drain()
	_ = c.r.Close()
	return c.kept.text.String()
}

// A head keeps the start of a stream and swallows the rest, so that the writer
// never blocks.
type head struct {
	text  strings.Builder
	limit int
	cut   bool
	onCut func()
}

func (h *head) Write(p []byte) (int, error) {
	room := min(len(p), max(h.limit-h.text.Len(), 0))
	h.text.Write(p[:room])
	if room < len(p) {
		h.cut = true
		h.onCut()
	}
	return len(p), nil
}
