package structure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// synonyms are what other tools call a field.
var synonyms = map[string][]string{
	"needs": {"depends_on"}, "depends": {"depends_on"}, "dependencies": {"depends_on"}, "after": {"depends_on"},
	"if": {"when"}, "condition": {"when"}, "name": {"title", "id", "label"}, "desc": {"description"},
	"prompt": {"instructions", "question"}, "command": {"run"}, "expression": {"expr"}, "source": {"from"}, "target": {"to"},
	"type": {"kind"}, "kind": {"type"}, "steps": {"nodes"}, "parameters": {"params"}, "url": {"uri"},
	"timeout": {"timeout_seconds", "max_wall_clock_seconds"}, "retries": {"max_attempts"},
}

// maxUnknown limits the findings about a file that is plainly something else.
const maxUnknown = 1000

func (e *explainer) unknownFields(f failure) {
	known := f.schema.Get("properties")
	unset := slices.DeleteFunc(known.Keys(), func(name string) bool { return f.Value.Get(name) != nil })
	for _, m := range f.Value.Members {
		name := m.Key.Text
		if known.Get(name) != nil || strings.HasPrefix(name, "x-") {
			continue
		}
		// Past the tally's limit, or where they do no harm, the rest need no mark either.
		if e.unknown++; e.unknown > maxUnknown && (e.lenient || e.tooMany) {
			return
		}
		pointer := source.Pointer(f.pointer, name)
		meant, hint, shown := "", "", e.unknown <= maxUnknown
		if shown {
			meant, hint = e.intent(f, m, unset)
		}
		if e.unknown == maxUnknown {
			hint += fmt.Sprintf("; unknown fields past the limit of %d are not shown", maxUnknown)
		}
		if !e.lenient {
			e.meant[meant] = true
			e.Damaged = append(e.Damaged, cmp.Or(meant, pointer))
		}
		if shown {
			e.report("AG003", m.Key, pointer, "", "%s has no field %q%s", e.subject(f.pointer), text.Clip(name, 70), hint)
		}
	}
}

// intent guesses which field an unknown one stands for, and words the hint.
func (e *explainer) intent(f failure, m source.Member, unset []string) (pointer, hint string) {
	name := m.Key.Text
	if strings.HasPrefix(name, "\u00a0") {
		return "", "; the line is indented with no-break spaces (U+00A0), which YAML does not count as spaces"
	}
	guess := ""
	if i := slices.IndexFunc(synonyms[name], func(s string) bool { return slices.Contains(unset, s) }); i >= 0 {
		guess = synonyms[name][i]
	}
	if guess = cmp.Or(guess, text.Closest(name, unset)); guess != "" {
		return source.Pointer(f.pointer, guess), fmt.Sprintf("; did you mean %q?", guess)
	}
	if m.Value.Kind == source.Null && m.Value.Text == "" && strings.HasPrefix(e.file.Text[f.Value.Offset:], "{") {
		return "", "; inside braces a comma ends a value, so quote the text before it if this is a part of that"
	}
	if owner := parent(f.pointer); f.pointer != "" && fieldsAt(owner).Get(name) != nil {
		return source.Pointer(owner, name), fmt.Sprintf("; it belongs one level up, in %s", e.subject(owner))
	}
	if path := home(f.Value, f.schema.Get("properties"), name); path != nil {
		return source.Pointer(f.pointer, append(path, name)...), fmt.Sprintf("; it belongs under %q", strings.Join(path, "."))
	}
	return "", fmt.Sprintf(`; its fields are %s, and your own must start with "x-"`, text.List(f.schema.Get("properties").Keys(), "and"))
}

// home finds the block, one or two levels down, that has a field of this name.
// A block that the object already has is the likelier one.
func home(object, fields *source.Node, name string) (path []string) {
	for _, block := range fields.Entries() {
		inner := resolve(block.Value).Get("properties")
		if inner.Get(name) != nil && (path == nil || object.Get(block.Key.Text) != nil) {
			path = []string{block.Key.Text}
		}
	}
	for _, block := range fields.Entries() {
		for _, m := range resolve(block.Value).Get("properties").Entries() {
			if path == nil && resolve(m.Value).Get("properties", name) != nil {
				path = []string{block.Key.Text, m.Key.Text}
			}
		}
	}
	return path
}

func resolve(schema *source.Node) *source.Node {
	if ref := schema.Get("$ref"); ref != nil {
		return schemaAt(strings.TrimPrefix(ref.Text, "#"))
	}
	return schema
}

// fieldsAt returns the properties that the schema allows at a place in a document.
func fieldsAt(pointer string) *source.Node {
	schema := schemaTree()
	for _, step := range strings.Split(pointer, "/")[1:] {
		schema = resolve(cmp.Or(schema.Get("properties", step), schema.Get("items"), schema.Get("additionalProperties")))
	}
	return schema.Get("properties")
}

// forbidden explains a known field that its neighbours rule out.
func (e *explainer) forbidden(f failure) {
	owner := parent(f.pointer)
	object, _ := e.file.Root.Find(owner)
	report := func(code, format string, args ...any) {
		e.Damaged = append(e.Damaged, f.pointer)
		e.report(code, f.Key, f.pointer, "", format, args...)
	}
	unclear := func(field string) bool { return e.faulty[owner+"/"+field] || e.meant[owner+"/"+field] }
	switch name, nodeType := f.Key.Text, object.Value.Get("type").Str(); name {
	case "intelligence":
		report("AG102", `a gate asks a person and calls no model, so it takes no "intelligence"`)
	case "when":
		if !unclear("kind") {
			report("AG103", `a sequence edge is always taken, so it cannot have "when"; set "kind: conditional"`)
		}
	case "template", "value":
		e.exclusive(f, "AG104", "from", "template", "value")
	case "use", "inline", "ref":
		e.exclusive(f, "AG001", "body", "use", "inline", "ref")
	default:
		if unclear("type") {
			return
		}
		if nodeType = cmp.Or(nodeType, "task"); object.Value.Get(nodeType) != nil {
			report("AG101", "%s is a %s, so it cannot have a %q block as well", e.subject(owner), nodeType, name)
			return
		}
		e.meant[owner+"/"+nodeType] = true
		report("AG101", `%s is a %s, but has a %q block; set "type: %[3]s", or remove the block`, e.subject(owner), nodeType, name)
	}
}

// exclusive reports, at the last of them, fields of which only one may be set.
func (e *explainer) exclusive(f failure, code string, fields ...string) {
	owner := parent(f.pointer)
	object, _ := e.file.Root.Find(owner)
	set := slices.DeleteFunc(object.Value.Keys(), func(name string) bool { return !slices.Contains(fields, name) })
	last := set[len(set)-1]
	e.Damaged = append(e.Damaged, f.pointer)
	e.report(code, object.Value.Key(last), owner+"/"+last, "", "%s has %s, but can have only one of them", e.subject(owner), diag.Names(set, "and"))
}

// missing explains absent fields: all of a required list, or one of an anyOf.
func (e *explainer) missing(f failure) {
	names, conjunction := f.schema.Get("required").Strings(), "and"
	isMeant := func(name string) bool { return e.meant[f.pointer+"/"+name] }
	if f.keyword == "anyOf" {
		names, conjunction = nil, "or"
		for _, option := range f.schema.Get("anyOf").List() {
			names = append(names, option.Get("required").Strings()...)
		}
		if slices.ContainsFunc(names, isMeant) {
			return
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return f.Value.Get(name) != nil || isMeant(name) })
	if len(names) == 0 {
		return
	}
	for _, name := range names {
		e.Damaged = append(e.Damaged, f.pointer+"/"+name)
	}
	if f.pointer == "" && slices.Equal(names, []string{"ags_version"}) {
		e.report("AG001", f.Value, "", "", `the graph does not say which version of the standard it follows; add ags_version: "1.0"`)
		return
	}
	e.report("AG001", f.Value, f.pointer, f.location+f.keyword, "%s needs %s%s", e.subject(f.pointer), diag.Names(names, conjunction), reason(f))
}

// reason words the condition under which the schema asks for a field.
func reason(f failure) string {
	branch, conditional := strings.CutSuffix(f.location, "/then")
	if conditional {
		for _, m := range schemaAt(branch).Get("if", "properties").Entries() {
			return fmt.Sprintf(", since its %q is %s", m.Key.Text, f.Value.Get(m.Key.Text).Str())
		}
	}
	return ""
}
