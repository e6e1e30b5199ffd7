package tools

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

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
		content, err := b.ReadFile(name)
		if err != nil {
			return "", err
		}
		return page(content, max(args.number("start_line"), 1))
	}}, nil
}

// ReadFile returns the whole of a text file that the node may read.
func (b *Box) ReadFile(name string) (string, error) {
	content, err := b.readExact(name)
	return strings.ToValidUTF8(content, "\uFFFD"), err
}

// readExact checks permissions afresh, since links can change while a call waits.
func (b *Box) readExact(name string) (string, error) {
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
	case privateKey.Match(data) && !b.workspace.policy.excepts(rel):
		return "", denyKey(name)
	}
	return string(data), nil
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

func (b *Box) prepareList(args arguments) (*Call, error) {
	name := cmp.Or(args.text("path"), ".")
	if _, err := b.listable(name); err != nil {
		return nil, err
	}
	return &Call{Summary: "file_list " + name, run: func(context.Context) (string, error) {
		dir, err := b.listable(name)
		if err != nil {
			return "", err
		}
		entries, err := fs.ReadDir(b.workspace.root.FS(), dir)
		if err != nil {
			return "", named(name, err)
		}
		var found search
		for _, entry := range entries {
			if line := b.describe(path.Join(dir, entry.Name())); line != "" && found.add(line) != nil {
				break
			}
		}
		return cmp.Or(string(found.out), "There is nothing to show. "+b.read.String()), nil
	}}, nil
}

// describe is an entry's line in a listing, or "" if the node may not see it.
func (b *Box) describe(rel string) string {
	if _, err := b.listable(rel); err == nil && !isGit(path.Base(rel)) {
		return rel + "/"
	}
	if _, err := b.readable(rel); err != nil {
		return ""
	}
	if file, ok := b.workspace.regular(rel); ok {
		return fmt.Sprintf("%s (%s)", rel, text.Count(file.Size, "byte"))
	}
	return ""
}

// listable locates a folder in which the node could read something.
func (b *Box) listable(name string) (string, error) {
	rel, err := b.workspace.locate(name)
	if err != nil {
		return "", err
	}
	if !b.read.meets(beneath(rel, "**/*")) || b.workspace.policy.closesFolder(rel) {
		return "", Deny("cannot list %s. %s", name, b.read)
	}
	_, err = b.workspace.Dir(rel)
	return rel, err
}

func (b *Box) prepareSearch(args arguments) (*Call, error) {
	if len(b.read.patterns) == 0 {
		return nil, Deny("cannot search. %s", b.read)
	}
	pattern, glob := args.text("pattern"), cleanGlob(args.text("glob"))
	if outside(glob) {
		return nil, Deny("the glob %s must start from the top of the workspace, and stay inside it", glob)
	}
	if err := checkGlob(glob); err != nil {
		return nil, err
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
	content, err := s.box.ReadFile(rel)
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
