package live

import (
	"os"

	"golang.org/x/sys/windows"
)

// prepare has a console understand escape sequences, if it can.
func prepare(file *os.File) (restore func(), ok bool) {
	console := windows.Handle(file.Fd())
	var mode uint32
	if windows.GetConsoleMode(console, &mode) != nil || windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) != nil {
		return nil, false
	}
	return func() { _ = windows.SetConsoleMode(console, mode) }, true
}

func inForeground(*os.File) bool { return true }
