package traces

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"

	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/version"
)

const (
	// usualTimeout bounds one export with its retries, and so the wait for a dead collector.
	usualTimeout = 3 * time.Second
	// rest is how long a collector that gave no answer is left alone.
	rest = 10 * time.Second
	// backlog is how many spans may wait for a slow collector before the run does.
	backlog = 1 << 16
)

// FromEnv returns a tracer for one process's part of a run, or nil if the OTEL_
// variables ask for none. Trouble never stops a run: warn hears of the first,
// perhaps from another goroutine.
func FromEnv(service string, warn func(message string)) *Tracer {
	var once sync.Once
	complain := func(err error) {
		once.Do(func() { warn("traces: " + text.Clip(text.Line(err.Error()), 300)) })
	}
	exporter, err := exporterFromEnv()
	if err != nil {
		complain(fmt.Errorf("none are sent: %w", err))
	}
	if exporter == nil {
		return nil
	}
	otel.SetErrorHandler(otel.ErrorHandlerFunc(complain))
	about, err := resource.New(context.Background(), resource.WithTelemetrySDK(),
		resource.WithAttributes(attribute.String("service.name", service), attribute.String("service.version", version.String())), resource.WithFromEnv())
	if err != nil {
		complain(err)
	}
	out := &courier{SpanExporter: exporter, timeout: usualTimeout, complain: complain}
	if ms, err := strconv.Atoi(setting("TIMEOUT")); err == nil && ms > 0 {
		out.timeout = time.Duration(ms) * time.Millisecond
	}
	t := &Tracer{nodes: map[string]*node{}}
	provider := sdk.NewTracerProvider(sdk.WithResource(about), sdk.WithIDGenerator(&t.ids),
		sdk.WithBatcher(out, sdk.WithBlocking(), sdk.WithMaxQueueSize(backlog)))
	t.tracer = provider.Tracer("github.com/agenticgraph/agentic-graph")
	t.caller = propagation.TraceContext{}.Extract(context.Background(),
		propagation.MapCarrier{"traceparent": getenv("TRACEPARENT"), "tracestate": getenv("TRACESTATE")})
	t.flush = func() {
		out.closing.Store(true)
		_ = provider.Shutdown(context.Background()) // the courier bounds it, and has told what went wrong
	}
	return t
}

func getenv(name string) string { return strings.TrimSpace(os.Getenv(name)) }

func setting(name string) string {
	return cmp.Or(getenv("OTEL_EXPORTER_OTLP_TRACES_"+name), getenv("OTEL_EXPORTER_OTLP_"+name))
}

// exporterFromEnv decides whether and how to export. The exporters read the rest
// of their variables themselves.
func exporterFromEnv() (sdk.SpanExporter, error) {
	endpoint := setting("ENDPOINT")
	wanted := strings.Fields(strings.ReplaceAll(strings.ToLower(getenv("OTEL_TRACES_EXPORTER")), ",", " "))
	switch {
	case strings.EqualFold(getenv("OTEL_SDK_DISABLED"), "true"), slices.Contains(wanted, "none"), endpoint == "" && len(wanted) == 0:
		return nil, nil
	case len(wanted) > 0 && !slices.Contains(wanted, "otlp"):
		return nil, fmt.Errorf("OTEL_TRACES_EXPORTER is %s; want otlp or none", strings.Join(wanted, ","))
	}
	// Given an address that it cannot read, an exporter would use its default one.
	if u, err := url.Parse(endpoint); endpoint != "" && (err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https") {
		return nil, errors.New("the OTLP endpoint must be a URL that starts with http:// or https://")
	}
	otel.SetLogger(logr.Discard()) // it would print a header that it cannot read, key and all
	retry := otlptracehttp.RetryConfig{Enabled: true, InitialInterval: 200 * time.Millisecond, MaxInterval: time.Second, MaxElapsedTime: time.Minute}
	switch protocol := strings.ToLower(setting("PROTOCOL")); protocol {
	case "", "http/protobuf":
		return orNone(otlptracehttp.New(context.Background(), otlptracehttp.WithRetry(retry)))
	case "grpc":
		return orNone(otlptracegrpc.New(context.Background(), otlptracegrpc.WithRetry(otlptracegrpc.RetryConfig(retry))))
	default:
		return nil, fmt.Errorf("the OTLP protocol is %s; want http/protobuf or grpc", protocol)
	}
}

func orNone(exporter sdk.SpanExporter, err error) (sdk.SpanExporter, error) {
	if err != nil {
		return nil, err
	}
	return exporter, nil
}

// A courier waits for a collector as long as it takes spans, and no longer.
type courier struct {
	sdk.SpanExporter
	timeout  time.Duration
	complain func(error)
	closing  atomic.Bool
	// Exports come one at a time, so these need no lock.
	restsUntil time.Time
	gaveUp     bool
}

func (c *courier) ExportSpans(ctx context.Context, spans []sdk.ReadOnlySpan) error {
	if c.gaveUp || !c.closing.Load() && time.Now().Before(c.restsUntil) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	err := c.SpanExporter.ExportSpans(ctx, spans)
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err // without the address, which may hold a key
	}
	if c.gaveUp = c.closing.Load(); ctx.Err() != nil {
		c.restsUntil, err = time.Now().Add(rest), fmt.Errorf("the collector took none within %v", c.timeout)
	}
	c.complain(fmt.Errorf("spans were lost: %w", err))
	return nil
}
