package agx

import (
	"math"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
)

// An Env gives names their values.
//
// The functions succeeded, failed and skipped look up nodes.ID.status, and
// output looks up nodes.ID.outputs.NAME.
type Env interface {
	// Lookup resolves the first used steps of a dotted path, at least one, and
	// leaves the rest to the evaluator, where a missing key reads as null. It
	// returns false for an unknown name. It must not change path.
	Lookup(path []string) (value any, used int, ok bool)
}

// Vars is an Env of plain values, by root name. Other Go values, such as an
// int or a struct, are read as encoding/json would write them.
type Vars map[string]any

// Lookup implements [Env].
func (vars Vars) Lookup(path []string) (value any, used int, ok bool) {
	value = map[string]any(vars)
	for ; used < len(path); used++ {
		object, isObject := value.(map[string]any)
		if !isObject {
			break
		}
		if value, ok = object[path[used]]; !ok {
			return object, used, used > 0
		}
	}
	if isJSON(value, 0) {
		return value, used, true
	}
	value, err := jsonval.Normalize(value)
	if err != nil {
		return err, used, true // the evaluator refuses it, as it does any value that is not JSON
	}
	return value, used, true
}

// isJSON reports whether v needs no conversion. It gives up at a depth that
// suggests a cycle.
func isJSON(v any, depth int) bool {
	if depth > 1000 {
		return false
	}
	switch v := v.(type) {
	case float64:
		return isFinite(v)
	case []any:
		for _, item := range v {
			if !isJSON(item, depth+1) {
				return false
			}
		}
	case map[string]any:
		for _, member := range v {
			if !isJSON(member, depth+1) {
				return false
			}
		}
	}
	return typeOf(v) != 0
}

func isFinite(f float64) bool {
	return !math.IsInf(f, 0) && !math.IsNaN(f)
}
