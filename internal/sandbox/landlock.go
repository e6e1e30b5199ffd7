//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The go-landlock library restricts every thread of a process, and we need one.

const (
	readFile = unix.LANDLOCK_ACCESS_FS_READ_FILE
	// fileRights are those that a rule may give on a single file.
	fileRights  = readFile | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
	firstRights = readFile | unix.LANDLOCK_ACCESS_FS_WRITE_FILE |
		unix.LANDLOCK_ACCESS_FS_REMOVE_DIR | unix.LANDLOCK_ACCESS_FS_REMOVE_FILE |
		unix.LANDLOCK_ACCESS_FS_MAKE_DIR | unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_SYM |
		unix.LANDLOCK_ACCESS_FS_MAKE_SOCK | unix.LANDLOCK_ACCESS_FS_MAKE_FIFO |
		unix.LANDLOCK_ACCESS_FS_MAKE_CHAR | unix.LANDLOCK_ACCESS_FS_MAKE_BLOCK
)

var devices = []string{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty", "/dev/ptmx", "/dev/pts"}

// withSharedMemory closes the devices but for shared memory, without which
// Python's multiprocessing has no locks.
func withSharedMemory(r Rules) Rules {
	if !HoldsAny("/dev/shm", slices.Concat(r.Hidden, r.Visible, r.Brokered)) {
		r.Writable = slices.Concat(r.Writable, []string{"/dev/shm"})
	}
	r.Hidden = slices.Concat(r.Hidden, []string{"/dev"})
	return r
}

// handled is what this version of Landlock is to refuse unless a rule allows it.
func handled(version uintptr, offline bool) unix.LandlockRulesetAttr {
	attr := unix.LandlockRulesetAttr{Handled_access_fs: firstRights}
	if version >= 2 {
		attr.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_REFER
	}
	if version >= 3 {
		attr.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	if version >= 6 {
		attr.Scoped = unix.LANDLOCK_SCOPE_SIGNAL
	}
	if version >= 6 && offline {
		attr.Scoped |= unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	if version >= 9 && offline {
		attr.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_RESOLVE_UNIX
	}
	return attr
}

// restrictThread holds the calling thread, and all that it starts, to the rules.
func restrictThread(r Rules) error {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return fmt.Errorf("this kernel does not offer it: %w", errno)
	}
	attr := handled(version, r.Offline)
	fd, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr), 0)
	if errno != 0 {
		return fmt.Errorf("landlock_create_ruleset: %w", errno)
	}
	defer closeFD(int(fd))
	set := ruleset(fd)
	for _, dir := range append([]string{"/"}, r.Visible...) {
		set.allowReading(dir, r.Hidden)
	}
	for _, device := range devices {
		set.allow(device, attr.Handled_access_fs&fileRights)
	}
	for _, dir := range r.Writable {
		if set.allow(dir, attr.Handled_access_fs) != 0 {
			set.allow(dir, attr.Handled_access_fs&fileRights)
		}
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, fd, 0, 0); errno != 0 {
		return fmt.Errorf("landlock_restrict_self: %w", errno)
	}
	// Root's capabilities reach round Landlock. Under no_new_privs they do not come back.
	var none [2]unix.CapUserData
	return os.NewSyscallError("capset", unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]))
}

type ruleset uintptr

// allow adds a rule. Where that fails, the path stays closed.
func (s ruleset) allow(path string, rights uint64) unix.Errno {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
	if err != nil {
		return errnoOf(err)
	}
	defer closeFD(fd)
	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(fd)}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, uintptr(s), unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	return errno
}

// allowReading opens path but for what is hidden in it. Landlock has no
// exceptions, so a folder on the way to one is opened entry by entry.
func (s ruleset) allowReading(path string, hidden []string) {
	var inside []string
	names := map[string]bool{}
	for _, h := range hidden {
		if h == path {
			return
		} else if Within(h, path) {
			name, _, _ := strings.Cut(strings.TrimPrefix(h[len(path):], "/"), "/")
			inside, names[name] = append(inside, h), true // in case the folder cannot be listed
		}
	}
	if len(inside) == 0 {
		s.allow(path, readFile)
		return
	}
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		names[entry.Name()] = true
	}
	for name := range names {
		s.allowReading(filepath.Join(path, name), inside)
	}
}
