// Package features is the table of what belongs to each conformance level.
package features

import "slices"

// A Feature is a part of the standard, and the lowest level that has it.
type Feature struct {
	Name    string
	Level   int
	Summary string
}

// All lists every feature, by level. Those of level 0, and the last few of
// levels 2 and 3, are abilities of a harness: no plan lists them.
var All = []Feature{
	{"validation", 0, "reading JSON and YAML, and checking a graph"},
	{"plan", 0, "edges, order and reachability, without running"},

	{"task", 1, "task nodes"},
	{"gate", 1, "gate nodes"},
	{"sequence_edge", 1, "depends_on and sequence edges"},
	{"join_all", 1, "nodes that wait for every incoming edge"},
	{"criterion_command", 1, "command criteria"},
	{"criterion_file_exists", 1, "file_exists criteria"},
	{"criterion_artifact_present", 1, "artifact_present criteria"},
	{"criterion_human", 1, "human criteria"},
	{"tier_routing", 1, "choosing a model by tier"},
	{"retry", 1, "retries"},
	{"checkpoint_before_start", 1, "checkpoints at before_start"},
	{"checkpoint_after_outputs", 1, "checkpoints at after_outputs"},

	{"decision", 2, "decision nodes"},
	{"conditional_edge", 2, "conditional edges"},
	{"on_failure_edge", 2, "on_failure edges"},
	{"node_when", 2, "when on a node"},
	{"join_any", 2, "join: any"},
	{"join_n_of", 2, "join: n_of"},
	{"expression_operators", 2, "operators and functions in expressions"},
	{"criterion_expression", 2, "expression criteria"},
	{"criterion_regex", 2, "regex criteria"},
	{"criterion_json_schema", 2, "json_schema criteria"},
	{"fallback", 2, "fallback steps"},
	{"escalation", 2, "escalation"},
	{"checkpoint_before_side_effects", 2, "checkpoints at before_side_effects"},
	{"checkpoint_on_criteria_failure", 2, "checkpoints at on_criteria_failure"},
	{"checkpoint_on_failure", 2, "checkpoints at on_failure"},
	{"checkpoint_on_escalation", 2, "checkpoints at on_escalation"},
	{"parallelism", 2, "running several nodes at once"},
	{"constraints", 2, "enforcing every node and graph constraint"},
	{"policy", 2, "the policy switches"},

	{"loop", 3, "loop nodes"},
	{"map", 3, "map nodes"},
	{"subgraph", 3, "subgraph nodes"},
	{"subgraph_ref", 3, "subgraphs in other documents"},
	{"criterion_llm_judge", 3, "llm_judge criteria"},
	{"criterion_external", 3, "external criteria"},
	{"compensation", 3, "compensation"},
	{"resume", 3, "checkpointing a run and resuming it"},
	{"run_records", 3, "run records"},
}

// Tiers lists the intelligence tiers, from the lowest up.
var Tiers = []string{"minimal", "standard", "advanced", "frontier"}

// Lookup finds a feature by name.
func Lookup(name string) (Feature, bool) {
	i := slices.IndexFunc(All, func(f Feature) bool { return f.Name == name })
	if i < 0 {
		return Feature{}, false
	}
	return All[i], true
}
