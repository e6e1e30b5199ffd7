package runcli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/config"
	"github.com/agenticgraph/agentic-graph/internal/proc"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// runOwn runs a command from the operator's own config. It gets its data as
// JSON on standard input, and the environment less model keys and secrets.
func runOwn(ctx context.Context, settings *config.Config, command, dir string, data any) (proc.Result, error) {
	input, err := json.Marshal(data)
	if err != nil {
		return proc.Result{}, err
	}
	var env []string
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); !strings.HasPrefix(name, "AGS_SECRET_") && !slices.Contains(settings.KeyVariables(), name) {
			env = append(env, entry)
		}
	}
	return proc.Run(ctx, proc.Command{Script: command, Dir: dir, Env: env, Stdin: append(input, '\n')})
}

func checkersOf(settings *config.Config) map[string]harness.Checker {
	checkers := map[string]harness.Checker{}
	for name, checker := range settings.Checkers {
		checkers[name] = func(ctx context.Context, check harness.Check) (bool, string, error) {
			result, err := runOwn(ctx, settings, checker.Command, check.Workspace, check)
			return result.ExitCode == 0, strings.TrimSpace(result.Stdout + result.Stderr), err
		}
	}
	return checkers
}

func channelsOf(settings *config.Config) map[string]func(context.Context, harness.Question) error {
	channels := map[string]func(context.Context, harness.Question) error{}
	for name, channel := range settings.Channels {
		channels[name] = func(ctx context.Context, q harness.Question) error {
			if channel.Webhook != "" {
				return post(ctx, channel.Webhook, q)
			}
			result, err := runOwn(ctx, settings, channel.Command, "", q)
			if err == nil && result.ExitCode != 0 {
				err = fmt.Errorf("exit code %d: %s", result.ExitCode, text.Clip(strings.TrimSpace(result.Stderr), 500))
			}
			return err
		}
	}
	return channels
}

// A notice has a text member, which is all that chat webhooks need.
type notice struct {
	Text string `json:"text"`
	harness.Question
}

var chatMarkup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func post(ctx context.Context, address string, q harness.Question) error {
	body, err := json.Marshal(notice{chatMarkup.Replace(fmt.Sprintf("Run %s, %s: %s", q.RunID, q.Path, headline(q))), q})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return errors.New("its address is not a URL")
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err // without the address, which is often a secret
	} else if err != nil {
		return err
	}
	_ = response.Body.Close()
	if response.StatusCode >= 300 {
		return fmt.Errorf("the server answered %s", response.Status)
	}
	return nil
}
