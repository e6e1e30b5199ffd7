package argv

import (
	"fmt"
	"strings"
	"testing"
)

func TestFill(t *testing.T) {
	values := map[string]any{"text": "a {n}; b", "n": 3.0, "files": []any{"x y", "-z"}, "flag": "-v", "empty": ""}
	for command, want := range map[string]string{
		"p {text} --max={n} {} {absent} --opt={absent}": `["p" "a {n}; b" "--max=3" "{}"] <nil>`,
		"p -- {files}":    `["p" "--" "x y" "-z"] <nil>`,
		"p --is={flag}":   `["p" "--is=-v"] <nil>`,
		"p {files}":       `[] the value for {files} cannot start with a dash`,
		"p {empty}{flag}": `[] the value for {empty}{flag} cannot start with a dash`,
	} {
		args, err := Fill(strings.Fields(command), values)
		if got := fmt.Sprintf("%q %v", args, err); got != want {
			t.Errorf("%s: got %s, want %s", command, got, want)
		}
	}
}
