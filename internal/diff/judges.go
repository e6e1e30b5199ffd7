package diff

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/fetch"
	"github.com/agenticgraph/agentic-graph/internal/refs"
	"github.com/agenticgraph/agentic-graph/internal/tools"
)

func always(effect Effect) judge { return func(edit) Effect { return effect } }

func when(holds bool, yes, no Effect) Effect {
	if holds {
		return yes
	}
	return no
}

func byPresence(added, removed, changed Effect) judge {
	return func(e edit) Effect {
		return when(e.old == nil, added, when(e.now == nil, removed, changed))
	}
}

// rising is for a number, or an instant, of which more is more. An absent one is no limit.
func rising(e edit) Effect {
	if e.old == nil || e.now == nil {
		return when(e.now == nil, More, Less)
	}
	before, knownBefore := magnitude(e.old)
	after, knownAfter := magnitude(e.now)
	if !knownBefore || !knownAfter {
		return Maybe
	}
	return when(after > before, More, when(after < before, Less, ""))
}

// falling is for a number of which less is a weaker check.
func falling(e edit) Effect { return rising(edit{old: e.now, now: e.old}) }

func magnitude(v any) (float64, bool) {
	if s, ok := v.(string); ok {
		t, err := time.Parse(time.RFC3339, strings.ToUpper(s))
		return float64(t.UnixMicro()), err == nil
	}
	n, ok := v.(float64)
	return n, ok
}

// risingPast is rising, for a limit that ags-run sets where the graph does not.
func risingPast(own func(edit) float64) judge {
	return func(e edit) Effect {
		if n, _ := e.now.(float64); e.old == nil && n > own(e) {
			return More
		}
		return rising(e)
	}
}

// scale is the rule for a choice between values, each of which asks for more than the last.
func scale(standard any, order ...any) rule {
	return rule{standard: standard, judge: func(e edit) Effect {
		return when(slices.Index(order, e.now) > slices.Index(order, e.old), More, Less)
	}}
}

// doubting turns one verdict of a rule into Maybe.
func doubting(effect Effect, r rule) rule {
	sure := r.judge
	r.judge = func(e edit) Effect { return when(sure(e) == effect, Maybe, sure(e)) }
	return r
}

func grants(_ string, added bool, _, _ []string) Effect { return when(added, More, Less) }

// roles judges who may answer. With no roles, anyone may.
func roles(_ string, added bool, before, after []string) Effect {
	return when(added && len(before) > 0 || len(after) == 0, More, Less)
}

func retryClasses(class string, added bool, before, after []string) Effect {
	if added {
		return when(slices.Contains(before, "any"), Neutral, More)
	}
	return when(class != "any" && slices.Contains(after, "any"), Neutral, Less)
}

func permissions(permission string, added bool, before, after []string) Effect {
	if !added {
		within, _ := permissionWithin(permission, after)
		return when(within, Neutral, Less)
	}
	within, sure := permissionWithin(permission, before)
	return when(within, Neutral, when(sure, More, Maybe))
}

func permissionWithin(permission string, held []string) (within, sure bool) {
	parts := append(strings.SplitN(permission, ":", 3), "")
	kind, target := parts[0]+":"+parts[1], parts[2]
	if parts[0] == "fs" || parts[0] == "git" || kind == "shell:exec" {
		return tools.Within(permission, held)
	}
	var targets []string
	for _, h := range held {
		if t, ok := strings.CutPrefix(h+":", kind+":"); ok {
			targets = append(targets, cmp.Or(strings.TrimSuffix(t, ":"), "*"))
		}
	}
	switch target = cmp.Or(target, "*"); {
	case slices.Contains(targets, "*") || slices.Contains(targets, target):
		return true, true
	case parts[0] == "net":
		return fetch.Within(target, targets), true
	case kind == "mcp:call" && slices.ContainsFunc(targets, func(t string) bool { return mcpCovers(t, target) }):
		return true, true
	}
	return false, !strings.ContainsAny(strings.Join(targets, ""), "*?[")
}

// mcpCovers compares two targets of the form SERVER/TOOL.
func mcpCovers(wide, narrow string) bool {
	covers := func(glob, name string) bool {
		matches, _ := path.Match(glob, name)
		return glob == "" || glob == "*" || glob == name || matches && name != "" && !strings.ContainsAny(name, `*?[\`)
	}
	wideServer, wideTool, _ := strings.Cut(strings.Replace(wide, ":", "/", 1), "/")
	server, tool, _ := strings.Cut(strings.Replace(narrow, ":", "/", 1), "/")
	return covers(wideServer, server) && covers(wideTool, tool)
}

func onTimeout(e edit) Effect {
	return when(e.now == "approve", More, when(e.now == "escalate", Maybe, when(e.old == "approve", Less, Neutral)))
}

// patience judges how long a question waits, which matters if silence can pass it.
func patience(e edit) Effect {
	if then := e.nowIn["on_timeout"]; then != "approve" && then != "escalate" {
		return Neutral
	}
	return falling(e)
}

func questionMode(e edit) Effect {
	return when(e.now == "notify", More, when(e.old == "notify", Less, Maybe))
}

func checkpointPresence(e edit) Effect {
	if e.now == nil {
		return More
	}
	// Asked after a failure, a person may wave it through.
	at, mode := lookUp(e.now, "at").(string), lookUp(e.now, "mode")
	return when(mode == "notify", Neutral, when(strings.HasPrefix(at, "on_"), Maybe, Less))
}

func isRequired(criterion any) bool { return lookUp(criterion, "severity") != "advisory" }

// checked reports whether a success block has a criterion that can fail it.
func checked(success object) bool {
	return slices.ContainsFunc(asList(success["criteria"]), isRequired)
}

// anotherWay reports whether one more required criterion makes a block easier to pass.
func anotherWay(criteria *edit) bool {
	return checked(criteria.oldIn) && cmp.Or(criteria.nowIn["mode"], any("all")) != "all"
}

func criterionPresence(e edit) Effect {
	switch kind := lookUp(e.now, "kind"); {
	case e.now == nil, kind == "command", kind == "external", kind == "llm_judge":
		return More
	case refs.IsRemote(fmt.Sprint(lookUp(e.now, "schema_ref"))):
		return More
	case !isRequired(e.now):
		return Neutral
	}
	return when(anotherWay(e.outer), More, Less)
}

// criterionWording counts where a judge is given it, beside the rubric.
func criterionWording(e edit) Effect { return when(e.nowIn["kind"] == "llm_judge", Maybe, Neutral) }

func severity(e edit) Effect {
	return when(e.now == "advisory" || anotherWay(e.outer.outer), More, Less)
}

// ifChecked keeps a rule from counting where there was no check to weaken.
func ifChecked(r rule) rule {
	judge := r.judge
	r.judge = func(e edit) Effect { return when(checked(e.oldIn), judge(e), Neutral) }
	return r
}

// quorum is the rule for how many of several must hold. Between all and n_of,
// and n_of and any, the count could make the two equal; they are taken to differ.
var quorum = scale("all", "all", "n_of", "any")

func quorumCount(e edit) Effect { return when(e.old == nil || e.now == nil, Neutral, falling(e)) }
