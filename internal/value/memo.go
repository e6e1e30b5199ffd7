package value

import "reflect"

// A Memo keeps what was worked out from large values, so that one which many
// nodes share is gone through once. It knows a value by its place in memory,
// which holds because a run never changes a value. A nil Memo keeps nothing.
type Memo[T any] map[identity]T

// An identity keeps its value alive, so the place is never used for another.
type identity struct {
	start  any
	length int
}

// worthKeeping is the size from which a value is large, as [Size] counts.
const worthKeeping = 1 << 10

// Get returns work(v).
func (m Memo[T]) Get(v any, work func(any) T) T {
	if m == nil || roomAfter(v, worthKeeping) > 0 {
		return work(v)
	}
	key := identity{reflect.ValueOf(v).UnsafePointer(), reflect.ValueOf(v).Len()}
	result, known := m[key]
	if !known {
		result = work(v)
		m[key] = result
	}
	return result
}

// roomAfter takes the size of v from room, and stops counting when none is left.
func roomAfter(v any, room int) int {
	switch v := v.(type) {
	case string:
		room -= len(v)
	case []any:
		room -= slotSize * len(v)
		for i := 0; i < len(v) && room > 0; i++ {
			room = roomAfter(v[i], room)
		}
	case map[string]any:
		room -= slotSize * len(v)
		for key, member := range v {
			if room <= 0 {
				break
			}
			room = roomAfter(member, room-len(key))
		}
	}
	return room
}

// slotSize is what an element or a member counts for, beside its content.
const slotSize = 16

// A Size is how much a value holds, counting a shared part each time, as
// printing it would.
type Size struct{ Bytes, Depth int }

// Measure finds the size of v, going through each large part once.
func Measure(v any, known Memo[Size]) Size {
	return known.Get(v, func(v any) (size Size) {
		add := func(key string, part any) {
			inner := Measure(part, known)
			size = Size{min(size.Bytes+slotSize+len(key)+inner.Bytes, 1<<60), max(size.Depth, inner.Depth+1)}
		}
		switch v := v.(type) {
		case string:
			size.Bytes = len(v)
		case []any:
			for _, item := range v {
				add("", item)
			}
		case map[string]any:
			for key, member := range v {
				add(key, member)
			}
		}
		return size
	})
}
