package source

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// A yamlReader turns yaml.v3's syntax tree into ours. Typing scalars and
// expanding aliases are done here, since the library does both by YAML 1.1.
type yamlReader struct {
	*builder
	mask    *mask
	anchors map[*yaml.Node]*anchor
	mark    int // the last of the file's marks to be used
}

// An anchor is a finished node that aliases may repeat.
type anchor struct {
	node   *Node
	size   size
	height int
}

// MostValues returns a quick upper bound on the values and keys in JSON or YAML
// text, before aliases are expanded.
func MostValues(text string) int {
	count := func(marks ...string) (n int) {
		for _, mark := range marks {
			n += strings.Count(text, mark)
		}
		return n
	}
	braces := count("{") - 2*count("${{") // those of a template open no mapping
	return 1 + 2*(braces+count(",", ":", "? ", "?\t", "?\n", "?\r")) + count("[", "- ", "-\t", "-\n", "-\r")
}

func (b *builder) readYAML() *Node {
	// The library builds its whole tree before we can count it, at some cost.
	if MostValues(b.file.Text) > MaxValues {
		b.fail(0, 0, "the file may hold more than the limit of %d values, counting two for each comma and colon", MaxValues)
		return nil
	}
	m, masked := b.maskYAML()
	if m == nil {
		return nil
	}
	decoder := yaml.NewDecoder(strings.NewReader(masked))
	var first, second yaml.Node
	err := decoder.Decode(&first)
	if err == nil {
		if err = decoder.Decode(&second); err == nil {
			at := b.file.Offset(second.Line, second.Column)
			b.fail(at, at+3, "a second YAML document starts here; a file holds only one")
			return nil
		}
	}
	if !errors.Is(err, io.EOF) {
		b.explainYAML(decoder, err)
		return nil
	}
	if len(first.Content) == 0 {
		return nil
	}
	r := yamlReader{builder: b, mask: m, anchors: map[*yaml.Node]*anchor{}}
	root, _ := r.value(first.Content[0])
	if root.Kind == Null && root.Text == "" {
		return nil
	}
	return root
}

// offset is File.Offset for places that come in order, and so need no search.
func (r *yamlReader) offset(line, column int) int {
	marks := r.file.index()
	if marks[r.mark].after(line, column) {
		return r.file.Offset(line, column)
	}
	for r.mark+1 < len(marks) && !marks[r.mark+1].after(line, column) {
		r.mark++
	}
	return r.file.offsetFrom(marks[r.mark], line, column)
}

// value returns a node and the number of levels beneath it.
func (r *yamlReader) value(y *yaml.Node) (n *Node, height int) {
	n = r.newNode(r.offset(y.Line, y.Column))
	if y.Kind == yaml.AliasNode {
		a := r.anchors[y.Alias]
		if a == nil {
			r.fail(n.Offset, n.Offset+1+len(y.Value), "alias *%s is inside its own anchor, so the value would never end", y.Value)
			return n, 0
		}
		r.grow(n.Offset, a.size, a.height)
		return a.node, a.height
	}
	before := r.size
	if !r.grow(n.Offset, size{1, textSize(y)}, 0) {
		return n, 0
	}
	switch y.Kind {
	case yaml.MappingNode:
		r.checkTag(y, n, "!!map")
		height = r.mapping(y, n)
	case yaml.SequenceNode:
		r.checkTag(y, n, "!!seq")
		height = r.sequence(y, n)
	default:
		r.scalar(y, n)
	}
	if y.Anchor != "" {
		r.anchors[y] = &anchor{n, size{r.size.values - before.values, r.size.text - before.text}, height}
	}
	return n, height
}

// textSize counts a control character as the six bytes that it takes in JSON.
func textSize(y *yaml.Node) int {
	size := len(y.Value)
	for i := 0; y.Style&yaml.DoubleQuotedStyle != 0 && i < len(y.Value); i++ {
		if c := rune(y.Value[i]); c < ' ' && isVisible(c) {
			size += len("u0000")
		}
	}
	return size
}

func (r *yamlReader) sequence(y *yaml.Node, n *Node) (height int) {
	n.Kind, n.Items = Array, make([]*Node, 0, len(y.Content))
	for i := 0; i < len(y.Content) && !r.stopped; i++ {
		r.path = append(r.path, strconv.Itoa(i))
		item, below := r.value(y.Content[i])
		r.path = r.path[:len(r.path)-1]
		n.addItem(item)
		y.Content[i] = nil
		height = max(height, below+1)
	}
	return height
}

func (r *yamlReader) mapping(y *yaml.Node, n *Node) (height int) {
	n.Kind, n.Members = Object, make([]Member, 0, len(y.Content)/2)
	for i := 0; i < len(y.Content) && !r.stopped; i += 2 {
		key, _ := r.value(y.Content[i])
		r.enter(key)
		usable := r.checkKey(key)
		value, below := r.value(y.Content[i+1])
		if usable {
			r.addMember(n, Member{key, value})
		}
		r.leave(key)
		height = max(height, below+1)
		y.Content[i], y.Content[i+1] = nil, nil // frees the library's tree as ours grows
	}
	return height
}

func (r *yamlReader) checkKey(key *Node) bool {
	switch {
	case key.Kind == String && key.style == plain && key.Text == "<<":
		r.failAt(key, `the merge key "<<" is not part of YAML 1.2; alias a whole value, or in a graph put what nodes share under "defaults"`)
	case key.Kind == Object && strings.HasSuffix(r.file.Text[:key.Offset], "{"):
		r.failAt(key, `YAML reads "{{" as a mapping inside a mapping; quote the whole value`)
	case key.Kind != String:
		r.failAt(key, "a key must be a string, but this one is %s%s", key.Describe(), key.QuoteHint())
	default:
		return true
	}
	return false
}

func (r *yamlReader) checkTag(y *yaml.Node, n *Node, allowed string) {
	if y.Style&yaml.TaggedStyle != 0 && y.Tag != allowed {
		r.fail(n.Offset, n.Offset+len(y.Tag), `YAML reads %q as a tag, and JSON has no such type; if it is text, quote the whole value`, y.Tag)
	}
}

var coreTags = map[string]Kind{"!!null": Null, "!!bool": Bool, "!!int": Number, "!!float": Number}

func (r *yamlReader) scalar(y *yaml.Node, n *Node) {
	switch {
	case y.Style&yaml.DoubleQuotedStyle != 0:
		n.style = doubleQuoted
	case y.Style&yaml.SingleQuotedStyle != 0:
		n.style = singleQuoted
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		n.style = block
	}
	n.Kind, n.Text = String, r.mask.restore(y.Value, n.style)
	tagged := y.Style&yaml.TaggedStyle != 0
	kind, typed := String, false
	if tagged {
		kind, typed = coreTags[y.Tag]
	}
	if !typed {
		r.checkTag(y, n, "!!str")
	}
	start := n.Offset
	if n.Text != "" || n.style != plain {
		n.Offset = skipProperties(r.file.Text, start)
	}
	switch {
	case tagged && typed:
		r.resolve(n)
		if n.Kind != kind || y.Tag == "!!int" && !integerForm.MatchString(n.Text) {
			r.failAt(n, "%s does not fit its tag %s", n.Describe(), y.Tag)
		}
	case !tagged && strings.HasPrefix(r.file.Text[start:n.Offset], "!"):
		// YAML would drop the "!", and so turn a condition into its opposite.
		r.fail(start, start+1, `YAML reads a leading "!" as a tag and drops it; quote the whole value`)
	case !tagged && n.style == plain:
		r.resolve(n)
	}
}

// skipProperties passes over the anchor and tag that may come before a scalar.
func skipProperties(text string, at int) int {
	for at < len(text) && strings.IndexByte("&!#", text[at]) >= 0 {
		ends := " \t\r\n"
		if text[at] == '#' {
			ends = "\r\n"
		}
		width := strings.IndexAny(text[at:], ends)
		if width < 0 {
			break
		}
		at = len(text) - len(strings.TrimLeft(text[at+width:], " \t\r\n"))
	}
	return at
}
