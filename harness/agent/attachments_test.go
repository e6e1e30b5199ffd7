package agent_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/agent"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

func TestAttachments(t *testing.T) {
	// One page in plain view, and two in a packed stream of objects.
	pdf := bytes.NewBufferString("%PDF-1.5\n<</Type /Pages>> <</Type /Page>>\n<</Type/ObjStm/Filter/FlateDecode>>\nstream\n")
	packer := zlib.NewWriter(pdf)
	_, _ = packer.Write([]byte(strings.Repeat("<</Type/Page/Parent 1 0 R>>", 2) + strings.Repeat(" ", 500)))
	_ = packer.Close()
	picture := []byte("some pixels!")

	eachProvider(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "write", reply{Calls: []call{{Name: "write"}}}, modeltest.Submit(done))
		b.task.Attachments = []harness.Attachment{
			{Name: "logo", MediaType: "image/png", Data: picture}, {Name: "terms", MediaType: "application/pdf", Data: pdf.Bytes()},
		}
		b.errors["write"] = harness.ErrPaused
		outcome, _ := b.work()
		if s := outcome.Transcript; !strings.Contains(s, "logo (image/png, 12 bytes)") || strings.Contains(s, "pixels") ||
			strings.Contains(s, base64.StdEncoding.EncodeToString(picture)) {
			t.Errorf("the transcript is %s", s)
		}
		b.task.Transcript, b.errors["write"] = outcome.Transcript, nil
		b.wantOutputs(done)
		for _, r := range b.server.Requests() {
			equal(t, r.Attachments, []modeltest.Attachment{{MediaType: "image/png", Data: picture}, {MediaType: "application/pdf", Data: pdf.Bytes()}})
			equal(t, strings.Contains(r.Text, `"terms"`) && strings.Contains(r.Text, "Do the job."), true)
		}
		equal(t, b.reserved[0].InputTokens/5000, 4)
	})
}

func TestBadAttachments(t *testing.T) {
	b := serve(t, "openai", "")
	a, _ := agent.New([]agent.Model{b.model}, nil)
	for want, attachment := range map[string]harness.Attachment{
		`not "image/tiff"`: {MediaType: "image/tiff", Data: []byte("x")}, "empty": {MediaType: "image/png"},
	} {
		b.task.Attachments = []harness.Attachment{attachment}
		if _, err := a.Work(t.Context(), b.task); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
