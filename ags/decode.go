package ags

import (
	"math"
	"reflect"
	"strings"
	"sync"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

// A layout is what the `ags` tags of a model type say.
type layout struct {
	fields []field
	byName map[string]field
	// The indexes of the fields for an entry's key, a Binding's value and Extra, or -1.
	key, value, extra int
}

type field struct {
	name  string
	index int
	keyed bool
}

var layouts sync.Map // of reflect.Type to *layout

func layoutOf(t reflect.Type) *layout {
	if l, ok := layouts.Load(t); ok {
		return l.(*layout)
	}
	l := &layout{byName: map[string]field{}, key: -1, value: -1, extra: -1}
	for i := range t.NumField() {
		switch name, option, _ := strings.Cut(t.Field(i).Tag.Get("ags"), ","); {
		case option == "key":
			l.key = i
		case option == "value":
			l.value = i
		case name == "":
			l.extra = i
		default:
			f := field{name, i, option == "keyed"}
			l.fields, l.byName[name] = append(l.fields, f), f
		}
	}
	layouts.Store(t, l)
	return l
}

// A decoder fills the model from a tree that fits the schema.
type decoder struct {
	// shared, if set, has each fragment decoded once, however many nodes lead to it.
	shared map[*source.Node]*Fragment
}

func (d *decoder) into(target any, n *source.Node) { d.decode(reflect.ValueOf(target).Elem(), n) }

func (d *decoder) fragment(n *source.Node) *Fragment {
	f := d.shared[n]
	if f == nil {
		f = new(Fragment)
		if d.into(f, n); d.shared != nil {
			d.shared[n] = f
		}
	}
	return f
}

func (d *decoder) decode(v reflect.Value, n *source.Node) {
	switch v.Kind() {
	case reflect.Pointer:
		if v.Type() == reflect.TypeFor[*Fragment]() {
			v.Set(reflect.ValueOf(d.fragment(n)))
			return
		}
		v.Set(reflect.New(v.Type().Elem()))
		d.decode(v.Elem(), n)
	case reflect.Struct:
		d.object(v, n)
	case reflect.Slice:
		size := len(n.Items) + len(n.Members)
		v.Set(reflect.MakeSlice(v.Type(), size, size))
		for i, item := range n.Items {
			d.decode(v.Index(i), item)
		}
		for i, m := range n.Members {
			v.Index(i).Field(layoutOf(v.Type().Elem()).key).SetString(m.Key.Text)
			d.decode(v.Index(i), m.Value)
		}
	case reflect.Int:
		v.SetInt(wholeNumber(n.Number))
	default:
		if n.Kind != source.Null {
			v.Set(reflect.ValueOf(n.Value()))
		}
	}
}

const maxInt = min(source.MaxExact, math.MaxInt)

// wholeNumber brings a limit such as 1e30 into the range of an int. The number
// as written is then kept in Extra.
func wholeNumber(n float64) int64 { return int64(max(-maxInt, min(n, maxInt))) }

func (d *decoder) object(v reflect.Value, n *source.Node) {
	l := layoutOf(v.Type())
	if l.value >= 0 {
		v.Field(l.value).SetString(n.Text)
		return
	}
	var extra Extra
	if tool, ok := v.Addr().Interface().(*Tool); ok && n.Kind == source.String {
		tool.Name = n.Text
	} else if ok {
		extra = Extra{}
	}
	for _, m := range n.Members {
		if f, known := l.byName[m.Key.Text]; known {
			target := v.Field(f.index)
			d.decode(target, m.Value)
			if clamped := reflect.Indirect(target).CanInt() && math.Abs(m.Value.Number) > maxInt; !target.IsZero() && !clamped {
				continue
			}
		}
		if extra == nil {
			extra = Extra{}
		}
		extra[m.Key.Text] = m.Value.Value()
	}
	v.Field(l.extra).Set(reflect.ValueOf(extra))
}
