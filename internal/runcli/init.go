package runcli

type initCommand struct{}
