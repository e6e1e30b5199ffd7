package journal

import "github.com/agenticgraph/agentic-graph/ags"

// WithChildren lists a record and those of its child runs, each before its own children.
func WithChildren(r *ags.Record) []*ags.Record {
	all := []*ags.Record{r}
	for _, child := range r.Children {
		all = append(all, WithChildren(child)...)
	}
	return all
}
