"""Importing this gives the process a scratch HOME, a bare environment and no network.

It must come before the harness's own modules, which read HOME as they load.
"""

import atexit
import os
import shutil
import sys
import tempfile

_KEPT = ("PATH", "LANG", "LC_ALL", "TMPDIR")
_NETWORK = {
    "socket.bind",
    "socket.connect",
    "socket.getaddrinfo",
    "socket.gethostbyaddr",
    "socket.gethostbyname",
    "socket.getnameinfo",
    "socket.sendmsg",
    "socket.sendto",
}


def _refuse_network(event: str, _args: tuple[object, ...]) -> None:
    if event in _NETWORK:
        raise PermissionError(f"the adapter allows no network ({event})")


_home = tempfile.mkdtemp(prefix="ags-adapter-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
for _name in set(os.environ).difference(_KEPT):
    del os.environ[_name]
os.environ["HOME"] = _home
os.chdir(_home)
sys.addaudithook(_refuse_network)
