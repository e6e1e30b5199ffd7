package kit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

// A Topic is one file of rules, and one heading of SPEC.md.
type Topic struct {
	Title string  `json:"title"`
	Rules []*Rule `json:"rules"`
}

// A Rule is one statement that cases test.
type Rule struct {
	Pos      source.Pos `json:"-"`
	ID       string     `json:"id"`
	Level    int        `json:"level"`
	Strength string     `json:"strength"`
	Text     string     `json:"text"`
	// Section is the standard's. A rule of our own has Ruling, its reason, instead.
	Section    string `json:"section,omitempty"`
	Ruling     string `json:"ruling,omitempty"`
	Untestable string `json:"untestable,omitempty"`
}

var ruleID = regexp.MustCompile(`^[A-Z]+-[1-9][0-9]*$`)

// Binding reports whether the standard itself demands what the rule says.
func (r *Rule) Binding() bool { return r.Ruling == "" && r.Strength != "SHOULD" }

// Source says where the rule comes from: "§17.5", or "ruling".
func (r *Rule) Source() string {
	if r.Ruling != "" {
		return "ruling"
	}
	return "§" + r.Section
}

func (r *Rule) check() error {
	switch {
	case !ruleID.MatchString(r.ID):
		return errors.New("its id must look like JOIN-1")
	case r.Level < 0 || r.Level > HighestLevel:
		return fmt.Errorf("its level must be from 0 to %d", HighestLevel)
	case !slices.Contains([]string{"MUST", "SHOULD", "MAY"}, r.Strength):
		return errors.New("its strength must be MUST, SHOULD or MAY")
	case r.Text == "":
		return errors.New("it has no text")
	case (r.Section == "") == (r.Ruling == ""):
		return errors.New("it needs either a section or a ruling")
	}
	return nil
}

func (k *Kit) loadRules(name string, data []byte) error {
	var topic Topic
	if err := source.Decode(name, data, &topic); err != nil {
		return err
	}
	var problems []error
	for _, r := range topic.Rules {
		if r == nil {
			return fmt.Errorf("%s: a rule is empty", name)
		}
		if err := r.check(); err != nil {
			problems = append(problems, fmt.Errorf("%v: rule %s: %w", r.Pos, r.ID, err))
		} else if first := k.Rules[r.ID]; first != nil {
			problems = append(problems, fmt.Errorf("%v: the id %s is also used at %v", r.Pos, r.ID, first.Pos))
		}
		k.Rules[r.ID] = r
	}
	k.Topics = append(k.Topics, topic)
	return errors.Join(problems...)
}

// Citations counts the cases of each rule.
func (k *Kit) Citations() map[string]int {
	counts := map[string]int{}
	for _, c := range k.Cases {
		for _, id := range c.Rules {
			counts[id]++
		}
	}
	return counts
}

// Gaps lists the rules that have neither a case nor a reason for having none,
// and those that have both.
func (k *Kit) Gaps() (gaps []error) {
	cited := k.Citations()
	for _, topic := range k.Topics {
		for _, r := range topic.Rules {
			if cited[r.ID] == 0 && r.Untestable == "" {
				gaps = append(gaps, fmt.Errorf("%v: rule %s has no case, and does not say why in untestable", r.Pos, r.ID))
			} else if cited[r.ID] > 0 && r.Untestable != "" {
				gaps = append(gaps, fmt.Errorf("%v: rule %s has a case, yet says that it is untestable", r.Pos, r.ID))
			}
		}
	}
	return gaps
}
