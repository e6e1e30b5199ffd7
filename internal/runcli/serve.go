package runcli

type serveCommand struct{}
