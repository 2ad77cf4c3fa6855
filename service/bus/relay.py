"""The outbox relay: publishes the log to Kafka, in order and at least once."""

import asyncio
import functools
import json
import secrets
from collections.abc import Callable, Sequence

from aiokafka import AIOKafkaProducer
from aiokafka.partitioner import DefaultPartitioner

from service.bus.closing import close_producer, start_closably
from service.bus.cluster import Cluster, Topics
from service.bus.topics import topics_for
from service.formats.envelope import CONTENT_TYPE, CloudEvent
from service.store.outbox import Outbox

_BATCH = 500
_SEND_TIMEOUT_S = 5
_MAX_VALUE_BYTES = 1_000_000  # under a broker's default limit


def _value(event: CloudEvent) -> bytes:
    value = event.model_dump_json().encode()
    if len(value) <= _MAX_VALUE_BYTES:
        return value
    # The broker would refuse it for ever, and hold up every later event.
    pointer = {"dataref": f"/api/v1/events?after={event.position - 1}&limit=1"}
    return json.dumps(event.model_dump(mode="json", exclude={"data"}) | pointer).encode()


def _headers(event: CloudEvent) -> list[tuple[str, bytes]]:
    given = {"content-type": CONTENT_TYPE, "traceparent": event.traceparent}
    return [(name, value.encode()) for name, value in given.items() if value]


def _partitioner() -> Callable[[bytes, list[int], list[int]], int]:
    """Kafka's usual choice, remembered: its hash is in Python, and each key comes forty times."""

    @functools.lru_cache(4096)
    def choose(key: bytes, partitions: tuple[int, ...]) -> int:
        return int(DefaultPartitioner()(key, partitions, partitions))

    return lambda key, partitions, available: choose(key, tuple(partitions))


class Relay:
    def __init__(self, outbox: Outbox, cluster: Cluster) -> None:
        self._outbox, self._cluster = outbox, cluster
        self._holder = secrets.token_hex(8)
        self._producer: AIOKafkaProducer | None = None
        self._topics: Topics = {}
        self._outdated = False
        self.on_published: list[Callable[[Sequence[CloudEvent]], None]] = []
        """Called with each batch that Kafka has acknowledged."""

    @property
    def connected(self) -> bool:
        return self._producer is not None

    def hear_topics(self, topics: Topics) -> None:
        """A producer's sequence numbers mean nothing to a topic that was made anew."""
        self._outdated = topics != self._topics

    async def run_once(self) -> None:
        """Publishes until nothing is left, unless another process is doing so."""
        if self._outdated:
            await self.close()
        # Connect first: a process that can't reach Kafka must not take the lease.
        producer = self._producer or await self._connect()
        acknowledged = None
        while events := await self._outbox.take_unpublished(
            self._holder, acknowledged, _BATCH, lease_s=_SEND_TIMEOUT_S
        ):
            try:
                with self._cluster.outages():
                    await self._send(producer, events)
            except Exception:
                # An idempotent producer retries some errors for ever and dies of others.
                await self.close()
                raise
            acknowledged = events[-1].position
            for listener in self.on_published:
                listener(events)

    async def close(self) -> None:
        producer, self._producer = self._producer, None
        if producer:
            await close_producer(producer)

    async def _connect(self) -> AIOKafkaProducer:
        self._topics, self._outdated = await self._cluster.ensure_topics(), False
        producer = AIOKafkaProducer(
            **self._cluster.client_options,
            enable_idempotence=True,
            partitioner=_partitioner(),
            max_batch_size=128 * 1024,
        )
        try:
            async with self._cluster.briefly():
                await start_closably(producer.start)
        except BaseException:
            await close_producer(producer)
            raise
        self._producer = producer
        return producer

    async def _send(self, producer: AIOKafkaProducer, events: Sequence[CloudEvent]) -> None:
        async with asyncio.timeout(_SEND_TIMEOUT_S):
            receipts = []
            for event in events:
                # Events about no submission share a key, which keeps them in order too.
                key, value = (event.subject or "modelyard").encode(), _value(event)
                headers = _headers(event)
                for topic in map(self._cluster.name, topics_for(event.type)):
                    receipts.append(await producer.send(topic, value, key, headers=headers))
            await asyncio.gather(*receipts)
