package engine

import (
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// placeholders makes up a value for each field, for a dry run.
func placeholders(fields []journal.Field) map[string]any {
	values := make(map[string]any, len(fields))
	for _, f := range fields {
		switch {
		case f.Default != nil:
			values[f.Name] = f.Default
		case len(f.Enum) > 0:
			values[f.Name] = f.Enum[0]
		default:
			values[f.Name] = placeholder(f.Name, merged(f.Schema, typeOnly(f)))
		}
	}
	return values
}

// typeOnly is what a field's type adds to its schema.
func typeOnly(f journal.Field) map[string]any {
	schema := value.TypeSchema(f.Type)
	if f.Schema["items"] != nil || f.Schema["properties"] != nil {
		return map[string]any{"type": schema["type"]}
	}
	return schema
}

// placeholder follows a schema far enough for expressions to find the members
// that they read. An array gets one element, so that a map walks its body.
func placeholder(name string, schema map[string]any) any {
	if choices, _ := schema["enum"].([]any); len(choices) > 0 {
		return choices[0]
	}
	if only, ok := schema["const"]; ok {
		return only
	}
	switch schema["type"] {
	case "number", "integer":
		least, _ := schema["minimum"].(float64)
		return least
	case "boolean":
		return true
	case "array":
		items, _ := schema["items"].(map[string]any)
		return []any{placeholder(name, items)}
	case "object":
		object := map[string]any{}
		properties, _ := schema["properties"].(map[string]any)
		for key, property := range properties {
			member, _ := property.(map[string]any)
			object[key] = placeholder(key, member)
		}
		return object
	}
	return "placeholder-" + name
}

// dryOutputs stands in for a task's or a decision's work.
func (n *nodeSpec) dryOutputs() map[string]any {
	outputs := placeholders(n.outputs)
	for _, out := range n.Outputs {
		if out.Example != nil {
			outputs[out.Name] = out.Example
		}
	}
	if n.Decision != nil {
		outputs["decision"] = n.Decision.Branches[0].Label
	}
	return outputs
}
