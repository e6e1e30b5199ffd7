package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/journal"
	"github.com/agenticgraph/agentic-graph/internal/pattern"
	"github.com/agenticgraph/agentic-graph/internal/redact"
	"github.com/agenticgraph/agentic-graph/internal/text"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

const (
	defaultCommandTimeout = 10 * time.Minute
	maxEvidence           = 16 << 10
)

// criterionCost orders kinds for cheapest_first. Those not listed come first.
var criterionCost = map[string]int{"file_exists": 1, "command": 2, "external": 3, "llm_judge": 4, "human": 5}

// evaluateCriteria starts on the next criterion, or reports that none is left.
func (e *Engine) evaluateCriteria(n *node, a *attempt) (done bool) {
	i, more := a.nextCriterion(n.spec)
	if !more {
		return true
	}
	c := &n.spec.Success.Criteria[i]
	switch {
	case e.run.DryRun:
		e.judge(n, i, result{CriterionResult: ags.CriterionResult{Passed: true, Evidence: "not evaluated in a dry run"}})
	case c.Kind == "human":
		e.askCriterion(n, i, c)
	case c.Kind == "llm_judge":
		e.sample(n, a, i, c)
	case criterionCost[c.Kind] == 0:
		if passed, evidence, ok := e.checkValue(n, i, c); ok {
			e.judge(n, i, result{CriterionResult: ags.CriterionResult{Passed: passed, Evidence: evidence}})
		}
	case e.hasSlot(n):
		e.issue(n, Work{Kind: CheckWork, Criterion: c, Timeout: criterionTimeout(c)}).criterion = i
	}
	return false
}

func criterionTimeout(c *ags.Criterion) time.Duration {
	return cmp.Or(Seconds(c.TimeoutSeconds), defaultCommandTimeout)
}

func (a *attempt) nextCriterion(spec *nodeSpec) (index int, more bool) {
	// relax_criteria reuses results, so it needs them all.
	mayStopEarly := spec.cheapestFirst() &&
		!slices.ContainsFunc(spec.ladder.Fallback, func(f ags.Fallback) bool { return f.Strategy == "relax_criteria" })
	results := a.standing(spec)
	passed, settled := spec.verdictOf(results, nil)
	evaluated := make(map[int]bool, len(results))
	for _, r := range results {
		evaluated[r.index] = true
	}
	for _, i := range spec.criteriaOrder {
		needless := mayStopEarly && settled && (!passed || spec.Success.Criteria[i].Severity != "advisory")
		if !evaluated[i] && !needless {
			return i, true
		}
	}
	return 0, false
}

// standing returns the results whose criteria are still where they were. After an
// edit of the graph, the others count for nothing.
func (a *attempt) standing(spec *nodeSpec) []result {
	return slices.DeleteFunc(slices.Clone(a.results), func(r result) bool { return !spec.hasCriterion(r.index, r.ID, r.Kind) })
}

func (n *nodeSpec) hasCriterion(index int, id, kind string) bool {
	criteria := n.criteria()
	return index < len(criteria) && criteria[index].ID == id && criteria[index].Kind == kind
}

// judged reports whether the attempt got as far as a verdict on its criteria.
func (a *attempt) judged(spec *nodeSpec) bool {
	_, more := a.nextCriterion(spec)
	return len(a.results) > 0 && !more
}

// verdictOf combines the results of the required criteria, less those named in
// relaxed. It is settled when no further result could change it.
func (n *nodeSpec) verdictOf(results []result, relaxed []string) (passed, settled bool) {
	required, passes, failures := 0, 0, 0
	for _, c := range n.criteria() {
		if c.Severity != "advisory" && !slices.Contains(relaxed, c.ID) {
			required++
		}
	}
	for _, r := range results {
		switch {
		case r.Severity == "advisory" || slices.Contains(relaxed, r.ID):
		case r.Passed:
			passes++
		default:
			failures++
		}
	}
	needed := required
	switch success := orZero(n.Success); {
	case required == 0:
	case success.Mode == "any":
		needed = 1
	case success.Mode == "n_of" && relaxed != nil:
		needed = min(success.Count, required)
	case success.Mode == "n_of":
		needed = success.Count
	}
	return passes >= needed, passes >= needed || required-failures < needed
}

// checkValue evaluates a criterion that looks only at values.
func (e *Engine) checkValue(n *node, i int, c *ags.Criterion) (passed bool, evidence string, ok bool) {
	subject, name := n.outputs[c.Output], "the output "+c.Output
	switch c.Kind {
	case "expression":
		passed, ok = e.at(n).test(c.Expr)
		return passed, fmt.Sprintf("`%s` is %t%s", c.Expr, passed, e.at(n).readings(c.Expr)), ok
	case "regex":
		if c.Target != "" {
			if subject, ok = e.at(n).eval(c.Target); !ok {
				return false, "", false
			}
			name = c.Target
		}
		re, _ := pattern.Compile(c.Pattern, c.Flags) // validation has compiled it
		if match := re.FindStringSubmatch(value.Text(subject)); match != nil {
			if e.sensitive.Within(subject) { // a match is a part of it, which redaction would not recognise
				match[0] = redact.Mark
			}
			return !c.Negate, fmt.Sprintf("%s matches %s at: %s", name, c.Pattern, match[0]), true
		}
		return c.Negate, fmt.Sprintf("%s does not match %s", name, c.Pattern), true
	}
	switch {
	case subject == nil:
		return false, name + " was not produced", true
	case c.Kind == "artifact_present" && value.Empty(subject):
		return false, name + " is empty", true
	case c.Kind == "artifact_present":
		return true, name + " is present", true
	}
	schemas := []*value.Schema{n.spec.refSchemas[i]}
	if c.Schema != nil {
		schemas = append(schemas, e.program.schema(c.Schema).compiled)
	}
	for _, schema := range schemas {
		if schema == nil {
			continue
		}
		if err := schema.Check(subject); err != nil {
			return false, fmt.Sprintf("%s does not fit the schema: %v", name, err), true
		}
	}
	return true, name + " fits the schema", true
}

// readings shows the short values that an expression read, as evidence.
func (p place) readings(source string) string {
	var readings []string
	for _, ref := range p.engine.program.expression(source).Refs() {
		if shown := value.JSON(p.engine.sensitive.Value(p.peek(ref.Path))); len(shown) <= 200 && len(ref.Path) > 1 {
			readings = append(readings, strings.Join(ref.Path, ".")+" = "+shown)
		}
	}
	if readings == nil {
		return ""
	}
	return ", with " + strings.Join(slices.Compact(readings), ", ")
}

func (e *Engine) checked(n *node, job *job, d Done) {
	e.judge(n, job.criterion, result{timedOut: d.Class == timeout, CriterionResult: ags.CriterionResult{
		Passed: d.Passed && d.Error == "", Evidence: d.Evidence, EvidenceTruncated: d.Truncated, Error: d.Error,
		DurationSeconds: e.now.Sub(job.startedAt).Seconds(),
	}})
}

// judge records the result of criterion i.
func (e *Engine) judge(n *node, i int, r result) {
	c := &n.spec.Success.Criteria[i]
	r.ID, r.Kind, r.Severity, r.EvaluatedAt = c.ID, c.Kind, cmp.Or(c.Severity, "required"), e.now
	if !or(c.RecordEvidence, true) {
		r.Evidence, r.EvidenceTruncated = "", false
	} else if len(r.Evidence) > maxEvidence {
		// Redacting first keeps the cut from leaving half a value behind.
		r.Evidence, r.EvidenceTruncated = HeadAndTail(e.sensitive.Text(r.Evidence), maxEvidence), true
	}
	f := journal.Fact{Kind: journal.CriterionEvaluated, Index: i, Result: &r.CriterionResult}
	if r.timedOut {
		f.Class = timeout
	}
	e.recordNode(n, f)
}

// HeadAndTail keeps both ends of long output, where tools put what matters.
func HeadAndTail(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	tail := len(s) - limit/2
	for !utf8.RuneStart(s[tail]) && tail < len(s)-1 {
		tail++
	}
	return text.Clip(s, limit/2) + "\n[cut]\n…" + s[tail:]
}

func (a *attempt) criteriaFailure(spec *nodeSpec) (class, message string) {
	class = criteriaFailed
	var ids []string
	for _, r := range a.standing(spec) {
		if !r.Passed && r.Severity != "advisory" {
			ids = append(ids, r.ID)
			if r.timedOut {
				class = timeout
			}
		}
	}
	switch len(ids) {
	case 0:
		return class, "success.count asks for more criteria than are required"
	case 1:
		return class, "the criterion " + ids[0] + " did not pass"
	}
	return class, "the criteria " + text.List(ids, "and") + " did not pass"
}

// failedCriteria gives each failed criterion's description and evidence.
func (a *attempt) failedCriteria(spec *nodeSpec) string {
	var b strings.Builder
	for _, r := range a.standing(spec) {
		if r.Passed {
			continue
		}
		fmt.Fprintf(&b, "Criterion %s (%s) failed: %s\n", r.ID, r.Severity, strings.TrimSpace(spec.criteria()[r.index].Description))
		if evidence := strings.TrimSpace(r.Error + "\n" + r.Evidence); evidence != "" {
			fmt.Fprintf(&b, "Evidence: %s\n", evidence)
		}
	}
	return strings.TrimSpace(b.String())
}
