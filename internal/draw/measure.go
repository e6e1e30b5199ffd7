package draw

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// A font guesses the width of a character. The reader's fonts are unknown, so
// the guesses are those of Helvetica and of common fixed fonts, rounded up.
type font func(rune) float64

func sans(size float64) font {
	return func(r rune) float64 {
		switch cells := fixed(r); {
		case cells != 1:
			return size * cells * 0.53
		case strings.ContainsRune("ijl.,:;'!|ftI/ ()[]·", r):
			return size * 0.3
		case strings.ContainsRune("mwMW@%…—→↵жмшщыюфЖМШЩЫЮФ", r):
			return size * 0.92
		case unicode.IsUpper(r):
			return size * 0.73
		case r > unicode.MaxLatin1:
			return size * 0.64
		}
		return size * 0.55
	}
}

func mono(size float64) font { return func(r rune) float64 { return size * 0.605 * fixed(r) } }

// fixed measures in the cells of a terminal.
func fixed(r rune) float64 {
	switch {
	case r < 0x300:
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return 0
	case unicode.Is(unicode.So, r) && r >= 0x2600:
		return 2.4 // emoji
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

func (f font) width(s string) (total float64) {
	for _, r := range s {
		total += f(r)
	}
	return total
}

// wrap breaks s into lines of at most limit: at spaces, beside wide characters,
// or else within a word. With most > 0, it cuts the text to that many lines.
func wrap(s string, f font, limit float64, most int) (lines []string) {
	for s != "" {
		if len(lines)+1 == most && fit(s, f, limit, false) < len(s) {
			return append(lines, strings.TrimRight(s[:fit(s, f, limit-f('…'), false)], " ,")+"…")
		}
		end := fit(s, f, limit, true)
		lines, s = append(lines, strings.TrimRight(s[:end], " ")), strings.TrimLeft(s[end:], " ")
	}
	return lines
}

// fit returns the length of the first line of s, which has at least one character.
func fit(s string, f font, limit float64, atWord bool) int {
	used, word, joint, previous := 0.0, 0, 0, ' '
	for i, r := range s {
		if i > 0 && (r == ' ' || fixed(r) >= 2 && !unicode.IsPunct(r) && previous != '\u200d') {
			if word = i; used < limit/3 {
				word, joint = 0, i // too early to be the first choice
			}
		} else if strings.ContainsRune("_-./", previous) {
			joint = i
		}
		if used += f(r); used > limit && i > 0 && f(r) > 0 {
			switch {
			case atWord && word > 0:
				return word
			case atWord && joint > 0:
				return joint
			}
			return i
		}
		previous = r
	}
	return len(s)
}

// pack joins parts into lines of at most limit, and breaks none of them.
func pack(parts []string, separator string, f font, limit float64) (lines []string) {
	for _, part := range parts {
		if last := len(lines) - 1; last >= 0 && f.width(lines[last]+separator+part) <= limit {
			lines[last] += separator + part
		} else {
			lines = append(lines, part)
		}
	}
	return lines
}
