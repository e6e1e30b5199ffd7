package draw

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
)

// randomScope has edges only to later nodes, and calls to any.
func randomScope(random *rand.Rand, size, depth int) (nodes, edges string) {
	id := func(i int) string { return "a" + strings.TrimPrefix(strconv.Itoa(i), "0") }
	for i := range size {
		nodes += fmt.Sprintf("%s: {description: d, title: %s", id(i), strings.Repeat("word 言葉 ", 1+random.IntN(6)))
		if depth > 0 && random.IntN(6) == 0 {
			innerNodes, innerEdges := randomScope(random, 1+random.IntN(5), depth-1)
			nodes += fmt.Sprintf(", type: subgraph, subgraph: {inline: {entrypoints: [a], nodes: %s, edges: %s}}", innerNodes, innerEdges)
		}
		if other := random.IntN(4 * size); other < size && other != i {
			nodes += ", failure: {escalation: {to: node, node: " + id(other) + "}}"
		}
		nodes += "}, "
		for range min(i, random.IntN(3)) {
			kind := []string{"", ", label: some label", ", kind: on_failure"}[random.IntN(3)]
			edges += fmt.Sprintf("{from: %s, to: %s%s}, ", id(random.IntN(i)), id(i), kind)
		}
	}
	return "{" + nodes + "}", "[" + edges + "]"
}

func (b Box) rectangle() image.Rectangle { return image.Rect(b.X, b.Y, b.X+b.W, b.Y+b.H) }

var pathStep = regexp.MustCompile(`([MVC])([-\d ]+)`)

// samples returns points along an edge. A curve stays between its two ends, so
// the straight line through them stands in for it.
func samples(d string) (points []image.Point) {
	var at image.Point
	for _, step := range pathStep.FindAllStringSubmatch(d, -1) {
		numbers, to := strings.Fields(step[2]), at
		to.Y, _ = strconv.Atoi(numbers[len(numbers)-1])
		if step[1] != "V" {
			to.X, _ = strconv.Atoi(numbers[len(numbers)-2])
		}
		for k := 0; k < 16 && step[1] != "M"; k++ {
			points = append(points, at.Add(to.Sub(at).Mul(k).Div(16)))
		}
		at = to
	}
	return append(points, at)
}

func checkPicture(t *testing.T, p *Picture, edgesAvoidBoxes bool) {
	t.Helper()
	boxes, taken := map[string]image.Rectangle{}, map[string][]image.Rectangle{}
	room := map[string]image.Rectangle{"": image.Rect(0, 0, p.Width, p.Height)}
	take := func(scope, what string, r image.Rectangle) {
		if !r.In(room[scope]) {
			t.Errorf("%s at %v is outside %v", what, r, room[scope])
		}
		for _, other := range taken[scope] {
			if r.Overlaps(other) {
				t.Errorf("%s at %v overlaps %v", what, r, other)
			}
		}
		taken[scope] = append(taken[scope], r)
	}
	for _, b := range p.Boxes {
		take(b.Scope, b.Path, b.rectangle())
		boxes[b.Path], room[b.Path] = b.rectangle(), image.Rect(b.X, b.Y+b.Header, b.X+b.W, b.Y+b.H)
	}
	for _, e := range p.Edges {
		name, points := e.From+" to "+e.To, samples(e.D)
		if e.Label != nil {
			take(e.Scope, name, image.Rect(e.LabelX, e.LabelY, e.LabelX+e.LabelW, e.LabelY+e.LabelH))
		}
		var tip image.Point
		if _, err := fmt.Sscanf(e.Arrow, "M%d %d", &tip.X, &tip.Y); err != nil || !tip.In(boxes[e.To].Inset(-1)) {
			t.Errorf("the arrow of %s is at %v", name, tip)
		}
		if from := boxes[e.From].Inset(-1); !points[0].In(from) && !points[len(points)-1].In(from) {
			t.Errorf("%s does not touch its source", name)
		}
		for _, b := range p.Boxes {
			for i := 0; edgesAvoidBoxes && b.Scope == e.Scope && i < len(points); i++ {
				if points[i].In(b.rectangle().Inset(1)) {
					t.Fatalf("%s passes through %s", name, b.Path)
				}
			}
		}
	}
}

func TestNothingOverlaps(t *testing.T) {
	for seed := range 40 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			size := 1 + seed%20
			if seed == 0 {
				size = dagreNodes + 1
			}
			nodes, edges := randomScope(rand.New(rand.NewPCG(uint64(seed), 1)), size, 2)
			r, detail := reviewOf(t, "nodes: "+nodes+"\nedges: "+edges), Detail(seed%2)
			picture := Layout(r, detail)
			checkPicture(t, picture, size <= dagreNodes)
			same(t, written(t, picture.WriteSVG), written(t, Layout(r, detail).WriteSVG))
		})
	}
}

// tower has each fragment use the next twice.
func tower(height int) string {
	body := "nodes: {a: {TD, type: subgraph, subgraph: {use: f0}}}\nsubgraphs:\n"
	for i := range height {
		use := fmt.Sprintf("{TD, type: loop, loop: {mode: repeat, max_iterations: 2, use: f%d}}", i+1)
		body += fmt.Sprintf("  f%d: {entrypoints: [l, r], nodes: {l: %s, r: %[2]s}}\n", i, use)
	}
	return body + fmt.Sprintf("  f%d: {entrypoints: [x], nodes: {x: {TD}}}", height)
}

func TestAFragmentIsDrawnAtEachUseUntilThatIsTooMuch(t *testing.T) {
	var paths []string
	for _, b := range Layout(reviewOf(t, tower(1)), Brief).Boxes {
		paths = append(paths, b.Path)
	}
	same(t, []string{"a", "a.l", "a.l.x", "a.r", "a.r.x"}, paths)

	r := reviewOf(t, tower(60))
	boxes := Layout(r, Brief).Boxes
	last := boxes[len(boxes)-1]
	same(t, []any{1 + 2*60 + 1, "a.r", "a.l"}, []any{len(boxes), last.Path, last.SameAs})
	for name, write := range forms(r) {
		if size := len(written(t, write)); size > 500_000 {
			t.Errorf("%s takes %d bytes", name, size)
		}
	}
}

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		text string
		most int
		want string
	}{
		{"one two three four", 0, "one two|three four"},
		{"one two three four five", 2, "one two|three fou…"},
		{"abcdefghijklm", 0, "abcdefghij|klm"},
		{"some_long_name", 0, "some_long_|name"},
		{"日本語の題名です", 0, "日本語の題|名です"},
		{"日本語の題。です", 0, "日本語の|題。です"},
		{"abcdefghie\u0301x", 0, "abcdefghie\u0301|x"},
	} {
		same(t, c.want, strings.Join(wrap(c.text, fixed, 10, c.most), "|"))
	}
}

// BenchmarkForms shows how time grows with size. At 200 nodes, Dagre has its largest input.
func BenchmarkForms(b *testing.B) {
	for _, width := range []int{1, 20, 10000} {
		for _, size := range []int{200, 1000, 10000} {
			var body strings.Builder
			body.WriteString("nodes:\n  a: {TD}\n  n1: {TD, depends_on: [a]}\n")
			for i := 2; i < size; i++ {
				waits := distinct([]string{fmt.Sprint("n", max(1, i-width)), fmt.Sprint("n", max(1, i-width-i*7%width))})
				fmt.Fprintf(&body, "  n%d: {TD, depends_on: [%s]}\n", i, strings.Join(waits, ", "))
			}
			plan := planOf(b, body.String())
			for _, name := range []string{"text", "json", "mermaid", "dot", "svg", "html"} {
				b.Run(fmt.Sprintf("%s/width=%d/nodes=%d", name, width, size), func(b *testing.B) {
					for b.Loop() {
						if err := forms(NewReview(plan, Options{Models: profile}))[name](io.Discard); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		}
	}
}

func TestACaptionShortensTheTestOfItsOwnDecision(t *testing.T) {
	for when, want := range map[string]string{
		`nodes.a.outputs.decision == "go"`: "if go",
		`nodes.a.decision == 'go'`:         "if go",
		`nodes.b.decision == "go"`:         `if nodes.b.decision == "go"`,
		`nodes.a.decision != "go"`:         `if nodes.a.decision != "go"`,
	} {
		same(t, []string{want}, link{Link: ags.Link{From: "a", When: when}}.caption())
	}
}
