package diff

import (
	"maps"

	"github.com/agenticgraph/agentic-graph/internal/engine"
)

// The standard's fields, with their defaults and what a change of each means.

var (
	remark     = rule{judge: always(Neutral)}
	remarks    = rule{item: func(string, bool, []string, []string) Effect { return Neutral }}
	derived    = rule{judge: always("")}
	expression = rule{tidy: tidyExpression}
	limit      = rule{judge: rising}
	granted    = rule{item: grants}
	required   = scale(true, true, false)
	mapping    = rule{each: &rule{}}
	bindings   = rule{each: &expression}
	metadata   = rule{each: &remark}
	// A check that is gone or a thing that is new asks for more, and the reverse for less.
	check = rule{judge: byPresence(Less, More, Maybe)}
	act   = rule{judge: byPresence(More, Less, More)}
)

func remarkOr(standard any) rule { return rule{standard: standard, judge: always(Neutral)} }

func limitOr(standard float64) rule { return rule{standard: standard, judge: rising} }

func ownLimit(n float64) rule { return rule{judge: risingPast(func(edit) float64 { return n })} }

func entries(presence judge, f fields) rule { return rule{each: &rule{judge: presence, fields: f}} }

func list(presence judge, f fields, keys ...string) rule {
	r := entries(presence, f)
	r.isList, r.keys = true, keys
	return r
}

func (r rule) ordered(effect Effect) rule {
	r.reordered = effect
	return r
}

func with(base, more fields) fields {
	all := maps.Clone(base)
	maps.Copy(all, more)
	return all
}

// Data can reach a guard, a criterion or a command, so a change of it has no rule.
var (
	typed       = fields{"description": remark, "example": remark, "media_type": remark, "schema": check}
	paramFields = with(typed, fields{"required": {standard: true}, "enum": check})
	params      = entries(byPresence(Neutral, Maybe, ""), paramFields)
	redact      = scale(false, true, false)
	inputs      = entries(byPresence(Maybe, Maybe, ""), with(typed, fields{"required": doubting(More, required), "from": expression, "redact": redact}))
	outputs     = entries(outputPresence, with(typed, fields{"required": required, "from": expression, "redact": redact, "path_hint": act}))
)

// outputPresence counts a path_hint, to which the harness writes whatever the permissions.
func outputPresence(e edit) Effect {
	return when(e.now == nil, Maybe, when(lookUp(e.now, "path_hint") != nil, More, Neutral))
}

var (
	tiers        = []any{"minimal", "standard", "advanced", "frontier"}
	tier         = scale("standard", tiers...)
	intelligence = fields{
		"tier": tier, "level": derived, "hints": remarks, "rationale": remark, "min_context_tokens": limitOr(0),
		"allow_downgrade": doubting(More, scale(false, false, true)),
		// Without one a retry may still go one tier up.
		"escalate_to": {judge: func(e edit) Effect { return when(e.now == nil, Maybe, tier.judge(e)) }},
	}
)

var success = rule{fields: fields{
	"summary": remark, "evaluation_order": remarkOr("declared"), "mode": ifChecked(quorum), "count": {judge: quorumCount},
	"criteria": list(criterionPresence, fields{
		"description": {judge: criterionWording}, "severity": {standard: "required", judge: severity}, "record_evidence": doubting(More, required),
		"timeout_seconds": ownLimit(600), "run": act, "cwd": {standard: "."}, "expect_exit_code": {standard: 0.0}, "expect_stdout_matches": check,
		"min_bytes": {standard: 0.0, judge: falling}, "target": expression, "flags": {standard: ""}, "negate": {standard: false},
		"expr": expression, "inputs": expression, "threshold": {standard: 0.8, judge: falling}, "samples": doubting(Less, limitOr(1)),
		"judge_intelligence": {fields: with(intelligence, fields{"tier": doubting(Less, tier)})},
		"roles":              {item: roles}, "check": act, "params": mapping,
	}, "id").ordered(Neutral),
}}

var question = fields{
	"mode": {judge: questionMode}, "roles": {item: roles}, "collect": params,
	"timeout_seconds": {judge: patience}, "on_timeout": {judge: onTimeout},
}

var failure = rule{fields: fields{
	"retry": {fields: fields{
		"max_attempts": limitOr(1), "backoff": remarkOr("exponential"), "initial_delay_seconds": remarkOr(2.0),
		"max_delay_seconds": remarkOr(60.0), "jitter": remarkOr(true), "feedback": remarkOr("failed_criteria"),
		"retry_on":              {standard: []any{"transient", "tool_error", "criteria_failed"}, item: retryClasses},
		"escalate_intelligence": scale(false, false, true),
	}},
	"fallback": list(act.judge, fields{"description": remark, "when": expression, "criteria": granted, "outputs": {item: outputsKept}}),
	"escalation": {judge: byPresence(Maybe, Maybe, ""), fields: fields{
		"roles": {item: roles}, "message": remark, "include": {standard: []any{"failed_criteria", "diagnostics"}, item: grants},
	}},
	"on_exhausted":   scale("fail", "fail", "escalate", "skip", "succeed_degraded"),
	"timeout_action": scale("fail", "fail", "escalate", "retry", "partial"),
	"compensation":   {judge: byPresence(More, Maybe, More)},
}}

func outputsKept(string, bool, []string, []string) Effect { return Maybe }

// handlerTime is the limit on a node's time, which a handler has even where the graph sets none.
func handlerTime(e edit) float64 {
	switch handler := asObject(e.outer.oldIn[engine.HandlerKey]); {
	case handler == nil:
		return e.now.(float64)
	case handler["javascript"] != nil:
		return 10
	}
	return 600
}

var nodeRule = rule{fields: fields{
	"type":  {standard: "task", judge: func(e edit) Effect { return when(e.old == "gate", More, Maybe) }},
	"title": remark, "rationale": remark, "instructions": remark, "labels": remarks, "metadata": metadata, "estimate": metadata,
	// A gate with no prompt asks its description.
	"description": {judge: func(e edit) Effect {
		return when(e.oldIn["gate"] != nil && lookUp(e.nowIn, "gate", "prompt") == nil, Maybe, Neutral)
	}},
	"join": quorum, "join_count": {judge: quorumCount}, "when": {tidy: tidyExpression, judge: check.judge},
	"inputs": inputs, "outputs": outputs, "success": success, "failure": failure, "intelligence": {fields: intelligence},
	engine.HandlerKey: {judge: byPresence(More, Maybe, More)},
	"requirements": {fields: fields{
		"tools":       list(act.judge, fields{"description": remark, "optional": remarkOr(false), "alternatives": granted}, "name"),
		"permissions": {item: permissions}, "mcp_servers": granted, "skills": granted, "environment": granted, "secrets": granted,
		"network": scale("none", "none", "restricted", "full"), "workspace": scale("read_only", "none", "read_only", "read_write"),
	}},
	"constraints": {fields: fields{
		"max_input_tokens": limit, "max_output_tokens": limit, "max_total_tokens": limit, "max_cost_usd": limit, "deadline": limit,
		"max_wall_clock_seconds": {judge: risingPast(handlerTime)}, "max_tool_calls": limit, "max_agent_steps": ownLimit(100),
		"temperature": remark, "top_p": remark, "seed": remark, "concurrency_group": check,
		"determinism": scale("relaxed", "strict", "reproducible", "relaxed"),
		"isolation":   scale("shared", "container", "sandbox", "worktree", "shared"),
	}},
	"human": list(checkpointPresence, with(question, fields{
		"required": required, "when": {tidy: tidyExpression, judge: byPresence(More, Less, Maybe)},
	}), "id", "at").ordered(Neutral),
	"gate": {judge: check.judge, fields: with(question, fields{
		"present": {tidy: tidyExpression, item: shown}, "on_reject": scale("fail", "fail", "skip_dependents", "route"),
	})},
	"decision": {fields: fields{
		"question": remark, "evaluator": scale("agent", "expression", "agent"),
		"branches": list(byPresence(Maybe, Maybe, ""), fields{"description": remark, "when": expression}, "label").ordered(Maybe),
	}},
	"loop": {fields: fields{
		"condition": expression, "max_iterations": limitOr(0), "on_max_iterations": scale("fail", "fail", "escalate", "succeed"),
		"carry": mapping, "collect": bindings,
	}},
	"map": {fields: fields{
		"over": expression, "index_as": {standard: "index"}, "max_items": limitOr(0), "max_parallel": limitOr(1), "collect": bindings,
		"on_over_limit": scale("fail", "fail", "truncate"), "on_item_failure": scale("fail_fast", "fail_fast", "threshold", "continue"),
		"min_successes": {judge: quorumCount},
	}},
	"subgraph": {fields: fields{
		// What a ref leads to is compared as a body.
		"ref":    {fields: fields{"uri": remark, "integrity": {judge: pinned}, "expected_id": {judge: pinned}}},
		"params": bindings, "outputs_from": bindings, "context": mapping, "inherit_context": scale(false, false, true),
	}},
}}

func shown(_ string, added bool, _, _ []string) Effect { return when(added, Neutral, Maybe) }

func pinned(e edit) Effect { return when(e.now == nil && len(e.nowIn) > 0, More, Neutral) }

var edgeRule = rule{fields: fields{"label": remark, "description": remark, "carries": remarks}}

var scopeFields = fields{
	"$schema": remark, "ags_version": remark, "kind": derived, "requires_conformance": remarkOr(1.0), "authors": remark,
	"created_at": remark, "updated_at": remark, "labels": remarks, "metadata": metadata, "entrypoints": remarks,
	"defaults": {fields: fields{}}, "subgraphs": metadata, "context": mapping, "outputs": outputs, "success": success,
	"attachments": list(act.judge, fields{"description": remark, "media_type": remark}, "name"),
	"secrets":     list(act.judge, fields{"description": remark, "required": remarkOr(true)}, "name"),
	"constraints": {fields: fields{
		"max_total_tokens": limit, "max_cost_usd": limit, "max_wall_clock_seconds": limit, "deadline": limit,
		"max_node_executions": ownLimit(1e6), "max_parallel_nodes": limitOr(1), "max_subgraph_depth": limitOr(5),
	}},
	"policy": {fields: fields{
		"on_expression_error": scale("fail", "fail", "false"), "on_node_failure": scale("isolate", "halt", "isolate", "continue"),
		"on_unknown_field": scale("error", "error", "warn"), "on_human_timeout": {standard: "hold", judge: onTimeout},
		"default_human_timeout_seconds": remark, // it is judged at each question that it reaches
		"checkpointing":                 {standard: "per_node", judge: func(e edit) Effect { return when(e.now == "none", Maybe, Neutral) }},
		"resume":                        scale("resume_incomplete", "resume_incomplete", "resume_failed", "restart"),
		"record_run":                    required,
	}},
}

func scopeRule(s *scope, paramPresence judge) rule {
	f := with(scopeFields, fields{"params": entries(paramPresence, paramFields)})
	for _, name := range []string{"id", "title", "objective", "description", "version"} {
		if !s.reads("graph." + name) {
			f[name] = remark
		}
	}
	return rule{fields: f}
}
