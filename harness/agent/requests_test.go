package agent_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/agent"
	"github.com/agenticgraph/agentic-graph/internal/modeltest"
)

func TestFailureClasses(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		quota := map[string]string{"anthropic": "enforced_spend_limit_reached", "openai": "insufficient_quota"}[provider]
		for _, c := range []struct {
			reply       reply
			class, word string
			tries       int
		}{
			{reply{Status: 401, Text: "bad key " + modeltest.Key}, "permission_denied", "bad key [redacted]", 1},
			{reply{Status: 402}, "permission_denied", "add credit", 1},
			{reply{Status: 403}, "permission_denied", "may use this model", 1},
			{reply{Status: 429, Code: quota}, "permission_denied", "add credit", 1},
			{reply{Status: 429, Code: "credit_balance_exhausted"}, "permission_denied", "add credit", 1},
			{reply{Status: 429, Code: "organization_usage_limit_exceeded"}, "permission_denied", "add credit", 1},
			{reply{Status: 429, Code: "project_spend_limit_exceeded"}, "permission_denied", "add credit", 1},
			{reply{Status: 429, Text: "Request too large for m1 on tokens per min"}, "model_error", "less to read", 1},
			{reply{Status: 429, Header: map[string]string{"Retry-After": "7200"}}, "transient", "a wait of 2h", 1},
			{reply{Status: 500, Text: "image input is not supported"}, "model_error", "attachments", 1},
			{reply{Status: 413}, "model_error", "less to read", 1},
			{reply{Status: 400, Text: "the upstream server said no"}, "model_error", "HTTP 400", 1},
			{reply{ErrorEvent: 400}, "model_error", "ended its stream with an error", 1},
			{reply{ErrorEvent: 429, Code: quota}, "permission_denied", "add credit", 1},
			{reply{ErrorEvent: 429}, "transient", "fewer nodes", 5},
			{reply{ErrorEvent: 529}, "transient", "ended its stream with an error", 5},
			{reply{Status: 500}, "transient", "500", 5},
			{reply{Status: 503, Code: "server_is_overloaded"}, "transient", "503", 5},
			{reply{Status: 504}, "transient", "504", 5},
			{reply{Status: 400, Text: "Your credit balance is too low"}, "permission_denied", "add credit", 1},
			{reply{Status: 400, Text: "prompt is too long"}, "model_error", "less to read", 1},
			{reply{Status: 400, Text: "max_tokens is too large"}, "model_error", "max_output_tokens", 1},
			{reply{Status: 400, Text: "temperature, which was not sent"}, "model_error", "HTTP 400", 1},
			{reply{Status: 404, Body: `{"error": "no such model"}`}, "model_error", "404: no such model", 1},
			{reply{Status: 408}, "transient", "408", 5},
			{reply{Status: 409}, "transient", "409", 5},
			{reply{Status: 429}, "transient", "fewer nodes", 5},
			{reply{Status: 502, Body: "<h1>Bad\x1b[2J Gateway</h1>"}, "transient", `Bad\x1b[2J Gateway`, 5},
			{reply{Status: 529}, "transient", "529", 5},
			{reply{Body: `{"error": {"type": "overloaded_error", "message": "Overloaded"}}`}, "transient", "Overloaded", 5},
		} {
			b := serve(t, provider, "", slices.Repeat([]reply{c.reply}, c.tries)...)
			b.wantFailure(c.class, "m1 at 127.0.0.1", c.word)
			equal(t, len(b.server.Requests()), c.tries)
			equal(t, b.settled, []harness.Spend{{}})
		}
	})
}

func TestRetriesStayInOneReservation(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		answer := doneText
		answer.InputTokens = 900
		b := serve(t, provider, "", reply{Status: 429}, reply{Status: 529}, reply{Status: 500}, answer)
		b.wantOutputs(done)
		equal(t, len(b.reserved), 1)
		equal(t, b.settled, []harness.Spend{{InputTokens: 900, OutputTokens: 10}})
	})
}

// A wire stands in for the network, so that waits can pass on a fake clock.
type wire func(*http.Request) (*http.Response, error)

func (w wire) RoundTrip(r *http.Request) (*http.Response, error) { return w(r) }

func workOver(t *testing.T, provider string, w wire) (b *bench, class string) {
	b = newBench(t, agent.Model{Model: harness.Model{Tier: "standard", Provider: provider, Name: "m1"}, BaseURL: "http://model.invalid"})
	a, err := agent.New([]agent.Model{b.model}, &http.Client{Transport: w})
	if err != nil {
		t.Fatal(err)
	}
	var failure *harness.Failure
	if _, err := a.Work(t.Context(), b.task); !errors.As(err, &failure) {
		t.Fatal(err)
	}
	return b, failure.Class
}

func TestRetryAfterIsHonoured(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		synctest.Test(t, func(t *testing.T) {
			start, seconds := time.Now(), []float64{}
			workOver(t, provider, func(*http.Request) (*http.Response, error) {
				seconds = append(seconds, time.Since(start).Seconds())
				w := httptest.NewRecorder()
				w.Header().Set("Retry-After", "30")
				w.WriteHeader(http.StatusTooManyRequests)
				return w.Result(), nil
			})
			equal(t, seconds, []float64{0, 30, 60, 90, 120})
		})
	})
}

func TestWaitsBetweenTries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		last, waits := time.Now(), []float64{}
		workOver(t, "openai", func(*http.Request) (*http.Response, error) {
			waits, last = append(waits, time.Since(last).Seconds()), time.Now()
			w := httptest.NewRecorder()
			w.Header().Set("Retry-After", []string{"", "NaN", "-1", last.Add(time.Minute).UTC().Format(http.TimeFormat), ""}[len(waits)-1])
			w.WriteHeader(http.StatusServiceUnavailable)
			return w.Result(), nil
		})
		for i, want := range []float64{0, 1, 2, 4, 60} {
			if waits[i] > want || waits[i] < want*0.75 {
				t.Errorf("it waited %v", waits)
			}
		}
	})
}

func TestNetworkFaults(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		synctest.Test(t, func(t *testing.T) {
			for fault, settled := range map[error][]harness.Spend{
				&net.OpError{Op: "dial", Err: errors.New("connection refused")}: {{}},
				io.ErrUnexpectedEOF: nil, // the server may have done the work
			} {
				tries := 0
				b, class := workOver(t, provider, func(*http.Request) (*http.Response, error) {
					tries++
					return nil, fault
				})
				equal(t, class, "transient")
				equal(t, tries, 5)
				equal(t, b.settled, settled)
			}
		})
	})
}

func TestCancelledCallStaysCharged(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "", reply{Hang: true})
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			defer cancel()
			for len(b.server.Requests()) == 0 && ctx.Err() == nil {
				time.Sleep(time.Millisecond)
			}
		}()
		if _, err := b.workUntil(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		equal(t, b.settled, nil)
	})
}

func TestBudgetErrorsEndTheWork(t *testing.T) {
	spent := &harness.Failure{Class: "budget_exceeded", Message: "spent"}
	b := serve(t, "openai", "write")
	b.task.Reserve = func(context.Context, harness.Spend) (int, error) { return 0, spent }
	b.wantFailure("budget_exceeded")

	b = serve(t, "openai", "write", reply{Calls: []call{{Name: "write"}}})
	b.task.Settle = func(context.Context, harness.Spend) error { return spent }
	b.wantFailure("budget_exceeded")
	equal(t, b.calls, nil)
}

func TestMissingUsageIsEstimated(t *testing.T) {
	eachForm(t, func(t *testing.T, provider string) {
		b := serve(t, provider, "", reply{Text: doneText.Text, NoUsage: true})
		b.wantOutputs(done)
		if spend := b.settled[0]; !spend.Estimated || spend.InputTokens == 0 || spend.OutputTokens == 0 {
			t.Errorf("got %+v", spend)
		}
	})
}

func TestReservationFollowsTheProvidersCount(t *testing.T) {
	read := []call{{Name: "read"}}
	b := serve(t, "openai", "read", reply{Calls: read, InputTokens: 5000}, modeltest.Submit(done))
	b.model.ContextTokens, b.model.MaxOutputTokens, b.results["read"] = 8000, 4000, strings.Repeat("word ", 600)
	b.wantOutputs(done)
	equal(t, b.reserved[0].OutputTokens, 4000)
	if most := b.reserved[1]; most.InputTokens < 5010+600 || most.InputTokens > 5010+1200 || most.InputTokens+most.OutputTokens != 8000 {
		t.Errorf("got %+v", most)
	}
}

func TestSampling(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		sent := func(limits ags.Constraints, criterion string, refusals ...reply) modeltest.Request {
			b := serve(t, provider, "", append(refusals, doneText)...)
			b.task.Node.Constraints, b.task.Criterion = &limits, criterion
			b.wantOutputs(done)
			equal(t, len(b.reserved), 1)
			return b.lastRequest()
		}
		all := ags.Constraints{Temperature: new(0.3), TopP: 0.9, Seed: new(0)}
		want := func(r modeltest.Request, temperature, topP *float64) {
			t.Helper()
			equal(t, []*float64{r.Temperature, r.TopP}, []*float64{temperature, topP})
		}
		want(sent(all, ""), new(0.3), new(0.9))
		equal(t, sent(all, "").Seed != nil, provider == "openai")
		want(sent(all, "tone"), nil, nil)
		want(sent(ags.Constraints{}, ""), nil, nil)
		want(sent(ags.Constraints{Determinism: "reproducible"}, ""), new(0.0), nil)
		want(sent(all, "", reply{Status: 400, Text: "`temperature` and `top_p` cannot both be specified"}), new(0.3), nil)
		want(sent(all, "", reply{Status: 400, Text: "Unsupported: 'temperature'"}, reply{Status: 400, Text: "Unsupported: 'top_p'"}), nil, nil)
	})
}

func TestRequestIsAdjustedToTheServer(t *testing.T) {
	b := serve(t, "openai", "read",
		reply{Status: 400, Text: "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."},
		reply{Status: 400, Text: "Function tools with reasoning_effort are not supported"},
		reply{Status: 422, Body: `{"message": {"detail": [{"type": "extra_forbidden", "loc": ["body", "seed"]}]}}`},
		reply{Calls: []call{{Name: "read"}}}, modeltest.Submit(done))
	b.task.Node.Constraints, b.allowed = &ags.Constraints{Seed: new(7)}, 50
	b.wantOutputs(done)
	first, last := b.server.Requests()[0].Body, b.lastRequest().Body
	equal(t, []any{first["max_tokens"], first["seed"], first["reasoning_effort"]}, []any{50.0, 7.0, nil})
	equal(t, []any{last["max_completion_tokens"], last["random_seed"], last["seed"], last["reasoning_effort"]}, []any{50.0, 7.0, nil, "none"})
}

func TestNothingComesFromTheEnvironment(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		prefix := strings.ToUpper(provider)
		for _, name := range []string{"_API_KEY", "_AUTH_TOKEN", "_ADMIN_KEY", "_ORG_ID", "_PROJECT_ID"} {
			t.Setenv(prefix+name, "ambient")
		}
		t.Setenv(prefix+"_CUSTOM_HEADERS", "X-Extra: ambient")
		t.Setenv(prefix+"_BASE_URL", modeltest.New(t, provider).BaseURL)
		workOver(t, provider, func(r *http.Request) (*http.Response, error) {
			var headers strings.Builder
			_ = r.Header.Write(&headers)
			if r.URL.Host != "model.invalid" || strings.Contains(headers.String(), "ambient") || r.Header["Authorization"] != nil {
				t.Errorf("sent to %s:\n%s", r.URL, &headers)
			}
			return httptest.NewRecorder().Result(), nil
		})
	})
}

func TestKeyDoesNotFollowARedirect(t *testing.T) {
	eachProvider(t, func(t *testing.T, provider string) {
		other := modeltest.New(t, provider) // any request fails the test
		b := serve(t, provider, "", reply{Status: 307, Header: map[string]string{"Location": other.BaseURL}})
		b.wantFailure("model_error", "redirects are not followed")
	})
}

func TestNewRefusesBadModels(t *testing.T) {
	for want, change := range map[string]func(*agent.Model){
		"provider":   func(m *agent.Model) { m.Provider = "mistral" },
		"tier":       func(m *agent.Model) { m.Tier = "" },
		"name":       func(m *agent.Model) { m.Name = "" },
		"http://":    func(m *agent.Model) { m.BaseURL = "localhost:8080" },
		"negative":   func(m *agent.Model) { m.Price = &harness.Price{Output: -1} },
		"line break": func(m *agent.Model) { m.APIKey = "a\nb" },
	} {
		m := agent.Model{Model: harness.Model{Tier: "standard", Provider: "openai", Name: "m1"}}
		change(&m)
		if _, err := agent.New([]agent.Model{m}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
