// Package temporalcli is the command line of ags-temporal.
package temporalcli

import (
	"context"
	"github.com/alecthomas/kong"
	"log/slog"
	"os"

	"github.com/agenticgraph/agentic-graph/internal/temporal"
)

type commands struct {
	temporal.Connection
	Adapter adapterCommand `cmd:""`
}

func workerLog() *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
}

func Main(args []string) int {
	c := &commands{}
	k := kong.Parse(c, kong.BindTo(context.Background(), (*context.Context)(nil)))
	k.FatalIfErrorf(k.Run(c))
	return 0
}
