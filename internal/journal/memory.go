package journal

import (
	"encoding/json"
	"maps"
	"slices"
	"sync"
)

// Memory is a Store that lasts as long as the process. It keeps facts as JSON,
// so that they come back just as they would from a disk.
type Memory struct {
	mu   sync.Mutex
	runs []*memoryRun
}

type memoryRun struct {
	store   *Memory
	summary Summary
	owner   *memoryWriter
	packer  Packer
	batches [][]byte
	large   map[string][]byte
	inbox   []Message
}

// with calls do on a run, under the lock.
func (m *Memory) with(run string, do func(*memoryRun) error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if r := m.find(run); r != nil {
		return do(r)
	}
	return ErrNotFound
}

func (m *Memory) find(run string) *memoryRun {
	for _, r := range m.runs {
		if r.summary.ID == run {
			return r
		}
	}
	return nil
}

// Create implements Store.
func (m *Memory) Create(summary Summary, facts []Fact) (Writer, error) {
	r := &memoryRun{store: m, summary: summary, large: map[string][]byte{}}
	r.owner = &memoryWriter{r}
	if err := r.Append(facts, summary.Status); err != nil {
		return nil, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.find(summary.ID) != nil {
		return nil, ErrExists
	}
	m.runs = append(m.runs, r)
	return r.owner, nil
}

// Own implements Store.
func (m *Memory) Own(run string) (w Writer, err error) {
	err = m.with(run, func(r *memoryRun) error {
		if r.owner != nil {
			return ErrOwned
		}
		r.owner = &memoryWriter{r}
		w = r.owner
		return nil
	})
	return w, err
}

// Owned implements Store.
func (m *Memory) Owned(run string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	r := m.find(run)
	return r != nil && r.owner != nil
}

// Read implements Store.
func (m *Memory) Read(run string) (facts []Fact, err error) {
	err = m.with(run, func(r *memoryRun) error {
		large := map[string]any{}
		for hash, data := range r.large {
			var v any
			if err := json.Unmarshal(data, &v); err != nil {
				return err
			}
			large[hash] = v
		}
		for i := 0; i < len(r.batches) && err == nil; i++ {
			facts, err = Unpack(facts, r.batches[i], large)
		}
		return err
	})
	return facts, err
}

// List implements Store.
func (m *Memory) List() (all []Summary, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, r := range m.runs {
		all = append(all, r.summary)
	}
	return all, nil
}

// Delete implements Store.
func (m *Memory) Delete(run string) error {
	return m.with(run, func(r *memoryRun) error {
		if r.owner != nil {
			return ErrOwned
		}
		m.runs = slices.DeleteFunc(m.runs, func(other *memoryRun) bool { return other == r })
		return nil
	})
}

// Send implements Store.
func (m *Memory) Send(run string, message Message) error {
	return m.with(run, func(r *memoryRun) error {
		message.Seq = int64(len(r.inbox) + 1)
		r.inbox = append(r.inbox, message)
		return nil
	})
}

// Inbox implements Store.
func (m *Memory) Inbox(run string, after int64) (messages []Message, err error) {
	err = m.with(run, func(r *memoryRun) error {
		messages = slices.Clone(r.inbox[min(int(after), len(r.inbox)):])
		return nil
	})
	return messages, err
}

// Close implements Store.
func (m *Memory) Close() error { return nil }

func (r *memoryRun) Append(facts []Fact, status string) error {
	batch, large, err := r.packer.Pack(facts)
	if err != nil || len(facts) == 0 {
		r.packer = Packer{}
		return err
	}
	r.store.mu.Lock()
	defer r.store.mu.Unlock()
	r.batches = append(r.batches, batch)
	maps.Copy(r.large, large)
	r.summary.Status, r.summary.UpdatedAt = status, facts[len(facts)-1].At
	return nil
}

// A memoryWriter is one stretch of ownership.
type memoryWriter struct{ *memoryRun }

func (w *memoryWriter) Release() error {
	w.store.mu.Lock()
	defer w.store.mu.Unlock()
	if w.owner == w {
		w.owner = nil
	}
	return nil
}
