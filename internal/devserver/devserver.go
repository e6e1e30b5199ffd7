// Package devserver starts Temporal's development server, for tests and benchmarks.
package devserver

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/proc"
)

// ErrMissing is the error of a machine that lacks the server.
var ErrMissing = errors.New("there is no temporal on the PATH; conda-forge has it as temporalio-cli")

// A Server listens on loopback, and dies with this process.
type Server struct {
	Address  string
	database string
	kill     func()
}

// Start starts a server on a database file, or in memory if that is "".
func Start(database string) (s *Server, err error) {
	if _, err := exec.LookPath("temporal"); err != nil {
		return nil, ErrMissing
	}
	for range 3 { // another process may take the port first
		var listener net.Listener
		if listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return nil, err
		}
		s = &Server{Address: listener.Addr().String(), database: database}
		if err = errors.Join(listener.Close(), s.launch()); err == nil {
			break
		}
	}
	return s, err
}

// Kill ends the server as kill -9 does.
func (s *Server) Kill() { s.kill() }

// Restart starts a server that was killed, at the same address, and waits until it serves.
func (s *Server) Restart() (err error) {
	for range 3 { // a passing connection may hold one of its ports
		if err = s.launch(); err == nil {
			break
		}
	}
	return err
}

func (s *Server) launch() error {
	host, port, _ := net.SplitHostPort(s.Address)
	args := []string{
		"temporal", "server", "start-dev", "--ip", host, "--port", port, "--headless", "--log-level", "error",
		"--dynamic-config-value", "frontend.enableServerVersionCheck=false",
	}
	if s.database != "" {
		args = append(args, "--db-filename", s.database)
	}
	env := append(os.Environ(), "TEMPORAL_VERSION_CHECK_DISABLED=true")
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	var result proc.Result
	var err error
	go func() {
		defer close(ended)
		result, err = proc.Run(ctx, proc.Command{Args: args, Env: env, MaxOutput: 4 << 10})
	}()
	s.kill = func() { cancel(); <-ended }
	for deadline := time.Now().Add(3 * time.Minute); time.Now().Before(deadline); {
		select {
		case <-ended:
			return errors.Join(err, fmt.Errorf("the Temporal server ended: %s", result.Stderr))
		case <-time.After(250 * time.Millisecond):
		}
		if c, err := net.Dial("tcp", s.Address); err == nil && c.Close() == nil {
			if exec.Command("temporal", "workflow", "count", "--address", s.Address, "--command-timeout", "20s").Run() == nil {
				return nil
			}
		}
	}
	s.kill()
	return errors.New("the Temporal server did not come up")
}
