package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A command is a process to time.
type command struct {
	args []string
	env  []string // added to ours
	exit int      // the status that it must end with
	// before, if set, prepares each run, outside the time.
	before func()
}

func call(args ...string) command { return command{args: args} }

// A sample is what one process used.
type sample struct {
	Wall, CPU time.Duration
	Memory    int64 // peak resident bytes
	// output is its standard output and standard error.
	output string
}

// measure runs the commands in turns, so that a change of load reaches them all,
// and returns the medians of each.
func (b *bench) measure(commands ...command) []sample {
	taken, spent := make([][]sample, len(commands)), make([]time.Duration, len(commands))
	for round := range b.rounds {
		for i, c := range commands {
			if round == 0 || spent[i] < b.budget {
				s := b.once(c)
				taken[i], spent[i] = append(taken[i], s), spent[i]+s.Wall
			}
		}
	}
	medians := make([]sample, len(commands))
	for i, samples := range taken {
		medians[i] = sample{
			Wall:   median(samples, func(s sample) time.Duration { return s.Wall }),
			CPU:    median(samples, func(s sample) time.Duration { return s.CPU }),
			Memory: median(samples, func(s sample) int64 { return s.Memory }),
			output: samples[len(samples)-1].output,
		}
	}
	return medians
}

func median[T ~int64](samples []sample, figure func(sample) T) T {
	var figures []T
	for _, s := range samples {
		figures = append(figures, figure(s))
	}
	slices.Sort(figures)
	return (figures[(len(figures)-1)/2] + figures[len(figures)/2]) / 2
}

// once runs a command one time, in the run's folder.
func (b *bench) once(c command) sample {
	if c.before != nil {
		c.before()
	}
	self, err := os.Executable()
	must(err)
	log := b.write("output", "")
	var stderr bytes.Buffer
	watch := exec.Command(self, slices.Concat([]string{stopwatchArg, log}, c.args)...)
	watch.Dir, watch.Env, watch.Stderr = b.dir, append(os.Environ(), c.env...), &stderr
	report, _ := watch.Output() // its status is the command's
	output, err := os.ReadFile(log)
	must(err)
	s := sample{output: string(output)}
	if status := watch.ProcessState.ExitCode(); json.Unmarshal(report, &s) != nil || status != c.exit {
		must(fmt.Errorf("%.300s: exit status %d, not %d\n%s%.2000s", strings.Join(c.args, " "), status, c.exit, &stderr, output))
	}
	return s
}

const stopwatchArg = "-stopwatch"

// stopwatch runs args[1:] with its output in the file args[0], and prints a
// sample. It is a small process of its own, since Linux counts the memory of a
// parent towards the peak of its child.
func stopwatch(args []string) (status int) {
	log, err := os.Create(args[0])
	must(err)
	cmd := exec.Command(args[1], args[2:]...)
	cmd.Stdout, cmd.Stderr = log, log
	start := time.Now()
	err = cmd.Run()
	wall, state := time.Since(start), cmd.ProcessState
	if state == nil {
		note("%v", err)
		return 127
	}
	must(json.NewEncoder(os.Stdout).Encode(sample{Wall: wall, CPU: state.UserTime() + state.SystemTime(), Memory: peakMemory(state)}))
	return state.ExitCode()
}
