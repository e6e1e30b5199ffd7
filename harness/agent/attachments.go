package agent

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/provider"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	// pictureTokens is the estimate for an image, or for a page with its text.
	pictureTokens = 5000
	// maxUnpackedBytes is how much of a PDF file is unpacked to count its pages.
	maxUnpackedBytes = 32 << 20
)

var mediaTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp", provider.PDF}

func (c *conversation) attach(attachments []harness.Attachment) error {
	c.Attachments = nil
	for _, a := range attachments {
		switch {
		case !slices.Contains(mediaTypes, a.MediaType):
			return fmt.Errorf("the attachment %q must be %s, not %q", a.Name, text.List(mediaTypes, "or"), a.MediaType)
		case len(a.Data) == 0:
			return fmt.Errorf("the attachment %q is empty", a.Name)
		case a.MediaType == provider.PDF:
			c.attached += pictureTokens * countPages(a.Data)
		default:
			c.attached += pictureTokens
		}
		c.request.Attachments = append(c.request.Attachments, provider.Attachment(a))
		c.Attachments = append(c.Attachments, fmt.Sprintf("%s (%s, %s)", a.Name, a.MediaType, text.Count(len(a.Data), "byte")))
	}
	return nil
}

var (
	pdfPage    = regexp.MustCompile(`/Type\s*/Page\b`)
	pdfObjects = regexp.MustCompile(`(?s)/ObjStm\b.{0,200}?stream\r?\n`)
)

// countPages is good enough for an estimate. It finds one page in a file that it cannot read.
func countPages(pdf []byte) int {
	pages, left := len(pdfPage.FindAllIndex(pdf, -1)), int64(maxUnpackedBytes)
	for _, at := range pdfObjects.FindAllIndex(pdf, 10_000) {
		if packed, err := zlib.NewReader(bytes.NewReader(pdf[at[1]:])); err == nil {
			objects, _ := io.ReadAll(io.LimitReader(packed, left))
			pages, left = pages+len(pdfPage.FindAllIndex(objects, -1)), left-int64(len(objects))
		}
	}
	return max(pages, 1)
}
