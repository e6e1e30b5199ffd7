package harness_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/harness"
	"github.com/agenticgraph/agentic-graph/harness/script"
	"github.com/agenticgraph/agentic-graph/internal/upstream"
)

// The scripts' word PROSE stands for a text long enough for every min_bytes.
const (
	linkAuditAgents = `
  crawl_links: [{outputs: {links: [{url: /x, source_page: a.html, kind: internal}]}}]
  check_links: [{outputs: {broken_links: [{url: /x, source_page: a.html, reason: gone}], audit_report: PROSE}}]`

	releaseScript = `
secrets: {package_index_token: s3cret-value}
judges: {define_public_api/addresses_gaps: [0.9, 0.5, 0.85], write_documentation/docs_readable: [1]}
humans:
  api_design_review: [{outcome: approved}]
  publish_approval: [{outcome: approved}]
  publish: [{outcome: approved}]
  "@graph": [{outcome: approved}]
agents:
  audit_codebase: [{outputs: {audit: PROSE, gap_list: [{title: x, severity: major, modules: [m]}]}}]
  define_public_api: [{outputs: {design_doc: PROSE, public_symbols: [a, b, c]}}]
  implement_api: [{outputs: {changed_files: [src/m.py]}, files: {src/m.py: pass}}]
  write_test_suite: [{outputs: {test_files: [tests/t.py], coverage_percent: 90}}]
  write_documentation: [{outputs: {api_reference: [docs/r.md], quickstart: PROSE}}]
  verify_quality: [{outputs: {report: PROSE, failing_checks: []}}]
  release_readiness: [{outputs: {decision: BRANCH, reasoning: why}}]
  remediate_gaps: [{outputs: {fixes: [src/m.py]}}]
  prepare_release: [{outputs: {artifacts: [dist/m.whl], release_notes: PROSE}, files: {dist/m.whl: PROSE}}]
  publish: [{outputs: {published_url: "https://example.com/m"}}]`
)

func TestTheStandardsExamplesRunOnScripts(t *testing.T) {
	needShell(t)
	examples, bin := upstream.Path(t, "examples"), t.TempDir()
	for _, tool := range []string{"npx", "pytest", "python", "ruff", "mypy", "mkdocs", "git"} {
		writeFiles(t, bin, map[string]string{tool: "#!/bin/sh\n"})
	}
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	for _, c := range []struct {
		file, script string
		params       map[string]any
		skipped      []string
	}{
		{file: "minimal.agraph.yaml", script: `
humans: {maintainer_approval: [{outcome: approved}]}
agents: {draft_contributing: [{outputs: {contributing: CONTRIBUTING.md}, files: {CONTRIBUTING.md: PROSE}}]}`},
		{file: "link-audit.agraph.yaml", params: map[string]any{"site_root": "site"}, script: "agents:" + linkAuditAgents},
		{file: "test-repair-loop.agraph.yaml", skipped: []string{"diagnose", "apply_fix"}, script: `
agents:
  establish_baseline: [{outputs: {baseline_failures: [t], baseline_report: red}}]
  repair_loop[0].run_tests: [{outputs: {failing_count: 1, report: red}}]
  run_tests: [{outputs: {failing_count: 0, report: green}}]
  diagnose: [{outputs: {diagnosis: a slip, target_files: [src/m.py]}}]
  apply_fix: [{outputs: {summary: mended}}]
  summarize_repair: [{outputs: {summary: PROSE}}]`},
		{file: "docs-site-refresh.agraph.yaml", script: `
humans: {"@graph": [{outcome: approved}]}
agents:
  inventory_pages: [{outputs: {pages: [{path: docs/a.md, reason: old}, {path: docs/b.md, reason: old}], inventory: PROSE}}]
  refresh_page: [{outputs: {summary: new, updated_path: docs/a.md}}]
  fix_links: [{outputs: {fixes: one}}]
  build_site: [{outputs: {build_log: ok}}]
  check_build: [{outputs: {verdict: fine}}]` + linkAuditAgents},
		{file: "library-v1-release.agraph.yaml", skipped: []string{"remediate_gaps"}, script: strings.Replace(releaseScript, "BRANCH", "ready_to_release", 1)},
		{file: "library-v1-release.agraph.json", script: strings.Replace(releaseScript, "BRANCH", "needs_remediation", 1)},
	} {
		t.Run(c.file, func(t *testing.T) {
			graph := must(ags.Load(filepath.Join(examples, c.file)))
			s := must(script.Parse("s.yaml", []byte(strings.ReplaceAll(c.script, "PROSE", strings.Repeat("word ", 500)))))
			dir := t.TempDir()
			writeFiles(t, dir, map[string]string{"site/index.html": strings.Repeat("built ", 50)})
			h := must(harness.New(s.Apply(harness.Options{Workspace: dir, AllowCommands: allowAll})))
			var skipped []string
			for _, n := range ends(t, "succeeded")(h.Run(t.Context(), graph, harness.RunOptions{Params: c.params})).Record.Nodes {
				if n.Status != "succeeded" {
					skipped = append(skipped, n.NodeID)
				}
			}
			if !slices.Equal(skipped, c.skipped) {
				t.Errorf("%v did not succeed, want %v", skipped, c.skipped)
			}
			ends(t, "succeeded")(must(harness.New(harness.Options{})).Run(t.Context(), graph, harness.RunOptions{Params: c.params, DryRun: true}))
		})
	}
}
