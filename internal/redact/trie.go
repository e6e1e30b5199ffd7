package redact

import "strings"

// A trie finds texts by their start. Unlike a strings.Replacer it takes another
// text without being built anew, and a run may add one at every step.
type trie struct {
	edge     string // the text that leads here from the parent
	whole    bool   // a text ends here
	firsts   string // the first byte of each child's edge
	children []*trie
}

func (t *trie) add(text string) {
	for text != "" {
		i := strings.IndexByte(t.firsts, text[0])
		if i < 0 {
			t.firsts, t.children = t.firsts+text[:1], append(t.children, &trie{edge: text, whole: true})
			return
		}
		child, shared := t.children[i], 0
		for shared < min(len(text), len(child.edge)) && text[shared] == child.edge[shared] {
			shared++
		}
		if shared < len(child.edge) {
			child.edge = child.edge[shared:]
			t.children[i] = &trie{edge: text[:shared], firsts: child.edge[:1], children: []*trie{child}}
		}
		t, text = t.children[i], text[shared:]
	}
	t.whole = true
}

// match returns the length of the longest entry that text starts with, and
// whether all of text is the start of an entry.
func (t *trie) match(text string) (longest int, begun bool) {
	for at := 0; at < len(text); {
		i := strings.IndexByte(t.firsts, text[at])
		if i < 0 {
			return longest, false
		}
		if t = t.children[i]; !strings.HasPrefix(text[at:], t.edge) {
			return longest, strings.HasPrefix(t.edge, text[at:])
		}
		if at += len(t.edge); t.whole {
			longest = at
		}
	}
	return longest, true
}
