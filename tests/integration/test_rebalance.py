"""Managers come and go while messages flow."""

import asyncio
import contextlib
import itertools
import secrets

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer
from aiokafka.admin import AIOKafkaAdminClient

from service.bus.cluster import Cluster
from service.bus.subscription import Subscription
from service.bus.topics import Topic
from service.loop import in_background
from service.settings import Settings
from tests.yard import eventually


async def test_members_that_join_a_busy_group_all_get_work(no_leaked_tasks, kafka_server):
    """A commit sent during a rebalance makes aiokafka ask for another, and so on for ever."""
    prefix = f"test-{secrets.token_hex(4)}"
    cluster = Cluster(Settings(kafka_bootstrap=kafka_server.bootstrap, kafka_topic_prefix=prefix))
    await cluster.ensure_topics()
    sent, members = [], []

    async def send(producer):
        for number in itertools.count():
            value = str(number).encode()
            await producer.send_and_wait(cluster.name(Topic.ACTIONS), value, partition=number % 3)
            sent.append(value)
            await asyncio.sleep(0.02)

    async def join(stack):
        handled = set()

        async def handle(messages):
            handled.update(message.value for message in messages)

        members.append(handled)
        subscription = Subscription(cluster, [Topic.ACTIONS], "group", handle)
        await stack.enter_async_context(in_background(subscription.run()))
        later = len(sent) + 30
        await eventually(lambda: all(own.intersection(sent[later:]) for own in members), 60)

    async with contextlib.AsyncExitStack() as stack:
        options = cluster.client_options
        producer = await stack.enter_async_context(AIOKafkaProducer(**options))
        admin = AIOKafkaAdminClient(**options)
        stack.push_async_callback(admin.close)
        await admin.start()
        # It is late to hear of each rebalance, which leaves the others time to commit during it.
        slow = {"group_id": cluster.name("group"), "heartbeat_interval_ms": 2500}
        async with (
            in_background(send(producer)),
            AIOKafkaConsumer(cluster.name(Topic.ACTIONS), **slow, **options),
        ):
            for _ in range(2):
                await join(stack)

        async def all_committed():
            offsets = await admin.list_consumer_group_offsets(cluster.name("group"))
            return sum(commit.offset for commit in offsets.values()) >= len(sent)

        await eventually(all_committed, 60)

    assert set(sent) <= set().union(*members)
