package tools

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	maxFileBytes  = 16 << 20
	maxSearchLine = 300
	maxSearchHits = 500
)

var errTooLarge = fmt.Errorf("it is larger than %d MiB", maxFileBytes>>20)

func (b *Box) prepareRead(args arguments) (*Call, error) {
	name := args.text("path")
	if _, err := b.readable(name); err != nil {
		return nil, err
	}
	return &Call{Summary: "file_read " + name, run: func(context.Context) (string, error) {
		content, err := b.readText(name)
		if err != nil {
			return "", err
		}
		return page(content, max(args.number("start_line"), 1))
	}}, nil
}

// readText checks permissions afresh, since links can change while a call waits.
func (b *Box) readText(name string) (string, error) {
	rel, err := b.readable(name)
	if err != nil {
		return "", err
	}
	f, err := b.workspace.open(rel, os.O_RDONLY)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	switch {
	case err != nil:
		return "", named(name, err)
	case bytes.IndexByte(data, 0) >= 0:
		return "", fmt.Errorf("%s is not UTF-8 text: it is binary, or saved as UTF-16", name)
	case len(data) > maxFileBytes:
		return "", named(name, errTooLarge)
	case privateKey.Match(data):
		return "", deny("%s holds a private key, and is never read", name)
	}
	return strings.ToValidUTF8(string(data), "\uFFFD"), nil
}

// page returns as many whole lines from start on as fit in a result.
func page(content string, start int) (string, error) {
	var out strings.Builder
	n := 0
	for line := range strings.Lines(content) {
		switch n++; {
		case n < start:
		case out.Len() > 0 && out.Len()+len(line) > maxResult:
			return fmt.Sprintf("%s[cut: read on with start_line %d]", &out, n), nil
		case len(line) > maxResult:
			fmt.Fprintf(&out, "%s\n[cut: line %d is too long to show whole]\n", text.Clip(line, maxResult), n)
		default:
			out.WriteString(line)
		}
	}
	if start > max(n, 1) {
		return "", fmt.Errorf("the file has only %s", text.Count(n, "line"))
	}
	return out.String(), nil
}

func (b *Box) prepareWrite(args arguments) (*Call, error) {
	name, content := args.text("path"), args.text("content")
	rel, err := b.writable(name)
	if err != nil {
		return nil, err
	}
	if rel == "." || strings.HasSuffix(name, "/") {
		return nil, fmt.Errorf("%q names a folder, not a file", name)
	}
	return &Call{Summary: "file_write " + rel, Mutating: true, Writes: rel, run: func(context.Context) (string, error) {
		if now, err := b.writable(name); err != nil {
			return "", err
		} else if now != rel {
			return "", fmt.Errorf("%s no longer leads to %s", name, rel)
		}
		if err := b.workspace.write(rel, content, os.O_TRUNC); err != nil {
			return "", err
		}
		return fmt.Sprintf("Wrote %s to %s.", text.Count(len(content), "byte"), rel), nil
	}}, nil
}

func (b *Box) prepareSearch(args arguments) (*Call, error) {
	if len(b.read.patterns) == 0 {
		return nil, deny("cannot search. %s", b.read)
	}
	pattern, glob := args.text("pattern"), cleanGlob(args.text("glob"))
	if outside(glob) {
		return nil, deny("the glob %s must start from the top of the workspace, and stay inside it", glob)
	}
	if !doublestar.ValidatePattern(glob) {
		return nil, fmt.Errorf("%q is not a valid glob", glob)
	}
	s := search{box: b, glob: glob}
	if pattern != "" {
		var err error
		if s.pattern, err = regexp.Compile(pattern); err != nil {
			return nil, err
		}
	}
	return &Call{Summary: strings.TrimSpace("file_search "+pattern) + " in " + glob, run: s.run}, nil
}

type search struct {
	box     *Box
	glob    string
	pattern *regexp.Regexp // nil lists files
	out     []byte
	hits    int
}

func (s search) run(ctx context.Context) (string, error) {
	err := s.box.workspace.walk(func(rel string, _ fs.DirEntry) error {
		if err := ctx.Err(); err != nil || !s.covers(rel) {
			return err
		}
		return s.file(rel)
	})
	if err == nil && len(s.out) == 0 {
		return "Nothing matches. " + s.box.read.String(), nil
	}
	return string(s.out), err
}

// covers takes a folder for all that is in it, and a bare name such as *.go
// for that name at any depth.
func (s *search) covers(rel string) bool {
	return matchesGlob(s.glob, rel) || strings.HasPrefix(rel, s.glob+"/") || matchesGlob(s.glob, path.Base(rel))
}

func (s *search) file(rel string) error {
	if _, err := s.box.readable(rel); err != nil {
		return nil
	}
	file, ok := s.box.workspace.regular(rel)
	if !ok {
		return nil
	}
	if s.pattern == nil {
		return s.add(fmt.Sprintf("%s (%s)", rel, text.Count(file.Size, "byte")))
	}
	content, err := s.box.readText(rel)
	if errors.Is(err, errTooLarge) {
		return s.add(fmt.Sprintf("[not searched: %v]", err))
	}
	n := 0
	for line := range strings.Lines(strings.TrimPrefix(content, "\uFEFF")) {
		n++
		if line = strings.TrimRight(line, "\r\n"); s.pattern.MatchString(line) {
			if err := s.add(fmt.Sprintf("%s:%d: %s", rel, n, text.Clip(line, maxSearchLine))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *search) add(hit string) error {
	if s.hits++; s.hits > maxSearchHits || len(s.out) > maxResult {
		s.out = append(s.out, "[cut: there is more; narrow the pattern or the glob]"...)
		return fs.SkipAll
	}
	s.out = append(s.out, hit+"\n"...)
	return nil
}
