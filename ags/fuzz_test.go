package ags_test

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/gowebpki/jcs"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/diag"
	"github.com/agenticgraph/agentic-graph/internal/source"
)

// seeds adds every fourth graph of the kit, in the form that write gives it.
func seeds(f *testing.F, write func(*source.File) []byte) {
	paths, _ := filepath.Glob("../conformance/*valid/*.yaml")
	for some := range slices.Chunk(paths, 4) {
		data, _ := os.ReadFile(some[0])
		if file, _ := source.Parse(some[0], data); file.Root != nil {
			f.Add(write(file))
		}
	}
}

func FuzzYAML(f *testing.F) {
	seeds(f, func(file *source.File) []byte { return []byte(file.Text) })
	f.Add([]byte("%YAML 1.2\n---\na: &x [0o7, 'b''c', \"\\/\", ? d]\r\ne: *x\nf: >-\n  g\n\t\n"))
	f.Fuzz(func(t *testing.T, data []byte) { checkDocument(t, "g.yaml", data) })
}

// FuzzJSON also holds the loader to encoding/json's verdict, and to the digest
// that the canonicalizer takes from the text itself.
func FuzzJSON(f *testing.F) {
	seeds(f, func(file *source.File) []byte { return file.Root.JSON() })
	f.Add([]byte(`{"a": ["\ud83d\ude00\/", -1e3, 0.10, null], "\u00e9": {}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		doc := checkDocument(t, "g.json", data)
		if doc == nil {
			return
		}
		if !json.Valid(data) {
			t.Fatal("accepted, but not JSON")
		}
		checkDigest(t, doc)
	})
}

func checkDigest(t *testing.T, doc *ags.Document) {
	canonical, err := jcs.Transform(doc.Source())
	if err != nil {
		t.Fatal(err)
	}
	sum := sha256.Sum256(canonical)
	if want := "sha256-" + base64.StdEncoding.EncodeToString(sum[:]); doc.Digest() != want {
		t.Fatalf("the digest is %s, and not that of %.1000s", doc.Digest(), canonical)
	}
}

func TestALargeDocumentHasTheDigestOfItsWholeText(t *testing.T) {
	large := "[" + strings.Repeat(`{"b": 1e21, "a": "\u2028\u0001é"}, `, 1000) + "[], -0]"
	// In UTF-16, U+1F600 and U+1F601 come before U+FB33, unlike in UTF-8.
	checkDigest(t, parse(t, "g.json", `{"\ufb33": 1, "\ud83d\ude01": 2, "\ud83d\ude00": 3, "ab": 4, "a": `+large+`, "": {}, "B": "`+strings.Repeat("x", 20_000)+`"}`))
}

// checkDocument holds for any text: each finding has a code and a place, the
// document means the same when written in either form, and it has a plan just if
// it has no error. It returns nil for a text that does not parse.
func checkDocument(t *testing.T, name string, data []byte) *ags.Document {
	doc, err := ags.Parse(name, data)
	if invalid, ok := errors.AsType[*ags.InvalidError](err); ok {
		if !checkFindings(t, invalid.Findings) {
			t.Fatal("refused without an error")
		}
		return nil
	} else if err != nil {
		t.Fatal(err)
	}
	file, _ := source.Parse(name, data)
	written, err := file.Root.YAML()
	if err != nil {
		t.Fatal(err)
	}
	asJSON, asYAML := parse(t, "g.json", string(file.Root.JSON())), parse(t, "g.yaml", string(written))
	if asJSON.Digest() != doc.Digest() || asYAML.Digest() != doc.Digest() {
		t.Fatalf("the digest changes when written as:\n%s\nor:\n%s", asJSON.Source(), written)
	}
	if diff := cmp.Diff(verdict(asJSON), verdict(asYAML)); diff != "" {
		t.Fatalf("the forms differ: %s\n%s", diff, written)
	}
	faulty := checkFindings(t, doc.Validate())
	if _, err := doc.Plan(); faulty != (err != nil) || faulty != checkFindings(t, asJSON.Validate()) {
		t.Fatalf("the findings are %v, as JSON %v, and the plan's error is %v", doc.Validate(), asJSON.Validate(), err)
	}
	if !faulty {
		roundTrip(t, doc)
	}
	return doc
}

func checkFindings(t *testing.T, found []ags.Finding) (faulty bool) {
	for _, f := range found {
		if _, known := diag.Lookup(f.Code); !known || f.Message == "" || f.Line < 1 || f.Column < 1 ||
			f.EndLine < f.Line || f.EndLine == f.Line && f.EndColumn < f.Column {
			t.Fatalf("bad finding %#v", f)
		}
		faulty = faulty || f.Severity == diag.Error
	}
	return faulty
}
