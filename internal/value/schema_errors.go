package value

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/agenticgraph/agentic-graph/internal/pattern"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// A problem is one way in which a value fails a schema.
type problem struct {
	path    []string
	message string
	wanted  []string // the JSON types that would do, if the type is what is wrong
}

// An explainer rewords the library's errors.
type explainer struct {
	schema any // nil when the value is itself a schema, held to its draft's rules
	value  any
	// The library leaves empty keys out of its paths, so with one about, a path
	// may not lead to the value at fault.
	hasEmptyKey bool
}

func explainFailure(failure *jsonschema.ValidationError, schema, v any) error {
	x := explainer{schema: schema, value: v}
	for _, m := range members(v) {
		x.hasEmptyKey = x.hasEmptyKey || m.key == ""
	}
	p := x.first(failure)
	return at(p.path, p.message)
}

// first picks by place and wording, since the library's order follows Go's maps.
func (x explainer) first(failure *jsonschema.ValidationError) problem {
	keyword := keywordOf(failure)
	if len(failure.Causes) == 0 || keyword == "minContains" {
		return x.leaf(failure, keyword)
	}
	problems := make([]problem, len(failure.Causes))
	for i, cause := range failure.Causes {
		problems[i] = x.first(cause)
	}
	if failure.Message == "anyOf failed" || failure.Message == "oneOf failed" {
		return x.alternatives(steps(failure.InstanceLocation), problems)
	}
	return slices.MinFunc(problems, func(a, b problem) int {
		return cmp.Or(slices.CompareFunc(a.path, b.path, compareSteps), strings.Compare(a.message, b.message))
	})
}

// compareSteps puts indexes first, in numeric order, and then names.
func compareSteps(a, b string) int {
	rank := func(step string) uint64 {
		if i, err := strconv.ParseUint(step, 10, 32); err == nil {
			return i
		}
		return 1 << 32
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), strings.Compare(a, b))
}

// alternatives explains a failed anyOf or oneOf by the alternatives that are
// meant for a value of this type.
func (x explainer) alternatives(path []string, problems []problem) problem {
	var wanted []string
	var near []problem
	for _, p := range problems {
		if p.wanted != nil && len(p.path) == len(path) {
			wanted = append(wanted, p.wanted...)
		} else {
			near = append(near, p)
		}
	}
	switch len(near) {
	case 0:
		return x.wrongType(path, wanted)
	case 1:
		return near[0]
	}
	reasons := make([]string, len(near))
	for i, p := range near {
		reasons[i] = at(p.path[len(path):], p.message).Error()
	}
	return problem{path: path, message: "none of the allowed forms fits: " + text.Clip(strings.Join(reasons, "; or "), 400)}
}

func (x explainer) wrongType(path, wanted []string) problem {
	var names []string
	for _, typ := range wanted {
		if name := cmp.Or(valueTypes[typ].wanted, typ); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return problem{path, fmt.Sprintf("want %s, got %s", text.List(names, "or"), Describe(find(x.value, path))), wanted}
}

func keywordOf(failure *jsonschema.ValidationError) string {
	return failure.KeywordLocation[strings.LastIndexByte(failure.KeywordLocation, '/')+1:]
}

var (
	typeMessage  = regexp.MustCompile(`^expected (.*), but got`)
	betweenNames = regexp.MustCompile(`'(, | is required, if )'`)
	firstNumber  = regexp.MustCompile(`-?\d[\d.]*(e[-+]\d+)?`)
)

var bounds = map[string]string{
	"minimum": "at least", "exclusiveMinimum": "more than", "maximum": "at most", "exclusiveMaximum": "less than",
	"minLength": "at least", "minItems": "at least", "minProperties": "at least", "minContains": "at least",
	"maxLength": "at most", "maxItems": "at most", "maxProperties": "at most", "maxContains": "at most",
}

func (x explainer) leaf(failure *jsonschema.ValidationError, keyword string) problem {
	path := steps(failure.InstanceLocation)
	switch {
	case failure.Message == "not allowed":
		return problem{path: path, message: "the schema allows no value here"}
	case x.hasEmptyKey && keyword != "required" && keyword != "additionalProperties":
		return problem{path: path, message: text.Line(text.Clip(failure.Message, 400))}
	case checksName(failure.KeywordLocation) && len(path) > 0:
		name := path[len(path)-1]
		return problem{path: path[:len(path)-1], message: fmt.Sprintf("the key %q is not allowed: %s", text.Clip(name, 70), x.reword(failure, keyword, name))}
	case keyword == "type":
		if m := typeMessage.FindStringSubmatch(failure.Message); m != nil {
			return x.wrongType(path, strings.Split(m[1], " or "))
		}
	}
	return problem{path: path, message: x.reword(failure, keyword, find(x.value, path))}
}

// checksName reports whether a keyword lies under propertyNames, as opposed to
// under a property of that name.
func checksName(location string) bool {
	return strings.Count(location, "/propertyNames/") > strings.Count(location, "/properties/propertyNames/")
}

// reword explains one failed keyword. The library gives the keyword's operand
// only inside its message, so that is where most of them are read from.
func (x explainer) reword(failure *jsonschema.ValidationError, keyword string, v any) string {
	message, got := failure.Message, Describe(v)
	switch keyword {
	case "required":
		return "missing " + keys(quotedNames(message))
	case "additionalProperties":
		return "unexpected " + keys(slices.Sorted(slices.Values(quotedNames(message))))
	case "enum", "const":
		return fmt.Sprintf("want %s, got %s", x.allowed(failure, keyword), got)
	case "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum":
		limit, _ := strconv.ParseFloat(firstNumber.FindString(message), 64)
		return fmt.Sprintf("want %s %s, got %s", bounds[keyword], JSON(limit), JSON(v))
	case "minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties":
		limit, _ := strconv.Atoi(firstNumber.FindString(message))
		size, unit := measure(v)
		return fmt.Sprintf("want %s %s, got %d", bounds[keyword], text.Count(limit, unit), size)
	case "minContains", "maxContains":
		limit, _ := strconv.Atoi(firstNumber.FindString(message))
		return fmt.Sprintf(`want %s %s of the kind that "contains" describes`, bounds[keyword], text.Count(limit, "item"))
	case "multipleOf":
		_, factor, _ := strings.Cut(message, "multipleOf ")
		return fmt.Sprintf("want a multiple of %s, got %s", factor, JSON(v))
	case "pattern":
		return fmt.Sprintf("want a match for `%s`, got %s", text.Line(strings.Join(quotedNames(message), "")), got)
	case "format":
		_, format, _ := strings.Cut(message[strings.LastIndex(message, " is not valid ")+1:], "'")
		if s, ok := v.(string); ok && format == "regex'" {
			return badPattern(s)
		}
		return fmt.Sprintf("want a valid %s, got %s", strings.TrimSuffix(format, "'"), got)
	case "not":
		return fmt.Sprintf(`%s is ruled out by the schema's "not"`, got)
	case "oneOf":
		return got + " fits more than one of the forms, and must fit exactly one"
	}
	if strings.HasPrefix(message, "patternProperty ") {
		return badPattern(quotedNames(message)[0])
	}
	if names := quotedNames(message); strings.HasPrefix(message, "property ") && len(names) == 2 {
		return fmt.Sprintf("missing key %q, which %q needs", names[0], names[1])
	}
	return text.Line(message)
}

// allowed lists the values that an enum or a const takes.
func (x explainer) allowed(failure *jsonschema.ValidationError, keyword string) string {
	base, pointer, _ := strings.Cut(failure.AbsoluteKeywordLocation, "#")
	path := steps(pointer)
	parent, _ := find(x.schema, path[:max(0, len(path)-1)]).(map[string]any)
	operand, found := parent[keyword]
	if !found || strings.HasPrefix(base, "https://json-schema.org/") {
		if list, ok := strings.CutPrefix(failure.Message, "value must be "); ok {
			return list
		}
		return "a value that the schema lists"
	}
	values, _ := operand.([]any)
	if keyword == "const" {
		values = []any{operand}
	}
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = JSON(v)
	}
	return text.Clip(text.List(names, "or"), 400)
}

func measure(v any) (size int, unit string) {
	switch v := v.(type) {
	case []any:
		return len(v), "item"
	case map[string]any:
		return len(v), "key"
	}
	return utf8.RuneCountInString(Text(v)), "character"
}

// quotedNames undoes the library's quoting, which is Go's with single quotes,
// except that a final backslash is not doubled.
func quotedNames(message string) []string {
	_, list, _ := strings.Cut(message, "'")
	names := betweenNames.Split(list[:max(0, strings.LastIndexByte(list, '\''))], -1)
	for i, name := range names {
		if strings.HasSuffix(name, `\`) {
			name += `\`
		}
		if plain, err := strconv.Unquote(`"` + requote.Replace(name) + `"`); err == nil {
			names[i] = plain
		}
	}
	return names
}

var requote = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `"`, `\"`)

func keys(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	if len(names) == 1 {
		return "key " + text.Clip(quoted[0], 400)
	}
	return "keys " + text.Clip(text.List(quoted, "and"), 400)
}

func badPattern(p string) string {
	if _, err := pattern.Compile(p, ""); err != nil {
		return "bad pattern: " + err.Error()
	}
	return "bad pattern: the x flag is not supported in a schema"
}
