"""Reads the events topic back, to learn what the database once published."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from typing import Any, Literal, Self

from aiokafka import AIOKafkaConsumer, TopicPartition
from pydantic import BaseModel, Field, ValidationError

from service.bus.closing import close_consumer, start_closably
from service.bus.cluster import Cluster
from service.bus.topics import Topic

_TIMEOUT_S = 15


class PublishedEvent(BaseModel):
    """As little of an event as every version publishes. One of over 1 MB has no data."""

    source: Literal["/modelyard"]
    id: str
    position: int = Field(alias="sequence", gt=0, lt=2**62)
    type: str
    subject: str | None = None
    data: dict[str, Any] = Field(default_factory=dict)


class LogReader:
    """Offsets come and go as lists, in the order of the partitions."""

    def __init__(self, consumer: AIOKafkaConsumer, partitions: Sequence[TopicPartition]) -> None:
        self._consumer, self._partitions = consumer, partitions

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, cluster: Cluster, partitions: int) -> AsyncIterator[Self]:
        consumer = AIOKafkaConsumer(
            **cluster.client_options, auto_offset_reset="earliest", fetch_max_wait_ms=50
        )
        name = cluster.name(Topic.EVENTS)
        try:
            with cluster.outages():
                async with asyncio.timeout(_TIMEOUT_S):
                    await start_closably(consumer.start)
                yield cls(consumer, [TopicPartition(name, number) for number in range(partitions)])
        finally:
            await close_consumer(consumer)

    async def beginnings(self) -> list[int]:
        found = await self._consumer.beginning_offsets(self._partitions)
        return [found[partition] for partition in self._partitions]

    async def ends(self) -> list[int]:
        found = await self._consumer.end_offsets(self._partitions)
        return [found[partition] for partition in self._partitions]

    async def read(
        self, starts: Sequence[int], ends: Sequence[int]
    ) -> AsyncIterator[list[PublishedEvent]]:
        consumer, spans = self._consumer, zip(self._partitions, starts, ends, strict=True)
        for partition, start, end in spans:
            if start >= end:
                continue
            consumer.assign([partition])
            consumer.seek(partition, start)
            while (position := await self._position(partition)) < end:
                async with asyncio.timeout(_TIMEOUT_S):
                    records = []
                    while await consumer.position(partition) == position:
                        records += (await consumer.getmany(timeout_ms=500)).get(partition, [])
                yield [event for record in records if (event := _parse(record.value))]

    async def _position(self, partition: TopicPartition) -> int:
        async with asyncio.timeout(_TIMEOUT_S):
            return int(await self._consumer.position(partition))


def _parse(value: bytes | None) -> PublishedEvent | None:
    try:
        return PublishedEvent.model_validate_json(value or b"")
    except ValidationError:
        return None
