package agx

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
	"github.com/agenticgraph/agentic-graph/internal/pattern"
)

type function struct {
	usage        string // the parameters, as messages name them
	params       []types
	optional     int // how many of the last parameters may be left out
	result       types
	reads        string // the member of a node that it looks up, if any
	firstNotNull bool   // the first argument that is not null is the result
	run          func(call) (any, *Error)
}

// A call gives a function its arguments, which have the declared types.
type call struct {
	*evaluator
	node *node
	args []any
}

func (c call) text(i int) string { return c.args[i].(string) }
func (c call) items() []any      { return c.args[0].([]any) }

func (c call) fail(i int, format string, args ...any) (any, *Error) {
	return nil, errorAt(Evaluation, c.node.args[i].span, format, args...)
}

// Messages that both the static checks and evaluation give.
const (
	notBooleans = "%s wants an array of booleans, but it holds %s"
	badPattern  = "bad pattern: %v"
)

var (
	oneValue   = []types{anyType}
	oneArray   = []types{arrayType}
	oneString  = []types{stringType}
	twoStrings = []types{stringType, stringType}
)

var functions = map[string]*function{
	"len":        {usage: "value", params: []types{containerType}, result: numberType, run: length},
	"count":      {usage: "array", params: oneArray, result: numberType, run: length},
	"contains":   {usage: "container, item", params: []types{containerType, anyType}, result: booleanType, run: containsItem},
	"startswith": {usage: "text, prefix", params: twoStrings, result: booleanType, run: testText(strings.HasPrefix)},
	"endswith":   {usage: "text, suffix", params: twoStrings, result: booleanType, run: testText(strings.HasSuffix)},
	"lower":      {usage: "text", params: oneString, result: stringType, run: mapText(strings.ToLower)},
	"upper":      {usage: "text", params: oneString, result: stringType, run: mapText(strings.ToUpper)},
	"trim":       {usage: "text", params: oneString, result: stringType, run: mapText(strings.TrimSpace)},
	"matches":    {usage: "text, pattern", params: twoStrings, result: booleanType, run: matches},
	"split":      {usage: "text, separator", params: twoStrings, result: arrayType, run: split},
	"join":       {usage: "array, separator", params: []types{arrayType, stringType}, result: stringType, run: join},
	"int":        {usage: "value", params: oneValue, result: numberType, run: toInt},
	"float":      {usage: "value", params: oneValue, result: numberType, run: toFloat},
	"bool":       {usage: "value", params: oneValue, result: booleanType, run: toBool},
	"str":        {usage: "value", params: oneValue, result: stringType, run: toString},
	"json":       {usage: "text", params: oneString, result: anyType, run: parseJSON},
	"get": {
		usage: "object, path, fallback", params: []types{objectType | arrayType | nullType, stringType, anyType},
		optional: 1, result: anyType, run: get,
	},
	"default": {
		usage: "value, fallback", params: []types{anyType, anyType}, result: anyType,
		firstNotNull: true, run: func(call) (any, *Error) { return nil, nil },
	},
	"any":       {usage: "array", params: oneArray, result: booleanType, run: quantifier(true)},
	"all":       {usage: "array", params: oneArray, result: booleanType, run: quantifier(false)},
	"succeeded": {usage: "node_id", params: oneString, result: booleanType, reads: "status", run: hasStatus("succeeded")},
	"failed":    {usage: "node_id", params: oneString, result: booleanType, reads: "status", run: hasStatus("failed", "blocked")},
	"skipped":   {usage: "node_id", params: oneString, result: booleanType, reads: "status", run: hasStatus("skipped")},
	"output":    {usage: "node_id, name", params: twoStrings, result: anyType, reads: "outputs", run: output},
}

func length(c call) (any, *Error) {
	switch v := c.args[0].(type) {
	case string:
		return float64(utf8.RuneCountInString(v)), nil
	case map[string]any:
		return float64(len(v)), nil
	}
	return float64(len(c.items())), nil
}

func containsItem(c call) (any, *Error) {
	return contains(c.args[0], c.args[1]), nil
}

func testText(test func(s, part string) bool) func(call) (any, *Error) {
	return func(c call) (any, *Error) { return test(c.text(0), c.text(1)), nil }
}

func mapText(change func(string) string) func(call) (any, *Error) {
	return func(c call) (any, *Error) {
		s := change(c.text(0))
		return s, c.charge(c.node, s)
	}
}

func matches(c call) (any, *Error) {
	// A compiled pattern can be thousands of times the size of its text, so none is kept.
	re, err := pattern.Compile(c.text(1), "")
	if err != nil {
		return c.fail(1, badPattern, err)
	}
	return re.MatchString(c.text(0)), nil
}

func split(c call) (any, *Error) {
	s, separator := c.text(0), c.text(1)
	count := strings.Count(s, separator) + 1
	if err := c.reserve(c.node, len(s)+count*slotSize); err != nil {
		return nil, err
	}
	parts := make([]any, 0, count)
	for part := range strings.SplitSeq(s, separator) {
		parts = append(parts, part)
	}
	return parts, nil
}

func join(c call) (any, *Error) {
	if err := c.reserve(c.node, len(c.items())*len(c.text(1))); err != nil {
		return nil, err
	}
	if err := c.charge(c.node, c.items()); err != nil {
		return nil, err
	}
	return joinText(c.items(), c.text(1)), nil
}

func joinText(items []any, separator string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = jsonval.Text(item)
	}
	return strings.Join(parts, separator)
}

// decimal leaves out what else ParseFloat takes: hex, underscores, Inf and NaN.
var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

func toFloat(c call) (any, *Error) {
	switch v := c.args[0].(type) {
	case float64:
		return v, nil
	case bool:
		if v {
			return 1.0, nil
		}
		return 0.0, nil
	case string:
		v = strings.TrimSpace(v)
		if f, err := strconv.ParseFloat(v, 64); err == nil && decimal.MatchString(v) {
			return unsignedZero(f), nil
		}
	}
	return c.fail(0, "%s cannot turn %s into a number", c.node.name, jsonval.Describe(c.args[0]))
}

func toInt(c call) (any, *Error) {
	f, err := toFloat(c)
	if err != nil {
		return nil, err
	}
	return unsignedZero(math.Trunc(f.(float64))), nil
}

func toBool(c call) (any, *Error) {
	switch v := c.args[0].(type) {
	case bool:
		return v, nil
	case float64:
		return v != 0, nil
	case string:
		if word := strings.ToLower(strings.TrimSpace(v)); word == "true" || word == "false" {
			return word == "true", nil
		}
	}
	return c.fail(0, `bool cannot turn %s into a boolean; it takes a number, "true" or "false"`, jsonval.Describe(c.args[0]))
}

func toString(c call) (any, *Error) {
	if err := c.charge(c.node, c.args[0]); err != nil {
		return nil, err
	}
	s := jsonval.Text(c.args[0])
	return s, c.charge(c.node, s)
}

func parseJSON(c call) (any, *Error) {
	// The text bounds the size of the value: each slot has its comma or bracket.
	s := c.text(0)
	slots := strings.Count(s, ",") + strings.Count(s, "[") + strings.Count(s, "{")*objectSlots
	if err := c.reserve(c.node, len(s)+slots*slotSize); err != nil {
		return nil, err
	}
	var v any
	if err := json.Unmarshal([]byte(c.text(0)), &v); err != nil {
		if json.Valid([]byte(c.text(0))) {
			return c.fail(0, "json cannot read %s: a number in it is too large", jsonval.Describe(c.args[0]))
		}
		return c.fail(0, "json cannot read %s: %v", jsonval.Describe(c.args[0]), err)
	}
	return v, nil
}

func get(c call) (any, *Error) {
	v := c.args[0]
	for step := range strings.SplitSeq(c.text(1), ".") {
		found := false
		switch container := v.(type) {
		case map[string]any:
			v, found = container[step]
		case []any:
			if i, err := strconv.ParseUint(step, 10, 31); err == nil && int(i) < len(container) {
				v, found = container[i], true
			}
		}
		if !found {
			return c.args[2], nil
		}
	}
	return v, nil
}

// quantifier makes any, which one true settles, and all, which one false does.
func quantifier(settles bool) func(call) (any, *Error) {
	return func(c call) (any, *Error) {
		result := !settles
		for _, item := range c.items() {
			b, ok := item.(bool)
			if !ok {
				return c.fail(0, notBooleans, c.node.name, jsonval.Describe(item))
			}
			if b == settles {
				result = settles
			}
		}
		return result, nil
	}
}

func hasStatus(statuses ...string) func(call) (any, *Error) {
	return func(c call) (any, *Error) {
		v, err := c.readNode(c.node, c.text(0), "status")
		status, _ := v.(string)
		return slices.Contains(statuses, status), err
	}
}

func output(c call) (any, *Error) {
	return c.readNode(c.node, c.text(0), "outputs", c.text(1))
}
