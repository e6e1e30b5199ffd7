//go:build linux && (amd64 || arm64)

package sandbox

import (
	"io/fs"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

const (
	writeFlags = unix.O_WRONLY | unix.O_RDWR | unix.O_CREAT | unix.O_TRUNC
	noFollow   = unix.AT_SYMLINK_NOFOLLOW
	itself     = unix.AT_EMPTY_PATH // with no path: the descriptor's own file
	cwd        = unix.AT_FDCWD & 0xffffffff
)

type args = [6]uint64

// handlers has the calls that the broker takes. Each architecture adds its own.
var handlers = map[uint32]func(*call, args) error{
	unix.SYS_OPENAT:     func(c *call, a args) error { return c.open(a[0], a[1], a[2], a[3]) },
	unix.SYS_OPENAT2:    (*call).open2,
	unix.SYS_TRUNCATE:   func(c *call, a args) error { return c.truncate(c.locate(cwd, a[0], 0), a[1]) },
	unix.SYS_MKDIRAT:    func(c *call, a args) error { return c.mkdir(c.entry(a[0], a[1]), a[2]) },
	unix.SYS_UNLINKAT:   func(c *call, a args) error { return c.remove(c.entry(a[0], a[1]), a[2]) },
	unix.SYS_SYMLINKAT:  func(c *call, a args) error { return c.symlink(a[0], c.entry(a[1], a[2])) },
	unix.SYS_LINKAT:     func(c *call, a args) error { return c.link(c.entry(a[0], a[1]), c.entry(a[2], a[3]), a[4]) },
	unix.SYS_RENAMEAT:   func(c *call, a args) error { return c.rename(c.entry(a[0], a[1]), c.entry(a[2], a[3]), 0) },
	unix.SYS_RENAMEAT2:  func(c *call, a args) error { return c.rename(c.entry(a[0], a[1]), c.entry(a[2], a[3]), a[4]) },
	unix.SYS_FCHMOD:     func(c *call, a args) error { return c.chmod(c.locate(a[0], 0, itself), a[1]) },
	unix.SYS_FCHMODAT:   func(c *call, a args) error { return c.chmod(c.locate(a[0], a[1], 0), a[2]) },
	unix.SYS_FCHMODAT2:  func(c *call, a args) error { return c.chmod(c.locate(a[0], a[1], a[3]), a[2]) },
	unix.SYS_FCHOWN:     func(c *call, a args) error { return c.chown(c.locate(a[0], 0, itself), a[1], a[2]) },
	unix.SYS_FCHOWNAT:   func(c *call, a args) error { return c.chown(c.locate(a[0], a[1], a[4]), a[2], a[3]) },
	unix.SYS_UTIMENSAT:  func(c *call, a args) error { return c.touch(c.locate(a[0], a[1], a[3]|itself), a[2]) },
	unix.SYS_FACCESSAT:  func(c *call, a args) error { return c.access(c.locate(a[0], a[1], 0), a[2]) },
	unix.SYS_FACCESSAT2: func(c *call, a args) error { return c.access(c.locate(a[0], a[1], a[3]), a[2]) },
}

// For these calls, the argument at this index says whether they are about writing.
var (
	opens    = map[uint32]int{unix.SYS_OPENAT: 2}
	accesses = map[uint32]int{unix.SYS_FACCESSAT: 2, unix.SYS_FACCESSAT2: 2}
)

// entry locates a name in a folder, and not what it may link to.
func (c *call) entry(dirfd, address uint64) place { return c.locate(dirfd, address, noFollow) }

func (c *call) open2(a args) error {
	how, ok := readValue[unix.OpenHow](c, a[2])
	if !ok || how.Flags&(unix.O_DIRECTORY|unix.O_PATH) != 0 || how.Resolve&unix.RESOLVE_IN_ROOT != 0 {
		return errKernel
	}
	return c.open(a[0], a[1], how.Flags, how.Mode)
}

func (c *call) open(dirfd, address, flags, mode uint64) error {
	const fresh = unix.O_CREAT | unix.O_EXCL
	var how uint64
	if flags&unix.O_NOFOLLOW != 0 || flags&fresh == fresh {
		how = noFollow
	}
	p := c.locate(dirfd, address, how)
	// This is how sed -i, gofmt -w and their like make the file that they then rename.
	temporary := flags&fresh == fresh && mode&0o077 == 0 && c.serves(p.path) && !c.permits(p.path) && c.Judge.Tolerates(p.path)
	if !temporary && !c.permitsFile(p.path) {
		return errKernel
	}
	if flags&unix.O_CREAT != 0 {
		mode = uint64(c.masked(mode))
	}
	fd, err := c.openRegular(p, int(uint32(flags)), uint32(mode))
	if err != nil {
		return err
	}
	if temporary {
		c.made[p.path] = true
	}
	c.result, err = ioctl(c.listener, unix.SECCOMP_IOCTL_NOTIF_ADDFD, &gift{id: c.id, fd: uint32(fd), targetFlags: uint32(flags & unix.O_CLOEXEC)})
	return err
}

// openRegular opens nothing but a regular file: a pipe would hold the broker up,
// and a folder opened here would lead out of the sandbox.
func (c *call) openRegular(p place, flags int, mode uint32) (int, error) {
	if p.slash || p.kind != 0 && p.kind != unix.S_IFREG {
		return 0, errKernel
	}
	fd, err := unix.Openat(p.dir, p.name, flags|unix.O_NOFOLLOW|unix.O_NONBLOCK|unix.O_CLOEXEC, mode)
	if err != nil {
		return 0, err
	}
	c.held = append(c.held, fd)
	var stat unix.Stat_t
	if unix.Fstat(fd, &stat) != nil || stat.Mode&unix.S_IFMT != unix.S_IFREG {
		return 0, errKernel
	}
	return fd, unix.SetNonblock(fd, flags&unix.O_NONBLOCK != 0)
}

func (c *call) truncate(p place, size uint64) error {
	if !c.permitsFile(p.path) {
		return errKernel
	}
	fd, err := c.openRegular(p, unix.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return unix.Ftruncate(fd, int64(size))
}

func (c *call) mkdir(p place, mode uint64) error {
	if !c.permitsFolder(p.path) {
		return errKernel
	}
	err := unix.Mkdirat(p.dir, p.name, c.masked(mode))
	if err == nil && !c.permits(p.path) {
		c.made[p.path] = true
	}
	return err
}

func (c *call) remove(p place, flags uint64) error {
	permitted := !p.slash && c.permitsFile(p.path)
	if flags&unix.AT_REMOVEDIR != 0 {
		permitted = c.permitsFolder(p.path) && !slices.Contains(c.Brokered, p.path)
	}
	if !permitted {
		return errKernel
	}
	err := unix.Unlinkat(p.dir, p.name, int(int32(flags)))
	if err == nil {
		delete(c.made, p.path)
	}
	return err
}

func (c *call) symlink(address uint64, p place) error {
	target, ok := c.text(address)
	if !ok || p.slash || !c.permits(p.path) {
		return errKernel
	}
	return unix.Symlinkat(target, p.dir, p.name)
}

func (c *call) link(from, to place, flags uint64) error {
	if flags&unix.AT_SYMLINK_FOLLOW != 0 && from.kind == unix.S_IFLNK {
		from = c.resolve(from.path, true)
	}
	switch {
	case to.slash || !c.permits(to.path) || from.kind == 0:
		return errKernel
	case !c.permitsFile(from.path):
		return unix.EXDEV // the file could be written by its new name; most programs copy it instead
	}
	return unix.Linkat(from.dir, from.name, to.dir, to.name, 0)
}

func (c *call) rename(from, to place, flags uint64) error {
	switch {
	case from.kind == 0 || to.path == "" || !c.serves(from.path) && !c.serves(to.path):
		return errKernel
	case WithinAny(from.path, c.Writable) || WithinAny(to.path, c.Writable):
		return unix.EXDEV // as between two file systems
	case uint32(flags)&^unix.RENAME_NOREPLACE != 0:
		return unix.EINVAL
	case to.kind != 0 && flags&unix.RENAME_NOREPLACE != 0:
		return unix.EEXIST
	case from.kind != unix.S_IFDIR && (from.slash || to.slash):
		return unix.ENOTDIR
	case !c.permitsMove(from.path, to.path):
		return unix.EACCES
	}
	err := unix.Renameat2(from.dir, from.name, to.dir, to.name, uint(uint32(flags)))
	if err == nil {
		delete(c.made, from.path)
	}
	return err
}

// permitsMove holds all that is in a folder to the rules, at both ends.
func (c *call) permitsMove(from, to string) bool {
	return !HoldsAny(from, c.Brokered) && filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		moved := to + path[len(from):]
		switch {
		case err != nil:
			return err
		case entry.IsDir() && c.permitsFolder(path) && c.permitsFolder(moved), !entry.IsDir() && c.permitsFile(path) && c.permits(moved):
			return nil
		}
		return fs.ErrPermission
	}) == nil
}

// adjust changes a file's mode, owner or times, if that is permitted.
func (c *call) adjust(p place, change func() error) error {
	switch {
	case p.kind == 0:
		return errKernel
	case c.permitsFile(p.path), p.kind == unix.S_IFDIR && c.permits(filepath.Join(p.path, "*")):
		return change()
	case c.guardsModes && !WithinAny(p.path, c.Writable) && !Within(p.path, "/dev/pts"):
		return unix.EACCES
	}
	return errKernel
}

func (c *call) chmod(p place, mode uint64) error {
	return c.adjust(p, func() error {
		// Only a descriptor makes sure that no link is followed.
		fd, err := unix.Openat(p.dir, p.name, unix.O_PATH|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
		if err != nil {
			return err
		}
		defer closeFD(fd)
		return unix.Chmod(ownLink(fd), uint32(mode&0o1777))
	})
}

func (c *call) chown(p place, user, group uint64) error {
	return c.adjust(p, func() error { return unix.Fchownat(p.dir, p.name, int(int32(user)), int(int32(group)), noFollow) })
}

func (c *call) touch(p place, address uint64) error {
	return c.adjust(p, func() error {
		if address == 0 {
			return unix.UtimesNanoAt(p.dir, p.name, nil, noFollow)
		}
		times, ok := readValue[[2]unix.Timespec](c, address)
		if !ok {
			return unix.EFAULT
		}
		return unix.UtimesNanoAt(p.dir, p.name, times[:], noFollow)
	})
}

// access tells a program that it may write where the mount says otherwise.
func (c *call) access(p place, mode uint64) error {
	if c.permitsFile(p.path) || p.kind == unix.S_IFDIR && c.permitsFolder(p.path) {
		return unix.Faccessat(p.dir, p.name, uint32(mode), 0)
	}
	return errKernel
}
