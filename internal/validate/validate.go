// Package validate is the ags-validate command, apart from its flags and exit codes.
package validate

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/structure"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Options say what to validate, and how.
type Options struct {
	Paths          []string
	Strict, Quiet  bool
	Format         string
	Ignore, FailOn []string
	Exclude        []string
	StdinFilename  string

	Stdin  io.Reader
	Stdout io.Writer
}

// A result is the verdict on one document.
type result struct {
	Path string `json:"path"`
	// Valid is false if a finding counts against the exit status.
	Valid    bool          `json:"valid"`
	Digest   string        `json:"digest,omitempty"`
	Findings []ags.Finding `json:"findings"`

	source []byte
	err    error // it could not be read
}

// Run validates and prints, and reports whether every document passed. The error
// is for bad options and unreadable paths; the other paths are still validated.
func Run(o Options) (passed bool, err error) {
	if err := o.check(); err != nil {
		return false, err
	}
	targets, errs := o.expand()
	if len(targets) == 0 && len(errs) == 0 {
		errs = append(errs, o.nothingFound())
	}
	out := formats[o.Format](&o)
	passed = true
	for _, pending := range o.start(targets) {
		if r := <-pending; r.err != nil {
			errs = append(errs, r.err)
		} else {
			passed = passed && r.Valid
			out.add(r)
		}
	}
	return passed, errors.Join(append(errs, out.finish(errs))...)
}

func (o *Options) nothingFound() error {
	if len(o.Exclude) > 0 {
		return fmt.Errorf("no graph found in %s that --exclude leaves", text.List(o.Paths, "or"))
	}
	return fmt.Errorf("no graph found in %s; a folder is searched for names that end in %s", text.List(o.Paths, "or"), text.List(suffixes, "or"))
}

// check refuses bad options, and puts codes in upper case.
func (o *Options) check() error {
	if formats[o.Format] == nil {
		return fmt.Errorf("--format must be text, json, sarif or github, not %q", o.Format)
	}
	for _, codes := range [][]string{o.Ignore, o.FailOn} {
		for i, code := range codes {
			found, err := diag.Find(code)
			if err != nil {
				return err
			}
			codes[i] = found.ID
		}
	}
	for _, code := range o.FailOn {
		if slices.Contains(o.Ignore, code) {
			return fmt.Errorf("%s is named by both --ignore and --fail-on", code)
		}
	}
	for _, glob := range o.Exclude {
		if !doublestar.ValidatePattern(filepath.ToSlash(glob)) {
			return fmt.Errorf("--exclude %q is not a valid glob", glob)
		}
	}
	return nil
}

// start validates on every core. Each result comes by a channel of its own, so
// that the output has a fixed order.
func (o *Options) start(targets []target) []chan result {
	results, queue := make([]chan result, len(targets)), make(chan int, len(targets))
	for i := range targets {
		results[i] = make(chan result, 1)
		queue <- i
	}
	close(queue)
	go structure.Prepare()
	var oneLarge sync.Mutex // so that memory does not grow with the cores
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range queue {
				info, err := os.Stat(targets[i].path)
				large := err == nil && info.Size() > 1<<20
				if large {
					oneLarge.Lock()
				}
				results[i] <- o.validate(targets[i])
				if large {
					oneLarge.Unlock()
				}
			}
		}()
	}
	return results
}

func (o *Options) validate(t target) result {
	r := result{Path: t.path, Valid: true, Findings: []ags.Finding{}}
	if t.path == stdin {
		r.Path = cmp.Or(o.StdinFilename, unnamed)
	}
	var found []ags.Finding
	var invalid *ags.InvalidError
	switch doc, err := o.load(t, refs.Path(r.Path)); {
	case errors.As(err, &invalid):
		found, r.source = invalid.Findings, invalid.Source
	case err != nil:
		r.err = unreadable(r.Path, err)
	default:
		found, r.source = doc.Validate(), doc.Source()
		if o.Format == "json" {
			r.Digest = doc.Digest()
		}
	}
	for _, f := range found {
		if !slices.Contains(o.Ignore, f.Code) {
			r.Findings = append(r.Findings, f)
			r.Valid = r.Valid && !o.fails(f)
		}
	}
	return r
}

func (o *Options) load(t target, name string) (*ags.Document, error) {
	switch {
	case t.found:
		return ags.Loader(refs.ReadFile).Load(name)
	case t.path != stdin:
		return ags.Load(name)
	}
	return ags.Loader(func(wanted string) ([]byte, error) {
		if wanted == name {
			return refs.Read(o.Stdin)
		}
		return refs.ReadFile(wanted)
	}).Load(name)
}

func (o *Options) fails(f ags.Finding) bool {
	return f.Severity == diag.Error || o.Strict && f.Severity == diag.Warning || slices.Contains(o.FailOn, f.Code)
}

func unreadable(name string, err error) error {
	return fmt.Errorf("cannot read %s: %w", name, refs.Cause(err))
}
