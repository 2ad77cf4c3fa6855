"""Consumes topics for as long as the process lives, through any outage."""

import asyncio
from collections.abc import Sequence

import structlog
from aiokafka import AIOKafkaConsumer

from service.bus.bookmarks import Bookmarks, Rejoin
from service.bus.closing import close_consumer, start_closably
from service.bus.cluster import Cluster, Topics
from service.bus.feed import Feed, Handler, Message, messages_in
from service.bus.offsets import OffsetStore
from service.bus.topics import Topic
from service.errors import Outage
from service.loop import persist, until_one_ends

log = structlog.get_logger()


class Subscription:
    """In a group, offsets are committed after the handler returns, and an outage repeats the batch.

    Without one, this process hears every message from now on. The handler first gets an empty
    batch, its cue to catch up on what it did not hear.
    """

    def __init__(
        self,
        cluster: Cluster,
        topics: Sequence[Topic],
        group: str | None,
        handle: Handler,
        offsets: OffsetStore | None = None,
    ) -> None:
        self._cluster, self._topics, self._group, self._handle = cluster, topics, group, handle
        self._offsets = offsets
        self._met_unreadable = False

    async def run(self) -> None:
        while True:
            await persist(f"consume {self._topics[0]}", self._consume)

    async def _consume(self) -> None:
        """Returns when a new consumer has to take this one's place."""
        cluster = self._cluster
        ids = self._ids(await cluster.ensure_topics())
        bookmarks = await Bookmarks.open(self._offsets, ids) if self._offsets else None
        session_ms = int(cluster.settings.kafka_session_timeout_s * 1000)
        consumer = AIOKafkaConsumer(
            **cluster.client_options,
            group_id=self._group and cluster.name(self._group),
            enable_auto_commit=False,
            auto_offset_reset="earliest" if self._group else "latest",
            isolation_level="read_committed",
            fetch_max_bytes=4 * 2**20,  # The default is 50 MB, and three fetches may be alive.
            session_timeout_ms=session_ms,
            heartbeat_interval_ms=min(session_ms // 3, 1000),
        )
        feed = Feed(consumer, self._handle_through_outages, bookmarks, commits=bool(self._group))
        consumer.subscribe(list(ids), listener=feed)

        def hear_topics(topics: Topics) -> None:
            # The consumer would wait for ever, or go on in the new topic at the old one's offset.
            if self._ids(topics) != ids:
                feed.fail(Rejoin("the topics were made anew"))

        try:
            with cluster.outages(), cluster.listening(hear_topics):
                await until_one_ends(feed.until_failed(), self._read(consumer, feed))
        except Rejoin as reason:
            log.info("joining Kafka again", topic=self._topics[0].value, reason=str(reason))
        except UnicodeDecodeError:
            # The poll has dropped good records with the bad one: start again from the commits.
            self._met_unreadable = True
            raise
        finally:
            await close_consumer(consumer)

    def _ids(self, topics: Topics) -> dict[str, str]:
        return {self._cluster.name(topic): topics[topic].id for topic in self._topics}

    async def _read(self, consumer: AIOKafkaConsumer, feed: Feed) -> None:
        await start_closably(consumer.start)
        if self._group:
            await feed.positioned.wait()
        else:
            await self._start_at_the_end(consumer)
        if self._met_unreadable:
            await self._step_past_unreadable(consumer, feed)
        await feed.run()

    async def _start_at_the_end(self, consumer: AIOKafkaConsumer) -> None:
        if not consumer.assignment():
            raise Outage("Kafka does not list the new topics yet.")
        async with asyncio.timeout(15):
            await consumer.seek_to_end()
        await self._handle([])

    async def _step_past_unreadable(self, consumer: AIOKafkaConsumer, feed: Feed) -> None:
        """aiokafka raises on a header name that is not UTF-8, without saying where it is."""
        for partition in consumer.assignment():
            end = (await consumer.end_offsets([partition]))[partition]
            while (offset := await consumer.position(partition)) < end:
                try:
                    batches = await consumer.getmany(partition, timeout_ms=1000, max_records=1)
                    messages = messages_in(batches)
                except UnicodeDecodeError:
                    messages = [
                        Message(
                            partition.topic, partition.partition, offset, 0, None, readable=False
                        )
                    ]
                    consumer.seek(partition, offset + 1)
                await feed.deliver(messages)
        self._met_unreadable = False

    async def _handle_through_outages(self, messages: Sequence[Message]) -> None:
        await persist(f"handle {self._topics[0]}", lambda: self._handle(messages), through=Outage)
