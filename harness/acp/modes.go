package acp

import (
	"context"
	"regexp"
	"slices"

	sdk "github.com/coder/acp-go-sdk"
)

// The protocol does not say what a mode means, so these go by the names in use.
const askingMode = "default"

var skipsAsking = regexp.MustCompile(`(?i)yolo|bypass|^auto|accept.?edits|full.?access`)

// makeItAsk leaves whatever mode the user's settings chose for the one that
// asks, if the agent has it. It returns the mode that the agent is then in.
func (s *session) makeItAsk(ctx context.Context, opened sdk.NewSessionResponse) (string, error) {
	if modes := opened.Modes; modes != nil {
		offered := slices.ContainsFunc(modes.AvailableModes, func(m sdk.SessionMode) bool { return m.Id == askingMode })
		if !offered || modes.CurrentModeId == askingMode {
			return string(modes.CurrentModeId), nil
		}
		err := s.conn.SendRequestNoResult(ctx, sdk.AgentMethodSessionSetMode, sdk.SetSessionModeRequest{SessionId: s.id, ModeId: askingMode})
		return askingMode, err
	}
	option := modeOption(opened.ConfigOptions)
	if option == nil {
		return "", nil
	}
	choices := option.Options.Ungrouped
	offered := choices != nil && slices.ContainsFunc(*choices, func(o sdk.SessionConfigSelectOption) bool { return o.Value == askingMode })
	if !offered || option.CurrentValue == askingMode {
		return string(option.CurrentValue), nil
	}
	err := s.conn.SendRequestNoResult(ctx, sdk.AgentMethodSessionSetConfigOption, sdk.SetSessionConfigOptionRequest{
		ValueId: &sdk.SetSessionConfigOptionValueId{SessionId: s.id, ConfigId: option.Id, Value: askingMode},
	})
	return askingMode, err
}

func modeOption(options []sdk.SessionConfigOption) *sdk.SessionConfigOptionSelect {
	for _, option := range options {
		if o := option.Select; o != nil && o.Category != nil && *o.Category == sdk.SessionConfigOptionCategoryMode {
			return o
		}
	}
	return nil
}

func (s *session) checkMode(mode string) error {
	if skipsAsking.MatchString(mode) {
		return s.failf(permissionDenied, "is in the mode %q, in which it does not ask before it acts; change that in its settings", mode)
	}
	return nil
}
