package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/provider"
)

const maxParallelCalls = 8

// runCalls answers those calls of the last reply that have no result yet. It
// returns the outputs if they were handed in.
func (c *conversation) runCalls(ctx context.Context, offered map[string]harness.Tool) (map[string]any, error) {
	answer, place, answered := c.back(1), map[string]int{}, map[string]bool{}
	for _, result := range answer.Results {
		answered[result.ID] = true
	}
	var calls, submissions []provider.Call
	for i, call := range c.back(2).Calls {
		switch place[call.ID] = i; {
		case answered[call.ID]:
		case call.Name == submit:
			submissions = append(submissions, call)
		default:
			calls = append(calls, call)
		}
	}
	defer func() {
		slices.SortFunc(answer.Results, func(a, b provider.Result) int { return place[a.ID] - place[b.ID] })
	}()
	for len(calls) > 0 {
		n := 1
		for offered[calls[0].Name].ReadOnly && n < len(calls) && offered[calls[n].Name].ReadOnly {
			n++
		}
		results, err := c.runTogether(ctx, calls[:n], offered)
		if answer.Results, calls = append(answer.Results, results...), calls[n:]; err != nil {
			return nil, err
		}
	}
	return c.takeSubmissions(submissions, answer)
}

const badArguments = "The arguments are not a valid JSON object, so the call was not made."

func (c *conversation) takeSubmissions(submissions []provider.Call, answer *provider.Message) (outputs map[string]any, err error) {
	failed := slices.ContainsFunc(answer.Results, func(r provider.Result) bool { return r.Error })
	for _, call := range submissions {
		said := "The outputs were not accepted, because another call of this turn failed. Deal with that, then submit them again."
		if arguments, ok := call.Object(); !ok {
			said, failed = badArguments, true
		} else if !failed {
			if err := json.Unmarshal(arguments, &outputs); err != nil {
				return nil, c.failf("gave outputs that cannot be read: %v", err)
			}
			return outputs, nil
		}
		answer.Results = append(answer.Results, provider.Result{ID: call.ID, Text: said, Error: true})
	}
	return nil, nil
}

// runTogether makes calls at once, and returns the results of those that ended
// even beside an error. A pause lets the others end, so that none is made twice.
func (c *conversation) runTogether(ctx context.Context, calls []provider.Call, offered map[string]harness.Tool) (results []provider.Result, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var (
		running       sync.WaitGroup
		mu            sync.Mutex
		paused, fatal error
		panicked      any
	)
	slots := make(chan struct{}, maxParallelCalls)
	for _, call := range calls {
		slots <- struct{}{}
		running.Go(func() {
			var result provider.Result
			var err error
			defer func() {
				mu.Lock()
				defer mu.Unlock()
				switch p := recover(); {
				case p != nil:
					panicked = p
					cancel()
				case err == nil:
					results = append(results, result)
				case errors.Is(err, harness.ErrPaused):
					paused = err
				case fatal == nil:
					fatal = err
					cancel()
				}
				<-slots
			}()
			result, err = c.runCall(ctx, call, cmp.Or(offered[call.Name].Name, call.Name))
		})
	}
	if running.Wait(); panicked != nil {
		panic(panicked) // on the goroutine where the harness recovers
	}
	return results, cmp.Or(fatal, paused)
}

func (c *conversation) runCall(ctx context.Context, call provider.Call, tool string) (provider.Result, error) {
	arguments, ok := call.Object()
	if !ok {
		return provider.Result{ID: call.ID, Text: badArguments, Error: true}, nil
	}
	if err := ctx.Err(); err != nil {
		return provider.Result{}, err
	}
	said, err := c.task.Call(ctx, tool, arguments)
	var failure *harness.Failure
	if errors.As(err, &failure) {
		said = failure.Message
	} else if err != nil {
		return provider.Result{}, err
	}
	if strings.TrimSpace(said) == "" {
		said = "(nothing)" // providers refuse a blank result
	}
	return provider.Result{ID: call.ID, Text: said, Error: failure != nil}, nil
}
