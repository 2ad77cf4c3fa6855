"""Six empty activities on a Temporal server. The client and the worker share this process."""

import asyncio
import json
import sys
import uuid
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from benchmarks.control_plane.method import STEPS, measure


@activity.defn
async def step() -> None:
    pass


@workflow.defn
class Pipeline:
    @workflow.run
    async def run(self) -> None:
        for _ in range(STEPS):
            await workflow.execute_activity(step, start_to_close_timeout=timedelta(minutes=5))


async def main(address: str) -> None:
    client = await Client.connect(address)

    async def one() -> None:
        await client.execute_workflow(Pipeline.run, id=uuid.uuid4().hex, task_queue="bench")

    async with Worker(
        client,
        task_queue="bench",
        workflows=[Pipeline],
        activities=[step],
        workflow_runner=UnsandboxedWorkflowRunner(),  # faster than the default
    ):
        print(json.dumps(await measure(lambda n: asyncio.gather(*(one() for _ in range(n))))))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
