package ags

// A Decision picks one of its branches' labels.
type Decision struct {
	Question      string   `ags:"question"`
	Evaluator     string   `ags:"evaluator"`
	Branches      []Branch `ags:"branches"`
	DefaultBranch string   `ags:"default_branch"`
	Extra         Extra
}

// A Branch is one possible result of a decision.
type Branch struct {
	Label       string `ags:"label"`
	Description string `ags:"description"`
	When        string `ags:"when"`
	Extra       Extra
}

// A Gate puts a question to a person.
type Gate struct {
	Mode           string   `ags:"mode"`
	Prompt         string   `ags:"prompt"`
	Roles          []string `ags:"roles"`
	Present        []string `ags:"present"`
	Collect        []Param  `ags:"collect,keyed"`
	TimeoutSeconds float64  `ags:"timeout_seconds"`
	OnTimeout      string   `ags:"on_timeout"`
	OnReject       string   `ags:"on_reject"`
	Extra          Extra
}

// A Loop runs its body a bounded number of times, one after another.
type Loop struct {
	Mode            string    `ags:"mode"`
	Condition       string    `ags:"condition"`
	MaxIterations   int       `ags:"max_iterations"`
	OnMaxIterations string    `ags:"on_max_iterations"`
	Carry           []Binding `ags:"carry,keyed"` // body output to body param
	Collect         []Binding `ags:"collect,keyed"`
	Use             string    `ags:"use"`
	Body            *Fragment `ags:"body"`
	Extra           Extra
}

// A Map runs its body once for each element of an array.
type Map struct {
	Over          string    `ags:"over"`
	As            string    `ags:"as"`
	IndexAs       string    `ags:"index_as"`
	MaxItems      int       `ags:"max_items"`
	OnOverLimit   string    `ags:"on_over_limit"`
	MaxParallel   int       `ags:"max_parallel"`
	OnItemFailure string    `ags:"on_item_failure"`
	MinSuccesses  int       `ags:"min_successes"`
	Collect       []Binding `ags:"collect,keyed"`
	Use           string    `ags:"use"`
	Body          *Fragment `ags:"body"`
	Extra         Extra
}

// A Subgraph runs a fragment or another document as a child run.
type Subgraph struct {
	Use            string         `ags:"use"`
	Ref            *Ref           `ags:"ref"`
	Params         []Binding      `ags:"params,keyed"`
	Context        map[string]any `ags:"context"`
	InheritContext bool           `ags:"inherit_context"`
	OutputsFrom    []Binding      `ags:"outputs_from,keyed"`
	Inline         *Fragment      `ags:"inline"`
	Extra          Extra
}

// A Ref names another document.
type Ref struct {
	URI        string `ags:"uri"`
	Integrity  string `ags:"integrity"`
	ExpectedID string `ags:"expected_id"`
	Extra      Extra
}

// A Binding is one entry of a mapping from names to expressions or, in a
// loop's carry, to other names.
type Binding struct {
	Name  string `ags:",key"`
	Value string `ags:",value"`
}
