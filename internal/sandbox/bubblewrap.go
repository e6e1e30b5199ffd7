//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
)

// findBubblewrap looks once, before any command could put another on the PATH.
var findBubblewrap = sync.OnceValues(func() (string, error) { return exec.LookPath("bwrap") })

// bubblewrap returns the arguments that go before a command's.
func bubblewrap(r Rules) ([]string, error) {
	program, err := findBubblewrap()
	if err != nil {
		return nil, errors.New("bwrap is not on the PATH")
	}
	args := []string{
		program, "--die-with-parent", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL",
		"--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc",
	}
	if r.Offline {
		args = append(args, "--unshare-net")
		r.Hidden = slices.Concat(r.Hidden, serviceSockets())
	}
	// In this order a folder comes before what is in it.
	paths := slices.Concat(r.Hidden, r.Visible, r.Writable)
	slices.Sort(paths)
	var last []string
	for _, path := range slices.Compact(paths) {
		info, err := os.Stat(path)
		switch {
		case err != nil:
		case slices.Contains(r.Writable, path):
			args = append(args, "--bind", path, path)
		case !r.hides(path):
			args = append(args, "--ro-bind", path, path)
		case r.hides(filepath.Dir(path)):
		case info.IsDir():
			args, last = append(args, "--tmpfs", path), append(last, "--remount-ro", path)
		default:
			// Devices do not work on this mount, so opening it is refused.
			args = append(args, "--ro-bind", os.DevNull, path)
		}
	}
	return slices.Concat(args, last, []string{"--"}), nil
}

// serviceSockets finds the usual sockets of services that act for whoever asks.
// A read-only mount does not stop a connection.
func serviceSockets() (found []string) {
	user := fmt.Sprint("/run/user/", os.Getuid())
	for _, path := range []string{
		"/run/docker.sock", "/run/containerd", "/run/podman", "/run/dbus", "/run/systemd/private", "/run/snapd.socket",
		user + "/bus", user + "/systemd", user + "/docker.sock", user + "/podman", user + "/gnupg", user + "/keyring",
		"/tmp/.X11-unix", fmt.Sprint("/tmp/tmux-", os.Getuid()), os.Getenv("SSH_AUTH_SOCK"),
	} {
		if resolved, err := filepath.EvalSymlinks(path); err == nil && filepath.IsAbs(resolved) {
			found = append(found, resolved)
		}
	}
	return found
}
