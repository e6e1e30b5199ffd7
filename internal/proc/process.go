package proc

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

const (
	keptLog = 8 << 10
	// leaveGrace is how long a process has to leave by itself once its input ends.
	leaveGrace = time.Second
)

// A Process is a command that goes on running, to be talked to over its standard
// input and output.
type Process struct {
	Stdin  io.WriteCloser
	Stdout io.ReadCloser

	leader *os.Process
	log    tail
	ended  chan struct{}
	code   int
}

// Start starts a command, whose Stdin and MaxOutput it ignores. When the command
// exits, what is left of its process group is killed.
func Start(c Command) (_ *Process, err error) {
	defer func() {
		if err != nil {
			c.jail().Close()
		}
	}()
	// Our own pipes stay readable after the process has been waited for.
	theirIn, ourIn, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = theirIn.Close() }()
	ourOut, theirOut, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, ourIn.Close())
	}
	defer func() { _ = theirOut.Close() }()
	p := &Process{Stdin: ourIn, Stdout: ourOut, ended: make(chan struct{})}
	cmd, err := prepare(c)
	if err != nil {
		return nil, errors.Join(err, ourIn.Close(), ourOut.Close())
	}
	cmd.WaitDelay = leaveGrace
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirIn, theirOut, &p.log
	if err := cmd.start(); err != nil {
		cmd.finish()
		return nil, errors.Join(fmt.Errorf("cannot start the command: %w", err), ourIn.Close(), ourOut.Close())
	}
	p.leader = cmd.Process
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // finish has the exit code
		killGroup(cmd.Process)
		p.code = cmd.finish()
		c.jail().Close()
	}()
	return p, nil
}

// Stop ends the process's input, kills it unless it then leaves, and returns its
// exit code.
func (p *Process) Stop() int {
	_ = p.Stdin.Close()
	select {
	case <-p.ended:
	case <-time.After(leaveGrace):
	}
	return p.Kill()
}

// Kill ends the process and its group at once, and returns its exit code.
func (p *Process) Kill() int {
	select {
	case <-p.ended:
	default:
		killGroup(p.leader)
	}
	<-p.ended
	_, _ = p.Stdin.Close(), p.Stdout.Close()
	return p.code
}

// TakeLog returns the end of what has come on standard error since the last call.
func (p *Process) TakeLog() string {
	p.log.mu.Lock()
	defer p.log.mu.Unlock()
	log := string(p.log.kept)
	p.log.kept = nil
	return log
}

// A tail keeps the end of a stream.
type tail struct {
	mu   sync.Mutex
	kept []byte
}

func (t *tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.kept = append(t.kept, p...)
	t.kept = t.kept[max(len(t.kept)-keptLog, 0):]
	return len(p), nil
}
