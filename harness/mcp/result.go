package mcp

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	maxText        = 256 << 10
	maxStructured  = 4 << 20
	maxDescription = 8 << 10
)

func toolOf(t *sdk.Tool) harness.Tool {
	parameters, _ := object(t.InputSchema)
	if parameters == nil {
		parameters = map[string]any{"type": "object"}
	}
	return harness.Tool{
		Name: t.Name, Description: text.Clip(cmp.Or(t.Description, t.Title), maxDescription), Parameters: parameters,
		ReadOnly: t.Annotations != nil && t.Annotations.ReadOnlyHint,
	}
}

// object returns v as JSON, and also, if it is an object, with its numbers as float64.
func object(v any) (plain map[string]any, data []byte) {
	data, _ = json.Marshal(v) // it came from JSON
	if json.Unmarshal(data, &plain) != nil {
		return nil, data
	}
	return plain, data
}

func resultOf(r *sdk.CallToolResult) harness.MCPResult {
	var parts []string
	hasText := false
	for _, content := range r.Content {
		_, isText := content.(*sdk.TextContent)
		parts, hasText = append(parts, describe(content)), hasText || isText
	}
	structured, data := object(r.StructuredContent)
	if r.StructuredContent != nil && !hasText {
		parts = append(parts, string(data))
	}
	all := strings.Join(parts, "\n")
	cut := len(all) > maxText
	if cut {
		all = fmt.Sprintf("%s\n[cut short: the result has %d bytes]", text.Clip(all, maxText), len(all))
	}
	if len(data) > maxStructured {
		structured, all = nil, fmt.Sprintf("%s\n[structured content of %d bytes, too large to keep]", all, len(data))
	}
	return harness.MCPResult{Text: all, Structured: structured, Cut: cut}
}

func describe(content sdk.Content) string {
	unshown := func(what, mediaType string, data []byte) string {
		return fmt.Sprintf("[%s (%s, %s), not shown]", what, cmp.Or(mediaType, "type unknown"), text.Count(len(data), "byte"))
	}
	switch c := content.(type) {
	case *sdk.TextContent:
		return c.Text
	case *sdk.ImageContent:
		return unshown("an image", c.MIMEType, c.Data)
	case *sdk.AudioContent:
		return unshown("audio", c.MIMEType, c.Data)
	case *sdk.ResourceLink:
		return strings.TrimSpace(fmt.Sprintf("[a link to the resource %q at %s] %s", c.Name, c.URI, c.Description))
	case *sdk.EmbeddedResource:
		if r := c.Resource; r != nil && r.Blob != nil {
			return unshown("the resource "+r.URI, r.MIMEType, r.Blob)
		} else if r != nil {
			return fmt.Sprintf("[the resource %s]\n%s", r.URI, r.Text)
		}
	}
	return "[content of an unknown kind, not shown]"
}
