package journal

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A counted value tells how often it was encoded.
type counted struct{ times *int }

func (c counted) MarshalJSON() ([]byte, error) {
	*c.times++
	return []byte("1"), nil
}

func TestAValueThatManyFactsShareIsEncodedOnce(t *testing.T) {
	encoded, text := 0, strings.Repeat("x", 2000)
	shared := []any{counted{&encoded}, text}
	store := new(Memory)
	w, err := store.Create(Summary{ID: "r"}, []Fact{{Values: map[string]any{"part": shared[1:]}}})
	for i := 0; i < 3 && err == nil; i++ {
		err = w.Append([]Fact{{Values: map[string]any{"all": shared, "start": text[:1500]}}}, "running")
	}
	if err != nil || encoded != 1 {
		t.Fatalf("it was encoded %d times, with the error %v", encoded, err)
	}
	want := slices.Repeat([]Fact{{Values: map[string]any{"all": []any{1.0, text}, "start": text[:1500]}}}, 3)
	got, err := store.Read("r")
	if diff := cmp.Diff(append([]Fact{{Values: map[string]any{"part": []any{text}}}}, want...), got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}
