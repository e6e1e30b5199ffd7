package agx

import (
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/jsonval"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// An evaluator holds the state of one evaluation or one rendering.
type evaluator struct {
	env  Env
	room int // how many more bytes of values it may build
}

func newEvaluator(env Env) *evaluator {
	if env == nil {
		env = Vars(nil)
	}
	return &evaluator{env: env, room: maxComputed}
}

func (e *evaluator) eval(n *node) (any, *Error) {
	switch n.kind {
	case referenceNode:
		v, used, ok := e.env.Lookup(n.path)
		if !ok {
			return nil, unknownName(n)
		}
		return follow(n, v, n.path, used)
	case listNode:
		items := make([]any, len(n.args))
		for i, arg := range n.args {
			var err *Error
			if items[i], err = e.eval(arg); err != nil {
				return nil, err
			}
		}
		return items, e.charge(n, items)
	case callNode:
		return e.call(n)
	case prefixNode:
		return e.prefix(n)
	case chainNode:
		return e.chain(n)
	}
	return n.value, nil
}

// foreignConstants maps other languages' spellings, in lower case. They parse,
// since they are names.
var foreignConstants = map[string]string{"true": "true", "false": "false", "null": "null", "none": "null", "nil": "null"}

func unknownName(n *node) *Error {
	name := strings.Join(n.path, ".")
	if constant, ok := foreignConstants[strings.ToLower(name)]; ok {
		return errorAt(Evaluation, n.span, "unknown name %s; did you mean `%s`?", code(name), constant)
	}
	return errorAt(Evaluation, n.span, "unknown name %s", code(name))
}

// follow walks the steps of path that the Env left over.
func follow(n *node, v any, path []string, used int) (any, *Error) {
	for ; typeOf(v) != 0; used++ {
		if used >= len(path) {
			return v, nil
		}
		object, _ := v.(map[string]any)
		v = object[path[used]]
	}
	return nil, errorAt(Evaluation, n.span, "%s does not hold a JSON value", code(strings.Join(path, ".")))
}

// readNode looks up nodes.ID followed by steps, on behalf of the call n.
func (e *evaluator) readNode(n *node, id string, steps ...string) (any, *Error) {
	path := slices.Concat([]string{"nodes", id}, steps)
	v, used, ok := e.env.Lookup(path)
	if ok && used < 2 {
		nodes, _ := v.(map[string]any)
		_, ok = nodes[id]
	}
	if !ok {
		return nil, errorAt(Evaluation, n.args[0].span, "unknown node %q", text.Clip(id, 70))
	}
	return follow(n, v, path, used)
}

func (e *evaluator) call(n *node) (any, *Error) {
	args := make([]any, len(n.fn.params))
	for i, arg := range n.args {
		v, err := e.eval(arg)
		if err != nil {
			return nil, err
		}
		if typeOf(v)&n.fn.params[i] == 0 {
			return nil, n.wrongArgument(Evaluation, i, jsonval.Describe(v))
		}
		if n.fn.firstNotNull && v != nil {
			return v, nil
		}
		args[i] = v
	}
	return n.fn.run(call{e, n, args})
}

// slotSize is what an element or a member counts for, beside its content.
const slotSize = 16

// objectSlots is what a new object counts for, since even the smallest has a table.
const objectSlots = 20

// reserve takes size bytes from what the evaluation may still build.
func (e *evaluator) reserve(n *node, size int) *Error {
	if e.room -= size; e.room < 0 {
		return errorAt(Limit, n.span, "the values computed here come to more than %d MiB", maxComputed>>20)
	}
	return nil
}

// charge reserves the size of v. Shared parts count each time, since they do
// when v is printed.
func (e *evaluator) charge(n *node, v any) *Error {
	switch v := v.(type) {
	case string:
		return e.reserve(n, len(v))
	case []any:
		for _, item := range v {
			if err := e.chargeSlot(n, "", item); err != nil {
				return err
			}
		}
	case map[string]any:
		for key, member := range v {
			if err := e.chargeSlot(n, key, member); err != nil {
				return err
			}
		}
	}
	return nil
}

// escapes returns what a string gains when JSON spells it.
func escapes(s string) (extra int) {
	for i := range len(s) {
		switch c := s[i]; {
		case c == '"', c == '\\', c == '\n', c == '\r', c == '\t':
			extra++
		case c < ' ':
			extra += len(`u0000`)
		}
	}
	return extra
}

func (e *evaluator) chargeSlot(n *node, key string, v any) *Error {
	s, _ := v.(string)
	if err := e.reserve(n, slotSize+len(key)+escapes(key)+escapes(s)); err != nil {
		return err
	}
	return e.charge(n, v)
}
