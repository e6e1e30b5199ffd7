package runcli

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/agenticgraph/agentic-graph/internal/program"
	"github.com/agenticgraph/agentic-graph/internal/text"
)

var (
	//go:embed starter/graph.yaml
	starterGraph string
	//go:embed starter/script.yaml
	starterScript string
)

const starterName = "starter"

type initCommand struct {
	Path string `arg:"" optional:"" help:"A name, for NAME.agraph.yaml and NAME.script.yaml; or a folder, which exists or ends in a slash. Default: starter."`
}

func (c *initCommand) Run() error {
	stem := c.stem()
	graph, script := stem+".agraph.yaml", stem+".script.yaml"
	if err := os.MkdirAll(filepath.Dir(graph), 0o777); err != nil {
		return err
	}
	if err := create(graph, strings.Replace(starterGraph, "GRAPH_ID", graphID(filepath.Base(stem)), 1)); err != nil {
		return err
	}
	if err := create(script, starterScript); err != nil {
		return errors.Join(err, os.Remove(graph))
	}
	fmt.Print(text.Safe(fmt.Sprintf(`Wrote %[1]s and %[2]s. Next:

  # check it, and see what it would do
  ags-validate --strict %[1]s
  ags-run plan %[1]s

  # run it with the script in place of a model and a person
  ags-run %[1]s --script %[2]s

  # run it with a model
  ags-run %[1]s --max-cost 0.25
`, program.Line(graph), program.Line(script))))
	return nil
}

// stem is the path of both files, less their endings.
func (c *initCommand) stem() string {
	stem := regexp.MustCompile(`(\.agraph)?(\.ya?ml|\.json)?$`).ReplaceAllString(c.Path, "")
	if info, err := os.Stat(c.Path); err == nil && info.IsDir() {
		stem = filepath.Join(c.Path, starterName)
	} else if _, name := filepath.Split(stem); name == "" {
		stem += starterName
	}
	if strings.HasPrefix(stem, "-") {
		return "./" + stem // or the commands that we print would take it for a flag
	}
	return stem
}

func graphID(name string) string {
	id := strings.Trim(regexp.MustCompile(`[^a-zA-Z0-9]+`).ReplaceAllString(name, "-"), "-")
	return cmp.Or(id[:min(len(id), 200)], starterName)
}

// create writes a file that must not be there yet.
func create(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already, so nothing was written; give another name", path)
	} else if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
