// Command bench times this project's commands beside other implementations, as
// whole processes, and prints the figures as Markdown tables.
//
//	go run ./bench [flags] [SECTION...]
//
// It exits with 1 if a target is missed, and with 2 if it could not measure.
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// sections holds each group of figures. A section's file adds it in an init function.
var sections = map[string]func(*bench){}

// A bench is one run of this command. Its methods end the run when they cannot
// do their job, since no figure is worth having after that.
type bench struct {
	dir    string // for generated files
	quick  bool   // leave out what takes minutes
	rounds int
	budget time.Duration
	built  map[string]string
	missed int
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == stopwatchArg {
		os.Exit(stopwatch(os.Args[2:]))
	}
	b := &bench{built: map[string]string{}}
	flag.StringVar(&b.dir, "keep", "", "write the generated files to this `folder`, and keep them")
	flag.BoolVar(&b.quick, "quick", false, "leave out the measurements that take minutes")
	flag.IntVar(&b.rounds, "rounds", 7, "the most runs of one command; the median counts")
	flag.DurationVar(&b.budget, "budget", 4*time.Second, "do not repeat a command that has had this long")
	all := slices.Sorted(maps.Keys(sections))
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: go run ./bench [flags] [%s]...\n", strings.Join(all, "|"))
		flag.PrintDefaults()
	}
	flag.Parse()
	chosen := flag.Args()
	if len(chosen) == 0 {
		chosen = all
	}
	if b.rounds < 1 || slices.ContainsFunc(chosen, func(name string) bool { return sections[name] == nil }) {
		flag.Usage()
		os.Exit(2)
	}
	os.Exit(b.run(chosen))
}

// A failure is the panic by which must ends the run.
type failure struct{ error }

func must(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func (b *bench) run(chosen []string) (status int) {
	defer func() {
		switch f := recover().(type) {
		case nil:
		case failure:
			fmt.Fprintln(os.Stderr, "bench:", f)
			status = 2
		default:
			panic(f)
		}
	}()
	var err error
	if b.dir == "" {
		b.dir, err = os.MkdirTemp("", "ags-bench-")
		defer os.RemoveAll(b.dir) //nolint:errcheck // a temporary folder
	} else {
		b.dir, err = filepath.Abs(b.dir)
	}
	must(err)
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	for _, name := range chosen {
		sections[name](b)
	}
	if b.missed > 0 {
		fmt.Fprintf(os.Stderr, "bench: targets missed: %d\n", b.missed)
		return 1
	}
	return 0
}

// write puts text in a file of the run's folder, and returns its path.
func (b *bench) write(name, text string) string {
	path := filepath.Join(b.dir, name)
	must(os.MkdirAll(filepath.Dir(path), 0o755))
	must(os.WriteFile(path, []byte(text), 0o644))
	return path
}

// note tells of progress, apart from the tables.
func note(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
