package journal

import (
	"errors"
	"regexp"
	"time"
)

// The errors that every store reports in the same way.
var (
	ErrNotFound = errors.New("no such run")
	ErrExists   = errors.New("a run with this id exists already")
	ErrOwned    = errors.New("another process is working on this run")
)

var validID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$`)

// ValidID reports whether id can name a run. Such an id is safe as a file name
// and as a word of a shell command.
func ValidID(id string) bool { return validID.MatchString(id) }

// A Store keeps the journals of many runs. It is safe for concurrent use.
type Store interface {
	// Create begins a run with its first facts, and owns it.
	Create(summary Summary, facts []Fact) (Writer, error)
	// Own takes a run that nobody owns.
	Own(run string) (Writer, error)
	// Owned reports whether a live process owns a run.
	Owned(run string) bool
	// Read returns a run's facts in order, whoever owns it.
	Read(run string) ([]Fact, error)
	// List returns every run, oldest first.
	List() ([]Summary, error)
	// Delete removes a run that nobody owns.
	Delete(run string) error
	// Send leaves a message for the run's owner, present or future.
	Send(run string, m Message) error
	// Inbox returns, in order, the run's messages whose Seq is above after.
	Inbox(run string, after int64) ([]Message, error)
	Close() error
}

// A Writer is the one owner of a run. Ownership ends with Release, or with the process.
type Writer interface {
	// Append stores all of the facts or none, durably, and notes the run's status.
	Append(facts []Fact, status string) error
	// Release may be called more than once.
	Release() error
}

// A Summary is what a list of runs shows, without reading their facts.
type Summary struct {
	ID        string
	GraphID   string
	Status    string
	StartedAt time.Time
	UpdatedAt time.Time
}

// A Message is an answer, or an order to cancel, sent from outside a run.
// Messages are never removed: an answer names its question, and Epoch the
// stretch of the run that a cancel is meant for, so reading one again is harmless.
type Message struct {
	Seq    int64   `json:"-"` // set by the store
	Answer *Answer `json:"answer,omitempty"`
	Cancel bool    `json:"cancel,omitempty"`
	Epoch  int     `json:"epoch,omitempty"`
}

// An Answer settles one question.
type Answer struct {
	Question string         `json:"question"`
	Reject   bool           `json:"reject,omitempty"`
	TimedOut bool           `json:"timed_out,omitempty"`
	Values   map[string]any `json:"values,omitempty"`
	Actor    string         `json:"actor,omitempty"`
	Role     string         `json:"role,omitempty"`
	Note     string         `json:"note,omitempty"`
	At       time.Time      `json:"at"`
}
