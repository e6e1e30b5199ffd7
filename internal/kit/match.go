package kit

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// operands gives the JSON type that each operator takes, or "" for any.
var operands = map[string]string{
	"$any_of": "array", "$has": "array", "$lacks": "array", "$set": "array", "$in_order": "array",
	"$min": "number", "$max": "number", "$match": "string", "$not": "", "$len": "", "$is": "",
}

func isOperator(key string) bool { return strings.HasPrefix(key, "$") }

// checkPattern finds an operator that is misspelt or misused, and would
// otherwise match nothing or anything.
func checkPattern(want any) error {
	var parts []any
	switch want := want.(type) {
	case []any:
		parts = want
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(want)) {
			if err := checkOperator(key, want[key]); err != nil {
				return err
			}
			if key != "$is" {
				parts = append(parts, want[key])
			}
		}
	}
	for _, part := range parts {
		if err := checkPattern(part); err != nil {
			return err
		}
	}
	return nil
}

func checkOperator(key string, operand any) (err error) {
	typ, known := operands[key]
	if !known && isOperator(key) {
		return fmt.Errorf("there is no operator %s%s", key, text.Suggest(key, slices.Sorted(maps.Keys(operands))))
	}
	if typ != "" {
		err = value.CheckType(typ, operand)
	}
	if err == nil && key == "$match" {
		_, err = regexp.Compile(operand.(string))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

// differences says where got does not match the pattern want.
func differences(at string, want, got any) (found []string) {
	differs := []string{fmt.Sprintf("%s: want %s, got %s", at, show(want), show(got))}
	switch want := want.(type) {
	case map[string]any:
		members, isObject := got.(map[string]any)
		if len(want) == 0 && (len(members) > 0 || !isObject && got != nil) {
			return differs
		}
		for _, key := range slices.Sorted(maps.Keys(want)) {
			switch {
			case isOperator(key):
				found = append(found, apply(at, key, want[key], got)...)
			case !isObject:
				return differs
			default:
				found = append(found, differences(strings.TrimPrefix(at+"."+key, "."), want[key], members[key])...)
			}
		}
		return found
	case []any:
		items, isList := got.([]any)
		if isList && len(items) != len(want) && slices.ContainsFunc(items, isComposite) {
			return []string{fmt.Sprintf("%s: want %s, got %d", at, text.Count(len(want), "item"), len(items))}
		}
		if len(items) != len(want) || !isList && got != nil {
			return differs
		}
		for i := range want {
			found = append(found, differences(fmt.Sprintf("%s[%d]", at, i), want[i], items[i])...)
		}
		if len(found) > 0 && !slices.ContainsFunc(want, isComposite) {
			return differs
		}
		return found
	case float64:
		// Costs are sums, and the order of adding must not matter.
		if n, ok := got.(float64); ok && math.Abs(n-want) <= 1e-12*math.Abs(want) && (n == want || want != math.Trunc(want)) {
			return nil
		}
	}
	if value.Equal(want, got) {
		return nil
	}
	return differs
}

func isComposite(v any) bool {
	_, isObject := v.(map[string]any)
	_, isList := v.([]any)
	return isObject || isList
}

func matches(want, got any) bool { return len(differences("", want, got)) == 0 }

func apply(at, operator string, operand, got any) (found []string) {
	patterns, _ := operand.([]any)
	items, isList := got.([]any)
	isList = isList || got == nil
	number, isNumber := got.(float64)
	require := func(holds bool, wanted string, v any) {
		if !holds {
			found = append(found, fmt.Sprintf("%s: want %s%s, got %s", at, wanted, show(v), show(got)))
		}
	}
	switch operator {
	case "$any_of":
		if slices.ContainsFunc(patterns, func(p any) bool { return matches(p, got) }) {
			return nil
		}
		if !slices.ContainsFunc(patterns, isComposite) {
			require(false, "one of ", operand)
			return found
		}
		for i, p := range patterns {
			found = append(found, fmt.Sprintf("(outcome %d of the %d allowed) %s", i+1, len(patterns), strings.Join(differences(at, p, got), "; ")))
		}
	case "$not":
		require(!matches(operand, got), "anything but ", operand)
	case "$has":
		for _, p := range patterns {
			require(holds(got, p), "it to hold ", p)
		}
	case "$lacks":
		for _, p := range patterns {
			require(!holds(got, p), "it not to hold ", p)
		}
	case "$set":
		require(isList && pairsOff(patterns, items), "in any order ", operand)
	case "$in_order":
		for _, item := range items {
			if len(patterns) > 0 && matches(patterns[0], item) {
				patterns = patterns[1:]
			}
		}
		require(len(patterns) == 0, "it to hold, in this order, ", operand)
	case "$len":
		require(isList && matches(operand, float64(len(items))), "a list of length ", operand)
	case "$min":
		require(isNumber && number >= operand.(float64), "at least ", operand)
	case "$max":
		require(isNumber && number <= operand.(float64), "at most ", operand)
	case "$match":
		require(got != nil && regexp.MustCompile(operand.(string)).MatchString(value.Text(got)), "a match of ", operand)
	case "$is":
		require(value.Equal(operand, got), "", operand)
	}
	return found
}

// holds reports whether a list has an element that matches, or anything else
// has the pattern in its text.
func holds(container, pattern any) bool {
	if items, isList := container.([]any); isList {
		return slices.ContainsFunc(items, func(item any) bool { return matches(pattern, item) })
	}
	if members, _ := pattern.(map[string]any); members["$any_of"] != nil {
		return slices.ContainsFunc(members["$any_of"].([]any), func(p any) bool { return holds(container, p) })
	}
	return container != nil && strings.Contains(value.Text(container), value.Text(pattern))
}

// pairsOff reports whether each pattern can have an item of its own, with none left.
func pairsOff(patterns, items []any) bool {
	if len(patterns) != len(items) {
		return false
	}
	owner := map[int]int{}
	var place func(p int, tried map[int]bool) bool
	place = func(p int, tried map[int]bool) bool {
		for i, item := range items {
			if !tried[i] && matches(patterns[p], item) {
				tried[i] = true
				if other, taken := owner[i]; !taken || place(other, tried) {
					owner[i] = p
					return true
				}
			}
		}
		return false
	}
	for p := range patterns {
		if !place(p, map[int]bool{}) {
			return false
		}
	}
	return true
}

func show(v any) string { return text.Clip(value.JSON(v), 400) }
