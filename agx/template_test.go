package agx

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func mustParseTemplate(t *testing.T, src string) *Template {
	t.Helper()
	template, err := ParseTemplate(src)
	if err != nil {
		t.Fatalf("ParseTemplate(%.80q): %v", src, err)
	}
	return template
}

func TestRender(t *testing.T) {
	for src, want := range map[string]string{
		``:                                     ``,
		`it's $5 {{ a }} }}`:                   `it's $5 {{ a }} }}`,
		`${{a}}${{ word }}, ${{ a / 2 }}`:      `7pear, 3.5`,
		`<${{ null }}|${{ true }}|${{ list }}`: `<|true|[1,"two",[3]]`,
		`${{ json('{"b":{},"a":"<é>"}') }}`:    `{"a":"<é>","b":{}}`,
		`${{ 1000000 * 1000000 }}`:             `1000000000000`,
		"a\r\n${{\r\n a\r\n}}\r\n":             "a\r\n7\r\n",
		`${{ '${{' }} a ${{ "}}" }}`:           `${{ a }}`,
		`${{ '${{ a }}' }}`:                    `${{ a }}`,
		`$${{ a }}}`:                           `$7}`,
		`a${{}}b${{  }}c`:                      `abc`,
		`${{ a }} and ${{ it's open`:           `7 and ${{ it's open`,
	} {
		if got, err := mustParseTemplate(t, src).Render(vars); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", src, got, err, want)
		}
	}
}

func TestTemplateErrorsPointIntoTheWholeText(t *testing.T) {
	for f, kind := range map[failure]ErrorKind{
		{`é ${{ a }} ${{ b = 1 }}`, `=`, "`==`"}:                       Syntax,
		{`x ${{ 'a }} y`, `'a `, "never closed"}:                       Syntax,
		{`x ${{ a ${{ b }}`, `${{`, "do not nest"}:                     Syntax,
		{`x ${{ a + }}`, `+`, "must follow"}:                           Syntax,
		{`x ${{ nodes.2nd.outputs.n }}`, `2nd`, `output("2nd", "n")`}:  Syntax,
		{`x ${{ uper(word) }}`, `uper`, `"upper"`}:                     Static,
		{`${{ a }} ${{ a / 0 }}`, `/`, "division by zero"}:             Evaluation,
		{`${{ a }} ${{ absent.name }}`, `absent.name`, "unknown name"}: Evaluation,
	} {
		template, err := ParseTemplate(f.src)
		if err == nil {
			_, err = template.Render(vars)
		}
		f.check(t, kind, err)
	}
}

func TestRenderingIsCapped(t *testing.T) {
	src := strings.Repeat("${{ big }}", 100)
	_, err := mustParseTemplate(t, src).Render(Vars{"big": strings.Repeat("x", 1<<20)})
	failure{src, "big", "64 MiB"}.check(t, Limit, err)
}

func TestTemplateRefsAndPlain(t *testing.T) {
	src := `é ${{ a.b }} c.d ${{ }} ${{ skipped('n') }}`
	template := mustParseTemplate(t, src)
	if diff := cmp.Diff([]string{":a.b a b", "skipped:nodes.n.status 'n' 'n' 'n'"}, shown(src, template.Refs())); diff != "" {
		t.Error(diff)
	}
	if template.Plain() || !mustParseTemplate(t, `1 + ${{ a.b }} ${{ }} len(a)`).Plain() {
		t.Error("only the holes decide whether a template is plain")
	}
}
