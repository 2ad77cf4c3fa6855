"""A local Apache Kafka broker, its own KRaft controller."""

import base64
import contextlib
import shutil
import uuid
from collections.abc import Sequence
from pathlib import Path

from aiokafka.admin import AIOKafkaAdminClient
from aiokafka.errors import KafkaError

from service.local.binaries import KafkaPrograms
from service.local.server import LOOPBACK, Server, is_free

_JAVA_OPTIONS = (
    "-Xmx512m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-Djava.net.preferIPv4Stack=true",
    "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
    "-Dorg.slf4j.simpleLogger.showDateTime=true",
)


def kafka_bootstrap(port: int) -> str:
    return f"{LOOPBACK}:{port}"


class KafkaServer(Server):
    name = "Kafka"

    def __init__(
        self, folder: Path, programs: KafkaPrograms, port: int, controller_port: int
    ) -> None:
        super().__init__(folder)
        self.bootstrap = kafka_bootstrap(port)
        self._port = port
        self._java: list[str | Path] = [programs.java, *_JAVA_OPTIONS, "-cp", programs.jars / "*"]
        controller = f"{LOOPBACK}:{controller_port}"
        self.properties = {
            "process.roles": "broker,controller",
            "node.id": 1,
            "controller.quorum.voters": f"1@{controller}",  # static, so the ports may change
            "controller.listener.names": "CONTROLLER",
            "listeners": f"PLAINTEXT://{self.bootstrap},CONTROLLER://{controller}",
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

    async def prepare(self) -> Sequence[str | Path]:
        lines = (f"{name}={value}\n" for name, value in self.properties.items())
        (self.folder / "server.properties").write_text("".join(lines))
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
        admin = AIOKafkaAdminClient(bootstrap_servers=self.bootstrap, request_timeout_ms=5000)
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(admin.close)
            with contextlib.suppress(KafkaError, OSError):
                await admin.start()
                return bool((await admin.describe_cluster())["brokers"])
        return False
