package runcli

type diffCommand struct{}
