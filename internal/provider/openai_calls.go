package provider

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
)

// A callFragment is a piece of a tool call. By the format its index says which,
// but servers leave out or repeat indexes, ids and names.
type callFragment struct {
	Index    int
	ID       string
	Function struct {
		Name      string
		Arguments json.RawMessage
	}
	Extra json.RawMessage `json:"extra_content"`
}

type partialCall struct {
	Call
	index     int
	arguments []byte
	// after is the whole call before, if this one has nothing to tell it apart.
	after *partialCall
}

func (c *partialCall) complete() bool {
	return bytes.HasSuffix(bytes.TrimSpace(c.arguments), []byte("}")) && json.Valid(c.arguments)
}

// isEcho reports that the server only named or gave the call before once more.
func (c *partialCall) isEcho() bool {
	return c.after != nil && (len(c.arguments) == 0 || c.ID != "" && bytes.Equal(c.arguments, c.after.arguments))
}

func (o *openAIReply) addCall(f callFragment) {
	name, call := f.Function.Name, o.callOf(f)
	switch {
	case call == nil:
		call = o.newCall(f.Index, nil)
	case name == "" || call.Name == "":
	case f.ID != "" && call.ID != "" && f.ID != call.ID:
		call = o.newCall(f.Index, nil)
	case name == call.Name && call.complete():
		call = o.newCall(f.Index, call)
	case name == call.Name:
	case len(call.arguments) == 0 && !slices.ContainsFunc(o.tools, func(t Tool) bool { return t.Name == call.Name }):
		call.Name += name
	default:
		call = o.newCall(f.Index, nil)
	}
	call.ID, call.Name = cmp.Or(call.ID, f.ID), cmp.Or(call.Name, name)
	var arguments string
	if json.Unmarshal(f.Function.Arguments, &arguments) != nil {
		arguments = string(f.Function.Arguments) // an object, where there should be its text
	}
	call.arguments = append(call.arguments, arguments...)
	if len(f.Extra) > 0 && string(f.Extra) != "null" {
		call.Native = f.Extra
	}
}

func (o *openAIReply) newCall(index int, after *partialCall) *partialCall {
	o.calls = append(o.calls, &partialCall{index: index, after: after})
	return o.calls[len(o.calls)-1]
}

// callOf returns the call that a fragment may go on with, or nil.
func (o *openAIReply) callOf(f callFragment) (found *partialCall) {
	if !o.exchange.streamed || len(o.calls) == 0 {
		return nil
	}
	for _, c := range slices.Backward(o.calls) {
		if c.index == f.Index {
			if f.ID == "" || f.ID == c.ID {
				return c
			}
			found = cmp.Or(found, c)
		}
	}
	if last := o.calls[len(o.calls)-1]; found == nil && f.Function.Name == "" && (f.ID == "" || f.ID == last.ID) && !last.complete() {
		return last
	}
	return found
}
