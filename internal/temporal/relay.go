package temporal

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"time"

	"go.temporal.io/sdk/client"

	"github.com/agenticgraph/agentic-graph/internal/engine"
)

const (
	// A job that waits for a reply has its run polled ever less often, up to the
	// rate at which every job asks whether it must stop.
	quickestPoll = 20 * time.Millisecond
	slowestPoll  = 500 * time.Millisecond
	largestBatch = 500
)

var errStopped = errors.New("the worker stopped")

// A relay carries the notes of one run's jobs on one worker. It has one update
// under way at a time, so the busier the run, the more notes share each.
type relay struct {
	client client.Client
	log    *slog.Logger
	post   post
	name   string
	posted chan struct{}

	mu       sync.Mutex
	outbox   []note
	lines    map[string]*line // by delivery
	warnings []warning
	// heard is when the run last answered.
	heard time.Time
}

func (r *relay) warn(path, message string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.warnings = append(r.warnings, warning{path, message})
}

func (r *relay) takeWarnings() (warnings []warning) {
	r.mu.Lock()
	defer r.mu.Unlock()
	warnings, r.warnings = r.warnings, nil
	return warnings
}

func (r *relay) serve(ctx context.Context) {
	interval, polled := slowestPoll, time.Now()
	for {
		select {
		case <-ctx.Done():
			return
		case <-r.posted:
			r.exchange(ctx)
			if interval = quickestPoll; time.Since(polled) < slowestPoll {
				continue
			}
		case <-time.After(interval):
			interval = min(interval*2, slowestPoll)
		}
		if claims, asking := r.claims(); asking || len(claims) > 0 && time.Since(polled) >= slowestPoll {
			words, err := query[[]word](ctx, r.client, r.post.Run, pollQuery, sealForQuery(r.post.Vault, claims))
			r.pass(words, err)
			polled = time.Now()
		}
	}
}

// claims lists the work that the run has granted, and whether any waits for a reply.
func (r *relay) claims() (claims []claim, asking bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, l := range r.lines {
		if l.granted {
			claims, asking = append(claims, l.claim), asking || l.awaited != 0
		}
	}
	return claims, asking
}

func (r *relay) exchange(ctx context.Context) {
	b := batch{Relay: r.name, Warnings: r.takeWarnings()}
	r.mu.Lock()
	size := min(len(r.outbox), largestBatch)
	if b.Notes, r.outbox = r.outbox[:size:size], r.outbox[size:]; len(r.outbox) > 0 {
		r.signal()
	}
	r.mu.Unlock()
	id := rand.Text()
	for pause := quickestPoll; size > 0 && ctx.Err() == nil; pause = min(pause*2, longestSilence) {
		words, err := update[[]word](ctx, r.client, r.post.Run, exchangeUpdate, id, seal(r.post.Vault, b))
		if r.pass(words, err); err == nil || isGone(err) {
			return
		}
		if pause == longestSilence {
			r.log.Warn("the run does not answer; trying again", "run", r.post.Run, "error", err)
		}
		sleep(ctx, pause)
	}
}

func (r *relay) silence() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return time.Since(r.heard)
}

func (r *relay) signal() {
	select {
	case r.posted <- struct{}{}:
	default:
	}
}

// pass hands words to their jobs. If the run is gone, all must stop.
func (r *relay) pass(words []word, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err == nil {
		r.heard = time.Now()
	} else if isGone(err) {
		for _, l := range r.lines {
			l.gone()
			l.stop()
		}
	}
	for _, w := range words {
		switch l := r.lines[w.Delivery]; {
		case l == nil:
		case w.Stop && w.Seq == 0: // the run has no such work, or no longer
			l.gone()
			l.stop()
		case w.Stop:
			l.stop()
		case w.Seq == l.awaited:
			l.awaited, l.granted = 0, true
			l.replies <- w
		}
	}
}

// A line is one job's end of a relay. It implements remote.Link.
type line struct {
	claim
	relay *relay
	// stop cancels the job, and gone says that the run wants no more of it.
	stop, gone func()
	closed     <-chan struct{}
	// turn lets one request at a time wait for its reply.
	turn    sync.Mutex
	replies chan word

	// The relay's mu guards these.
	seq, awaited int
	granted      bool
}

func (r *relay) connect(work int, delivery string, stop func()) *line {
	closed := make(chan struct{})
	l := &line{claim: claim{work, delivery}, relay: r, stop: stop, closed: closed, replies: make(chan word, 1)}
	l.gone = sync.OnceFunc(func() { close(closed) })
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines[delivery] = l
	return l
}

func (l *line) close() {
	l.relay.mu.Lock()
	defer l.relay.mu.Unlock()
	delete(l.relay.lines, l.Delivery)
}

func (l *line) send(n note, wantsReply bool) {
	r := l.relay
	r.mu.Lock()
	defer r.mu.Unlock()
	l.seq++
	if n.claim, n.Seq = l.claim, l.seq; wantsReply {
		l.awaited = l.seq
		select {
		case <-l.replies: // to a request that was given up
		default:
		}
	}
	r.outbox = append(r.outbox, n)
	r.signal()
}

func (l *line) ask(ctx context.Context, n note) (word, error) {
	l.turn.Lock()
	defer l.turn.Unlock()
	if ctx.Err() == nil {
		l.send(n, true)
	}
	select {
	case w := <-l.replies:
		return w, nil
	case <-ctx.Done():
		return word{}, ctx.Err()
	}
}

// leave sends a job's last note, and waits until the run has no more use for the job.
func (l *line) leave(life context.Context, last note) error {
	select {
	case <-l.closed:
		return nil
	default:
		l.send(last, false)
	}
	select {
	case <-l.closed:
		return nil
	case <-life.Done():
		return errStopped
	}
}

func (l *line) Request(ctx context.Context, event engine.Event) (engine.Reply, error) {
	w, err := l.ask(ctx, noteOf(event))
	return w.Reply, err
}

func (l *line) Tell(_ context.Context, event engine.Event) { l.send(noteOf(event), false) }

// Say drops a model's text, which would flood the history.
func (*line) Say(context.Context, string) {}

func (l *line) Nap(ctx context.Context, length time.Duration) error {
	_, err := l.ask(ctx, note{Nap: &length})
	return err
}
