package temporal

import (
	"context"
	"crypto/rand"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/agenticgraph/agentic-graph/internal/remote"
)

// siteLinger is how long a worker keeps a run's workspace and servers open for more work.
const siteLinger = time.Minute

// sites holds what a worker has open for the runs that it works on.
type sites struct {
	worker *Worker
	mu     sync.Mutex
	open   map[post]*site
}

type site struct {
	remote.Site
	relay *relay
	ready func() error
	close func()
	users int
	idle  *time.Timer
}

// use opens a run's site, or shares it. A site that failed to open is tried anew.
func (all *sites) use(p post) (s *site, release func(), err error) {
	all.mu.Lock()
	if s = all.open[p]; s == nil {
		s = &site{close: func() {}}
		s.ready = sync.OnceValue(func() error { return s.open(all.worker, p) })
		s.idle = time.AfterFunc(siteLinger, func() { all.retire(p, s) })
		all.open[p] = s
	}
	s.users++
	all.mu.Unlock()
	release = func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		s.users--
		s.idle.Reset(siteLinger)
	}
	if err = s.ready(); err != nil {
		release()
		all.retire(p, s)
	}
	return s, release, err
}

func (all *sites) retire(p post, s *site) {
	all.mu.Lock()
	unused := s.users == 0 && all.open[p] == s
	if unused {
		delete(all.open, p)
	}
	all.mu.Unlock()
	if unused {
		s.close()
	}
}

func (all *sites) retireAll() {
	all.mu.Lock()
	defer all.mu.Unlock()
	for p, s := range all.open {
		if s.users == 0 {
			delete(all.open, p)
			s.close()
		}
	}
}

func (s *site) open(w *Worker, p post) error {
	at, err := get[place](p.Vault, p.Place)
	if err == nil {
		err = at.checkWorkspace()
	}
	if err != nil {
		return err
	}
	h, closeHarness, err := w.options.Setup(Assignment{RunID: at.RunID, Workspace: at.Workspace, Script: at.Script, Runs: filepath.Dir(string(p.Vault))})
	if err != nil {
		return err
	}
	s.relay = &relay{client: w.client, log: w.options.Log, post: p, name: rand.Text(), posted: make(chan struct{}, 1), lines: map[string]*line{}, heard: time.Now()}
	s.Site, err = remote.Harness.Open(h, remote.Place{
		RunID: at.RunID, Workspace: at.Workspace, Sources: at.Sources, Began: at.Began, Warn: s.relay.warn,
		Repository: &sharedLock{file: flock.New(filepath.Join(filepath.Dir(string(p.Vault)), ".git-lock")), warn: s.relay.warn},
	})
	if err != nil {
		closeHarness()
		return err
	}
	ctx, stop := context.WithCancel(w.life)
	go s.relay.serve(ctx)
	s.close = func() {
		stop()
		s.Close()
		closeHarness()
	}
	return nil
}

// A sharedLock is held by one goroutine of one worker at a time.
type sharedLock struct {
	mu   sync.Mutex
	file *flock.Flock
	warn func(path, message string)
}

func (l *sharedLock) Lock() {
	l.mu.Lock()
	if err := l.file.Lock(); err != nil {
		l.warn("", "workers cannot take turns at git, since the state folder has no locks: "+err.Error())
	}
}

func (l *sharedLock) Unlock() {
	_ = l.file.Unlock() // it dies with the process in any case
	l.mu.Unlock()
}
