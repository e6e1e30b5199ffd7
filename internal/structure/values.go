package structure

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

var typeWords = map[string]string{
	"string": "a string", "number": "a number", "integer": "a whole number",
	"boolean": "true or false", "array": "a list", "object": "a mapping",
}

// forms puts each of the schema's patterns into words, by where it is defined.
var forms = map[string]string{
	"/$defs/nodeId":                     `a node id has up to 64 lower-case letters, digits, "_" and "-", and starts and ends with a letter or digit`,
	"/$defs/name":                       `a name has up to 63 letters, digits and "_", and does not start with a digit`,
	"/$defs/graphId":                    `a graph id has letters, digits and . _ : / -, and starts with a letter or digit`,
	"/properties/version":               `a version has three numbers, as in "1.2.0"`,
	"/$defs/criterion/properties/flags": `the flags are i, m, s and x`,
	"/$defs/subgraph/properties/ref/properties/integrity": `a digest is "sha256-" and then base64, as ags-validate --format json prints it`,
	"/$defs/requirements/properties/permissions/items": `a permission is AREA:ACTION or AREA:ACTION:TARGET, as in "fs:read:**", ` +
		`and the areas are fs, net, shell, git, process, secret, mcp, human and custom`,
}

// wrongValue explains the first thing that is wrong with a value, or with a key.
func (e *explainer) wrongValue(f failure) {
	if f.aboutKey {
		e.Damaged = append(e.Damaged, f.pointer)
		e.report("AG001", f.Key, f.pointer, "", "%s", malformed(f, f.Key))
		return
	}
	if f.keyword == "uniqueItems" {
		e.repeats(f)
		return
	}
	e.Damaged, e.faulty[f.pointer] = append(e.Damaged, f.pointer), true
	code, subject := "AG001", e.subject(f.pointer)
	var message string
	switch n := f.Value; f.keyword {
	case "type":
		message = subject + " " + wrongType(f)
	case "enum":
		code, message = "AG004", subject+" "+notAllowed(n, f.schema.Get("enum").Strings())
	case "const":
		message = subject + " " + notAllowed(n, []string{f.schema.Get("const").Str()})
	case "pattern":
		message = malformed(f, n)
	case "minLength", "minItems", "minProperties":
		message = subject + " must not be empty"
	case "maxLength":
		message = fmt.Sprintf("%s can have at most %s characters, but has %d", subject, f.schema.Get("maxLength").Text, utf8.RuneCountInString(n.Text))
	case "minimum", "maximum", "exclusiveMinimum":
		message = fmt.Sprintf("%s must be %s, but it is %s", subject, bounds(f.schema), text.Clip(n.Text, 40))
	default:
		message = subject + " is not allowed here"
	}
	e.report(code, f.Value, f.pointer, "", "%s", message)
}

func wrongType(f failure) string {
	types := f.schema.Get("type").Strings()
	if len(types) == 0 {
		types = []string{f.schema.Get("type").Str()}
	}
	words := make([]string, len(types))
	for i, t := range types {
		words[i] = typeWords[t]
	}
	n, hint := f.Value, ""
	switch want, quoted := types[0], n.Kind == source.String; {
	case want == "string" && n.Kind == source.Object:
		hint = `; if it is text that holds ": " or starts with "{", quote it`
	case want == "string" && n.Kind == source.Array:
		hint = `; if it is text that starts with "[", quote it`
	case want == "string":
		hint = n.QuoteHint()
	case want == "array" && quoted:
		hint = fmt.Sprintf("; for a list of one, write [%q]", text.Clip(n.Text, 40))
	case want == "array" && n.Kind == source.Object:
		hint = `; in YAML, each item of a list starts with "- "`
	case want == "object" && n.Kind == source.Array:
		hint = `; write each entry as NAME: VALUE, without "- "`
	case want == "boolean" && quoted && (n.Text == "true" || n.Text == "false"), want != "boolean" && want != "object" && quoted && isNumber(n.Text):
		hint = "; remove the quotes"
	}
	return fmt.Sprintf("must be %s, but it is %s%s", text.List(words, "or"), n.Describe(), hint)
}

func isNumber(s string) bool {
	_, err := strconv.ParseFloat(s, 64)
	return err == nil && !strings.Contains(s, "_")
}

func notAllowed(n *source.Node, allowed []string) string {
	for _, word := range allowed {
		if n.Kind != source.String && strings.EqualFold(n.Text, word) {
			return fmt.Sprintf("must be a string, but it is %s; quote it: %q", n.Describe(), word)
		}
	}
	if hint := text.Suggest(n.Str(), allowed); hint != "" {
		return fmt.Sprintf("cannot be %q%s", n.Text, hint)
	}
	return fmt.Sprintf("must be %s, but it is %s", text.List(allowed, "or"), n.Describe())
}

func malformed(f failure, n *source.Node) string {
	return fmt.Sprintf("%q is not well formed: %s", text.Clip(n.Text, 70), cmp.Or(forms[f.location], "it must match "+f.schema.Get("pattern").Str()))
}

func bounds(schema *source.Node) string {
	var parts []string
	for _, bound := range [][2]string{{"minimum", "at least "}, {"exclusiveMinimum", "above "}, {"maximum", "at most "}} {
		if limit := schema.Get(bound[0]); limit != nil {
			parts = append(parts, bound[1]+limit.Text)
		}
	}
	return text.List(parts, "and")
}

func (e *explainer) repeats(f failure) {
	e.Damaged = append(e.Damaged, f.pointer)
	seen, shown := map[string]bool{}, 0
	for i, item := range f.Value.Items {
		// Such lists hold only strings, so any other item is reported for its type.
		if item.Kind != source.String {
			continue
		}
		if seen[item.Text] && shown < diag.Sample {
			e.report("AG001", item, fmt.Sprintf("%s/%d", f.pointer, i), "repeat", "%s lists %q twice", e.subject(f.pointer), text.Clip(item.Text, 70))
			shown++
		}
		seen[item.Text] = true
	}
}
