"""Ports for the tests' servers."""

import os

from service.local import server

_COUNT, _NAME = "PYTEST_XDIST_WORKER_COUNT", "PYTEST_XDIST_WORKER"
_WORKERS = int(os.environ.get(_COUNT, "1"))
_WORKER = int(os.environ.get(_NAME, "gw0").removeprefix("gw"))


def share_of_ports(number, count):
    """The environment for one of several processes that run side by side without pytest."""
    return os.environ | {_COUNT: str(count), _NAME: f"gw{number}"}


def free_ports(count):
    """Each worker of a run has its own, since a port looks free until its server has started."""
    ports = set()
    while len(ports) < count:
        ports |= {port for port in server.free_ports([None]) if port % _WORKERS == _WORKER}
    return list(ports)
