package journal

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"

	"github.com/agenticgraph/agentic-graph/internal/value"
)

// A value of this many bytes or more is stored once, however many facts hold it.
const largeValue = 1 << 10

// A packedFact has its large values replaced by their hashes.
type packedFact struct {
	Fact
	Large map[string]string `json:"large,omitempty"`
}

// A Packer turns one run's facts into batches. The zero Packer is ready; after
// a batch is lost, a new one must take its place.
type Packer struct{ seen value.Memo[packedValue] }

// A packedValue has a hash or, if it is small, its JSON.
type packedValue struct {
	hash string
	data json.RawMessage
}

// Pack returns a batch, and the JSON of the large values that come with it, by hash.
// Those of earlier batches are mostly left out.
func (p *Packer) Pack(facts []Fact) (batch []byte, large map[string][]byte, err error) {
	if p.seen == nil {
		p.seen = value.Memo[packedValue]{}
	}
	large = map[string][]byte{}
	pack := func(v any) packedValue {
		data, failed := json.Marshal(v)
		if err = errors.Join(err, failed); len(data) < largeValue {
			return packedValue{data: data}
		}
		hash := Hash(data)
		large[hash] = data
		return packedValue{hash: hash}
	}
	packed := make([]packedFact, len(facts))
	for i, f := range facts {
		packed[i].Fact, packed[i].Values = f, maps.Clone(f.Values)
		seen := p.seen
		if f.Kind == TranscriptKept {
			seen = nil // no other fact has it, so it need not stay in memory
		}
		for name, v := range f.Values {
			stored := seen.Get(v, pack)
			if packed[i].Values[name] = stored.data; stored.hash == "" {
				continue
			}
			if packed[i].Large == nil {
				packed[i].Large = map[string]string{}
			}
			packed[i].Large[name] = stored.hash
		}
	}
	if err == nil {
		batch, err = json.Marshal(packed)
	}
	return batch, large, err
}

// Hash names a large value by its JSON.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Unpack appends the facts of a batch. large has the run's large values, by hash.
func Unpack(facts []Fact, batch []byte, large map[string]any) ([]Fact, error) {
	var packed []packedFact
	if err := json.Unmarshal(batch, &packed); err != nil {
		return nil, err
	}
	for _, f := range packed {
		for name, hash := range f.Large {
			if large[hash] == nil || f.Values == nil {
				return nil, errors.New("a large value is missing")
			}
			f.Values[name] = large[hash]
		}
		facts = append(facts, f.Fact)
	}
	return facts, nil
}
