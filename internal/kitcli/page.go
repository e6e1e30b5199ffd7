package kitcli

import (
	_ "embed" // for the page
	"fmt"
	"html/template"
	"io"
	"path"

	"github.com/agenticgraph/agentic-graph/internal/kit"
)

//go:embed page.html
var pageText string

type pageTotal struct {
	Name  string
	Cells []kit.Tally
}

// A pageTopic is the cases of one folder, with a column for each report.
type pageTopic struct {
	Name  string
	Cells []kit.Tally
	Cases []*pageCase
}

type pageCase struct {
	*kit.Outcome
	Cells  []*kit.Outcome
	Quoted []*kit.Rule
	Agreed bool
}

// writePage writes one page, which needs no other file, with reports side by side.
func writePage(w io.Writer, reports []*kit.Report) error {
	page, err := template.New("").Funcs(template.FuncMap{"share": share, "title": title, "base": path.Base}).Parse(pageText)
	if err != nil {
		return err
	}
	totals := make([]pageTotal, kit.HighestLevel+2)
	for _, r := range reports {
		for level := range kit.HighestLevel + 1 {
			totals[level] = pageTotal{fmt.Sprint("Level ", level), append(totals[level].Cells, r.Tally(kit.Standard, level))}
		}
		last := &totals[len(totals)-1]
		*last = pageTotal{"Rulings", append(last.Cells, r.Tally(kit.Ruling, -1))}
	}
	return page.Execute(w, map[string]any{"Reports": reports, "Totals": totals, "Topics": byTopic(reports)})
}

func byTopic(reports []*kit.Report) (topics []*pageTopic) {
	topicAt, caseAt := map[string]*pageTopic{}, map[string]*pageCase{}
	for column, r := range reports {
		for _, o := range r.Outcomes {
			topic, c := topicAt[path.Dir(o.Name)], caseAt[o.Name]
			if topic == nil {
				topic = &pageTopic{Name: path.Dir(o.Name), Cells: make([]kit.Tally, len(reports))}
				topicAt[topic.Name], topics = topic, append(topics, topic)
			}
			if c == nil {
				c = &pageCase{Outcome: o, Cells: make([]*kit.Outcome, len(reports)), Agreed: true}
				caseAt[o.Name], topic.Cases = c, append(topic.Cases, c)
			}
			c.Cells[column] = o
			topic.Cells[column].Add(o)
			if c.Agreed && (o.Result == kit.Failed || o.Result == kit.Errored) {
				c.Agreed = false
				for _, id := range o.Rules {
					if rule := r.Rules[id]; rule != nil {
						c.Quoted = append(c.Quoted, rule)
					}
				}
			}
		}
	}
	return topics
}
