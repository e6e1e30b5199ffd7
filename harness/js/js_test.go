package js_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/agenticgraph/agentic-graph/harness/js"
)

func TestScripts(t *testing.T) {
	for source, want := range map[string]string{
		`return {n: inputs.words.length, first: inputs.words[0]}`:                     `{"n":2,"first":"\"); é"}`,
		`return [typeof require, typeof process, typeof fetch, typeof console] // no`: `["undefined","undefined","undefined","undefined"]`,
		"const a = 1;\nthrow new Error('too few')":                                    "too few at handler:2",
		`return (async () => 1)()`:                                                    "cannot return a promise",
		`const f = () => f(); f()`:                                                    "nest deeper than the limit",
		`const all = []; for (;;) all.push(new ArrayBuffer(1 << 26))`:                 "limit of 512 MiB",
		"return 1\n//# sourceMappingURL=nowhere.map":                                  "1",
	} {
		result, err := js.New().Run(t.Context(), source, []byte(`{"words": ["\"); é", "b"]}`))
		if got := string(result); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %s and %v, want %s", source, got, err, want)
		}
	}
}

func TestAScriptThatNeverEndsIsEnded(t *testing.T) {
	for _, source := range []string{`for (;;) {}`, `/^(?=a)(a+)+$/.test("a".repeat(90) + "!")`} {
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
		if _, err := js.New().Run(ctx, source, []byte("{}")); err == nil {
			t.Errorf("%s ended well", source)
		}
		cancel()
	}
}

func TestCheckFindsTheLine(t *testing.T) {
	for source, want := range map[string]string{"return 1": "<nil>", "let a;\nreturn {": "handler:3", strings.Repeat("(", 70<<10): "64 KiB", strings.Repeat("[", 60<<10): "SyntaxError"} {
		if err := js.New().Check(source); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20s: got %.200v, want %s", source, err, want)
		}
	}
}
