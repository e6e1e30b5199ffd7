package tools

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// editing keeps two edits of one file from undoing each other.
var editing sync.Mutex

// WriteFile creates or replaces a file that the node may write.
func (b *Box) WriteFile(name, content string) error {
	rel, err := b.writableFile(name)
	if err != nil {
		return err
	}
	return b.workspace.write(rel, content, os.O_TRUNC)
}

func (b *Box) writableFile(name string) (string, error) {
	rel, err := b.writable(name)
	if err == nil && (rel == "." || strings.HasSuffix(name, "/")) {
		return "", fmt.Errorf("%q names a folder, not a file", name)
	}
	return rel, err
}

// prepareChange returns a call that changes the file that name leads to now.
func (b *Box) prepareChange(tool, name string, change func(rel string) (string, error)) (*Call, error) {
	rel, err := b.writableFile(name)
	if err != nil {
		return nil, err
	}
	return &Call{Summary: tool + " " + rel, Mutating: true, Writes: rel, run: func(context.Context) (string, error) {
		if now, err := b.writable(name); err != nil {
			return "", err
		} else if now != rel {
			return "", fmt.Errorf("%s no longer leads to %s", name, rel)
		}
		return change(rel)
	}}, nil
}

func (b *Box) prepareWrite(args arguments) (*Call, error) {
	return b.prepareChange("file_write", args.text("path"), func(rel string) (string, error) {
		content := args.text("content")
		if err := b.workspace.write(rel, content, os.O_TRUNC); err != nil {
			return "", err
		}
		return fmt.Sprintf("Wrote %s to %s.", text.Count(len(content), "byte"), rel), nil
	})
}

func (b *Box) prepareEdit(args arguments) (*Call, error) {
	name := args.text("path")
	if _, err := b.readable(name); err != nil {
		return nil, err
	}
	if args.text("old_text") == "" {
		return nil, errors.New("old_text is empty; file_write makes a new file")
	}
	return b.prepareChange("file_edit", name, func(rel string) (string, error) {
		editing.Lock()
		defer editing.Unlock()
		content, err := b.readExact(rel)
		if err != nil {
			return "", err
		}
		content, n, err := replace(content, args.text("old_text"), args.text("new_text"), args.flag("replace_all"))
		if err != nil {
			return "", named(rel, err)
		}
		if err := b.workspace.write(rel, content, os.O_TRUNC); err != nil {
			return "", err
		}
		return fmt.Sprintf("Made %s in %s.", text.Count(n, "replacement"), rel), nil
	})
}

var toCRLF = strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n")

func replace(content, old, with string, all bool) (string, int, error) {
	// Models write plain line breaks, whatever the file has.
	if crlf := strings.Count(content, "\r\n"); crlf > 0 && (crlf == strings.Count(content, "\n") || !strings.Contains(content, old)) {
		old, with = toCRLF.Replace(old), toCRLF.Replace(with)
	}
	n := strings.Count(content, old)
	switch {
	case n == 0:
		return "", 0, errors.New("old_text is not there; read the file, and copy the text with its exact spaces and tabs")
	case !all && strings.Index(content, old) != strings.LastIndex(content, old):
		return "", 0, fmt.Errorf("old_text occurs %d times; add the text around it, or set replace_all", max(n, 2))
	case old == with:
		return "", 0, errors.New("old_text and new_text are the same")
	case len(content)+n*(len(with)-len(old)) > maxFileBytes:
		return "", 0, fmt.Errorf("after the edit %w", errTooLarge)
	}
	return strings.ReplaceAll(content, old, with), n, nil
}
