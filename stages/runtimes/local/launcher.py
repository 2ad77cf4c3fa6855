"""Becomes a local service: `python -m stages.runtimes.local.launcher FOLDER RUN COMMAND...`.

It takes the service's lock, binds a port and records itself before it turns into the command.
Doing that here, not in the worker, keeps it true when the worker is killed or frozen: the kernel
holds the lock for exactly as long as the service lives, so there are never two.
"""

import fcntl
import os
import socket
import sys
from pathlib import Path

from stages.processes.process_id import ProcessId, replace_file


def main(folder: str, run: str, *command: str) -> None:
    lock = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit("Another attempt has started this service.")
    port = Path(run) / "port"  # It is there already when a service wakes.
    address = "127.0.0.1", int(port.read_text()) if port.exists() else 0
    listener = socket.create_server(address, backlog=512)
    for descriptor in (lock, listener.fileno()):
        os.set_inheritable(descriptor, True)
    replace_file(port, str(listener.getsockname()[1]))
    ProcessId.of(os.getpid()).write(Path(run))
    os.execv(command[0], [*command, "--fd", str(listener.fileno())])


if __name__ == "__main__":
    main(*sys.argv[1:])
