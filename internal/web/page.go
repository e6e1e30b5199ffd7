package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/internal/draw"
)

//go:embed assets
var assets embed.FS

// The page is one document, whether it is served or saved. Its style sheets
// and its scripts are each joined into one, which the policy names by its hash.
var (
	style  = sync.OnceValue(func() string { return draw.CSS + joined("assets/*.css") })
	code   = sync.OnceValue(func() string { return "'use strict';\n" + joined("assets/*.js") + "start();\n" })
	page   = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(assets, "assets/page.html")) })
	policy = sync.OnceValue(func() string {
		return fmt.Sprintf("default-src 'none'; script-src %s; style-src %s; connect-src 'self'; img-src data:; "+
			"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'", hashOf(code()), hashOf(style()))
	})
)

func joined(pattern string) string {
	var all strings.Builder
	names, _ := fs.Glob(assets, pattern)
	for _, name := range names {
		content, _ := assets.ReadFile(name)
		all.Write(content)
	}
	return strings.ReplaceAll(all.String(), "\r\n", "\n") // as a browser does before it hashes
}

func hashOf(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func writePage(w io.Writer, saved *savedRun) error {
	return page().Execute(w, map[string]any{"Policy": policy(), "Style": template.CSS(style()), "Script": template.JS(code()), "Saved": saved})
}

func servePage(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = writePage(w, nil) // only a client that has gone can fail it
}

// A savedRun holds what the API would give, for a page that has no server.
type savedRun struct {
	Run   runView              `json:"run"`
	Graph *graphView           `json:"graph"`
	Nodes map[string]*nodeView `json:"nodes"`
	// Values holds each input and output once, however many nodes read it. The
	// records in Nodes have indexes into it in place of their values.
	Values []json.RawMessage `json:"values"`
}

// WriteRun writes a run as one HTML file, which needs no server and no network.
func WriteRun(w io.Writer, h *harness.Harness, run string) error {
	s, err := takeSnapshot(h, run)
	if err != nil {
		return err
	}
	saved := savedRun{Graph: viewGraph(s.Plan)}
	if saved.Run, err = viewRun(s); err != nil {
		return err
	}
	if saved.Nodes, err = s.nodes(); err != nil {
		return err
	}
	saved.shareValues()
	return writePage(w, &saved)
}

func (s *savedRun) shareValues() {
	known := map[string]int{}
	share := func(values map[string]any) map[string]any {
		shared := map[string]any{}
		for _, name := range slices.Sorted(maps.Keys(values)) {
			encoded, _ := json.Marshal(values[name]) // it came from JSON
			if _, ok := known[string(encoded)]; !ok {
				known[string(encoded)], s.Values = len(s.Values), append(s.Values, encoded)
			}
			shared[name] = known[string(encoded)]
		}
		return shared
	}
	for _, e := range s.Run.Executions {
		records := s.Nodes[e.Path].Records
		for i, r := range records {
			records[i].Inputs, records[i].Outputs = share(r.Inputs), share(r.Outputs)
		}
	}
}
