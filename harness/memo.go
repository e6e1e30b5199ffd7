package harness

import (
	"sync"
	"time"
)

// memoLife is long enough for one run's checks to share an answer, and short
// enough for a program that lives on to see a fault mended.
const memoLife = time.Minute

// A memo keeps, for a while, answers that are slow to get.
type memo[T any] struct {
	mu      sync.Mutex
	entries map[string]memoEntry[T]
}

type memoEntry[T any] struct {
	answer func() (T, error)
	asked  time.Time
}

func (m *memo[T]) get(key string, find func() (T, error)) (T, error) {
	m.mu.Lock()
	entry, known := m.entries[key]
	if !known || time.Since(entry.asked) > memoLife {
		entry = memoEntry[T]{sync.OnceValues(find), time.Now()}
		if m.entries == nil {
			m.entries = map[string]memoEntry[T]{}
		}
		m.entries[key] = entry
	}
	m.mu.Unlock()
	return entry.answer()
}
