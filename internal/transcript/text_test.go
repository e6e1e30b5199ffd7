package transcript

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestText(t *testing.T) {
	stored := Transcript{
		Version: Version, Provider: "openai", Model: "m1", Attachments: []string{"a.png (image/png, 3 bytes)"}, Hidden: 2, Forgotten: 2,
		Messages: []Message{
			{Role: "user", Text: "Do it.\n\nReply 9\n"},
			{Role: "assistant", Text: "Done."},
			{Role: "user", Text: "Submit."},
			{Role: "assistant", Native: []byte(`["signed"]`), Calls: []Call{
				{ID: "a", Name: "write", Arguments: `{"path": "x", "content": "one\ntwo\n", "n": [1, 2]}`},
				{ID: "b", Name: "read", Arguments: `{"pa`},
				{ID: "c", Name: "read"},
			}},
			{Role: "tool", Results: []Result{{ID: "a", Text: "ok", Trimmed: "gone"}, {ID: "b", Text: "bad", Error: true}, {ID: "c", Trimmed: "gone"}}},
		},
	}
	const want = `Brief, to m1 (openai)
    Do it.

    Reply 9

Attachment a.png (image/png, 3 bytes)

1 turn trimmed, and not kept

Reply 2, later trimmed
    Done.

Reminder, later trimmed
    Submit.

Reply 3

Call write [a]
    content:
      one
      two
    n: [1,2]
    path: "x"

Call read [b]
    {"pa

Call read [c]

Result of write [a], later trimmed
    ok

Error from read [b]
    bad

Result of read [c], later trimmed, and not kept
`
	if diff := cmp.Diff(want, Text(stored.Encode())); diff != "" {
		t.Error(diff)
	}
}

func TestOtherTextIsLeftAlone(t *testing.T) {
	for _, raw := range []string{"", "notes\n", "null", "[1]", `{"version": 1}`, `{"version": 2, "messages": [{"role": "user"}]}`, `{"version": 1, "mess`} {
		if got := Text(raw); got != raw {
			t.Errorf("%q became %q", raw, got)
		}
	}
}
