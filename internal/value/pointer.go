package value

import (
	"errors"
	"iter"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

var (
	escapeStep   = strings.NewReplacer("~", "~0", "/", "~1")
	unescapeStep = strings.NewReplacer("~0", "~", "~1", "/")
)

// steps splits a JSON pointer in the URL form that the schema library gives.
func steps(pointer string) []string {
	parts := strings.Split(pointer, "/")[1:]
	for i, part := range parts {
		if plain, err := url.PathUnescape(part); err == nil {
			parts[i] = unescapeStep.Replace(plain)
		}
	}
	return parts
}

// find returns the part of v that path leads to, or nil.
func find(v any, path []string) any {
	for _, step := range path {
		items, _ := v.([]any)
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(items) {
			v = items[i]
		} else {
			object, _ := v.(map[string]any)
			v = object[step]
		}
	}
	return v
}

// at makes an error that names its place, unless that is the whole value.
func at(path []string, message string) error {
	if len(path) == 0 {
		return errors.New(message)
	}
	var pointer strings.Builder
	for _, step := range path {
		pointer.WriteString("/" + escapeStep.Replace(step))
	}
	return errors.New("at " + text.Line(text.Clip(pointer.String(), 200)) + ": " + message)
}

func sortedKeys(object map[string]any) []string {
	return slices.Sorted(maps.Keys(object))
}

// children yields the items of an array, or the members of an object by name.
func children(v any) iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		items, _ := v.([]any)
		for i, item := range items {
			if !yield(strconv.Itoa(i), item) {
				return
			}
		}
		object, _ := v.(map[string]any)
		for _, key := range sortedKeys(object) {
			if !yield(key, object[key]) {
				return
			}
		}
	}
}

type member struct {
	key   string
	value any
}

// members yields everything inside v, at any depth, with its path.
func members(v any) iter.Seq2[[]string, member] {
	return func(yield func([]string, member) bool) {
		var walk func(path []string, v any) bool
		walk = func(path []string, v any) bool {
			for key, child := range children(v) {
				below := append(slices.Clip(path), key)
				if !yield(below, member{key, child}) || !walk(below, child) {
					return false
				}
			}
			return true
		}
		walk(nil, v)
	}
}
