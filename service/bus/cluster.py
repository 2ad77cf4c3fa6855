"""How to reach the Kafka cluster, and the topics that have to exist there."""

import asyncio
import contextlib
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from typing import Any

from aiokafka.admin import AIOKafkaAdminClient, NewTopic
from aiokafka.client import AIOKafkaClient
from aiokafka.errors import KafkaError, TopicAlreadyExistsError, for_code

from service.bus.closing import start_closably
from service.bus.tokens import token_source
from service.bus.topic_ids import ListedTopic, list_topics
from service.bus.topics import INBOUND, Topic
from service.errors import Outage, SetupError
from service.settings import KafkaSettings

Topics = Mapping[Topic, ListedTopic]

_TIMEOUT_S = 15


class Cluster:
    def __init__(self, settings: KafkaSettings) -> None:
        assert settings.kafka_bootstrap
        self.settings = settings
        self._listeners: list[Callable[[Topics], None]] = []
        password, self._tokens = settings.kafka_password, token_source(settings)
        self.client_options: dict[str, Any] = {
            "bootstrap_servers": [s.strip() for s in settings.kafka_bootstrap.split(",")],
            "client_id": "modelyard",
            "request_timeout_ms": 15_000,
            "security_protocol": settings.kafka_security_protocol,
            "ssl_context": self._tls() if "SSL" in settings.kafka_security_protocol else None,
            "sasl_mechanism": "OAUTHBEARER" if self._tokens else settings.kafka_sasl_mechanism,
            "sasl_oauth_token_provider": self._tokens,
            "sasl_plain_username": settings.kafka_username,
            "sasl_plain_password": password.get_secret_value() if password else None,
        }

    def name(self, topic_or_group: str) -> str:
        return f"{self.settings.kafka_topic_prefix}.{topic_or_group}"

    @contextlib.contextmanager
    def outages(self) -> Iterator[None]:
        try:
            yield
        except (KafkaError, OSError) as error:
            if self._tokens and self._tokens.problem:
                raise Outage(f"There is no token for Kafka. {self._tokens.problem}") from error
            # A refused password and an untrusted certificate both read "Unable to bootstrap".
            secured = self.settings.kafka_security_protocol != "PLAINTEXT"
            hint = ", the CA file and the credentials" if secured else " and the security protocol"
            raise Outage(
                f"Kafka at {self.settings.kafka_bootstrap} is unavailable "
                f"({str(error) or 'timed out'}). Check the broker, and the address{hint} in "
                "MODELYARD_KAFKA_*."
            ) from error

    @contextlib.asynccontextmanager
    async def briefly(self) -> AsyncIterator[None]:
        """As `outages`, and a block that runs past the timeout is one too."""
        with self.outages():
            async with asyncio.timeout(_TIMEOUT_S):
                yield

    @contextlib.asynccontextmanager
    async def listing(self) -> AsyncIterator[Callable[[], Awaitable[Topics]]]:
        """Gives a function that lists the topics that exist, over one connection."""
        client = AIOKafkaClient(**self.client_options)

        async def listed() -> Topics:
            async with self.briefly():
                found = await list_topics(client, [self.name(topic) for topic in Topic])
            return {topic: found[self.name(topic)] for topic in Topic if self.name(topic) in found}

        try:
            async with self.briefly():
                await start_closably(client.bootstrap)
            yield listed
        finally:
            await client.close()

    async def topics(self) -> Topics:
        async with self.listing() as listed:
            return await listed()

    async def missing_topics(self) -> list[Topic]:
        existing = await self.topics()
        return [topic for topic in Topic if topic not in existing]

    async def ensure_topics(self) -> Topics:
        async with self.listing() as listed:
            topics = await listed()
            if missing := [topic for topic in Topic if topic not in topics]:
                await self._create(missing)
            async with self.briefly():
                while len(topics) < len(Topic):  # a broker hears of a new topic a moment later
                    await asyncio.sleep(0.02)
                    topics = await listed()
            return topics

    def tell_listeners(self, topics: Topics) -> None:
        for listener in self._listeners:
            listener(topics)

    @contextlib.contextmanager
    def listening(self, listener: Callable[[Topics], None]) -> Iterator[None]:
        """The listener gets the topics each time that this process's watch has listed them."""
        self._listeners.append(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)

    async def _create(self, missing: list[Topic]) -> None:
        admin = AIOKafkaAdminClient(**self.client_options)
        try:
            async with self.briefly():
                await start_closably(admin.start)
                reply = await admin.create_topics([self._new_topic(topic) for topic in missing])
        finally:
            await admin.close()
        for name, code, message, *_ in reply.topic_errors:
            if code not in (0, TopicAlreadyExistsError.errno):
                raise Outage(
                    f"Kafka refused to create {name}: {message or for_code(code).__name__} "
                    "Create it yourself, or check MODELYARD_KAFKA_REPLICATION and the ACLs."
                )

    def _new_topic(self, topic: Topic) -> NewTopic:
        settings = self.settings
        # Kafka does not fsync, so with one replica a power cut can lose acknowledged messages.
        # The log can rebuild every topic but the inbound ones.
        fragile = topic in INBOUND and settings.kafka_replication == 1
        configs = {"flush.messages": "1"} if fragile else {}
        by_broker = settings.kafka_replication == "broker"
        return NewTopic(
            self.name(topic),
            settings.kafka_partitions,
            -1 if by_broker else settings.kafka_replication,
            replica_assignments={} if by_broker else None,  # aiokafka takes -1 only with these
            topic_configs=configs,
        )

    def _tls(self) -> ssl.SSLContext:
        try:
            context = ssl.create_default_context(cafile=self.settings.kafka_ca_file)
            if self.settings.kafka_cert_file:
                context.load_cert_chain(self.settings.kafka_cert_file)
        except OSError as error:
            raise SetupError(
                f"MODELYARD_KAFKA_CA_FILE or MODELYARD_KAFKA_CERT_FILE is not usable PEM: {error}"
            ) from None
        return context
