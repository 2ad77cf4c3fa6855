"""A Kafka client leaves no connection open, wherever its start is cancelled."""

import asyncio
import contextlib
import itertools

import pytest
from aiokafka.conn import AIOKafkaConnection

from service.bus.cluster import Cluster
from service.bus.log_reader import LogReader
from service.settings import Settings


@pytest.mark.parametrize("opened", [Cluster.listing, lambda cluster: LogReader.open(cluster, 1)])
async def test_cancelled_at_each_request(opened, no_leaked_tasks, kafka_server, monkeypatch):
    cluster, send = Cluster(Settings(**kafka_server.settings)), AIOKafkaConnection.send
    connections, countdown = set(), 0

    def watched(connection, *given, **options):
        nonlocal countdown
        connections.add(connection)
        if (countdown := countdown - 1) == 0:
            task.cancel()
        return send(connection, *given, **options)

    async def open_and_close():
        async with opened(cluster):
            pass

    monkeypatch.setattr(AIOKafkaConnection, "send", watched)
    for requests in itertools.count(1):
        countdown, task = requests, asyncio.create_task(open_and_close())
        with contextlib.suppress(asyncio.CancelledError):
            await task
        assert not [each for each in connections if each.connected()]
        if not task.cancelled():
            break
    assert requests > 2
