"""How long 5,000 junk messages delay a good one: `python -m benchmarks.control_plane.junk`."""

import asyncio
import json
import time

from aiokafka import AIOKafkaConsumer

from benchmarks.control_plane.rig import Rig, running_rig
from service.bus.topics import Topic

COUNT = 5000
FIRST = "dev-0-chat_v1"
GOOD = {
    Topic.SUBMISSIONS: {"model_repo": "acme/good"},
    Topic.ACTIONS: {"submission_id": FIRST, "action": "resubmit"},
}
JUNK = {
    "not_json": (Topic.SUBMISSIONS, "junk {n}"),
    "unknown_field": (Topic.SUBMISSIONS, '{{"model_repo": "acme/chat", "revison": "{n}"}}'),
    "unknown_submission": (Topic.ACTIONS, '{{"submission_id": "x_v{n}", "action": "teardown"}}'),
    "action_not_allowed": (Topic.ACTIONS, f'{{{{"submission_id": "{FIRST}", "action": "retry"}}}}'),
}


async def delay_s(rig: Rig, statuses: AIOKafkaConsumer, kind: str) -> float:
    """From the first junk message until the good one's status is on Kafka, in one partition."""
    topic, template = JUNK[kind]
    values = [template.format(n=n) for n in range(COUNT)]
    values.append(json.dumps(GOOD[topic] | {"request_id": kind}))
    started = time.monotonic()
    for value in values:
        await rig.producer.send(rig.cluster.name(topic), value.encode(), partition=0)
    while json.loads((await statuses.getone()).value)["data"]["request_id"] != kind:
        pass
    return round(time.monotonic() - started, 1)


async def main() -> None:
    async with running_rig() as rig:
        await rig.run(1)
        topic, options = rig.cluster.name(Topic.STATUS), rig.cluster.client_options
        async with AIOKafkaConsumer(topic, auto_offset_reset="earliest", **options) as statuses:
            print(json.dumps({kind: await delay_s(rig, statuses, kind) for kind in JUNK}))


if __name__ == "__main__":
    asyncio.run(main())
