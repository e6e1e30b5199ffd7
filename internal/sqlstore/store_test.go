package sqlstore

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/agenticgraph/agentic-graph/internal/journal"
)

var start = time.Date(2030, 1, 2, 3, 4, 5, 6, time.UTC)

func fact(text string, values map[string]any) []journal.Fact {
	return []journal.Fact{{Kind: journal.NodeEnded, At: start, Text: text, Values: values}}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newStore(t *testing.T) *Store {
	s := must(Open(filepath.Join(t.TempDir(), "état #1 50%")))
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func create(s journal.Store, id string, facts []journal.Fact) journal.Writer {
	return must(s.Create(journal.Summary{ID: id, GraphID: "g", Status: "running", StartedAt: start}, facts))
}

func TestBothStoresKeepTheContract(t *testing.T) {
	for name, s := range map[string]journal.Store{"disk": newStore(t), "memory": &journal.Memory{}} {
		t.Run(name, func(t *testing.T) {
			wantError := func(want, got error) {
				t.Helper()
				if !errors.Is(got, want) {
					t.Errorf("got the error %v, want %v", got, want)
				}
			}
			_, err := s.Read("a")
			wantError(journal.ErrNotFound, err)
			_, err = s.Own("../a")
			wantError(journal.ErrNotFound, err)

			first := fact("one", map[string]any{})
			second := fact("two", map[string]any{"large": strings.Repeat("<é>", 1000), "small": []any{1.5, nil}})
			w := create(s, "a", first)
			check(t, w.Append(second, "failed"))
			if diff := cmp.Diff(append(first, second...), must(s.Read("a"))); diff != "" {
				t.Error(diff)
			}
			_, err = s.Create(journal.Summary{ID: "a"}, first)
			wantError(journal.ErrExists, err)
			_, err = s.Own("a")
			wantError(journal.ErrOwned, err)
			wantError(journal.ErrOwned, s.Delete("a"))

			check(t, s.Send("a", journal.Message{Cancel: true}))
			if !s.Owned("a") || w.Release() != nil || s.Owned("a") {
				t.Error("Owned does not follow the writer")
			}
			answer := &journal.Answer{Question: "q1", At: start, Values: map[string]any{"n": 1.0}}
			check(t, s.Send("a", journal.Message{Answer: answer}))
			if diff := cmp.Diff([]journal.Message{{Seq: 2, Answer: answer}}, must(s.Inbox("a", 1))); diff != "" {
				t.Error(diff)
			}

			next := must(s.Own("a"))
			if check(t, w.Release()); !s.Owned("a") {
				t.Error("a second release took the run from its next owner")
			}
			check(t, next.Release())
			want := []journal.Summary{{ID: "a", GraphID: "g", Status: "failed", StartedAt: start, UpdatedAt: start}}
			if diff := cmp.Diff(want, must(s.List())); diff != "" {
				t.Error(diff)
			}
			check(t, s.Delete("a"))
			wantError(journal.ErrNotFound, s.Delete("a"))
		})
	}
}

func TestManyRunsShareAStore(t *testing.T) {
	s := newStore(t)
	var all sync.WaitGroup
	for i := range 8 {
		all.Go(func() {
			id := fmt.Sprint("run", i)
			w := create(s, id, fact(id, nil))
			for range 5 {
				if err := w.Append(fact(id, nil), "running"); err != nil {
					t.Error(err)
				}
			}
			if facts := must(s.Read(id)); len(facts) != 6 || facts[5].Text != id {
				t.Errorf("%s holds %v", id, facts)
			}
		})
	}
	all.Wait()
}

func TestALargeValueIsStoredOnceAndInPrivate(t *testing.T) {
	s, large := newStore(t), map[string]any{"v": strings.Repeat("x", 1<<20)}
	w := create(s, "a", fact("", large))
	for range 10 {
		check(t, w.Append(fact("", large), "running"))
	}
	check(t, w.Release())
	info := must(os.Stat(s.path("a", ".db")))
	if info.Size() > 2<<20 {
		t.Errorf("eleven facts with the same MiB take %d bytes", info.Size())
	}
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file has the mode %v", info.Mode())
	}
}

func TestDamageIsNamedAndSpoilsNoOtherRun(t *testing.T) {
	replace := func(old, with string) func([]byte) []byte {
		return func(data []byte) []byte { return bytes.Replace(data, []byte(old), []byte(with), 1) }
	}
	for name, damage := range map[string]func([]byte) []byte{
		"overwritten":     func([]byte) []byte { return bytes.Repeat([]byte("junk"), 2000) },
		"emptied":         func([]byte) []byte { return nil },
		"cut short":       func(data []byte) []byte { return data[:len(data)/2] },
		"a changed fact":  replace("needle", "noodle"),
		"a changed value": replace("hayhay", "heyhey"),
	} {
		t.Run(name, func(t *testing.T) {
			s := newStore(t)
			for _, id := range []string{"bad", "good"} {
				check(t, create(s, id, fact("needle", map[string]any{"v": strings.Repeat("hay", 500)})).Release())
			}
			path := s.path("bad", ".db")
			check(t, os.WriteFile(path, damage(must(os.ReadFile(path))), 0o600))
			if _, err := s.Read("bad"); err == nil || !strings.Contains(err.Error(), path+" is damaged") {
				t.Errorf("got the error %v", err)
			}
			if len(must(s.Read("good"))) != 1 || len(must(s.List())) != 2 {
				t.Error("the other run is affected")
			}
			check(t, s.Delete("bad"))
		})
	}
}

func TestANewerFormatIsRefused(t *testing.T) {
	s := newStore(t)
	w := create(s, "a", fact("", nil))
	must(w.(*writer).db.Exec(fmt.Sprint("PRAGMA user_version = ", formatVersion+1)))
	check(t, w.Release())
	if _, err := s.Own("a"); err == nil || !strings.Contains(err.Error(), "upgrade") || s.Owned("a") {
		t.Errorf("got the error %v", err)
	}
}

func TestAFullDiskKeepsWhatWasStored(t *testing.T) {
	s := newStore(t)
	w := create(s, "a", fact("kept", nil))
	must(w.(*writer).db.Exec("PRAGMA max_page_count = 10"))
	err := w.Append(fact("lost", map[string]any{"v": strings.Repeat("x", 1<<20)}), "succeeded")
	if err == nil || !strings.Contains(err.Error(), "is the disk full?") {
		t.Errorf("got the error %v", err)
	}
	if facts := must(s.Read("a")); len(facts) != 1 || must(s.List())[0].Status != "running" {
		t.Errorf("the run now holds %v", facts)
	}
}
