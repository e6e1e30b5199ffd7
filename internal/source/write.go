package source

import (
	"bytes"
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// FromValue returns the tree of anything that encoding/json can write.
func FromValue(v any) (*Node, error) {
	data, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	b := builder{file: NewFile("value", data), lenient: true}
	if root := b.readJSON(); len(b.errs) == 0 {
		return root, nil
	}
	return nil, b.errs
}

// NewString returns a string that has no place in any file.
func NewString(s string) *Node { return &Node{Kind: String, Text: s} }

// JSON writes the tree compactly, with its keys in order.
func (n *Node) JSON() []byte {
	var out bytes.Buffer
	quoter := json.NewEncoder(&out)
	quoter.SetEscapeHTML(false)
	n.writeJSON(&out, quoter)
	return out.Bytes()
}

func (n *Node) writeJSON(out *bytes.Buffer, quoter *json.Encoder) {
	switch n.Kind {
	case String:
		if !strings.ContainsFunc(n.Text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
			out.WriteString(`"` + n.Text + `"`)
			return
		}
		_ = quoter.Encode(n.Text) // neither a string nor a buffer can fail
		out.Truncate(out.Len() - len("\n"))
	case Array:
		out.WriteByte('[')
		for i, item := range n.Items {
			if i > 0 {
				out.WriteByte(',')
			}
			item.writeJSON(out, quoter)
		}
		out.WriteByte(']')
	case Object:
		out.WriteByte('{')
		for i, m := range n.Members {
			if i > 0 {
				out.WriteByte(',')
			}
			m.Key.writeJSON(out, quoter)
			out.WriteByte(':')
			m.Value.writeJSON(out, quoter)
		}
		out.WriteByte('}')
	default:
		out.WriteString(n.literal())
	}
}

// literal spells a null, a boolean or a number for both JSON and YAML.
func (n *Node) literal() string {
	switch size := math.Abs(n.Number); {
	case n.Kind == Null:
		return "null"
	case n.Kind == Bool:
		return strconv.FormatBool(n.Bool)
	case size > MaxExact || size > 0 && size < 1e-9:
		return strconv.FormatFloat(n.Number, 'e', -1, 64)
	}
	return strconv.FormatFloat(n.Number, 'f', -1, 64)
}

// YAML writes the tree with its keys in order, and without aliases.
func (n *Node) YAML() ([]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(n.yamlNode()); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return out.Bytes(), err
}

// typedInYAML11 matches what an older reader might not take for a string.
var typedInYAML11 = regexp.MustCompile(`^(?i:y|n|yes|no|on|off|<<|=|[-+.]?[0-9].*)$`)

func (n *Node) yamlNode() *yaml.Node {
	y := &yaml.Node{Kind: yaml.ScalarNode}
	switch n.Kind {
	case Array:
		y.Kind = yaml.SequenceNode
		for _, item := range n.Items {
			y.Content = append(y.Content, item.yamlNode())
		}
	case Object:
		y.Kind = yaml.MappingNode
		for _, m := range n.Members {
			y.Content = append(y.Content, m.Key.yamlNode(), m.Value.yamlNode())
		}
	case String:
		y.Tag, y.Value = "!!str", n.Text
		// The library loses leading white space in some block scalars.
		if plainKind(n.Text) != String || typedInYAML11.MatchString(n.Text) || !isVisible(rune(n.Text[0])) ||
			strings.ContainsFunc(n.Text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
			y.Style = yaml.DoubleQuotedStyle
		}
	default:
		y.Value = n.literal()
	}
	return y
}
