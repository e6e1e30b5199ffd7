package structure

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// A failure is one keyword of the schema that one value does not meet.
type failure struct {
	keyword string // or "false", for a member that must not be there
	// location is the pointer of schema, the object that holds the keyword.
	location string
	schema   *source.Node
	pointer  string
	source.Member
	aboutKey bool // the member's name is at fault, and not its value
}

// A walker applies the rules to a document.
type walker struct {
	lenient  bool // unknown fields are only warnings
	path     []string
	failures []failure
	tally    diag.Tally
	unknown  int
	passed   looks
	buffer   []byte
}

// looks are those of the values that have met each rule's assertions.
type looks map[*rule]map[string]bool

// knownLooks hands them on from file to file, without a lock.
var knownLooks = sync.Pool{New: func() any { return looks{} }}

// walk checks a value, and returns it without its unknown fields. It copies only
// the way to each of those, since an alias may share the rest.
func (w *walker) walk(r *rule, m source.Member) *source.Node {
	n := m.Value
	if r == nil || w.tally.Full() {
		return n
	}
	w.assert(r, m, false)
	switch {
	case n.Kind == source.Array && r.items != nil:
		return w.items(r, n)
	case n.Kind == source.Object:
		return w.members(r, m)
	}
	return n
}

func (w *walker) items(r *rule, list *source.Node) *source.Node {
	known := list
	for i, item := range list.Items {
		w.path = append(w.path, strconv.Itoa(i))
		if pruned := w.walk(r.items, source.Member{Value: item}); pruned != item {
			if known == list {
				known = list.Emptied()
				known.Items = slices.Clone(list.Items)
			}
			known.Items[i] = pruned
		}
		w.path = w.path[:len(w.path)-1]
	}
	return known
}

func (w *walker) members(r *rule, object source.Member) *source.Node {
	n, unknown := object.Value, 0
	known := n
	for i, m := range n.Members {
		w.path = append(w.path, m.Key.Text)
		if r.names != nil {
			w.assert(r.names, m, true)
		}
		var pruned *source.Node
		if field, ok := r.fields[m.Key.Text]; ok {
			pruned = w.walk(field, m)
		} else if !r.closed || strings.HasPrefix(m.Key.Text, "x-") {
			pruned = w.walk(r.entries, m)
		} else if unknown++; !w.lenient && !w.tally.Full() {
			w.tally.Add(len(source.Pointer("", w.path...)))
		}
		w.path = w.path[:len(w.path)-1]

		if pruned != m.Value && known == n {
			known = n.Emptied()
			for _, earlier := range n.Members[:i] {
				known.Add(earlier)
			}
		}
		if pruned != nil && known != n && !w.tally.Full() {
			known.Add(source.Member{Key: m.Key, Value: pruned})
		}
	}
	if unknown > 0 && (!w.lenient || w.unknown < maxUnknown) {
		w.failures = append(w.failures, failure{"additionalProperties", r.location, schemaAt(r.location), source.Pointer("", w.path...), object, false})
	}
	w.unknown += unknown
	return known
}

// assert has the library check m's value, or its key, and shows it no more than
// the assertions look at.
func (w *walker) assert(r *rule, m source.Member, aboutKey bool) {
	n := m.Value
	if aboutKey {
		n = m.Key
	}
	if len(n.Text) > longestWord || len(n.Items) > 1 && r.assertions().UniqueItems {
		w.judge(r, m, n.Value(), aboutKey)
		return
	}
	// Most values look like an earlier one, and so get its verdict.
	members := r.shown(n)
	look := appendSurface(w.buffer[:0], n)
	for _, m := range members {
		if look = append(look, ','); len(r.fields) > 0 {
			look = append(look, m.Key.Text...)
		}
		if slices.Contains(r.read, m.Key.Text) {
			look = appendSurface(look, m.Value)
		}
	}
	if w.buffer = look; w.passed[r][string(look)] {
		return
	}
	v := surface(n)
	for _, m := range members {
		v.(map[string]any)[m.Key.Text] = surface(m.Value)
	}
	if w.judge(r, m, v, aboutKey) && len(w.passed[r]) < maxLooks {
		if w.passed[r] == nil {
			w.passed[r] = map[string]bool{}
		}
		w.passed[r][string(look)] = true
	}
}

const (
	// longestWord is more than the length of any word that a condition of the schema names.
	longestWord = 64
	maxLooks    = 1000 // for one rule
)

// shown returns the members that assertions can tell from their absence: the
// fields, or else one entry, which shows that there are some.
func (r *rule) shown(object *source.Node) []source.Member {
	if len(r.fields) == 0 {
		return object.Members[:min(1, len(object.Members))]
	}
	foreign := func(m source.Member) bool { _, ok := r.fields[m.Key.Text]; return !ok }
	if slices.ContainsFunc(object.Members, foreign) {
		return slices.DeleteFunc(slices.Clone(object.Members), foreign)
	}
	return object.Members
}

// surface returns a scalar, or a stand-in that shows a list or a mapping's type
// and whether a list is empty.
func surface(n *source.Node) any {
	switch n.Kind {
	case source.Array:
		return make([]any, min(1, len(n.Items)))
	case source.Object:
		return map[string]any{}
	}
	return n.Value()
}

// appendSurface spells what surface returns.
func appendSurface(look []byte, n *source.Node) []byte {
	word := n.Text[:min(len(n.Text), longestWord)]
	return append(append(look, byte(n.Kind), byte(min(1, len(n.Items))), byte(len(word))), word...)
}

// judge gives the library v, which stands for m's value or key.
func (w *walker) judge(r *rule, m source.Member, v any, aboutKey bool) (passed bool) {
	if w.tally.Full() {
		return false
	}
	invalid, failed := errors.AsType[*jsonschema.ValidationError](r.assertions().Validate(v))
	if failed {
		w.note(invalid, failure{location: r.location, pointer: source.Pointer("", w.path...), Member: m, aboutKey: aboutKey})
	}
	return !failed
}

// note records the leaves of the library's error. f says where the walker is.
func (w *walker) note(err *jsonschema.ValidationError, f failure) {
	if len(err.Causes) > 0 && !strings.HasSuffix(err.KeywordLocation, "/anyOf") {
		for _, cause := range err.Causes {
			w.note(cause, f)
		}
		return
	}
	location := f.location + strings.Replace(err.KeywordLocation, keyword7, keyword2020, 1)
	cut := strings.LastIndexByte(location, '/')
	f.keyword, f.location = location[cut+1:], location[:cut]
	if strings.HasSuffix(f.location, "/properties") {
		f.keyword = "false"
	}
	f.schema = schemaAt(f.location)
	if field := err.InstanceLocation; field != "" {
		f.pointer += field
		f.Member, _ = f.Value.Find(field)
	}
	w.failures = append(w.failures, f)
	w.tally.Add(len(f.pointer))
}
