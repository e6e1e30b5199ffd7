package provider

import (
	"encoding/json"
	"slices"
)

// A dialect is the part of JSON Schema that a provider's strict mode is sure to
// take. Anything else goes in a looser form, unchanged: rewriting a schema to
// fit would change which outputs the model can give.
type dialect struct {
	keywords    []string
	maxOptional int // properties that need not be present, in the whole schema
}

var (
	anthropicDialect = dialect{maxOptional: 24}
	openAIDialect    = dialect{keywords: []string{"minimum", "maximum", "minItems", "maxItems"}}
)

const maxStrictDepth = 5

func (d dialect) takes(schema map[string]any) bool {
	// The round trip leaves one Go type for each JSON type.
	data, err := json.Marshal(schema)
	var plain any
	return err == nil && json.Unmarshal(data, &plain) == nil && d.check(plain, 0)
}

func (d *dialect) check(value any, depth int) bool {
	schema, _ := value.(map[string]any)
	allowed := append([]string{"type", "title", "description"}, d.keywords...)
	ok := depth <= maxStrictDepth
	switch schema["type"] {
	case "object":
		allowed = append(allowed, "properties", "required", "additionalProperties")
		ok = ok && d.checkObject(schema, depth)
	case "array":
		allowed = append(allowed, "items")
		ok = ok && d.check(schema["items"], depth+1)
	case "string", "number", "integer", "boolean":
		allowed = append(allowed, "enum")
	default:
		return false
	}
	for keyword := range schema {
		ok = ok && slices.Contains(allowed, keyword)
	}
	return ok
}

func (d *dialect) checkObject(schema map[string]any, depth int) bool {
	properties, _ := schema["properties"].(map[string]any)
	required, _ := schema["required"].([]any)
	present := 0
	for name, property := range properties {
		if !d.check(property, depth+1) {
			return false
		}
		if slices.Contains(required, any(name)) {
			present++
		}
	}
	d.maxOptional -= len(properties) - present
	return len(properties) > 0 && present == len(required) && d.maxOptional >= 0 && schema["additionalProperties"] == false
}
