package traces

import (
	"bytes"
	"context"
	"encoding/hex"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	collect "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	common "go.opentelemetry.io/proto/otlp/common/v1"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
)

func TestMain(m *testing.M) {
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "OTEL_") || strings.HasPrefix(name, "TRACE") {
			_ = os.Unsetenv(name)
		}
	}
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A receiver is a collector on loopback, and the endpoint in the environment.
type receiver struct {
	collect.UnimplementedTraceServiceServer
	mu       sync.Mutex
	spans    []*otlp.Span
	resource []*common.KeyValue
	key      string
}

func (r *receiver) take(request *collect.ExportTraceServiceRequest, key string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, batch := range request.ResourceSpans {
		r.resource, r.key = batch.Resource.Attributes, key
		r.spans = append(r.spans, batch.ScopeSpans[0].Spans...)
	}
}

func (r *receiver) Export(ctx context.Context, request *collect.ExportTraceServiceRequest) (*collect.ExportTraceServiceResponse, error) {
	r.take(request, strings.Join(metadata.ValueFromIncomingContext(ctx, "x-key"), ""))
	return &collect.ExportTraceServiceResponse{}, nil
}

func receive(t *testing.T, protocol string) *receiver {
	r := &receiver{}
	t.Setenv("OTEL_EXPORTER_OTLP_PROTOCOL", protocol)
	t.Setenv("OTEL_EXPORTER_OTLP_TIMEOUT", "60000")
	if protocol == "grpc" {
		listener, server := must(net.Listen("tcp", "127.0.0.1:0")), grpc.NewServer()
		collect.RegisterTraceServiceServer(server, r)
		go func() { _ = server.Serve(listener) }()
		t.Cleanup(server.Stop)
		t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", "http://"+listener.Addr().String())
		return r
	}
	serve(t, func(_ http.ResponseWriter, request *http.Request) {
		var export collect.ExportTraceServiceRequest
		if err := proto.Unmarshal(must(io.ReadAll(request.Body)), &export); err != nil || request.URL.Path != "/v1/traces" {
			t.Errorf("%s: %v", request.URL, err)
		}
		r.take(&export, request.Header.Get("X-Key"))
	})
	return r
}

func serve(t *testing.T, handle http.HandlerFunc) {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", server.URL)
}

func valueOf(attributes []*common.KeyValue, key string) string {
	for _, a := range attributes {
		if n, ok := a.Value.Value.(*common.AnyValue_IntValue); ok && a.Key == key {
			return fmt.Sprint(n.IntValue)
		} else if a.Key == key {
			return a.Value.GetStringValue()
		}
	}
	return ""
}

// tree lists spans under their parents, in the order of their ends.
func (r *receiver) tree(parent []byte, margin string) (all string) {
	for _, s := range r.spans {
		if bytes.Equal(s.ParentSpanId, parent) {
			words := []string{s.Name, valueOf(s.Attributes, "ags.status")}
			if s.Status.GetCode() == otlp.Status_STATUS_CODE_ERROR {
				words = append(words, "!"+valueOf(s.Attributes, "error.type"))
			}
			if s.Kind == otlp.Span_SPAN_KIND_CLIENT {
				words = append(words, valueOf(s.Attributes, "gen_ai.usage.input_tokens")+"+"+valueOf(s.Attributes, "gen_ai.usage.output_tokens"),
					time.Duration(s.EndTimeUnixNano-s.StartTimeUnixNano).String())
			}
			all += margin + strings.Join(strings.Fields(strings.Join(words, " ")), " ") + "\n" + r.tree(s.SpanId, margin+"  ")
		}
	}
	return all
}

// sittings runs the test graph until it waits, answers it and resumes it.
func sittings(t *testing.T) (first, second []harness.Event) {
	var events []harness.Event
	h := must(harness.New(must(script.Load("testdata/script.yaml")).Apply(harness.Options{
		Workspace: t.TempDir(), SimulatedClock: time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC), OnEvent: func(e harness.Event) { events = append(events, e) },
	})))
	waiting := must(h.Run(t.Context(), must(ags.Load("testdata/g.yaml")), harness.RunOptions{ID: "r"}))
	first, events = events, nil
	if err := h.Answer("r", waiting.Questions[0].ID, harness.Answer{Actor: "private person", Note: "private note"}); err != nil {
		t.Fatal(err)
	}
	must(h.Resume(t.Context(), "r", harness.ResumeOptions{}))
	return first, events
}

func send(past, events []harness.Event) (warnings []string) {
	tracer := FromEnv("test", func(message string) { warnings = append(warnings, message) })
	if tracer != nil {
		tracer.Recall(past)
		for _, e := range events {
			tracer.Hear(e)
		}
		tracer.Close()
	}
	return warnings
}

const wantedTree = `invoke_workflow traced awaiting_human
  node draft succeeded
    invoke_agent draft failed !transient
      chat script !transient 5+0 2s
    invoke_agent draft succeeded
      chat script 10+4 3s
      execute_tool file_read !tool_error
      chat script 11+4 0s
      execute_tool shell_exec denied !permission_denied
      chat script 12+6 7s
  node each awaiting_human
    attempt each awaiting_human
      node ask awaiting_human
        attempt ask awaiting_human
invoke_workflow traced succeeded
  node each succeeded
    attempt each succeeded
      node ask succeeded
        attempt ask succeeded
      node work succeeded
        invoke_agent work succeeded
`

func TestAReceiverGetsTheSpanTreeOfARunAndItsResume(t *testing.T) {
	first, second := sittings(t)
	for _, protocol := range []string{"http/protobuf", "grpc"} {
		t.Run(protocol, func(t *testing.T) {
			r := receive(t, protocol)
			t.Setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-key=open%20sesame")
			t.Setenv("OTEL_SERVICE_NAME", "nightly")
			t.Setenv("OTEL_RESOURCE_ATTRIBUTES", "team=docs")
			if warnings := slices.Concat(send(nil, first), send(first, second)); warnings != nil {
				t.Error(warnings)
			}
			if diff := cmp.Diff(wantedTree, r.tree(nil, "")); diff != "" || len(r.spans) != strings.Count(wantedTree, "\n") {
				t.Errorf("%d spans: %s", len(r.spans), diff)
			}
			if r.key != "open sesame" || valueOf(r.resource, "service.name") != "nightly" || valueOf(r.resource, "team") != "docs" {
				t.Errorf("key %q, resource %v", r.key, r.resource)
			}
			for _, s := range r.spans {
				operation, subject, _ := strings.Cut(s.Name, " ")
				key := map[string]string{
					"invoke_workflow": "gen_ai.workflow.name", "invoke_agent": "gen_ai.agent.name", "chat": "gen_ai.request.model", "execute_tool": "gen_ai.tool.name",
				}[operation]
				switch {
				case key != "" && (valueOf(s.Attributes, "gen_ai.operation.name") != operation || valueOf(s.Attributes, key) != subject),
					operation == "chat" && valueOf(s.Attributes, "gen_ai.provider.name") != "script":
					t.Errorf("its attributes do not fit its name: %v", s)
				case !bytes.Equal(s.TraceId, r.spans[0].TraceId):
					t.Errorf("it is in another trace: %v", s)
				case time.Unix(0, int64(s.EndTimeUnixNano)).Year() != 2020 || s.EndTimeUnixNano < s.StartTimeUnixNano:
					t.Errorf("it lacks its events' times: %v", s)
				case strings.Contains(s.String(), "private"):
					t.Errorf("it holds the run's words: %v", s)
				}
			}
		})
	}
}

// fan is the events of a run that starts many nodes, and is cut short.
func fan(nodes int) []harness.Event {
	at := time.Now()
	events := []harness.Event{{Kind: "run_started", RunID: "r", At: at, Outline: &harness.Outline{GraphID: "g"}}}
	for i := range nodes {
		events = append(events, harness.Event{Kind: "node_started", At: at, Path: fmt.Sprintf("m[%d].a", i)})
	}
	return events
}

func TestABurstOfOpenSpansIsEndedAndNoneIsDropped(t *testing.T) {
	r := receive(t, "")
	if warnings := send(nil, fan(10_000)); warnings != nil || len(r.spans) != 10_001 {
		t.Fatalf("%d spans, and %q", len(r.spans), warnings)
	}
	if status := valueOf(r.spans[0].Attributes, "ags.status"); status != "interrupted" {
		t.Errorf("the status is %q", status)
	}
}

func TestTraceparentIsTheParent(t *testing.T) {
	const traceID, spanID = "0123456789abcdef0123456789abcdef", "00000000000000a1"
	r := receive(t, "")
	t.Setenv("TRACEPARENT", "00-"+traceID+"-"+spanID+"-01")
	send(nil, fan(0))
	if len(r.spans) != 1 || hex.EncodeToString(r.spans[0].TraceId) != traceID || hex.EncodeToString(r.spans[0].ParentSpanId) != spanID {
		t.Errorf("got %v", r.spans)
	}
}

func TestVariablesThatTurnTracesOff(t *testing.T) {
	for pair, warning := range map[string]string{
		"OTEL_EXPORTER_OTLP_ENDPOINT=":                      "",
		"OTEL_SDK_DISABLED=TRUE":                            "",
		"OTEL_TRACES_EXPORTER=none":                         "",
		"OTEL_TRACES_SAMPLER=always_off":                    "",
		"OTEL_TRACES_EXPORTER=zipkin":                       "want otlp or none",
		"OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=http/json":      "want http/protobuf or grpc",
		"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=not an address": "must be a URL",
	} {
		t.Run(pair, func(t *testing.T) {
			r := receive(t, "")
			name, value, _ := strings.Cut(pair, "=")
			t.Setenv(name, value)
			if got := strings.Join(send(nil, fan(1)), "\n"); r.spans != nil || !strings.Contains(got, warning) || warning == "" && got != "" {
				t.Errorf("%d spans, and %q", len(r.spans), got)
			}
		})
	}
}

func TestASilentCollectorCostsOneWarningAndNotAWaitForEachBatch(t *testing.T) {
	var requests atomic.Int32
	serve(t, func(_ http.ResponseWriter, request *http.Request) {
		requests.Add(1)
		_, _ = io.Copy(io.Discard, request.Body)
		<-request.Context().Done()
	})
	t.Setenv("OTEL_EXPORTER_OTLP_TIMEOUT", "50")
	const batches = 10
	if warnings := send(nil, fan(batches*512)); len(warnings) != 1 || !strings.Contains(warnings[0], "spans were lost") || requests.Load() >= batches/2 {
		t.Errorf("%d requests, and %q", requests.Load(), warnings)
	}
}
