package kit

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const mainGraph = "main.agraph"

var (
	operations = map[string]string{"documents": "validate", "digest": "digest", "plan": "plan", "agx": "evaluate", "run": "run"}
	digestOf   = regexp.MustCompile(`digest-of-[\w./-]*\w`)
)

// loadList reads a file that is a list of cases.
func (k *Kit) loadList(name string, data []byte) error {
	file, err := source.Parse(name, data)
	if err != nil {
		return err
	}
	if len(file.Root.List()) == 0 {
		return fmt.Errorf("%s: it must be a list of cases", name)
	}
	var problems []error
	for _, written := range file.Root.List() {
		if err := k.addListed(path.Dir(name), stem(name), written); err != nil {
			problems = append(problems, fmt.Errorf("%v: case %s: %w", file.Pos(written.Offset), written.Get("name").Str(), err))
		}
	}
	return errors.Join(problems...)
}

func (k *Kit) addListed(folder, topic string, written *source.Node) error {
	if k.schema != nil {
		if err := k.schema.Check(map[string]any{folder: written.Value()}); err != nil {
			return err
		}
	}
	c := &Case{Note: written.Get("note").Str(), Summary: Summary{
		Kind: folder, Rules: written.Get("rules").Strings(),
		Level: int(written.Get("level").Num(0)), MaxLevel: int(written.Get("max_level").Num(HighestLevel)),
	}}
	wants := []map[string]any{object(written.Get("want"))}
	for _, step := range written.Get("then").List() {
		wants = append(wants, object(step.Get("want")))
	}
	switch folder {
	case "documents":
		c.Kind = documentKind(wants[0])
	case "agx":
		compareValuesExactly(wants[0])
	case "digest":
		if text := written.Get("canonical"); text != nil && wants[0]["digest"] != digest(text.Str()) {
			return fmt.Errorf("its canonical text has the digest %s", digest(text.Str()))
		}
	case "run":
		c.Level = max(c.Level, min(1, c.MaxLevel))
	}
	c.Name = path.Join(c.Kind, topic, written.Get("name").Str())
	c.Steps = func() ([]Step, error) { return stepsOf(written, operations[folder], c.Level, wants) }
	return k.add(c, wants...)
}

func stepsOf(written *source.Node, op string, level int, wants []map[string]any) (steps []Step, err error) {
	w := workspace{texts: map[string]string{}, name: mainGraph + "." + cmp.Or(written.Get("format").Str(), "yaml"), level: -1}
	if op == "run" {
		w.level = level
	}
	request := Request{
		Op: op, Scope: object(written.Get("scope")), Params: object(written.Get("params")), Env: object(written.Get("env")),
		Expression: optional(written.Get("expression")), Template: optional(written.Get("template")), Keep: len(wants) > 1,
	}
	for i, step := range append([]*source.Node{written}, written.Get("then").List()...) {
		files, err := w.update(step)
		if err != nil {
			return nil, err
		}
		if w.graph != nil {
			request.Graph = w.name
		}
		if script := step.Get("script"); script != nil {
			request.Script = object(script)
		}
		request.Stop, request.Force, request.Wait = object(step.Get("stop")), step.Get("force").Is(false), step.Get("wait").Num(0)
		steps = append(steps, Step{request, files, wants[i]})
		request.Op = "resume"
	}
	return steps, nil
}

func object(n *source.Node) map[string]any {
	if n == nil {
		return nil
	}
	members, _ := n.Value().(map[string]any)
	return members
}

func optional(n *source.Node) *string {
	if n == nil {
		return nil
	}
	return &n.Text
}

func documentKind(want map[string]any) string {
	if want["valid"] == false || len(codesWanted(want, false)) > 0 {
		return "invalid"
	}
	return "valid"
}

// compareValuesExactly keeps a wanted value of {} or null from matching more
// than itself.
func compareValuesExactly(want any) {
	members, _ := want.(map[string]any)
	if v, ok := members["value"]; ok {
		members["value"] = exactly(v)
	}
	alternatives, _ := members["$any_of"].([]any)
	for _, alternative := range alternatives {
		compareValuesExactly(alternative)
	}
}

func exactly(v any) any {
	members, _ := v.(map[string]any)
	if alternatives, ok := members["$any_of"].([]any); ok {
		for i := range alternatives {
			alternatives[i] = exactly(alternatives[i])
		}
	}
	if slices.ContainsFunc(slices.Collect(maps.Keys(members)), isOperator) {
		return v
	}
	return map[string]any{"$is": v}
}

func digest(canonical string) string {
	sum := sha256.Sum256([]byte(canonical))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// A workspace is the files of a case, as they stand after some of its steps.
type workspace struct {
	texts map[string]string
	graph *source.Node
	name  string
	// level is what abridged graphs require, or negative for them to say nothing.
	level int
}

// update takes in a step, and returns the files that it writes.
func (w *workspace) update(step *source.Node) (map[string]string, error) {
	files := step.Get("files").Entries()
	if graph := step.Get("graph"); graph != nil {
		w.graph = clone(graph)
	}
	for _, m := range step.Get("with").Entries() {
		if w.graph == nil || w.graph.Kind != source.Object {
			return nil, errors.New("with needs a graph that is a mapping")
		}
		set(w.graph, m.Key.Text, m.Value)
	}
	if w.graph != nil {
		files = append(slices.Clone(files), source.Member{Key: source.NewString(w.name), Value: w.graph})
	}
	written := map[string]string{}
	for _, m := range files {
		name := m.Key.Text
		if !fs.ValidPath(name) {
			return nil, fmt.Errorf("the file %s is not inside the workspace", name)
		}
		text, err := w.render(name, m.Value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		w.texts[name], written[name] = text, text
	}
	return written, nil
}

func (w *workspace) render(name string, content *source.Node) (text string, err error) {
	text = content.Text
	if content.Kind == source.Object {
		graph := inFull(content, stem(name), w.level)
		data := append(graph.JSON(), '\n')
		if !source.IsJSON(name) {
			data, err = graph.YAML()
		}
		text = string(data)
	}
	return digestOf.ReplaceAllStringFunc(text, func(mark string) string {
		other := strings.TrimPrefix(mark, "digest-of-")
		file, _ := source.Parse(other, []byte(w.texts[other]))
		if file.Root == nil {
			err = fmt.Errorf("%s names no earlier file that parses", mark)
			return mark
		}
		return digest(value.JSON(file.Root.Value()))
	}), err
}
