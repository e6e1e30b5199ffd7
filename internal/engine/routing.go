package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/features"
)

// A Model is one entry of a routing profile.
type Model struct {
	Tier, Provider, Name string
	ContextTokens        int
	Price                *Price
	Outside              bool
}

func tierRank(tier string) int { return slices.Index(features.Tiers, cmp.Or(tier, "standard")) }

func (e *Engine) route(want ags.Intelligence, tier string) (int, *ags.Routed) {
	return Route(e.host.Models, want, tier)
}

// Route picks the lowest model at or above tier or, if the node allows it, the
// highest below. It returns a nil route if there is none.
func Route(models []Model, want ags.Intelligence, tier string) (int, *ags.Routed) {
	rank := tierRank(tier)
	distance := func(m Model) int {
		if above := tierRank(m.Tier) - rank; above >= 0 {
			return above
		}
		return len(features.Tiers) + rank - tierRank(m.Tier)
	}
	best := -1
	for i, m := range models {
		fits := m.ContextTokens >= want.MinContextTokens && (want.AllowDowngrade || tierRank(m.Tier) >= rank)
		if fits && (best < 0 || distance(m) < distance(models[best])) {
			best = i
		}
	}
	if best < 0 {
		return best, nil
	}
	m := models[best]
	routed := &ags.Routed{RequestedTier: features.Tiers[rank], EffectiveTier: m.Tier, Provider: m.Provider, Model: m.Name}
	if routed.Downgraded = tierRank(m.Tier) < rank; routed.Downgraded {
		routed.Reason = "no model serves " + features.Tiers[rank] + ", and allow_downgrade is set"
	} else if tierRank(m.Tier) > rank {
		routed.Reason = "the lowest model that serves " + features.Tiers[rank]
	}
	return best, routed
}

// RouteRaised picks the model for a retry under escalate_intelligence.
func RouteRaised(models []Model, want ags.Intelligence) (int, *ags.Routed) {
	want.AllowDowngrade = false
	return Route(models, want, cmp.Or(want.EscalateTo, features.Tiers[min(tierRank(want.Tier)+1, len(features.Tiers)-1)]))
}

func (e *Engine) routeAttempt(n *nodeSpec, isRetry bool) (int, *ags.Routed) {
	want := n.intelligence
	if isRetry && n.retry.EscalateIntelligence {
		if model, routed := RouteRaised(e.host.Models, want); routed != nil {
			routed.Reason = "escalate_intelligence raised this retry from " + features.Tiers[tierRank(want.Tier)]
			return model, routed
		}
	}
	return e.route(want, want.Tier)
}

func (e *Engine) routeOpenAttempt(n *node) (int, *ags.Routed) {
	return e.routeAttempt(n.spec, len(n.attempts)-n.earlier > 1)
}

// unroutable explains why no model serves want, or returns "".
func (e *Engine) unroutable(want ags.Intelligence) string {
	if _, routed := e.route(want, want.Tier); routed != nil {
		return ""
	}
	tier := features.Tiers[tierRank(want.Tier)]
	switch {
	case len(e.host.Models) == 0:
		return "it needs a model of tier " + tier + ", and no model is set up"
	case want.AllowDowngrade:
		return fmt.Sprintf("no model has the %d tokens of context that it needs", want.MinContextTokens)
	case want.MinContextTokens > 0:
		return fmt.Sprintf("no model of tier %s or above has the %d tokens of context that it needs", tier, want.MinContextTokens)
	}
	return "no model is of tier " + tier + " or above, and allow_downgrade is not set"
}
