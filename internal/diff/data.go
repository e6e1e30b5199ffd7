package diff

import (
	"fmt"

	"github.com/agenticgraph/agentic-graph/agx"
)

type object map[string]any

// null is a member written as null, which is not the same as none.
type null struct{}

func (null) MarshalJSON() ([]byte, error) { return []byte("null"), nil }

func (o object) get(name string) any {
	v, present := o[name]
	if present && v == nil {
		return null{}
	}
	return v
}

func asObject(v any) object {
	if o, ok := v.(object); ok {
		return o
	}
	o, _ := v.(map[string]any)
	return o
}

func asList(v any) []any {
	list, _ := v.([]any)
	return list
}

func asStrings(v any) (items []string) {
	for _, item := range asList(v) {
		items = append(items, fmt.Sprint(item))
	}
	return items
}

func lookUp(v any, names ...string) any {
	for _, name := range names {
		v = asObject(v)[name]
	}
	return v
}

// keyed makes a list a mapping, by the first of the members that each entry has,
// or else by position. An entry that is a string stands for that member alone.
func keyed(list any, members []string) (entries object, order []string) {
	entries = object{}
	seen := map[string]int{}
	for i, entry := range asList(list) {
		if name, ok := entry.(string); ok {
			entry = map[string]any{members[0]: name}
		}
		key := fmt.Sprint(i)
		for _, member := range members {
			if name, ok := lookUp(entry, member).(string); ok {
				key = name
				break
			}
		}
		for base := key; entries[key] != nil; key = fmt.Sprintf("%s#%d", base, seen[base]+1) {
			seen[base]++
		}
		entries[key], order = entry, append(order, key)
	}
	return entries, order
}

// tidyExpression gives an expression, or each of a list, its standard layout.
func tidyExpression(v any) any {
	switch v := v.(type) {
	case string:
		if e, err := agx.Parse(v); err == nil {
			return e.String()
		}
	case []any:
		tidied := make([]any, len(v))
		for i := range v {
			tidied[i] = tidyExpression(v[i])
		}
		return tidied
	}
	return v
}
