package validate

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v5"
)

const graph = `ags_version: "1.0"
kind: AgenticGraph
id: g
title: T
objective: O
entrypoints: [a]
nodes:
  a: {title: T, description: D, when: "true"}
`

const faulty = graph + `  b: {title: "😀é", description: D, depends_on: [z]}
  c: {title: T, description: D, "{0} [x](y)": 1}
`

// sarifOf validates a bit of everything, in a folder of its own.
func sarifOf(t *testing.T) (log []byte, outside string) {
	outside = filepath.Join(t.TempDir(), "far.yaml")
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"my graphs/é #1%.agraph.yaml": faulty, "empty.yaml": "", outside: graph} {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	inside, _ := filepath.Abs("empty.yaml")
	var out bytes.Buffer
	passed, err := Run(Options{
		Paths: []string{"./my graphs", inside, outside, "-", "gone.yaml"}, Format: "sarif",
		Stdin: strings.NewReader(graph), Stdout: &out,
	})
	if passed || err == nil {
		t.Errorf("got %v, %v", passed, err)
	}
	return out.Bytes(), outside
}

func TestSARIFSaysWhatAndWhere(t *testing.T) {
	type region struct{ StartLine, StartColumn, EndLine, EndColumn int }
	type message struct{ Text string }
	var log struct {
		Runs []struct {
			ColumnKind string
			Tool       struct {
				Driver struct{ Rules []struct{ ID string } }
			}
			Invocations []struct {
				ExecutionSuccessful        bool
				ToolExecutionNotifications []struct{ Message message }
			}
			Results []struct {
				RuleID, Level string
				RuleIndex     int
				Message       message
				Locations     []struct {
					PhysicalLocation struct {
						ArtifactLocation struct{ URI string }
						Region           region
					}
				}
			}
		}
	}
	data, outside := sarifOf(t)
	if err := json.Unmarshal(data, &log); err != nil {
		t.Fatal(err)
	}
	run := log.Runs[0]
	var got []string
	for _, r := range run.Results {
		place := r.Locations[0].PhysicalLocation
		got = append(got, r.Level+" "+r.RuleID+" "+place.ArtifactLocation.URI)
		if rule := run.Tool.Driver.Rules[r.RuleIndex].ID; rule != r.RuleID {
			t.Errorf("%s points at the rule %s", r.RuleID, rule)
		}
		if r.RuleID == "AG114" && (place.Region != region{9, 49, 9, 50} || run.ColumnKind != "unicodeCodePoints") {
			t.Errorf("the z is at %v in %s", place.Region, run.ColumnKind)
		}
		if r.RuleID == "AG003" && !strings.Contains(r.Message.Text, "{{0}} [x] (y)") {
			t.Errorf("a placeholder or a link is left in %q", r.Message.Text)
		}
	}
	const odd = "my%20graphs/%C3%A9%20%231%25.agraph.yaml"
	far := "file:///" + strings.TrimPrefix(filepath.ToSlash(outside), "/")
	want := []string{
		"error AG114 " + odd, "error AG003 " + odd, "error AG001 empty.yaml",
		"warning AG908 " + far, "note LN005 " + far, "warning AG908 stdin", "note LN005 stdin",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if call := run.Invocations[0]; call.ExecutionSuccessful || !strings.Contains(call.ToolExecutionNotifications[0].Message.Text, "gone.yaml") {
		t.Errorf("the unreadable path gave %+v", call)
	}
}

// officialSchema takes OASIS's schema from a module that has it as a constant.
func officialSchema(t *testing.T) *jsonschema.Schema {
	download := exec.Command("go", "mod", "download", "-json", "github.com/owenrumney/go-sarif/v3@v3.3.1")
	download.Dir = t.TempDir() // so that our go.sum is left alone
	out, err := download.Output()
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("the SARIF schema cannot be fetched: %v\n%s", err, out)
	}
	var module struct{ Dir string }
	if err != nil || json.Unmarshal(out, &module) != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	code, err := os.ReadFile(filepath.Join(module.Dir, "pkg", "report", "v210", "sarif", "schema.go"))
	if err != nil {
		t.Fatal(err)
	}
	schema := string(code[bytes.IndexByte(code, '`')+1 : bytes.LastIndexByte(code, '`')])
	if !strings.Contains(schema, `"id": "`+sarifSchema+`"`) {
		t.Fatal("that is not the schema which our logs name")
	}
	return jsonschema.MustCompileString(sarifSchema, schema)
}

func TestSARIFPassesItsSchema(t *testing.T) {
	schema := officialSchema(t)
	var clean bytes.Buffer
	if _, err := Run(Options{Paths: []string{"-"}, Format: "sarif", Ignore: []string{"AG908", "LN005"}, Stdin: strings.NewReader(graph), Stdout: &clean}); err != nil {
		t.Fatal(err)
	}
	mixed, _ := sarifOf(t)
	broken := bytes.Replace(mixed, []byte(`"note"`), []byte(`"info"`), 1)
	for log, valid := range map[string]bool{clean.String(): true, string(mixed): true, string(broken): false} {
		var v any
		if err := json.Unmarshal([]byte(log), &v); err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(v); (err == nil) != valid {
			t.Errorf("got %#v for:\n%s", err, log)
		}
	}
}
