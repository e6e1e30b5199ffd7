// Package kit reads the conformance kit's rules and cases, puts the cases to an
// adapter, and judges its replies. It knows no harness.
package kit

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/source"
	"github.com/agenticgraph/agentic-graph/internal/value"
)

// HighestLevel is the standard's highest conformance level.
const HighestLevel = 3

// What a case can rest on.
const (
	Standard = "standard"
	Ruling   = "ruling"
)

// A Kit is a set of rules, and the cases that cite them.
type Kit struct {
	Topics []Topic
	Rules  map[string]*Rule
	Cases  []*Case
	// Revision is a hash of the kit's files, as long as a commit's.
	Revision string

	files  fs.FS
	schema *value.Schema // nil if the cases need no checking
	names  map[string]bool
}

// A Summary is what a list of cases says of each.
type Summary struct {
	Name  string `json:"name"`
	Kind  string `json:"kind"`
	Level int    `json:"level"`
	// MaxLevel is the highest level of a harness that the case is meant for.
	MaxLevel int      `json:"max_level"`
	Basis    string   `json:"basis"`
	Codes    []string `json:"codes"`
	Rules    []string `json:"rules"`
}

// A Case is some requests to an adapter, each with what its reply must show.
type Case struct {
	Summary
	Note string `json:"note,omitempty"`
	// Steps writes the graphs out in full, which is too slow to do for all cases
	// when a few are wanted.
	Steps func() ([]Step, error) `json:"-"`
}

// A Step is one request. Its Graph is the name of one of Files, which are written
// to the workspace before it is sent.
type Step struct {
	Request Request           `json:"request"`
	Files   map[string]string `json:"files,omitempty"`
	Want    map[string]any    `json:"want"`
}

// Load reads a kit from a folder laid out as conformance/README.md says, and
// checks every case. It returns what it could read, and the faults of the rest.
func Load(files fs.FS) (*Kit, []error) {
	k := &Kit{files: files}
	if err := k.loadSchema(); err != nil {
		return k, []error{err}
	}
	return k, k.load()
}

// LoadChecked is a quicker [Load], for a folder that has passed it.
func LoadChecked(files fs.FS) (*Kit, []error) {
	k := &Kit{files: files}
	return k, k.load()
}

func (k *Kit) load() (problems []error) {
	k.Rules, k.names = map[string]*Rule{}, map[string]bool{}
	hash := sha256.New()
	each := func(folder string, load func(name string, data []byte) error) {
		entries, _ := fs.ReadDir(k.files, folder) // a kit need not have every kind
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			if ext := path.Ext(name); ext != ".yaml" && ext != ".yml" {
				continue
			}
			data, err := fs.ReadFile(k.files, name)
			if err == nil {
				fmt.Fprintf(hash, "%s %d\n%s", name, len(data), data)
				err = load(name, data)
			}
			if err != nil {
				problems = append(problems, err)
			}
		}
	}
	each("rules", k.loadRules)
	each("valid", k.loadFixture)
	each("invalid", k.loadFixture)
	for _, folder := range []string{"documents", "digest", "plan", "agx", "run"} {
		each(folder, k.loadList)
	}
	if len(k.Cases) == 0 {
		problems = append(problems, errors.New("there are no cases"))
	}
	order := []string{"valid", "invalid", "digest", "plan", "agx", "run"}
	slices.SortStableFunc(k.Cases, func(a, b *Case) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) })
	k.Revision = hex.EncodeToString(hash.Sum(nil)[:20])
	return problems
}

func (k *Kit) loadSchema() error {
	const name = "case.schema.json"
	data, err := fs.ReadFile(k.files, name)
	if err != nil {
		return fmt.Errorf("this is no folder of cases: %w", err)
	}
	var schema map[string]any
	if err = source.Decode(name, data, &schema); err == nil {
		k.schema, err = value.Compile(schema)
	}
	return err
}

// add derives a case's level and basis from its rules, and keeps it.
func (k *Kit) add(c *Case, wants ...map[string]any) error {
	if k.names[c.Name] {
		return errors.New("another case has this name")
	}
	if len(c.Rules) == 0 {
		return errors.New("it cites no rule")
	}
	c.Basis, c.Codes = Standard, []string{}
	for _, id := range c.Rules {
		r := k.Rules[id]
		if r == nil {
			return fmt.Errorf("there is no rule %s", id)
		}
		c.Level = max(c.Level, r.Level)
		if !r.Binding() {
			c.Basis = Ruling
		}
	}
	if c.Level > c.MaxLevel {
		return fmt.Errorf("its level, %d, is above its max_level", c.Level)
	}
	for _, want := range wants {
		if err := checkPattern(want); err != nil {
			return err
		}
		c.Codes = append(c.Codes, codesWanted(want, false)...)
	}
	if k.schema != nil {
		if _, err := c.Steps(); err != nil {
			return err
		}
	}
	slices.Sort(c.Codes)
	c.Codes = slices.Compact(c.Codes)
	k.names[c.Name], k.Cases = true, append(k.Cases, c)
	return nil
}

// codesWanted finds the codes that a pattern expects, rather than forbids.
func codesWanted(want any, inCodes bool) (codes []string) {
	switch want := want.(type) {
	case string:
		if inCodes && standardCode.MatchString(want) {
			return []string{want}
		}
	case []any:
		for _, item := range want {
			codes = append(codes, codesWanted(item, inCodes)...)
		}
	case map[string]any:
		for key, member := range want {
			if key != "$not" && key != "$lacks" {
				holdsCodes := slices.Contains([]string{"errors", "warnings", "codes", "code"}, key) || inCodes && strings.HasPrefix(key, "$")
				codes = append(codes, codesWanted(member, holdsCodes)...)
			}
		}
	}
	return codes
}
