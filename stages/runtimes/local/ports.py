"""Keeps the ports of sleeping predictors, so that each wakes at the address that it had."""

import os
import socket

_MOST = 256
"""Each takes a file descriptor. A service that loses its port is only deployed again."""


class ReservedPorts:
    """A bound socket that does not listen refuses connections, and no one else gets its port."""

    def __init__(self) -> None:
        self._descriptors: dict[str, int] = {}

    def reserve(self, name: str, port: int) -> bool:
        """False if the port is in use. One that is reserved already is not looked at again."""
        if name not in self._descriptors:
            with socket.socket() as holder:
                holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                try:
                    holder.bind(("127.0.0.1", port))
                except OSError:
                    return False
                if len(self._descriptors) < _MOST:
                    self._descriptors[name] = holder.detach()
        return True

    def release(self, name: str) -> None:
        if name in self._descriptors:
            os.close(self._descriptors.pop(name))
