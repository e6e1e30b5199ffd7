package temporal

import (
	"fmt"
	"maps"
	"slices"
	"time"

	enumspb "go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/workflow"

	"github.com/agenticgraph/agentic-graph/internal/engine"
)

const (
	// largestShift keeps a shift under Temporal's 2,000 pending activities.
	largestShift = 250
	// stopGrace is how long cancelled work may take to hear of it and return.
	stopGrace = 10 * time.Second
)

func (r *run) issue(work engine.Work) {
	t, p := &ticket{Ticket: r.engine.Ticket(work)}, packer{vault: r.vault, written: r.packed}
	t.Inputs, t.LargeInputs = p.pack(t.Inputs)
	t.Outputs, t.LargeOutputs = p.pack(t.Outputs)
	must(p.err)
	r.Jobs[work.ID], r.LastWork, r.unsent = &job{Ticket: t}, work.ID, append(r.unsent, work.ID)
}

// sendShifts gives the unsent jobs to child workflows, which outlive this execution.
func (r *run) sendShifts() {
	info := workflow.GetInfo(r.ctx)
	ids := slices.DeleteFunc(r.unsent, func(id int) bool { return r.Jobs[id] == nil })
	r.unsent = nil
	for ids := range slices.Chunk(ids, largestShift) {
		s := shift{post: r.post(r.Place), LostAfter: r.LostAfter}
		for _, id := range ids {
			j := r.Jobs[id]
			j.Sent, s.Duties = true, append(s.Duties, duty{id, workActivities[j.Ticket.Kind], j.Ticket.Path})
		}
		child := workflow.ExecuteChildWorkflow(workflow.WithChildOptions(r.ctx, workflow.ChildWorkflowOptions{
			WorkflowID:        fmt.Sprintf("%s/%d/%s", s.Run, ids[0], info.FirstRunID),
			ParentClosePolicy: enumspb.PARENT_CLOSE_POLICY_ABANDON,
		}), shiftWorkflow, s)
		r.shifts++
		r.errands++
		workflow.Go(r.ctx, func(ctx workflow.Context) {
			must(child.GetChildWorkflowExecution().Get(ctx, nil))
			r.errands--
		})
	}
}

func (r *run) post(place ref) post {
	return post{Run: workflow.GetInfo(r.ctx).WorkflowExecution.ID, Vault: r.vault, Place: place}
}

func (r *run) reply(reply engine.Reply) {
	if j := r.Jobs[reply.Work]; j != nil {
		j.Reply, j.Replied, j.News = reply, j.Asked, true
		j.Pace.GoOn()
	}
}

// stop cancels work and waits for it, so that a retry never overlaps the
// attempt that it replaces.
func (r *run) stop(ids []int) {
	for _, id := range ids {
		if j := r.Jobs[id]; j != nil && j.Delivery != "" {
			j.Stopping, j.News = true, true
		} else {
			delete(r.Jobs, id)
		}
	}
	gone := func() bool { return !slices.ContainsFunc(ids, func(id int) bool { return r.Jobs[id] != nil }) }
	if gone() {
		return
	}
	r.detained = true
	_, _ = workflow.AwaitWithTimeout(r.ctx, stopGrace, gone)
	r.detained = false
	for _, id := range ids {
		delete(r.Jobs, id)
	}
}

// exchange is the update by which a worker's jobs speak. It waits for no reply
// that is not at hand, since the server lets only ten updates wait at a time.
func (r *run) exchange(ctx workflow.Context, in sealed[batch]) (sealed[[]word], error) {
	r.updates++
	r.warn(in.value.Warnings...)
	var words []word
	for _, n := range in.value.Notes {
		if n.Declined != "" && (in.vault == "" || in.vault == r.vault) { // a worker that cannot see the vault cannot seal
			r.turnDown(n)
		} else if in.vault != r.vault || !r.hear(in.value.Relay, n) {
			words = append(words, word{claim: n.claim, Stop: true})
		}
	}
	ctx, _ = workflow.NewDisconnectedContext(ctx)
	_ = workflow.Await(ctx, func() bool { return len(r.mail) == 0 || r.detained })

	// A batch that was sent twice may be heard twice in one task, and only the later reply is read.
	for _, n := range in.value.Notes {
		if j := r.Jobs[n.Work]; j != nil && j.Delivery == n.Delivery && j.Heard == 1 {
			j.News = true
		}
	}
	var news []int
	for id, j := range r.Jobs {
		if j.News && j.Relay == in.value.Relay && in.vault == r.vault {
			news = append(news, id)
		}
	}
	slices.Sort(news)
	for _, id := range news {
		j := r.Jobs[id]
		w := j.word(id)
		if j.News, w.Ticket = false, j.Ticket; j.Ticket != nil && len(j.Ticket.Worktrees) > 0 {
			w.Written = slices.Sorted(maps.Keys(r.written))
		}
		words = append(words, w)
	}
	return seal(in.vault, words), nil
}

func (j *job) word(id int) word {
	return word{claim: claim{id, j.Delivery}, Stop: j.Stopping, Seq: j.Replied, Reply: j.Reply}
}

// hear takes in a note, and reports whether its sender may go on.
func (r *run) hear(relay string, n note) bool {
	j := r.Jobs[n.Work]
	switch {
	case j == nil:
		return false
	case j.Delivery == "" && n.Seq == 1 && !n.Stopped:
		j.Relay, j.Delivery, j.Heard, j.Replied, j.News = relay, n.Delivery, 1, 1, true
		kind := j.Ticket.Kind
		r.mail = append(r.mail, func() { j.Pace.Begin(kind) })
		return true
	case j.Delivery != n.Delivery || n.Stopped: // Temporal delivers work again only when its worker is lost
		r.end(n.Work, engine.Lost{Work: n.Work})
		return false
	case n.Seq <= j.Heard:
		j.News = true
		return true
	case n.Done != nil:
		r.end(n.Work, *n.Done)
		return false
	}
	j.Heard, j.Ticket = n.Seq, nil
	switch request := n.request(); {
	case n.ToolReturned != nil:
		r.tell(*n.ToolReturned)
	case n.Nap != nil:
		j.Asked = n.Seq
		r.mail = append(r.mail, func() { j.Pace.Nap(r.now().Add(*n.Nap)) })
	case request != nil:
		j.Asked = n.Seq
		r.mail = append(r.mail, func() { j.Pace.Sent(request) })
		r.tell(request)
	}
	return true
}

func (r *run) turnDown(n note) {
	if j := r.Jobs[n.Work]; j != nil && j.Delivery != "" {
		r.end(n.Work, engine.Lost{Work: n.Work})
	} else if j != nil {
		r.end(n.Work, engine.Done{Work: n.Work, Class: "tool_error", Error: n.Declined})
	}
}

func (r *run) end(id int, how engine.Event) {
	delete(r.Jobs, id)
	r.tell(how)
}

// tell posts a job's event. The jobs of a run that was paused no longer count.
func (r *run) tell(event engine.Event) {
	r.mail = append(r.mail, func() {
		if r.engine.Status() == running {
			r.handle(event)
		}
	})
}

// poll is the query by which jobs learn of late replies, and that they must stop.
func (r *run) poll(in sealed[[]claim]) (sealed[[]word], error) {
	var words []word
	for _, c := range in.value {
		if j := r.Jobs[c.Work]; in.vault != r.vault || j == nil || j.Delivery != c.Delivery {
			words = append(words, word{claim: c, Stop: true})
		} else if j.Stopping || j.Replied > 1 {
			words = append(words, j.word(c.Work))
		}
	}
	return sealForQuery(in.vault, words), nil
}
