package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/agenticgraph/agentic-graph/internal/engine"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

const (
	mostRows = 20
	// mostItemRows keeps a map from taking the whole view.
	mostItemRows = 6
	mostColumns  = 120
)

var spinner = []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")

// A row is a node, or a count of those that there is no room for.
type row struct {
	*node
	depth, more int
}

// rows lists what is open beneath n in at most room rows, and looks at no more
// nodes than it lists.
func (n *node) rows(depth, room int) (rows []row) {
	if n.kind == "map" {
		room = min(room, mostItemRows)
	}
	count, containers := n.children.Len(), 0
	if room <= 0 {
		return nil
	} else if count > room {
		count = room - 1
	}
	var shown []*node
	for at := n.children.Front(); len(shown) < count; at = at.Next() {
		child, _ := at.Value.(*node)
		shown, containers = append(shown, child), containers+one(child.children.Len() > 0)
	}
	more := n.children.Len() - count
	spare := room - count - one(more > 0)
	for _, child := range shown {
		rows = append(rows, row{node: child, depth: depth})
		if child.children.Len() > 0 {
			inner := child.rows(depth+1, spare/containers)
			rows, spare, containers = append(rows, inner...), spare-len(inner), containers-1
		}
	}
	if more > 0 {
		rows = append(rows, row{depth: depth, more: more})
	}
	return rows
}

// draw lays the board out for a terminal. It takes at most half the height, so
// that the lines above stay in sight.
func (b *board) draw(now time.Time, columns, height int) (lines []line) {
	columns = min(columns, mostColumns)
	room := min(height/2, mostRows)
	foot := b.totals(now, columns)
	foot = foot[:min(len(foot), (room+1)/2)]
	rows := b.root.rows(0, room-len(foot))
	names := 0
	for _, r := range rows {
		if r.node != nil {
			names = max(names, 2*r.depth+widthOf(r.path))
		}
	}
	for _, r := range rows {
		lines = append(lines, r.draw(now, min(names, columns/2), columns))
	}
	if next := b.toCome(columns); next != "" && len(lines)+len(foot) < room {
		lines = append(lines, line{{faint, "○ to come: " + next}})
	}
	lines = append(lines, foot...)
	for i := range lines {
		lines[i] = lines[i].clip(columns)
	}
	return lines
}

func (r row) draw(now time.Time, names, columns int) line {
	margin := strings.Repeat("  ", r.depth)
	if r.node == nil {
		return line{{faint, fmt.Sprintf("%s… %d more", margin, r.more)}}
	}
	mark := piece{cyan, string(spinner[now.UnixMilli()/100%int64(len(spinner))])}
	if r.waits {
		mark = piece{yellow, "?"}
	}
	name := tail(r.path, names-len(margin))
	l := line{{plain, margin}, mark, {bold, " " + name + pad(names-len(margin)-widthOf(name))}, {plain, "  "}}
	l = append(l, r.state()...)
	figures := "  " + duration(now.Sub(r.began))
	if r.cost > 0 {
		figures = "  " + dollars(r.cost) + figures
	}
	left := columns - widthOf(figures)
	if left < names+8 {
		return l
	}
	l = l.clip(left)
	return append(l, piece{faint, pad(left-l.width()) + figures})
}

// state says what a node is doing, with what matters most first.
func (n *node) state() (l line) {
	add := func(style, s string) {
		if s != "" && l != nil {
			l = append(l, piece{faint, " · "})
		}
		if s != "" {
			l = append(l, piece{style, text.Line(text.Clip(s, 4*mostColumns))})
		}
	}
	if n.waits {
		add(yellow, "waits for a person")
	}
	if n.attempt > 1 {
		add(yellow, fmt.Sprint("attempt ", n.attempt))
	}
	if n.items > 0 {
		add(plain, fmt.Sprintf("%s %d/%d items", bar(float64(len(n.bodies))/float64(n.items), 10), len(n.bodies), n.items))
	} else if n.kind == "loop" {
		add(plain, fmt.Sprint("iteration ", len(n.bodies)+1))
	}
	if n.failures > 0 {
		add(red, fmt.Sprint(n.failures, " failed"))
	}
	add(plain, cmp.Or(strings.TrimSpace(n.unsaid), n.doing, n.title))
	add(faint, n.model)
	return l
}

func (b *board) toCome(columns int) string {
	var ids []string
	for _, id := range b.outline.Nodes {
		if b.open[id] == nil && b.ended[id] == "" {
			if ids, columns = append(ids, id), columns-len(id); columns < 0 {
				break
			}
		}
	}
	return strings.Join(ids, ", ")
}

// totals sets what the run has used against its limits, on as many lines as it takes.
func (b *board) totals(now time.Time, columns int) (lines []line) {
	o, elapsed, failed := b.outline, b.elapsed(now), 0
	for _, status := range b.ended {
		failed += one(status == "failed" || status == "blocked")
	}
	add := func(shown bool, p piece) {
		switch last := len(lines) - 1; {
		case !shown:
		case last >= 0 && lines[last].width()+3+widthOf(p.text) <= columns:
			lines[last] = append(lines[last], piece{faint, " · "}, p)
		default:
			lines = append(lines, line{p})
		}
	}
	add(true, piece{bold, fmt.Sprintf("%d/%d nodes", len(b.ended), len(o.Nodes))})
	add(failed > 0, piece{red, fmt.Sprint(failed, " failed")})
	add(b.waiting > 0, piece{yellow, fmt.Sprint(b.waiting, " waiting")})
	add(true, against(elapsed, engine.Seconds(o.MaxWallClockSeconds), duration, ""))
	cost := against(b.root.cost, o.MaxCostUSD, dollars, "")
	if o.MaxCostUSD > 0 {
		cost.text += " " + bar(b.root.cost/o.MaxCostUSD, 8)
	}
	add(b.root.cost > 0 || o.MaxCostUSD > 0, cost)
	add(b.tokens > 0 || o.MaxTotalTokens > 0, against(b.tokens, o.MaxTotalTokens, short, " tokens"))
	add(o.MaxNodeExecutions > 0, against(b.executions, o.MaxNodeExecutions, short, " executions"))
	return lines
}

func against[N ~int | ~int64 | ~float64](used, limit N, show func(N) string, unit string) piece {
	if limit <= 0 {
		return piece{plain, show(used) + unit}
	}
	p := piece{plain, show(used) + " of " + show(limit) + unit}
	if share := float64(used) / float64(limit); share >= 1 {
		p.style = red
	} else if share >= 0.8 {
		p.style = yellow
	}
	return p
}

func bar(share float64, cells int) string {
	full := int(min(max(share, 0), 1) * float64(cells))
	return strings.Repeat("█", full) + strings.Repeat("░", cells-full)
}

func duration(d time.Duration) string {
	switch s := int(max(d, 0).Seconds()); {
	case s >= 3600:
		return fmt.Sprintf("%dh%02dm", s/3600, s/60%60)
	case s >= 60:
		return fmt.Sprintf("%dm%02ds", s/60, s%60)
	default:
		return fmt.Sprint(s, "s")
	}
}

func dollars(usd float64) string {
	if usd > 0 && usd < 0.00995 {
		return fmt.Sprintf("$%.4f", usd)
	}
	return fmt.Sprintf("$%.2f", usd)
}

func short(n int) string {
	switch {
	case n >= 1e6:
		return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(n)/1e6), ".0") + "M"
	case n >= 1e4:
		return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(n)/1e3), ".0") + "k"
	}
	return fmt.Sprint(n)
}

// account is what a node's last line adds: its items, time and cost.
func (n *node) account(now time.Time) string {
	parts := []string{max(now.Sub(n.began), 0).Round(100 * time.Millisecond).String()}
	if n.items > 0 {
		parts = slices.Insert(parts, 0, fmt.Sprintf("%d of %s", len(n.bodies)-n.failures, text.Count(n.items, "item")))
	}
	if n.cost > 0 {
		parts = append(parts, dollars(n.cost))
	}
	return strings.Join(parts, ", ")
}
