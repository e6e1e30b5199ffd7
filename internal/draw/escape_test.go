package draw

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// awkward has ids that are keywords, and for each a title and how it should read.
var awkward = []struct{ id, title, reads string }{
	{"end", `say "hi" and 'bye'`, ""},
	{"graph", `[a] (b) {c} |d| <e> --> f;`, ""},
	{"class", `C:\new\N \l \" end\`, ""},
	{"o", "two\nlines\r\nand\ta tab", "two lines and a tab"},
	{"x", `<script>alert(1)</script><img src=x>`, ""},
	{"subgraph", `%%{init: {"theme": "dark"}}%% %% gone`, ""},
	{"style", "`code` **bold** _slanted_ ~~out~~ [a](b)", ""},
	{"click", `&amp; &#65; #quot; #35; & #`, ""},
	{"default", `direction TB`, ""},
	{"node", `1. $$x^2$$ fa:fa-car www.example.com`, ""},
	{"edge", `- style a fill:#f00; classDef b:#c;`, ""},
	{"a-b", "日本語 🚀 ﬂ°°65¶ß ]]> a@example.com", ""},
	{"strict", "a\x00b\x1b[2J\u202e\uffff", `a\x00b\x1b[2J\u202e`},
}

// awkwardReview uses each title for a node, for the edge to it, and as a command.
func awkwardReview(t *testing.T) *Review {
	nodes, edges := "a: {TD}", ""
	for _, c := range awkward {
		nodes += fmt.Sprintf(", %s: {title: %+q, description: %+[2]q, x-agsrun-handler: {command: %+[2]q}}", c.id, c.title)
		edges += fmt.Sprintf("{from: a, to: %s, label: %+q}, ", c.id, c.title)
	}
	nodes += `, box: {TD, depends_on: [a], type: loop, loop: {mode: repeat, max_iterations: 2, body: {entrypoints: [end], nodes: {
		end: {TD, type: gate, gate: {mode: approve}},
		pick: {TD, depends_on: [end], type: decision, decision: {question: q, branches: [{label: o, description: d}, {label: x, description: d}]}}}}}},
		last: {TD, depends_on: [box]}`
	return reviewOf(t, "nodes: {"+strings.ReplaceAll(nodes, "\t", " ")+"}\nedges: ["+edges+"]")
}

// checkTexts ignores spaces, since lines are wrapped, word joiners, and the mark for what XML cannot hold.
func checkTexts(t *testing.T, nodes, edges []string) {
	t.Helper()
	marks := strings.NewReplacer("\ufffd", "", "\u2060", "")
	squeeze := func(s string) string { return strings.Join(strings.Fields(marks.Replace(s)), "") }
	for _, c := range awkward {
		want := squeeze(c.reads)
		if want == "" {
			want = squeeze(c.title)
		}
		if !slices.ContainsFunc(nodes, func(s string) bool { return strings.HasPrefix(squeeze(s), c.id+want) }) {
			t.Errorf("no node reads %s %q in %q", c.id, want, nodes)
		}
		if !slices.ContainsFunc(edges, func(s string) bool { return squeeze(s) == want }) {
			t.Errorf("no edge reads %q in %q", want, edges)
		}
	}
}

// svgTexts returns the text of each node and edge. It fails on XML that is not well formed.
func svgTexts(t *testing.T, svg string) (nodes, edges []string) {
	t.Helper()
	var into *[]string
	inText := false
	decoder := xml.NewDecoder(strings.NewReader(svg))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nodes, edges
		} else if err != nil {
			t.Fatal(err)
		}
		element, _ := token.(xml.StartElement)
		for _, a := range element.Attr {
			class, _, _ := strings.Cut(a.Value, " ")
			if list := map[string]*[]string{"node": &nodes, "edge": &edges, "edgeLabel": &edges}[class]; a.Name.Local == "class" && list != nil {
				into, *list = list, append(*list, "")
			}
		}
		if end, _ := token.(xml.EndElement); element.Name.Local == "text" || end.Name.Local == "text" {
			inText = !inText
		}
		if characters, _ := token.(xml.CharData); inText && into != nil {
			(*into)[len(*into)-1] += string(characters)
		}
	}
}

// need skips a test for want of a program that CI must have.
func need(t *testing.T, what string, probe ...string) {
	t.Helper()
	if err := exec.Command(probe[0], probe[1:]...).Run(); err != nil && os.Getenv("CI") != "" {
		t.Fatalf("this test needs %s: %v", what, err)
	} else if err != nil {
		t.Skip("this test needs", what)
	}
}

func filter(t *testing.T, input string, command ...string) (stdout, stderr string) {
	t.Helper()
	var out, complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &complaints
	if err := cmd.Run(); err != nil {
		t.Fatalf("%v\n%s\n%s", err, &complaints, input)
	}
	return out.String(), complaints.String()
}

func TestSVGKeepsTextAsText(t *testing.T) {
	nodes, edges := svgTexts(t, written(t, awkwardReview(t).WriteSVG))
	checkTexts(t, nodes, edges)
}

func TestThePictureSuitsAStrictPolicy(t *testing.T) {
	svg := written(t, Layout(awkwardReview(t), Brief).WriteSVG)
	if found := regexp.MustCompile(`<(style|script|img)| (style|id|href)="`).FindString(svg); found != "" {
		t.Error("it has", found)
	}
	for _, want := range []string{`data-path="box.end"`, `data-from="box.end" data-to="box.pick" data-scope="box"`} {
		if !strings.Contains(svg, want) {
			t.Error("it lacks", want)
		}
	}
}

func TestThePageRunsOnlyItsOwnScript(t *testing.T) {
	html := written(t, awkwardReview(t).WriteHTML)
	same(t, []int{1, 0}, []int{strings.Count(html, "<script"), strings.Count(html, "<img")})
	policy := strings.NewReplacer("&#39;", "'", "&#43;", "+").Replace(regexp.MustCompile(`content="default-src[^"]*`).FindString(html))
	for _, tag := range []string{"style", "script"} {
		content := regexp.MustCompile("(?s)<" + tag + ">(.*?)</" + tag + ">").FindStringSubmatch(html)[1]
		if !strings.Contains(policy, tag+"-src "+hashSource(content)) {
			t.Errorf("%s does not allow the page's %s", policy, tag)
		}
	}
}

func TestNoFormCanSteerATerminal(t *testing.T) {
	for name, write := range forms(awkwardReview(t)) {
		if name != "json" && strings.ContainsAny(written(t, write), "\x00\x1b\u202e") {
			t.Error(name, "has a control character")
		}
	}
}

func TestGraphvizReadsOurDOT(t *testing.T) {
	t.Parallel()
	need(t, "Graphviz", "dot", "-V")
	r := awkwardReview(t)
	r.Notes = append(r.Notes, strings.Repeat("longer than a string may be ", 700))
	svg, complaints := filter(t, written(t, r.WriteDOT), "dot", "-Tsvg")
	for line := range strings.Lines(complaints) {
		if strings.HasPrefix(line, "Error") || strings.Contains(line, "cluster") {
			t.Error(line)
		}
	}
	nodes, edges := svgTexts(t, svg)
	checkTexts(t, nodes, edges)
}

func TestMermaidDrawsOurFlowchart(t *testing.T) {
	t.Parallel()
	need(t, "node, with the package mermaid (13 or later) on NODE_PATH", "node", "-e", `require.resolve("mermaid")`)
	svg, _ := filter(t, written(t, awkwardReview(t).WriteMermaid), "node", "testdata/mermaid.cjs")
	nodes, edges := svgTexts(t, svg)
	checkTexts(t, nodes, edges)
}
