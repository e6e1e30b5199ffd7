package draw

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

// The wording that all forms share. What these functions return is on one line,
// and has no control characters.

// A row is a named fact, with a value for each line.
type row struct {
	Name   string
	Values []string
}

func rowOf(name string, values ...string) row { return row{name, values} }

const criticalRow = "Critical path"

func (r *Review) summary() []row {
	estimate := dollars(r.EstimatedCostUSD)
	if r.EstimatedCostUSD == 0 && len(r.Routes) > 0 {
		estimate = "not estimated"
	}
	worst := r.WorstCost.String()
	if r.limit > 0 && float64(r.WorstCost) == r.limit {
		worst += " (the graph's limit)"
	}
	ids := r.CriticalPath
	if ends := 12; len(ids) > 3*ends {
		ids = slices.Concat(ids[:ends], []string{fmt.Sprintf("(%d more)", len(ids)-2*ends)}, ids[len(ids)-ends:])
	}
	path := strings.Join(ids, " → ")
	if r.CriticalSeconds > 0 {
		path += " (about " + duration(r.CriticalSeconds) + ")"
	}
	models := r.routeLines()
	if models == nil {
		models = []string{"no node calls a model"}
	}
	return []row{
		rowOf("Level", fmt.Sprintf("%d (declared: %d)", r.Level, r.DeclaredLevel)),
		rowOf("Models", models...),
		rowOf("Estimated cost", estimate),
		rowOf("Worst-case cost", worst),
		rowOf("Worst case", executions(r.WorstCaseExecutions)),
		rowOf(criticalRow, path),
	}
}

func (r *Review) routeLines() (lines []string) {
	for _, route := range r.Routes {
		if route.Model == "" && len(r.models) > 0 {
			route.Model = noModel
		}
		lines = append(lines, route.String())
	}
	return lines
}

const noModel = "no model"

func (r Route) String() string {
	if r.Model == "" {
		return r.Tier
	}
	return r.Tier + " → " + text.Line(r.Model)
}

// route is empty for a node that calls no model.
func (n *Node) route() string {
	if n.unserved {
		return Route{n.Tier, noModel}.String()
	}
	return Route{n.Tier, n.Model}.String()
}

// bounds says what kind of work a node is, where its type does not say it all.
func (n *Node) bounds() string {
	spec := n.Node
	switch handler, _ := engine.HandlerOf(spec); {
	case spec.Gate != nil:
		what := map[string]string{"approve": "a person's approval", "review": "a person's review", "input": "a person's input", "notify": "a notice to a person"}[n.Gate]
		if len(spec.Gate.Roles) > 0 {
			what += " (" + text.Line(text.List(spec.Gate.Roles, "or")) + ")"
		}
		return what
	case spec.Decision != nil:
		return "picks " + text.Line(text.List(n.Branches, "or"))
	case spec.Loop != nil:
		return "up to " + text.Count(spec.Loop.MaxIterations, "iteration")
	case spec.Map != nil && spec.Map.MaxParallel > 1:
		return fmt.Sprintf("up to %s, %d at once", text.Count(spec.Map.MaxItems, "item"), spec.Map.MaxParallel)
	case spec.Map != nil:
		return "up to " + text.Count(spec.Map.MaxItems, "item")
	case spec.Subgraph != nil && spec.Subgraph.Ref != nil:
		return "from " + text.Line(spec.Subgraph.Ref.URI)
	case handler != nil:
		return "by " + map[string]string{"command": "a command", "function": "a function", "http": "an HTTP call", "mcp": "an MCP tool", "javascript": "JavaScript"}[handler.Kind]
	}
	return ""
}

func (n *Node) traits() (all []string) {
	spec := n.Node
	add := func(applies bool, trait string) {
		if applies {
			all = append(all, text.Line(trait))
		}
	}
	// A rejection is final, so a gate has little to retry but its criteria.
	add(attempts(spec) > 1 && (spec.Gate == nil || spec.Success != nil), fmt.Sprintf("up to %d attempts", attempts(spec)))
	add(n.RetryModel != "", "retries on "+n.RetryModel)
	for _, judge := range n.Judges {
		add(true, "judged by "+cmp.Or(judge.Model, "a "+judge.Tier+" model"))
	}
	add(len(spec.Human) > 0, text.Count(len(spec.Human), "checkpoint"))
	add(orZero(spec.Constraints).Isolation == "worktree", "in a worktree")
	add(n.BodyError != "", "its child could not be read")
	add(n.OnCall, "only when another node calls it")
	add(!n.Reachable && !n.OnCall, "unreachable")
	return all
}

// start says when a node starts, unless that is once all before it are done.
func (n *Node) start() (all []string) {
	switch n.Node.Join {
	case "any":
		all = append(all, "after any one edge")
	case "n_of":
		all = append(all, "after "+text.Count(n.Node.JoinCount, "edge"))
	}
	if n.Node.When != "" {
		all = append(all, "only if "+text.Line(n.Node.When))
	}
	return all
}

func (n *Node) costs() (all []string) {
	if n.EstimatedCostUSD > 0 {
		all = append(all, "about "+dollars(n.EstimatedCostUSD))
	}
	if float64(n.WorstCost) == unbounded {
		all = append(all, "no cost limit of its own")
	} else if n.WorstCost > 0 {
		all = append(all, "at most "+n.WorstCost.String())
	}
	return all
}

// A wantList is all of one kind that a node asks for.
type wantList struct {
	Verb   string
	Things []string
}

func (n *Node) wantLists() (lists []wantList) {
	for _, kind := range askKinds {
		var things []string
		for _, want := range n.Wants {
			if want.Kind == kind {
				things = append(things, oneLine(want.Thing()))
			}
		}
		if things != nil {
			lists = append(lists, wantList{askVerbs[kind], distinct(things)})
		}
	}
	return lists
}

// Thing spells out a bare wildcard, which is the widest ask and the easiest to
// miss. It keeps line breaks.
func (w Want) Thing() string {
	switch {
	case w.Kind == write && w.What == "**":
		return "any file"
	case w.Kind == run && w.What == "*":
		return "any command"
	case w.Kind == fetch && w.What == "*":
		return "any address"
	}
	return text.Safe(strings.TrimSpace(w.What))
}

// oneLine keeps a script's line breaks in sight, since they part its commands.
func oneLine(script string) string {
	return text.Line(strings.ReplaceAll(strings.TrimSpace(script), "\n", " ↵ "))
}

// origin says how a thing is asked for, and by the first few of whom.
func (a *Ask) origin() string {
	const most = 4
	nodes := a.Nodes
	if len(nodes) > most {
		nodes = append(slices.Clone(nodes[:most-1]), fmt.Sprint(len(nodes)-most+1, " more"))
	}
	return a.How + ", in " + text.List(nodes, "and")
}

var branchTest = regexp.MustCompile(`^nodes\.([\w-]+)(?:\.outputs)?\.decision ?== ?["']([\w-]+)["']$`)

// caption gives an edge's label and its condition. The usual test of a decision
// is shortened to the branch.
func (l link) caption() (parts []string) {
	if l.Label != "" {
		parts = append(parts, text.Line(l.Label))
	}
	if l.Kind == "on_failure" {
		parts = append(parts, "on failure")
	}
	when := text.Line(l.When)
	if test := branchTest.FindStringSubmatch(when); test != nil && test[1] == l.From {
		when = test[2]
	}
	if when != "" && when != l.Label {
		parts = append(parts, "if "+when)
	}
	return parts
}

func dollars(usd float64) string {
	if usd >= 1e12 {
		return "$" + strconv.FormatFloat(usd, 'g', 3, 64)
	}
	return engine.FormatUSD(usd)
}

func executions(count int64) string {
	if count >= 1<<53-1 {
		return "more node executions than can be counted"
	}
	return text.Count(count, "node execution")
}

func duration(seconds float64) string {
	if seconds > 1e6 {
		return strconv.FormatFloat(seconds/86400, 'g', 4, 64) + " days"
	}
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(engine.Seconds(seconds).Round(time.Millisecond).String())
}
