//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

const maxLinks = 40

// A call is one system call of a command, which waits for our answer.
type call struct {
	*broker
	notice
	result int64
	held   []int // descriptors to close afterwards
}

// read copies from the caller's memory, as far as that goes.
func (c *call) read(address uint64, into unsafe.Pointer, size int) int {
	local := unix.Iovec{Base: (*byte)(into), Len: uint64(size)}
	n, _ := unix.ProcessVMReadv(int(c.pid), []unix.Iovec{local}, []unix.RemoteIovec{{Base: uintptr(address), Len: size}}, 0)
	return max(n, 0)
}

func readValue[T any](c *call, address uint64) (v T, ok bool) {
	size := int(unsafe.Sizeof(v))
	ok = c.read(address, unsafe.Pointer(&v), size) == size
	return v, ok
}

func (c *call) text(address uint64) (string, bool) {
	var buf [unix.PathMax]byte
	s, _, ended := bytes.Cut(buf[:c.read(address, unsafe.Pointer(&buf), len(buf))], []byte{0})
	return string(s), ended
}

// masked applies the caller's umask to the mode of a new file.
func (c *call) masked(mode uint64) uint32 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.pid))
	var mask uint64
	if _, rest, ok := strings.Cut(string(status), "\nUmask:\t"); ok {
		mask, _ = strconv.ParseUint(rest[:min(4, len(rest))], 8, 32)
	}
	return uint32(mode &^ mask & 0o777)
}

// A place is a name in an open folder. The broker judges its path and acts on
// the name, following no link, so the caller cannot change its meaning between.
// The zero place is permitted by nothing.
type place struct {
	dir        int
	name, path string
	kind       uint32 // S_IFREG and so on, or 0 where nothing is
	slash      bool   // it was written as a folder
}

// locate finds what a folder descriptor and a path mean to the caller. The AT_
// flags say whether to follow a last link, and whether the path may be empty.
func (c *call) locate(dirfd, address, flags uint64) place {
	name, ok := c.text(address)
	if address == 0 {
		name, ok = "", true
	}
	if !ok || name == "" && flags&unix.AT_EMPTY_PATH == 0 {
		return place{}
	}
	follow, slash := flags&unix.AT_SYMLINK_NOFOLLOW == 0 && name != "", strings.HasSuffix(name, "/")
	if !filepath.IsAbs(name) {
		link := fmt.Sprintf("/proc/%d/fd/%d", c.pid, int32(dirfd))
		if int32(dirfd) == unix.AT_FDCWD {
			link = fmt.Sprintf("/proc/%d/cwd", c.pid)
		}
		base, _ := os.Readlink(link)
		name = base + "/" + name
		if !filepath.IsAbs(base) {
			return place{}
		}
	}
	p := c.resolve(name, follow)
	// The process id might have gone to another since the call was made.
	if _, err := ioctl(c.listener, unix.SECCOMP_IOCTL_NOTIF_ID_VALID, &c.id); err != nil {
		return place{}
	}
	p.slash = slash
	return p
}

func (c *call) resolve(path string, follow bool) place {
	for range maxLinks {
		parent, name := filepath.Split(strings.TrimRight(path, "/"))
		if name == "." || name == ".." {
			parent, name = path, ""
		}
		dir, err := openFolder(parent, unix.RESOLVE_NO_MAGICLINKS)
		if err != nil {
			break
		}
		c.held = append(c.held, dir)
		if parent, err = os.Readlink(ownLink(dir)); err != nil {
			break
		}
		if name == "" {
			path = parent
			continue
		}
		p := place{dir: dir, name: name, path: filepath.Join(parent, name)}
		if parent == fmt.Sprintf("/proc/%d/fd", os.Getpid()) {
			// The caller meant its own /dev/stdout or /proc/self/fd, not ours.
			if path, _ = os.Readlink(fmt.Sprintf("/proc/%d/fd/%s", c.pid, name)); !follow || !filepath.IsAbs(path) {
				break
			}
			follow = false
			continue
		}
		var stat unix.Stat_t
		if unix.Fstatat(dir, name, &stat, unix.AT_SYMLINK_NOFOLLOW) == nil {
			p.kind = stat.Mode & unix.S_IFMT
		}
		if p.kind != unix.S_IFLNK || !follow {
			return p
		}
		if path, _ = os.Readlink(p.path); !filepath.IsAbs(path) {
			path = parent + "/" + path
		}
	}
	return place{}
}

func openFolder(path string, resolve uint64) (int, error) {
	return unix.Openat2(unix.AT_FDCWD, path, &unix.OpenHow{Flags: unix.O_PATH | unix.O_DIRECTORY | unix.O_CLOEXEC, Resolve: resolve})
}

func ownLink(fd int) string { return "/proc/self/fd/" + strconv.Itoa(fd) }
