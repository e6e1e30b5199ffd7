package acp

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	sdk "github.com/coder/acp-go-sdk"
)

// With this as its first argument, the test binary is an agent that follows the
// script in the folder after it, and writes there what it heard.
const puppet = "be-a-puppet"

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == puppet {
		runPuppet(os.Args[2])
		return
	}
	os.Exit(m.Run())
}

// A script's JSON may say $DIR for the workspace and $TERM for the last terminal.
type script struct {
	Hello, Session string // the replies to initialize and session/new
	Turns          [][]step
}

type step struct {
	Method, Params string
	Times          int
}

func update(params string) step {
	return step{Method: "session/update", Params: `{"update":` + params + `}`}
}

func say(text string) step {
	return update(fmt.Sprintf(`{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":%s}}`, must(json.Marshal(text))))
}

const allOptions = `[{"optionId":"always","name":"","kind":"allow_always"},{"optionId":"yes","name":"","kind":"allow_once"},` +
	`{"optionId":"never","name":"","kind":"reject_always"},{"optionId":"no","name":"","kind":"reject_once"}]`

func askWith(options, call string) step {
	return step{Method: "session/request_permission", Params: `{"options":` + options + `,"toolCall":{"toolCallId":"c",` + call + `}}`}
}

func ask(call string) step            { return askWith(allOptions, call) }
func send(method, params string) step { return step{Method: method, Params: params} }

// These end a turn otherwise than with end_turn.
func reply(body string) step    { return send("reply", body) }
func failWith(body string) step { return send("error", body) }

// hang waits to be cancelled.
var crash, hang = send("crash", ""), send("hang", "")

func runPuppet(folder string) {
	var s script
	must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(folder, "script"))), &s))
	log := must(os.Create(filepath.Join(folder, "heard")))
	var conn *sdk.Connection
	dir, terminal, ready, cancelled := must(os.Getwd()), "", make(chan struct{}), make(chan struct{})
	play := func(ctx context.Context, steps []step) (any, *sdk.RequestError) {
		for _, st := range steps {
			text := strings.NewReplacer("$DIR", dir, "$TERM", terminal, "$KEY", os.Getenv("API_KEY")).Replace(st.Params)
			params := json.RawMessage(`{"sessionId":"s",` + strings.TrimPrefix(text, "{"))
			switch st.Method {
			case "reply":
				return json.RawMessage(text), nil
			case "error":
				failure := new(sdk.RequestError)
				return nil, must(failure, json.Unmarshal([]byte(text), failure))
			case "crash":
				fmt.Fprintln(os.Stderr, "out of memory")
				os.Exit(9)
			case "freeze":
				select {}
			case "hang":
				<-cancelled
				return sdk.PromptResponse{StopReason: sdk.StopReasonCancelled}, nil
			case "session/update":
				for range max(st.Times, 1) {
					_ = conn.SendNotification(ctx, st.Method, params)
				}
			default:
				got, err := sdk.SendRequest[json.RawMessage](conn, ctx, st.Method, params)
				if err != nil {
					got = []byte(err.Error())
				}
				var made struct{ TerminalID string }
				_ = json.Unmarshal(got, &made)
				terminal = cmp.Or(made.TerminalID, terminal)
				fmt.Fprintf(log, "answer %s\n", got)
			}
		}
		return sdk.PromptResponse{StopReason: sdk.StopReasonEndTurn}, nil
	}
	conn = sdk.NewConnection(func(ctx context.Context, method string, params json.RawMessage) (any, *sdk.RequestError) {
		<-ready
		fmt.Fprintf(log, "%s %s\n", method, params)
		switch method {
		case "initialize":
			return json.RawMessage(cmp.Or(s.Hello, `{"protocolVersion":1}`)), nil
		case "session/new":
			return json.RawMessage(cmp.Or(s.Session, `{"sessionId":"s"}`)), nil
		case "session/cancel":
			close(cancelled)
		case "session/prompt":
			steps := s.Turns[0]
			s.Turns = s.Turns[min(1, len(s.Turns)-1):] // the last repeats
			return play(ctx, steps)
		}
		return json.RawMessage(`{"configOptions":[]}`), nil
	}, os.Stdout, os.Stdin)
	conn.SetLogger(slog.New(slog.DiscardHandler))
	close(ready)
	<-conn.Done()
}

// newPuppet returns the options for an agent that follows s, and a way to read
// the lines that it heard, by their first word.
func newPuppet(t *testing.T, s script) (Options, func(word string) []string) {
	folder := t.TempDir()
	must(0, os.WriteFile(filepath.Join(folder, "script"), must(json.Marshal(s)), 0o600))
	o := options(must(os.Executable()), puppet, folder)
	// The race detector would hold each exit up for a second.
	o.Env, o.Writable = []string{"API_KEY=" + key, "GORACE=atexit_sleep_ms=0"}, []string{folder}
	return o, func(word string) (heard []string) {
		for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(folder, "heard"))))) {
			if rest, found := strings.CutPrefix(line, word+" "); found {
				heard = append(heard, strings.TrimSpace(rest))
			}
		}
		return heard
	}
}
