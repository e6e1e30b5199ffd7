package source

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// yaml.v3 scans by YAML 1.1, and so misreads a few things that 1.2 allows:
//
//   - the escapes \/ and \uD83D\uDE00, which it rejects;
//   - a "?" inside an unquoted scalar in brackets, which it takes for a key;
//   - U+0085, U+2028 and U+2029, which it takes for line breaks.
//
// A mask hides each such character behind one that the text does not use, so
// that lines and columns stay as they are, and restores it in the scalars.
type mask struct {
	standIn   map[rune]rune
	standIns  string
	restoring *strings.Replacer
}

const hidden = "\\?\u0085\u2028\u2029"

var versionDirective = regexp.MustCompile(`\A(?:[ \t]*(?:#.*|%TAG.*)?\r?\n)*%YAML[ \t]+1\.2`)

// tabbedBlank matches a line with only white space or a comment. YAML lets it
// start with a tab, and the library does not.
var tabbedBlank = regexp.MustCompile(`(?m)^\t[ \t]*(\r?$|#)`)

func (b *builder) maskYAML() (*mask, string) {
	text := b.file.Text
	if end := len(versionDirective.FindString(text)); end > 0 {
		text = text[:end-1] + "1" + text[end:]
	}
	if strings.Contains(text, "\n\t") {
		text = tabbedBlank.ReplaceAllString(text, "$1")
	}
	m := newMask(text)
	if m == nil {
		b.fail(0, 0, "the file uses too many of the Unicode noncharacters U+FDD0 to U+FDEF")
		return nil, ""
	}
	var out strings.Builder
	copied, escaped := 0, false
	for i, r := range text {
		if r >= ' ' && r < 0x7f && r != '\\' && r != '?' {
			escaped = false
			continue
		}
		hide := r == 0x85 || r == 0x2028 || r == 0x2029
		switch {
		case r == '\\' && !escaped:
			_, startsPair := surrogatePair(text[i:])
			_, endsPair := surrogatePair(text[max(0, i-6):])
			hide = startsPair || endsPair && copied == i-5 || strings.HasPrefix(text[i+1:], "/")
		case r == '?':
			hide = !isKeyIndicator(text, i)
		case r < ' ' && isVisible(r), r >= 0x7f && r < 0xa0 && !hide, r == 0xfffe, r == 0xffff:
			at := strings.IndexRune(b.file.Text, r)
			b.fail(at, at+1, "YAML does not allow the character %U; write it as an escape in double quotes", r)
			return nil, ""
		}
		escaped = r == '\\' && !escaped
		if hide {
			out.WriteString(text[copied:i])
			out.WriteRune(m.standIn[r])
			copied = i + utf8.RuneLen(r)
		}
	}
	if copied == 0 {
		return m, text
	}
	out.WriteString(text[copied:])
	return m, out.String()
}

// isKeyIndicator reports whether the "?" at i could introduce an explicit key.
func isKeyIndicator(text string, i int) bool {
	before := strings.TrimRight(text[:i], " \t")
	return (before == "" || strings.IndexByte("\r\n[{,-:?", before[len(before)-1]) >= 0) &&
		(i+1 == len(text) || !isVisible(rune(text[i+1])))
}

// newMask picks stand-ins among the code points that Unicode keeps for such use.
func newMask(text string) *mask {
	m := &mask{standIn: map[rune]rune{}}
	upper, next := "", rune(0xFDD0)
	if strings.Contains(text, `\u`) || strings.Contains(text, `\U`) {
		upper = strings.ToUpper(text)
	}
	var pairs []string
	for _, r := range hidden {
		for strings.ContainsRune(text, next) ||
			strings.Contains(upper, fmt.Sprintf(`\U%X`, next)) || strings.Contains(upper, fmt.Sprintf(`\U%08X`, next)) {
			if next++; next > 0xFDEF {
				return nil
			}
		}
		m.standIn[r], m.standIns = next, m.standIns+string(next)
		pairs = append(pairs, string(next), string(r))
		next++
	}
	m.restoring = strings.NewReplacer(pairs...)
	return m
}

func (m *mask) restore(s string, st style) string {
	if !strings.Contains(s, m.standIns[:1]) {
		return s
	}
	if st != doubleQuoted {
		return m.restoring.Replace(s)
	}
	// Each hidden backslash began an escape that is still to be decoded.
	parts := strings.Split(s, string(m.standIn['\\']))
	for i := 1; i+1 < len(parts); i++ {
		if r, ok := surrogatePair(`\` + parts[i] + `\` + parts[i+1]); ok {
			parts[i], parts[i+1] = string(r), parts[i+1][5:]
			i++
		}
	}
	return m.restoring.Replace(strings.Join(parts, ""))
}
