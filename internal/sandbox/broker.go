//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"path/filepath"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A broker makes a command's permitted writes for it. It hands every other call
// back to the kernel, which refuses it unless it is in a writable folder. So a
// call that the broker misses or misreads gains nothing.
type broker struct {
	Rules
	listener, stop int
	done           chan struct{}
	// guardsModes makes the broker refuse changes of mode, owner and time itself.
	guardsModes bool
	// made is what the command made that is not permitted in itself: temporary
	// files, and folders that lead to permitted files.
	made map[string]bool
}

// These are the kernel's seccomp_notif, seccomp_notif_resp and seccomp_notif_addfd.
type (
	notice struct {
		id        uint64
		pid, _    uint32
		number, _ uint32
		_         uint64
		args      [6]uint64
	}
	response struct {
		id    uint64
		value int64
		errno int32
		flags uint32
	}
	gift struct {
		id                    uint64
		_, fd, _, targetFlags uint32
	}
)

// errKernel leaves a call to the kernel.
var errKernel = errors.New("not the broker's")

func startBroker(listener int, rules Rules, guardsModes bool) (*broker, error) {
	stop, err := unix.Eventfd(0, unix.EFD_CLOEXEC)
	if err != nil {
		closeFD(listener)
		return nil, err
	}
	// It is only faster, and came with Linux 6.6.
	_ = unix.IoctlSetInt(listener, unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)
	b := &broker{Rules: rules, listener: listener, stop: stop, done: make(chan struct{}), guardsModes: guardsModes, made: map[string]bool{}}
	go b.serve()
	return b, nil
}

func (b *broker) serve() {
	defer close(b.done)
	defer closeFD(b.listener) // from then on, the calls that it took fail
	for {
		fds := []unix.PollFd{{Fd: int32(b.listener), Events: unix.POLLIN}, {Fd: int32(b.stop), Events: unix.POLLIN}}
		if _, err := unix.Poll(fds, -1); errors.Is(err, unix.EINTR) {
			continue
		} else if err != nil || fds[1].Revents != 0 || fds[0].Revents&unix.POLLIN == 0 {
			return
		}
		c := &call{broker: b}
		if _, err := ioctl(b.listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &c.notice); err == nil {
			c.answer(handlers[c.number](c, c.args))
		}
	}
}

func (c *call) answer(err error) {
	for _, fd := range c.held {
		closeFD(fd)
	}
	reply := response{id: c.id, value: c.result}
	if errors.Is(err, errKernel) {
		reply.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	} else if err != nil {
		reply.errno = -int32(errnoOf(err))
	}
	_, _ = ioctl(c.listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &reply) // the caller may have been killed
}

// close ends the service, and removes the temporary files that were left.
func (b *broker) close() {
	_, _ = unix.Write(b.stop, []byte{1, 0, 0, 0, 0, 0, 0, 0})
	<-b.done
	closeFD(b.stop)
	for path := range b.made {
		if dir, err := openFolder(filepath.Dir(path), unix.RESOLVE_NO_SYMLINKS); err == nil {
			_ = unix.Unlinkat(dir, filepath.Base(path), 0) // folders stay
			closeFD(dir)
		}
	}
}

// serves reports whether a path is the judge's to decide.
func (b *broker) serves(path string) bool {
	return WithinAny(path, b.Brokered) && !WithinAny(path, b.Writable) && !b.hides(path)
}

func (b *broker) permits(path string) bool { return b.serves(path) && b.Judge.Permits(path) }

func (b *broker) permitsFile(path string) bool { return b.made[path] || b.permits(path) }

func (b *broker) permitsFolder(path string) bool {
	return b.serves(path) && (b.Judge.Permits(path) || b.Judge.LeadsTo(path))
}

func ioctl[T any](fd int, request uintptr, arg *T) (int64, error) {
	for {
		result, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(arg)))
		if errno == 0 {
			return int64(result), nil
		} else if errno != unix.EINTR {
			return 0, errno
		}
	}
}

func closeFD(fd int) { _ = unix.Close(fd) }

func errnoOf(err error) unix.Errno {
	errno := unix.EIO
	errors.As(err, &errno)
	return errno
}
