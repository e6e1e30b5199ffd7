package agx_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/agenticgraph/agentic-graph/agx"
)

func ExampleParse() {
	expr, err := agx.Parse(`succeeded("run-tests") && len(params.files) > 1`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(expr.Eval(agx.Vars{
		"params": map[string]any{"files": []string{"a.go", "b.go"}},
		"nodes":  map[string]any{"run-tests": map[string]any{"status": "succeeded"}},
	}))
	// Output: true <nil>
}

func ExampleParseTemplate() {
	template, err := agx.ParseTemplate("Review ${{ files }} (round ${{ round + 1 }}).")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(template.Render(agx.Vars{"files": []any{"a.go", "b.go"}, "round": 1}))
	// Output: Review ["a.go","b.go"] (round 2). <nil>
}

func ExampleExpr_Refs() {
	expr, err := agx.Parse(`output("scan", "count") > params.limit`)
	if err != nil {
		log.Fatal(err)
	}
	for _, ref := range expr.Refs() {
		fmt.Printf("%v %q\n", ref.Path, ref.Func)
	}
	// Output:
	// [nodes scan outputs count] "output"
	// [params limit] ""
}

func ExampleExpr_String() {
	expr, err := agx.Parse(`not done and (tries<3 or mode=='force')`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(expr)
	// Output: !done && (tries < 3 || mode == "force")
}

func ExampleError() {
	src := `params.mode = "fast"`
	_, err := agx.Parse(src)
	if e, ok := errors.AsType[*agx.Error](err); ok {
		fmt.Printf("%s error at byte %d: %s\n", e.Kind, e.Offset, e.Message)
	}
	// Output: syntax error at byte 12: `=` is not an operator; compare with `==`
}
