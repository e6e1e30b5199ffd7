package diag

import (
	"fmt"

	"github.com/agenticgraph/agentic-graph/internal/source"
)

// The limits on the findings of one file.
const (
	maxProblems     = 100_000
	maxProblemBytes = 16 << 20
	// Sample is how many findings are shown of a file that has too many.
	Sample = 20
)

// A Tally counts a file's findings against the limits.
type Tally struct{ count, bytes int }

// Add counts one finding, whose text has so many bytes.
func (t *Tally) Add(bytes int) { t.count, t.bytes = t.count+1, t.bytes+bytes }

// Full reports whether a limit has been passed.
func (t *Tally) Full() bool { return t.count > maxProblems || t.bytes > maxProblemBytes }

// TooMany returns what is reported of a file whose tally is full.
func TooMany(problems []Problem) []Problem {
	message := fmt.Sprintf("the file has more than the limit of %d findings or %d MiB of them, so only some are shown", maxProblems, maxProblemBytes>>20)
	return append([]Problem{New("AG001", message, "", source.Span{})}, problems[:min(len(problems), Sample)]...)
}
