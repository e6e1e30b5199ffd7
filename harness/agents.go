package harness

import (
	"context"
	"errors"
)

// Agents returns one agent whose profile has the models of all those given, in
// order. Each task goes to the agent whose model it was routed to.
func Agents(agents ...Agent) Agent {
	all := &team{}
	for _, a := range agents {
		profile := a.Profile()
		for i := range profile.Models {
			all.members = append(all.members, member{a, i})
		}
		all.profile.Models, all.profile.Tools = append(all.profile.Models, profile.Models...), append(all.profile.Tools, profile.Tools...)
	}
	return all
}

type team struct {
	profile Profile
	members []member // by model
}

type member struct {
	agent Agent
	model int
}

func (t *team) Profile() Profile { return t.profile }

func (t *team) Work(ctx context.Context, task *Task) (Outcome, error) {
	if task.Model < 0 || task.Model >= len(t.members) {
		return Outcome{}, errors.New("the profile has no such model")
	}
	m, own := t.members[task.Model], *task
	own.Model = m.model
	return m.agent.Work(ctx, &own)
}
