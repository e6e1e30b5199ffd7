package agx

import (
	"strings"
	"testing"
)

func TestExpressionsOfOneShapeKeepTheirOwnMeaning(t *testing.T) {
	for src, want := range map[string]any{
		"2 * 3 + 4": 10.0, "2 + 3 * 4": 14.0, "20 / 5  ==  4": true, "2 - 3 * 4": -10.0,
		"lower('Ab')": "ab", "upper('Ab')": "AB", "!true": false, "not false": true,
	} {
		if got, err := mustParse(t, src).Eval(nil); err != nil || got != want {
			t.Errorf("%s = %v, %v; want %v", src, got, err, want)
		}
	}
}

func TestTokensAreCountedAsFarAsTheyWouldBeParsed(t *testing.T) {
	for _, c := range []struct {
		src      string
		template bool
		want     int // with one for each end
	}{
		{"a.b + 'c, d'", false, 6},
		{"a.b + 'c, d'", true, 0},
		{"a, b ${{ '}}' + c }} d ${{ e }}", true, 6},
		{strings.Repeat(`${{ \' }}`, 1000), true, 1},
	} {
		if got := countTokens(c.src, c.template, 100); got != c.want {
			t.Errorf("%.40q has %d tokens, want %d", c.src, got, c.want)
		}
	}
}
