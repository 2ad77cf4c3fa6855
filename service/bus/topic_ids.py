"""Asks Kafka for its topics' ids, by which a topic that was made anew differs from the old one.

The ids came with version 10 of the Metadata request, and aiokafka stops at version 5.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from aiokafka.client import AIOKafkaClient
from aiokafka.protocol.api import Request, RequestStruct, Response
from aiokafka.protocol.metadata import MetadataRequest_v4
from aiokafka.protocol.types import (
    Boolean,
    CompactArray,
    CompactString,
    Int16,
    Int32,
    Int64,
    Schema,
)

_TEXT, _NODES = CompactString("utf-8"), CompactArray(Int32)
_ID = (("id_high", Int64), ("id_low", Int64))


@dataclass(frozen=True)
class ListedTopic:
    id: str
    partitions: int


class _Response(Response):  # type: ignore[misc]
    API_KEY, API_VERSION = 3, 10
    _broker = (("node_id", Int32), ("host", _TEXT), ("port", Int32), ("rack", _TEXT))
    _partition = (
        ("error_code", Int16),
        ("partition", Int32),
        ("leader", Int32),
        ("leader_epoch", Int32),
        ("replicas", _NODES),
        ("isr", _NODES),
        ("offline_replicas", _NODES),
    )
    _topic = (
        ("error_code", Int16),
        ("topic", _TEXT),
        *_ID,
        ("is_internal", Boolean),
        ("partitions", CompactArray(*_partition, tagged_fields=())),
        ("topic_operations", Int32),
    )
    SCHEMA = Schema(
        ("throttle_time_ms", Int32),
        ("brokers", CompactArray(*_broker, tagged_fields=())),
        ("cluster_id", _TEXT),
        ("controller_id", Int32),
        ("topics", CompactArray(*_topic, tagged_fields=())),
        ("cluster_operations", Int32),
        tagged_fields=(),
    )


class _Struct(RequestStruct):  # type: ignore[misc]
    API_KEY, API_VERSION, RESPONSE_TYPE = 3, 10, _Response
    SCHEMA = Schema(
        ("topics", CompactArray(*_ID, ("topic", _TEXT), tagged_fields=())),
        ("allow_auto_topic_creation", Boolean),
        ("include_cluster_operations", Boolean),
        ("include_topic_operations", Boolean),
        tagged_fields=(),
    )


class _Request(Request[MetadataRequest_v4 | _Struct]):  # type: ignore[misc]
    API_KEY = 3

    def __init__(self, names: Collection[str]) -> None:
        self._names = names

    def build(self, version: Any) -> Any:
        if version is _Struct:
            return _Struct([(0, 0, name) for name in self._names], False, False, False)
        return version(list(self._names), False)


async def list_topics(client: AIOKafkaClient, names: Collection[str]) -> dict[str, ListedTopic]:
    """Those that exist. Before Kafka 2.8 there are no ids, and the cluster's id has to do."""
    reply = (await client.send(client.get_random_node(), _Request(names))).to_object()
    return {
        topic["topic"]: ListedTopic(
            f"{reply['cluster_id']}/{topic.get('id_high', 0):x}/{topic.get('id_low', 0):x}",
            len(topic["partitions"]),
        )
        for topic in reply["topics"]
        if topic["partitions"]
    }
