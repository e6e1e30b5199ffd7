package pattern

import (
	"strings"
	"testing"
)

func TestMatching(t *testing.T) {
	for _, c := range []struct{ pattern, flags, match, miss string }{
		{`b+`, "", "abbc", "B"},
		{`a b#c`, "", "a b#c", "ab"},
		{`é`, "ii", "É", "e"},
		{`^b$`, "m", "a\nb\nc", "abc"},
		{`a.b`, "s", "a\nb", "ab"},
		{"^a b # a comment with [ and (\r\n\t c$", "x", "abc", "a b c"},
		{`(?x) ^a b$`, "", "ab", "a b"},
		{`(?ix) ^a b$`, "m", "c\nAB", "a b"},
		{`^a\ b\#c$`, "x", "a b#c", "ab"},
		{`^a\\ b$`, "x", `a\b`, `a\ b`},
		{`^a [ #] b$`, "x", "a#b", "ab"},
		{`^[] ] a [^] ] b$`, "x", " a-b", " a b"},
		{`^[[:alpha:] ] [\] ] c$`, "x", "  c", "c"},
		{`^\Qa #\E b$`, "x", "a #b", "ab"},
	} {
		re, err := Compile(c.pattern, c.flags)
		if err != nil {
			t.Errorf("%q: %v", c.pattern, err)
		} else if !re.MatchString(c.match) || re.MatchString(c.miss) {
			t.Errorf("%q with flags %q should match %q and not %q", c.pattern, c.flags, c.match, c.miss)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ pattern, flags, want string }{
		{`a`, "g", `unknown flag "g"`},
		{`a(?=b)`, "", "look-around such as `(?=`"},
		{`a(?!b)`, "i", "look-around such as `(?!`"},
		{`(?<=a)b`, "", "look-around such as `(?<=`"},
		{`(?<!a)b>`, "", "look-around such as `(?<!`"},
		{`(a)\1`, "", "back-references such as `\\1`"},
		{`(?P<n>a)(?P=n)`, "", "back-references"},
		{`a(?x) b`, "", "very start"},
		{`a\Z`, "", "`\\z`"},
		{`(?>a)`, "", "`(?>` is not supported"},
		{`a++`, "", "possessive"},
		{`*.go`, "", "`*` has nothing before it"},
		{`*.go`, "i", "`*` has nothing before it"},
		{`a{1001}`, "", "at most 1000"},
		{`(a`, "i", "`(` is never closed"},
		{`a)`, "", "closes nothing"},
		{`[a b`, "x", "`[` is never closed"},
		{`a\`, "x", "lone backslash"},
		{`[z-a]`, "", "range `z-a`"},
	} {
		if _, err := Compile(c.pattern, c.flags); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.pattern, err, c.want)
		}
	}
}
