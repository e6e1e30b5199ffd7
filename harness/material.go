package harness

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/tools"
)

const (
	maxJudgedFiles = 20
	maxJudgedText  = 48 << 10
	// A longer attachment is paid for only by a node that names it.
	maxUnnamedText = 32 << 10
	maxNamedText   = 256 << 10
	maxMedia       = 5 << 20
)

var mediaTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp", "application/pdf"}

// reader reads for the harness itself: anywhere that the policy allows.
func (j *job) reader() *tools.Box {
	return j.workspace.Box(nil, ags.Requirements{Permissions: []string{"fs:read"}}, nil)
}

func (j *job) shown(title, content string, limit int, err error) string {
	if err != nil {
		content = "This file cannot be read: " + err.Error()
	}
	return fmt.Sprintf("### %s\n\n%s\n\n", title, engine.Fenced(engine.HeadAndTail(j.secrets.Text(content), limit)))
}

// judgedFiles sets out the files that a judge is to score.
func (j *job) judgedFiles() (material string) {
	for i, path := range j.Files {
		if i == maxJudgedFiles {
			return material + fmt.Sprintf("### %s more, not shown\n", text.Count(len(j.Files)-i, "file"))
		}
		content, err := j.reader().ReadFile(path)
		material += j.shown(fmt.Sprintf("The file %q", path), content, maxJudgedText, err)
	}
	return material
}

// attachedFiles sets out the graph's attachments that are text, and returns
// those that a model has to look at.
func (j *job) attachedFiles() (material string, media []Attachment) {
	for _, a := range j.Attachments {
		from := j
		if _, err := os.Stat(filepath.Join(j.dir, a.Path)); err != nil {
			from = &job{site: j.site, workspace: j.shared, dir: j.root} // a worktree lacks ignored files
		}
		content, err := from.reader().ReadFile(a.Path)
		if err != nil && a.Named {
			if data, kind := from.readMedia(a.Path); data != nil {
				media = append(media, Attachment{a.Name, kind, data})
				continue
			}
			j.warn(j.Path, fmt.Sprintf("the attachment %s cannot be read: %v", a.Name, err))
		}
		if a.Named || err == nil && len(content) <= maxUnnamedText {
			material += j.shown(fmt.Sprintf("%s, from %q", a.Name, a.Path), content, maxNamedText, err)
		}
	}
	return then("", "\n\n## Attached files\n\n", material), media
}

// readMedia returns nil unless the file is an image or a PDF within the limit.
func (j *job) readMedia(path string) (data []byte, kind string) {
	if info, err := os.Stat(filepath.Join(j.dir, path)); err != nil || !info.Mode().IsRegular() || j.reader().CheckRead(path) != nil {
		return nil, ""
	}
	file, err := os.OpenInRoot(j.dir, path)
	if err != nil {
		return nil, ""
	}
	defer func() { _ = file.Close() }()
	data, err = io.ReadAll(io.LimitReader(file, maxMedia+1))
	if kind = http.DetectContentType(data); err != nil || len(data) > maxMedia || !slices.Contains(mediaTypes, kind) {
		return nil, ""
	}
	return data, kind
}
