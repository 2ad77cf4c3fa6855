"""A local Apache Kafka broker, its own KRaft controller. Every listener asks for a password."""

import base64
import contextlib
import shutil
import uuid
from collections.abc import Sequence
from pathlib import Path

from aiokafka.admin import AIOKafkaAdminClient
from aiokafka.errors import KafkaError

from service.bus.closing import start_closably
from service.bus.cluster import Cluster
from service.local.binaries import KafkaPrograms
from service.local.server import LOOPBACK, Server, is_free
from service.settings import KafkaSettings
from stages.processes.process_id import replace_file

_USER = "modelyard"
_JAVA_OPTIONS = (
    "-Xmx512m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-Djava.net.preferIPv4Stack=true",
    "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
    "-Dorg.slf4j.simpleLogger.showDateTime=true",
)


class KafkaServer(Server):
    name = "Kafka"

    def __init__(
        self, folder: Path, programs: KafkaPrograms, port: int, controller_port: int, password: str
    ) -> None:
        super().__init__(folder)
        self.bootstrap = f"{LOOPBACK}:{port}"
        self._port, self._password = port, password
        self._java: list[str | Path] = [programs.java, *_JAVA_OPTIONS, "-cp", programs.jars / "*"]
        self.properties: dict[str, object] = {
            "process.roles": "broker,controller",
            "node.id": 1,
            # Static, so the ports may change.
            "controller.quorum.voters": f"1@{LOOPBACK}:{controller_port}",
            "controller.listener.names": "CONTROLLER",
            "inter.broker.listener.name": "CLIENTS",
            "sasl.enabled.mechanisms": "PLAIN",
            "sasl.mechanism.controller.protocol": "PLAIN",
            "sasl.mechanism.inter.broker.protocol": "PLAIN",
            "log.dirs": "data",
            "offsets.topic.replication.factor": 1,
            "offsets.topic.num.partitions": 1,
            "transaction.state.log.replication.factor": 1,
            "transaction.state.log.min.isr": 1,
            "group.initial.rebalance.delay.ms": 0,
            "group.min.session.timeout.ms": 1000,
            "auto.create.topics.enable": "false",
            # Above Modelyard's own limit, so that an oversized message gets a dead letter.
            "message.max.bytes": 8 * 2**20,
            # After a kill, the broker waits out its former session before it serves.
            "broker.session.timeout.ms": 3000,
            "broker.heartbeat.interval.ms": 500,
        }
        self.add_listener("CLIENTS", port)
        self.add_listener("CONTROLLER", controller_port)

    @property
    def settings(self) -> dict[str, str]:
        """What a client needs to reach it."""
        return {
            "kafka_bootstrap": self.bootstrap,
            "kafka_security_protocol": "SASL_PLAINTEXT",
            "kafka_sasl_mechanism": "PLAIN",
            "kafka_username": _USER,
            "kafka_password": self._password,
        }

    def add_listener(self, name: str, port: int, protocol: str = "SASL_PLAINTEXT") -> None:
        for key, item in (
            ("listeners", f"{name}://{LOOPBACK}:{port}"),
            ("listener.security.protocol.map", f"{name}:{protocol}"),
        ):
            earlier = self.properties.get(key)
            self.properties[key] = f"{earlier},{item}" if earlier else item
        # `username` and `password` are what the broker itself logs in with.
        self.properties[f"listener.name.{name.lower()}.plain.sasl.jaas.config"] = (
            "org.apache.kafka.common.security.plain.PlainLoginModule required "
            f'username="{_USER}" password="{self._password}" user_{_USER}="{self._password}";'
        )

    async def prepare(self) -> Sequence[str | Path]:
        lines = (f"{name}={value}\n" for name, value in self.properties.items())
        replace_file(self.folder / "server.properties", "".join(lines))
        formatted = self.folder / "formatted"
        if not (formatted.exists() and (self.folder / "data").exists()):
            shutil.rmtree(self.folder / "data", ignore_errors=True)
            cluster_id = base64.urlsafe_b64encode(uuid.uuid4().bytes).decode().rstrip("=")
            tool = ["kafka.tools.StorageTool", "format", f"--cluster-id={cluster_id}"]
            await self.run_tool([*self._java, *tool, "--config=server.properties"])
            formatted.touch()
        return [*self._java, "kafka.Kafka", "server.properties"]

    async def is_ready(self) -> bool:
        if is_free(self._port):
            return False
        options = Cluster(KafkaSettings.model_validate(self.settings)).client_options
        admin = AIOKafkaAdminClient(**options | {"request_timeout_ms": 5000})
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(admin.close)
            with contextlib.suppress(KafkaError, OSError):
                await start_closably(admin.start)
                return bool((await admin.describe_cluster())["brokers"])
        return False
