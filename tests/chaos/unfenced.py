"""Takes the fence out of the task queue, to prove that the checker notices."""

import re

from service.store.database import Database
from service.store.queries import Queries
from service.worker.store import tasks


def remove_fencing():
    """From now on, any attempt in this process can write to a task that is leased."""
    queries, unfenced, fetch = Queries(tasks.__file__), {}, Database.fetch
    for name in ("heartbeat", "heartbeats", "report", "requeue", "finish"):
        text = getattr(queries, name).text
        unfenced[text], fences = re.subn(r"AND attempt = (\S+)", r"AND \1::integer > 0", text)
        assert fences == 1, f"Expected one test of the attempt in: {text}"
    Database.fetch = lambda self, text, *values: fetch(self, unfenced.get(text, text), *values)
