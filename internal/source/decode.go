package source

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/text"
)

// Decode reads a JSON or YAML file into a pointer, as encoding/json would, but
// strictly: an unknown field or a wrong type is an error that reads
// "name:line:col: message". A byte order mark is fine in both forms.
//
// An empty file, and a null, leave their target as it is. A struct field of
// type Pos, tagged `json:"-"`, receives the position of its object. A
// json.Unmarshaler is given its value as JSON.
func Decode(name string, data []byte, into any) error {
	target := reflect.ValueOf(into)
	if target.Kind() != reflect.Pointer || target.IsNil() {
		return fmt.Errorf("%s: cannot decode into %T", name, into)
	}
	file, err := Parse(name, bytes.TrimPrefix(data, []byte(bom)))
	if err != nil || file.Root == nil {
		return err
	}
	d := decoder{builder{file: file}}
	d.decode(file.Root, target.Elem(), "the file")
	if len(d.errs) > 0 {
		return d.errs
	}
	return nil
}

type decoder struct{ builder }

// decode stores n in v. what names the value in messages.
func (d *decoder) decode(n *Node, v reflect.Value, what string) {
	if n.Kind == Null || d.stopped {
		return
	}
	if custom, ok := v.Addr().Interface().(json.Unmarshaler); ok {
		data, _ := json.Marshal(n.Value()) // a tree holds only JSON values
		if err := custom.UnmarshalJSON(data); err != nil {
			d.failAt(n, "%s: %v", what, err)
		}
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		d.decode(n, v.Elem(), what)
	case kind == reflect.Interface && v.NumMethod() == 0:
		v.Set(reflect.ValueOf(n.Value()))
	case kind == reflect.Struct && n.Kind == Object:
		d.fields(n, v)
	case kind == reflect.Map && n.Kind == Object:
		d.entries(n, v)
	case kind == reflect.Slice && n.Kind == Array:
		v.Set(reflect.MakeSlice(v.Type(), len(n.Items), len(n.Items)))
		for i, item := range n.Items {
			d.decode(item, v.Index(i), "each item of "+what)
		}
	case kind == reflect.String && n.Kind == String:
		v.SetString(n.Text)
	case kind == reflect.Bool && n.Kind == Bool:
		v.SetBool(n.Bool)
	case v.CanFloat() && n.Kind == Number:
		v.SetFloat(n.Number)
	case v.CanInt() && isWhole(n) && !v.OverflowInt(int64(n.Number)):
		v.SetInt(int64(n.Number))
	case v.CanUint() && isWhole(n) && n.Number >= 0 && !v.OverflowUint(uint64(n.Number)):
		v.SetUint(uint64(n.Number))
	case kind == reflect.String:
		d.failAt(n, "%s must be a string, but it is %s%s", what, n.Describe(), n.QuoteHint())
	default:
		d.failAt(n, "%s must be %s, but it is %s", what, expected(v), n.Describe())
	}
}

func isWhole(n *Node) bool {
	return n.Kind == Number && n.Number == math.Trunc(n.Number) && math.Abs(n.Number) <= MaxExact
}

func expected(v reflect.Value) string {
	switch {
	case v.Kind() == reflect.Slice:
		return "a list"
	case v.Kind() == reflect.Bool:
		return "true or false"
	case v.CanFloat():
		return "a number"
	case v.CanInt():
		return "a whole number"
	case v.CanUint():
		return "a whole number, zero or more"
	}
	return "a mapping"
}

func (d *decoder) entries(n *Node, v reflect.Value) {
	if v.IsNil() {
		v.Set(reflect.MakeMapWithSize(v.Type(), len(n.Members)))
	}
	for _, m := range n.Members {
		entry := reflect.New(v.Type().Elem()).Elem()
		d.decode(m.Value, entry, strconv.Quote(m.Key.Text))
		v.SetMapIndex(reflect.ValueOf(m.Key.Text).Convert(v.Type().Key()), entry)
	}
}

func (d *decoder) fields(n *Node, v reflect.Value) {
	var names []string
	fields := map[string]reflect.Value{}
	for _, f := range reflect.VisibleFields(v.Type()) {
		field, err := v.FieldByIndexErr(f.Index)
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case err != nil || !f.IsExported():
		case f.Type == reflect.TypeFor[Pos]():
			field.Set(reflect.ValueOf(d.file.Pos(n.Offset)))
		case name != "" && name != "-":
			names, fields[name] = append(names, name), field
		}
	}
	for _, m := range n.Members {
		key := m.Key.Text
		if field, ok := fields[key]; ok {
			d.decode(m.Value, field, strconv.Quote(key))
		} else if hint := text.Suggest(key, names); hint != "" {
			d.failAt(m.Key, "unknown field %q%s", key, hint)
		} else {
			d.failAt(m.Key, "unknown field %q; expected %s", text.Clip(key, 60), text.List(names, "or"))
		}
	}
}
