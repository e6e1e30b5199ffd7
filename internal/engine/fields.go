package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// A Problem is a coded reason why a value, or a node, cannot be used.
type Problem struct {
	Code, Message string
	class         string
}

func field(name, typ, description string, required *bool, schema map[string]any) journal.Field {
	return journal.Field{Name: name, Type: typ, Description: description, Required: or(required, true), Schema: schema}
}

func paramFields(params []ags.Param) []journal.Field {
	var fields []journal.Field
	for _, p := range params {
		f := field(p.Name, p.Type, p.Description, p.Required, p.Schema)
		f.Default, f.Enum = p.Default, p.Enum
		fields = append(fields, f)
	}
	return fields
}

func (n *nodeSpec) inputFields() []journal.Field {
	var fields []journal.Field
	for _, in := range n.Inputs {
		f := field(in.Name, in.Type, in.Description, in.Required, in.Schema)
		f.Default = in.Default
		fields = append(fields, f)
	}
	return fields
}

func fieldNames(fields []journal.Field) []string {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.Name
	}
	return names
}

// optional returns fields with those that pass the test made optional.
func optional(fields []journal.Field, test func(name string) bool) []journal.Field {
	fields = slices.Clone(fields)
	for i := range fields {
		fields[i].Required = fields[i].Required && !test(fields[i].Name)
	}
	return fields
}

func always(string) bool { return true }

// bind checks values against fields, and fills in defaults. It returns those
// that fit; null counts as absent, and a value with no field is dropped. noun
// says what the fields are. The value of a name in hidden is never quoted.
func (p *Program) bind(noun string, fields []journal.Field, values map[string]any, hidden []string) (map[string]any, []Problem) {
	bound := make(map[string]any, len(fields))
	var problems []Problem
	for _, f := range fields {
		v := values[f.Name]
		if v == nil {
			v = f.Default
		}
		if v == nil {
			if f.Required {
				problems = append(problems, Problem{"RT033", fmt.Sprintf("the required %s %s has no value", noun, f.Name), outputMissing})
			}
			continue
		}
		code, err := p.misfit(f, v)
		switch {
		case err == nil:
			bound[f.Name] = v
		case slices.Contains(hidden, f.Name):
			problems = append(problems, Problem{code, fmt.Sprintf("the redacted %s %s does not fit its declaration", noun, f.Name), validationError})
		default:
			problems = append(problems, Problem{code, fmt.Sprintf("%s %s: %v", noun, f.Name, err), validationError})
		}
	}
	return bound, problems
}

func (p *Program) misfit(f journal.Field, v any) (code string, err error) {
	if err := value.CheckType(f.Type, v); err != nil {
		return "RT031", err
	}
	if err := p.oversized(v); err != nil {
		return "RT032", err
	}
	if f.Enum != nil && !slices.ContainsFunc(f.Enum, func(choice any) bool { return value.Equal(choice, v) }) {
		return "RT032", fmt.Errorf("want one of %s, got %s", value.JSON(f.Enum), value.Describe(v))
	}
	if f.Schema != nil {
		return "RT032", p.schema(f.Schema).check(v)
	}
	return "", nil
}

// CheckField says why a value does not fit a field.
func CheckField(f journal.Field, v any) error {
	_, err := (&Program{schemas: map[any]*schema{}}).misfit(f, v)
	return err
}

// bindExactly is bind for values that somebody typed, where a name with no
// field is a slip worth reporting.
func (p *Program) bindExactly(noun string, fields []journal.Field, values map[string]any, hidden []string) (map[string]any, []Problem) {
	bound, problems := p.bind(noun, fields, values, hidden)
	names := fieldNames(fields)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(names, name) {
			message := fmt.Sprintf("there is no %s named %q%s", noun, name, cmp.Or(text.Suggest(name, names), "; it takes "+cmp.Or(text.List(names, "and"), "none")))
			problems = append(problems, Problem{"RT031", message, validationError})
		}
	}
	return bound, problems
}

// BindParams checks a run's params, and fills in their defaults.
func (p *Program) BindParams(params map[string]any) (map[string]any, []Problem) {
	bound, problems := p.bindExactly("param", p.root.params, params, p.root.sensitiveParams())
	return bound, asParamProblems(problems)
}

// CheckParams checks the params that a run began with against its graph as it is now.
func (e *Engine) CheckParams() []Problem {
	_, problems := e.program.bind("param", e.root.spec.params, e.root.params, e.root.spec.sensitiveParams())
	return asParamProblems(problems)
}

func (s *scopeSpec) sensitiveParams() (names []string) {
	for _, path := range s.sensitive {
		if path[0] == "params" {
			names = append(names, path[1])
		}
	}
	return names
}

func asParamProblems(problems []Problem) []Problem {
	for i, p := range problems {
		problems[i].Code = "AG302"
		if p.class == outputMissing {
			problems[i].Code = "AG301"
		}
	}
	return problems
}

// bind is Program.bind, except that a dry run makes up whatever is wrong.
func (e *Engine) bind(noun string, fields []journal.Field, values map[string]any, hidden []string) (map[string]any, []Problem) {
	bound, problems := e.program.bind(noun, fields, values, hidden)
	if e.run.DryRun && problems != nil {
		return merged(placeholders(fields), bound), nil
	}
	return bound, problems
}

func messages(problems []Problem) []string {
	all := make([]string, len(problems))
	for i, p := range problems {
		all[i] = p.Message
	}
	return all
}
