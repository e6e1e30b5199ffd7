package provider

import (
	"net/http"
	"slices"
	"strings"
)

// Which settings a model takes changes with every release, and a compatible
// server can run any model. So no table is kept: a refusal, which costs
// nothing, says what to change.
const (
	noTemperature    = "no_temperature"
	noTopP           = "no_top_p"
	noSeed           = "no_seed"
	noSchema         = "no_schema"
	noReasoning      = "no_reasoning"
	noStream         = "no_stream"
	noStreamOptions  = "no_stream_options"
	noCache          = "no_cache"
	noPastThinking   = "no_past_thinking"
	randomSeed       = "random_seed"
	completionTokens = "max_completion_tokens"
)

// A remedy is an adjustment to make when a refusal mentions one of some words.
type remedy struct {
	applies    bool
	adjustment string
	words      []string
}

func (r *Request) adjusted(adjustment string) bool { return slices.Contains(r.Adjustments, adjustment) }

// samplingRemedies puts top_p first, for models that take either but not both.
func samplingRemedies(r *Request) []remedy {
	return []remedy{
		{r.TopP != nil, noTopP, []string{"top_p"}},
		{r.Temperature != nil, noTemperature, []string{"temperature"}},
		{r.Schema != nil, noSchema, []string{"schema", "response_format", "output_config", "output format", "grammar"}},
	}
}

// remedy returns an adjustment, not yet made, that answers the refusal, or "".
func (e *exchange) remedy(remedies []remedy, made []string) string {
	if e.status != http.StatusBadRequest && e.status != http.StatusUnprocessableEntity || e.tooLong() {
		return ""
	}
	said := strings.ReplaceAll(strings.ToLower(serverMessage(e.body)), "upstream", "") // says nothing of streams
	for _, r := range remedies {
		mentioned := slices.ContainsFunc(r.words, func(word string) bool { return strings.Contains(said, word) })
		if r.applies && mentioned && !slices.Contains(made, r.adjustment) {
			return r.adjustment
		}
	}
	return ""
}
