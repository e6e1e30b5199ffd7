package sandbox

import (
	"maps"

	"golang.org/x/sys/unix"
)

const nativeArch = unix.AUDIT_ARCH_X86_64

// This architecture still has the calls that take no folder descriptor.
func init() {
	opens[unix.SYS_OPEN], accesses[unix.SYS_ACCESS] = 1, 1
	maps.Copy(handlers, map[uint32]func(*call, args) error{
		unix.SYS_OPEN:    func(c *call, a args) error { return c.open(cwd, a[0], a[1], a[2]) },
		unix.SYS_CREAT:   func(c *call, a args) error { return c.open(cwd, a[0], unix.O_CREAT|unix.O_WRONLY|unix.O_TRUNC, a[1]) },
		unix.SYS_MKDIR:   func(c *call, a args) error { return c.mkdir(c.entry(cwd, a[0]), a[1]) },
		unix.SYS_RMDIR:   func(c *call, a args) error { return c.remove(c.entry(cwd, a[0]), unix.AT_REMOVEDIR) },
		unix.SYS_UNLINK:  func(c *call, a args) error { return c.remove(c.entry(cwd, a[0]), 0) },
		unix.SYS_SYMLINK: func(c *call, a args) error { return c.symlink(a[0], c.entry(cwd, a[1])) },
		unix.SYS_LINK:    func(c *call, a args) error { return c.link(c.entry(cwd, a[0]), c.entry(cwd, a[1]), 0) },
		unix.SYS_RENAME:  func(c *call, a args) error { return c.rename(c.entry(cwd, a[0]), c.entry(cwd, a[1]), 0) },
		unix.SYS_CHMOD:   func(c *call, a args) error { return c.chmod(c.locate(cwd, a[0], 0), a[1]) },
		unix.SYS_CHOWN:   func(c *call, a args) error { return c.chown(c.locate(cwd, a[0], 0), a[1], a[2]) },
		unix.SYS_LCHOWN:  func(c *call, a args) error { return c.chown(c.entry(cwd, a[0]), a[1], a[2]) },
		unix.SYS_ACCESS:  func(c *call, a args) error { return c.access(c.locate(cwd, a[0], 0), a[1]) },
	})
}
