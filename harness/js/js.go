// Package js runs JavaScript handlers, on goja.
//
// A handler is the body of a function of inputs, and returns the outputs. It has
// no I/O. Each runs in a new process of this same program, which this package's
// init takes over, so that a script that hangs or hoards memory can be ended.
package js

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime/metrics"
	"strings"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	marker    = "AGS_JAVASCRIPT_HANDLER"
	maxSource = 64 << 10
	maxResult = 16 << 20
	maxMemory = 512 << 20
	maxDepth  = 5000
)

// New returns the engine, for [harness.Options.JavaScript].
func New() harness.JavaScript { return engine{} }

type engine struct{}

type call struct {
	Source string
	Inputs json.RawMessage
}

// compile keeps the script's first line the first, for the lines in messages.
func compile(source string) (*goja.Program, error) {
	if len(source) > maxSource {
		return nil, fmt.Errorf("it is longer than the limit of %d KiB", maxSource>>10)
	}
	// Source maps are files, which a comment in the script could name.
	tree, err := goja.Parse("handler", "(function (inputs) { "+source+"\n})", parser.WithDisableSourceMaps)
	if err != nil {
		return nil, err
	}
	return goja.CompileAST(tree, true)
}

func (engine) Check(source string) error {
	_, err := compile(source)
	return err
}

func (engine) Run(ctx context.Context, source string, inputs json.RawMessage) (json.RawMessage, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, self)
	cmd.Env, cmd.Stdout, cmd.Stderr = []string{marker + "=1"}, &stdout, &stderr
	// Its input stays open: when that ends, it knows that we have died.
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	_ = json.NewEncoder(stdin).Encode(call{source, inputs}) // if it has gone, Wait says so
	if err := cmd.Wait(); err != nil {
		said, _, _ := strings.Cut(stderr.String()+err.Error(), "\n")
		return nil, errors.New(said)
	}
	return stdout.Bytes(), nil
}

func init() {
	if os.Getenv(marker) == "" {
		return
	}
	var c call
	if err := json.NewDecoder(os.Stdin).Decode(&c); err != nil {
		quit(err)
	}
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		quit(errors.New("the harness has gone"))
	}()
	go watchMemory()
	result, err := evaluate(c)
	if err != nil {
		quit(err)
	}
	fmt.Print(result)
	os.Exit(0)
}

func quit(err error) {
	fmt.Fprintln(os.Stderr, text.Line(text.Clip(err.Error(), 2000)))
	os.Exit(1)
}

func watchMemory() {
	used := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	for range time.Tick(5 * time.Millisecond) {
		if metrics.Read(used); used[0].Value.Uint64() > maxMemory {
			quit(fmt.Errorf("the script took more than the limit of %d MiB of memory", maxMemory>>20))
		}
	}
}

// evaluate passes values as JSON, so that the script holds no Go value.
func evaluate(c call) (string, error) {
	program, err := compile(c.Source)
	if err != nil {
		return "", err
	}
	vm := goja.New()
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	vm.SetMaxCallStackSize(maxDepth)
	wrapper, _ := vm.RunString(`(handler, inputs) => {
		const result = handler(JSON.parse(inputs));
		if (result instanceof Promise) throw new TypeError("a handler cannot return a promise");
		return JSON.stringify(result) ?? "";
	}`)
	run, _ := goja.AssertFunction(wrapper)
	result, err := vm.RunProgram(program)
	if err == nil {
		result, err = run(goja.Undefined(), result, vm.ToValue(string(c.Inputs)))
	}
	switch {
	case errors.As(err, new(*goja.StackOverflowError)):
		return "", fmt.Errorf("the script's calls nest deeper than the limit of %d", maxDepth)
	case err != nil:
		return "", err
	case len(result.String()) > maxResult:
		return "", fmt.Errorf("the result is larger than the limit of %d MiB", maxResult>>20)
	}
	return result.String(), nil
}
