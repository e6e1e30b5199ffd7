// Package sqlstore is the journal on disk: a folder with one SQLite database
// for each run. Runs never wait for each other's commits, and damage to one
// file reaches no other run.
package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

// lockPatience outlasts an Owned that is only looking at a lock, and the moment
// for which a dying process still holds one.
const lockPatience = 300 * time.Millisecond

// A Store implements journal.Store.
type Store struct {
	dir string
	// owned holds the open databases of the runs that this process owns.
	owned sync.Map
}

// Open returns the store in dir, which need not exist yet.
func Open(dir string) (*Store, error) {
	abs, err := filepath.Abs(dir)
	if info, statErr := os.Stat(dir); statErr == nil && !info.IsDir() {
		err = fmt.Errorf("the run store %s is not a folder", dir)
	}
	return &Store{dir: filepath.Join(abs, "runs")}, err
}

func (s *Store) path(run, extension string) string { return filepath.Join(s.dir, run+extension) }

func (s *Store) newLock(run string) *flock.Flock { return flock.New(s.path(run, ".lock")) }

// lock takes a run. The system drops the lock when its process dies, so a
// crashed run can be taken at once.
func (s *Store) lock(run string) (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := s.newLock(run)
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, journal.ErrOwned
	} else if err != nil {
		return nil, err
	}
	return lock, nil
}

func (s *Store) exists(run string) error {
	if !journal.ValidID(run) {
		return journal.ErrNotFound
	}
	_, err := os.Stat(s.path(run, ".db"))
	if errors.Is(err, fs.ErrNotExist) {
		return journal.ErrNotFound
	}
	return err
}

// with calls do on a run's database.
func (s *Store) with(run string, do func(*sql.DB) error) error {
	if w, ok := s.owned.Load(run); ok {
		w := w.(*writer)
		w.closing.RLock()
		defer w.closing.RUnlock()
		if w.db != nil {
			return explain(w.path, do(w.db))
		}
	}
	if err := s.exists(run); err != nil {
		return err
	}
	db, err := openRun(s.path(run, ".db"))
	if err == nil {
		err = errors.Join(do(db), db.Close())
	}
	return explain(s.path(run, ".db"), err)
}

// Create implements journal.Store.
func (s *Store) Create(summary journal.Summary, facts []journal.Fact) (journal.Writer, error) {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return nil, fmt.Errorf("the run store cannot be made: %w", err)
	}
	if s.exists(summary.ID) == nil {
		return nil, journal.ErrExists
	}
	lock, err := s.lock(summary.ID)
	if err != nil {
		return nil, err
	}
	// The file gets its name only once it is whole, so a crash leaves no half run.
	draft, final := s.path(summary.ID, ".new"), s.path(summary.ID, ".db")
	if s.exists(summary.ID) == nil {
		err = journal.ErrExists
	} else if err = explain(final, createRun(draft, summary, facts)); err == nil {
		err = os.Rename(draft, final)
	}
	if err != nil {
		_ = os.Remove(draft)
		return nil, errors.Join(err, lock.Unlock())
	}
	return s.own(summary.ID, lock)
}

// Own implements journal.Store.
func (s *Store) Own(run string) (journal.Writer, error) {
	if err := s.exists(run); err != nil {
		return nil, err
	}
	lock, err := s.lock(run)
	if err != nil {
		return nil, err
	}
	return s.own(run, lock)
}

func (s *Store) own(run string, lock *flock.Flock) (journal.Writer, error) {
	w := &writer{store: s, run: run, path: s.path(run, ".db"), lock: lock}
	var err error
	if w.db, err = openRun(w.path); err != nil {
		return nil, errors.Join(explain(w.path, err), lock.Unlock())
	}
	s.owned.Store(run, w)
	return w, nil
}

// Owned implements journal.Store.
func (s *Store) Owned(run string) bool {
	if s.exists(run) != nil {
		return false
	}
	lock := s.newLock(run)
	free, err := lock.TryRLock()
	_ = lock.Unlock()
	return !free && err == nil
}

// Read implements journal.Store.
func (s *Store) Read(run string) (facts []journal.Fact, err error) {
	err = s.with(run, func(db *sql.DB) error {
		facts, err = readFacts(db)
		return err
	})
	return facts, err
}

// List implements journal.Store.
func (s *Store) List() (runs []journal.Summary, err error) {
	entries, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), ".db"); ok && journal.ValidID(id) {
			runs = append(runs, s.summarize(id, entry))
		}
	}
	slices.SortFunc(runs, func(a, b journal.Summary) int {
		return cmp.Or(a.StartedAt.Compare(b.StartedAt), strings.Compare(a.ID, b.ID))
	})
	return runs, err
}

func (s *Store) summarize(run string, file fs.DirEntry) journal.Summary {
	summary := journal.Summary{ID: run}
	var started, updated int64
	err := s.with(run, func(db *sql.DB) error {
		return db.QueryRow(`SELECT graph_id, status, started_at, updated_at FROM run`).Scan(&summary.GraphID, &summary.Status, &started, &updated)
	})
	if err != nil {
		summary.Status = "unreadable"
		if info, err := file.Info(); err == nil {
			started, updated = info.ModTime().UnixNano(), info.ModTime().UnixNano()
		}
	}
	summary.StartedAt, summary.UpdatedAt = time.Unix(0, started).UTC(), time.Unix(0, updated).UTC()
	return summary
}

// Delete implements journal.Store.
func (s *Store) Delete(run string) error {
	if err := s.exists(run); err != nil {
		return err
	}
	lock, err := s.lock(run)
	if err != nil {
		return err
	}
	for _, extension := range []string{".db", ".db-wal", ".db-shm"} {
		if failed := os.Remove(s.path(run, extension)); !errors.Is(failed, fs.ErrNotExist) {
			err = errors.Join(err, failed)
		}
	}
	_ = os.Remove(lock.Path()) // Windows refuses while it is held; an empty file is left
	return errors.Join(err, lock.Unlock())
}

// Send implements journal.Store.
func (s *Store) Send(run string, m journal.Message) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return s.with(run, func(db *sql.DB) error {
		_, err := db.Exec(`INSERT INTO inbox (message) VALUES (?)`, data)
		return err
	})
}

// Inbox implements journal.Store.
func (s *Store) Inbox(run string, after int64) (messages []journal.Message, err error) {
	err = s.with(run, func(db *sql.DB) error {
		rows, err := db.Query(`SELECT seq, message FROM inbox WHERE seq > ? ORDER BY seq`, after)
		return eachRow(rows, err, func() error {
			var m journal.Message
			var data []byte
			err := errors.Join(rows.Scan(&m.Seq, &data), json.Unmarshal(data, &m))
			messages = append(messages, m)
			return err
		})
	})
	return messages, err
}

// Close implements journal.Store.
func (s *Store) Close() (err error) {
	for _, w := range s.owned.Range {
		err = errors.Join(err, w.(*writer).Release())
	}
	return err
}

type writer struct {
	store     *Store
	run, path string
	lock      *flock.Flock
	packer    journal.Packer
	closing   sync.RWMutex
	db        *sql.DB // nil once released
}

func (w *writer) Append(facts []journal.Fact, status string) error {
	w.closing.RLock()
	defer w.closing.RUnlock()
	if w.db == nil {
		return errors.New("the run store is closed")
	}
	err := inTransaction(w.db, func(tx *sql.Tx) error { return appendFacts(tx, &w.packer, facts, status) })
	if err != nil {
		w.packer = journal.Packer{}
	}
	return explain(w.path, err)
}

func (w *writer) Release() error {
	w.closing.Lock()
	defer w.closing.Unlock()
	if w.db == nil {
		return nil
	}
	w.store.owned.Delete(w.run)
	err := w.db.Close()
	w.db = nil
	return errors.Join(err, w.lock.Unlock())
}
