package draw

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/agenticgraph/agentic-graph/ags"
	"github.com/agenticgraph/agentic-graph/internal/engine"
)

// A Bound is the most, in US dollars, that a graph's own limits let some work
// spend. It is infinite, and null in JSON, where they set none.
type Bound float64

var unbounded = math.Inf(1)

func (b Bound) String() string {
	if float64(b) == unbounded {
		return "unbounded"
	}
	return dollars(float64(b))
}

// MarshalJSON writes a number, or null for no bound.
func (b Bound) MarshalJSON() ([]byte, error) {
	if float64(b) == unbounded {
		return []byte("null"), nil
	}
	return json.Marshal(float64(b))
}

// within applies a cost limit and a token limit; zero is none.
func (b Bound) within(usd float64, tokens int, price float64) Bound {
	if usd > 0 {
		b = min(b, Bound(usd))
	}
	if tokens > 0 {
		b = min(b, Bound(float64(tokens)*price))
	}
	if b < 1e9 {
		b = Bound(math.Round(float64(b)*1e6) / 1e6)
	}
	return b
}

// A node's limits cover all its attempts, and a container's cover its body.
func (n *Node) boundCost() {
	spec := n.Node
	if n.BodyError != "" {
		n.price = unbounded
	}
	if n.price > 0 {
		n.WorstCost = Bound(unbounded)
	}
	if n.body != nil {
		passes := max(orZero(spec.Loop).MaxIterations, orZero(spec.Map).MaxItems, 1)
		n.WorstCost += n.body.WorstCost * Bound(passes) * Bound(attempts(spec))
		n.price = max(n.price, n.body.price)
	}
	limits := orZero(spec.Constraints)
	n.WorstCost = n.WorstCost.within(limits.MaxCostUSD, limits.MaxTotalTokens, n.price)
	if limits.MaxInputTokens > 0 && limits.MaxOutputTokens > 0 {
		n.WorstCost = n.WorstCost.within(0, limits.MaxInputTokens+limits.MaxOutputTokens, n.price)
	}
	if !n.Reachable && !n.OnCall {
		n.WorstCost = 0
	}
}

// boundCost starts with the price of the scope's own judges, which no node's limit covers.
func (s *Scope) boundCost() {
	if s.price > 0 {
		s.WorstCost = Bound(unbounded)
	}
	for _, n := range s.Nodes {
		s.WorstCost, s.price = s.WorstCost+n.WorstCost, max(s.price, n.price)
	}
	s.WorstCost = s.WorstCost.within(0, 0, 0)
}

func attempts(n *ags.Node) int { return max(orZero(orZero(n.Failure).Retry).MaxAttempts, 1) }

func (r *Review) routeNode(n *Node) {
	n.Judges, n.price = r.judges(n.Node)
	if n.Tier == "" {
		return
	}
	want := orZero(n.Node.Intelligence)
	want.Tier = n.Tier
	route, price := r.route(want)
	n.Model, n.price, n.unserved = route.Model, max(n.price, price), route.Model == "" && len(r.models) > 0
	if attempts(n.Node) > 1 && n.Node.Failure.Retry.EscalateIntelligence {
		if i, raised := engine.RouteRaised(r.models, want); raised != nil {
			n.price = max(n.price, dearestToken(r.models[i]))
			if raised.Model != n.Model {
				n.RetryModel = raised.Model
				r.noteRoute(Route{raised.RequestedTier, raised.Model})
			}
		}
	}
}

func (r *Review) judges(owner *ags.Node) (routes []Route, price float64) {
	for _, c := range orZero(owner.Success).Criteria {
		if c.Kind != "llm_judge" {
			continue
		}
		route, each := r.route(orZero(c.JudgeIntelligence))
		if price = max(price, each); !slices.Contains(routes, route) {
			routes = append(routes, route)
		}
	}
	return routes, price
}

// route returns the model that a run would pick, and its price for a token.
func (r *Review) route(want ags.Intelligence) (Route, float64) {
	route, price := Route{Tier: want.Tier}, unbounded
	if route.Tier == "" {
		route.Tier = "standard"
	}
	if i, routed := engine.Route(r.models, want, route.Tier); routed != nil {
		route.Model, price = routed.Model, dearestToken(r.models[i])
	}
	r.noteRoute(route)
	return route, price
}

func (r *Review) noteRoute(route Route) {
	if !slices.Contains(r.Routes, route) {
		r.Routes = append(r.Routes, route)
	}
}

func dearestToken(m engine.Model) float64 {
	if m.Price == nil {
		return unbounded
	}
	return max(m.Price.Input, m.Price.Output, m.Price.CacheRead, m.Price.CacheWrite) / 1e6
}
