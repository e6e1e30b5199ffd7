package engine

import (
	"maps"
	"slices"
)

func orZero[T any](p *T) T {
	var zero T
	return or(p, zero)
}

func or[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

// with sets a key in a map that may still be nil.
func with[K comparable, V any](m map[K]V, key K, v V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = v
	return m
}

// without removes an item, which takes no time if it is the first.
func without[T comparable](items []T, item T) []T {
	if len(items) > 0 && items[0] == item {
		return items[1:]
	}
	return slices.DeleteFunc(items, func(other T) bool { return other == item })
}

// merged lays each map over those before it, changing none: facts and work share them.
func merged(layers ...map[string]any) map[string]any {
	all := map[string]any{}
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return all
}
