//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

type program = []unix.SockFilter

// Offsets in the kernel's seccomp_data.
const numberAt, archAt, argsAt = 0, 4, 16

func load(offset int) program {
	return program{{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: uint32(offset)}}
}

func verdict(action uint32) program { return program{{Code: unix.BPF_RET | unix.BPF_K, K: action}} }

func fail(errno unix.Errno) program { return verdict(unix.SECCOMP_RET_ERRNO | uint32(errno)) }

// when runs body, which ends in a verdict, if the loaded word passes a test.
func when(test uint16, value uint32, body ...program) program {
	then := slices.Concat(body...)
	return append(program{{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jf: uint8(len(then))}}, then...)
}

// filter sends the broker the calls that change files and, with reads, those
// that open them. Offline, it refuses every socket that leads to a network.
func filter(reads, offline bool) program {
	const is, has = unix.BPF_JEQ, unix.BPF_JSET
	allow, ask := verdict(unix.SECCOMP_RET_ALLOW), verdict(unix.SECCOMP_RET_USER_NOTIF)
	foreign := allow
	if offline {
		foreign = fail(unix.ENOSYS) // a 32-bit call has other numbers
	}
	p := slices.Concat(load(archAt), program{{Code: unix.BPF_JMP | is | unix.BPF_K, K: nativeArch, Jt: 1}}, foreign,
		load(numberAt), when(unix.BPF_JGE, 1<<30, foreign))

	for number, flags := range opens {
		otherwise := allow
		if reads {
			otherwise = ask
		}
		p = append(p, when(is, number, load(argsAt+8*flags),
			when(has, unix.O_DIRECTORY|unix.O_PATH, allow), when(has, writeFlags, ask), otherwise)...)
	}
	for number, mode := range accesses {
		p = append(p, when(is, number, load(argsAt+8*mode), when(has, unix.W_OK, ask), allow)...)
	}
	for number := range handlers {
		p = append(p, when(is, number, ask)...)
	}
	// Programs do without these when told that the system lacks them.
	p = append(p, when(is, unix.SYS_IO_URING_SETUP, fail(unix.ENOSYS))...)
	for _, number := range []uint32{
		unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT,
		unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
	} {
		p = append(p, when(is, number, fail(unix.ENOTSUP))...)
	}
	if offline {
		p = append(p, when(is, unix.SYS_SOCKET, load(argsAt), when(is, unix.AF_UNIX, allow), when(is, unix.AF_NETLINK, allow), fail(unix.EACCES))...)
	}
	return append(p, allow...)
}

// filterThread applies p to the calling thread and all that it starts, and
// returns the descriptor on which their calls arrive.
func filterThread(p program) (int, error) {
	prog := unix.SockFprog{Len: uint16(len(p)), Filter: &p[0]}
	var errno unix.Errno
	// Before Linux 5.19, a signal can make a call start again while it is being served.
	for _, flags := range []uintptr{unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, 0} {
		var fd uintptr
		flags |= unix.SECCOMP_FILTER_FLAG_NEW_LISTENER
		if fd, _, errno = unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&prog))); errno == 0 {
			return int(fd), nil
		}
	}
	return 0, fmt.Errorf("seccomp: %w", errno)
}
