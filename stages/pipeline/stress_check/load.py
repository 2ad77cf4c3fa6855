"""How long other work on this machine has kept a predictor from running."""

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import psutil


@dataclass(frozen=True)
class Load:
    """Running totals, in seconds."""

    queued_s: float = 0
    """How long the predictor's threads were ready to run, and had no core."""
    others_s: float = 0
    """The CPU time of everything but the predictor."""
    stolen_s: float = 0
    """What a hypervisor took from the average core."""

    def delay_since(self, earlier: "Load") -> float:
        """The most that the load can have cost. The predictor's own threads are not load."""
        crowded_s = min(self.queued_s - earlier.queued_s, self.others_s - earlier.others_s)
        return max(crowded_s, 0) + max(self.stolen_s - earlier.stolen_s, 0)


def find_predictor(url: str) -> psutil.Process | None:
    """The process behind this URL, if it is on this machine and the kernel keeps the figures."""
    address = urlsplit(url)
    if psutil.LINUX and address.hostname == "127.0.0.1":
        with contextlib.suppress(psutil.Error):
            for socket in psutil.net_connections("tcp4"):
                listens = socket.status == psutil.CONN_LISTEN
                if listens and socket.pid and socket.laddr == (address.hostname, address.port):
                    return psutil.Process(socket.pid)
    return None


def read_load(predictor: psutil.Process | None) -> Load:
    if predictor is None:
        return Load()
    try:
        own = predictor.cpu_times()
        threads = list(Path(f"/proc/{predictor.pid}/task").iterdir())
    except (psutil.Error, OSError):
        return Load()
    queued_ns = 0
    for thread in threads:
        with contextlib.suppress(OSError):
            queued_ns += int((thread / "schedstat").read_text().split()[1])
    machine = psutil.cpu_times()
    busy_s = machine.user + machine.nice + machine.system + machine.irq + machine.softirq
    return Load(
        queued_s=queued_ns / 1e9,
        others_s=busy_s - own.user - own.system,
        stolen_s=machine.steal / (os.cpu_count() or 1),
    )
