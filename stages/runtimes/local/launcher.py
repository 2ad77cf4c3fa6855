"""Becomes a local service: `python -m stages.runtimes.local.launcher FOLDER RUN COMMAND...`.

It takes the service's lock, binds a port and records itself before it turns into the command.
Doing that here, not in the worker, keeps it true when the worker is killed or frozen: the kernel
holds the lock for exactly as long as the service lives, so there are never two.

Each wake waits for it, so it imports almost nothing: `socket` and `pathlib` would double its time.
"""

import _socket
import fcntl
import os
import sys


def _read(path: str) -> str:
    try:
        with open(path) as file:  # noqa: PTH123
            return file.read()
    except FileNotFoundError:
        return ""


def main(folder: str, run: str, *command: str) -> None:
    lock = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit("Another attempt has started this service.")
    port = _read(f"{run}/port")  # A service that wakes has one already.
    listener = _socket.socket()
    listener.setsockopt(_socket.SOL_SOCKET, _socket.SO_REUSEADDR, 1)
    listener.bind(("127.0.0.1", int(port or 0)))
    listener.listen(512)
    for descriptor in (lock, listener.fileno()):
        os.set_inheritable(descriptor, True)
    if not (port and _read(f"{run}/pid").startswith(f"{os.getpid()} ")):
        from pathlib import Path

        from stages.processes.process_id import ProcessId, replace_file

        replace_file(Path(run) / "port", str(listener.getsockname()[1]))
        ProcessId.of(os.getpid()).write(Path(run))
    os.execv(command[0], [*command, "--fd", str(listener.fileno())])


if __name__ == "__main__":
    main(*sys.argv[1:])
