package agent_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/agent"
)

func realModel(t *testing.T, prompt string, tools ...string) *bench {
	t.Helper()
	url, name := os.Getenv("AGS_REAL_MODEL_URL"), os.Getenv("AGS_REAL_MODEL")
	if url == "" || name == "" {
		t.Skip("needs a model: run scripts/real-model.sh, or set AGS_REAL_MODEL_URL and AGS_REAL_MODEL")
	}
	b := newBench(t, agent.Model{
		Model:   harness.Model{Tier: "minimal", Provider: "openai", Name: name, ContextTokens: 8192},
		BaseURL: url, MaxOutputTokens: 300,
	}, tools...)
	b.task.Prompt = prompt
	b.task.Node.Constraints = &ags.Constraints{Determinism: "reproducible", Seed: new(1)}
	return b
}

func (b *bench) wantRealCounts() {
	b.t.Helper()
	if len(b.settled) == 0 || len(b.settled) != len(b.reserved) {
		b.t.Fatalf("reserved %v, settled %v", b.reserved, b.settled)
	}
	for i, spend := range b.settled {
		b.t.Logf("call %d: reserved %+v, took %+v", i+1, b.reserved[i], spend)
		if spend.Estimated || spend.InputTokens == 0 || spend.InputTokens > b.reserved[i].InputTokens || spend.OutputTokens > b.reserved[i].OutputTokens {
			b.t.Errorf("call %d was not counted, or took more than was reserved", i+1)
		}
	}
}

func TestRealModelWithoutTools(t *testing.T) {
	b := realModel(t, "What is the capital of France? Give the city's name as the output `answer`.")
	outcome, err := b.work()
	t.Log(outcome.Transcript)
	if answer, _ := outcome.Outputs["answer"].(string); err != nil || !strings.Contains(answer, "Paris") {
		t.Errorf("got %v, %v", outcome.Outputs, err)
	}
	if said := strings.Join(b.streamed, ""); len(b.streamed) < 2 || !strings.Contains(said, "Paris") {
		t.Errorf("it streamed %q", b.streamed)
	}
	t.Logf("it streamed %q", b.streamed)
	b.wantRealCounts()
}

// The brief has far more tokens than the context, whose size only the server knows.
func TestRealModelNamesItsContext(t *testing.T) {
	b := realModel(t, strings.Repeat("one two three four ", 100_000))
	b.model.ContextTokens = 0
	outcome, err := b.work()
	if err == nil || !strings.Contains(err.Error(), "less to read") || !strings.Contains(outcome.Transcript, `"window":`) {
		t.Errorf("got %v", err)
	}
	t.Log(err, outcome.Transcript[strings.LastIndex(outcome.Transcript, "]"):])
}

// A model that cannot see is no passing fault.
func TestRealModelWithAnImage(t *testing.T) {
	b := realModel(t, "Give the colour of the image as the output `answer`.")
	var black bytes.Buffer
	_ = png.Encode(&black, image.NewGray(image.Rect(0, 0, 64, 64)))
	b.task.Attachments = []harness.Attachment{{Name: "black", MediaType: "image/png", Data: black.Bytes()}}
	outcome, err := b.work()
	t.Log(outcome.Outputs, err)
	if failure, ok := errors.AsType[*harness.Failure](err); err != nil && (!ok || failure.Class != "model_error") {
		t.Errorf("got %#v", err)
	}
}

// A very small model cannot use tools. The server must take every request all
// the same, and the attempt must end, with outputs or as the model's own fault.
func TestRealModelWithTools(t *testing.T) {
	b := realModel(t, "Call the tool get_password. Then submit what it returned as the output `answer`.", "get_password")
	b.results["get_password"] = "marzipan"
	outcome, err := b.work()
	t.Logf("calls %q, outputs %v, error %v\n%s", b.calls, outcome.Outputs, err, outcome.Transcript)
	var failure *harness.Failure
	if err != nil && (!errors.As(err, &failure) || failure.Class != "model_error") || err == nil && outcome.Outputs["answer"] == nil {
		t.Errorf("got %v, %v", outcome.Outputs, err)
	}
	b.wantRealCounts()
}
