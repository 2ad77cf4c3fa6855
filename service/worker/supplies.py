"""What a stage may ask for, each by a keyword-only parameter of this name."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from weakref import WeakValueDictionary

from pydantic import SecretStr

from service.evaluations.gate import DatasetGates
from service.judges.store.judges import JudgeStore
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.sleep.sleeper import Sleeper
from service.store.database import Database
from service.submissions.store.gates import GateStore
from service.submissions.store.scores import TranscriptStore
from service.submissions.store.submissions import SubmissionStore
from service.worker.store.resources import ResourceStore
from service.worker.store.tasks import Task
from stages.predictor.access import PredictorKeys
from stages.processes.kept_children import KeptChildren
from stages.runtimes.protocol import JobRunner, Runtime
from stages.scoring.judges import Judges
from stages.storage.s3 import Storage
from statemachine.gates.webhook import Webhook
from statemachine.gating import OWN, applicable
from statemachine.inputs.spec import Spec

Supplies = Mapping[str, Callable[[Task], object]]


def stage_supplies(
    settings: Settings,
    database: Database,
    storage: Storage,
    runtime: Runtime,
    jobs: JobRunner,
    children: KeptChildren,
    predictor_keys: PredictorKeys,
    judges: Judges,
    sleeper: Sleeper,
) -> Supplies:
    cipher, turns = TokenCipher(settings.secret_key), WeakValueDictionary[str, asyncio.Lock]()
    submissions, transcripts = SubmissionStore(database), TranscriptStore(database)

    async def webhooks(spec: Spec) -> list[tuple[Webhook, SecretStr]]:
        stored, found = await GateStore(database).read(spec.developer_uid), []
        for gate in applicable(stored.gates, spec):
            if isinstance(gate, Webhook):
                sealed = stored.of(gate.owner).sealed_secrets[gate.name.removeprefix(OWN)]
                found.append((gate, cipher.decrypt(sealed.encode(), "secret of a webhook")))
        return found

    def secret(field: str, task: Task) -> SecretStr | None:
        is_its = task.submission.spec.secret_field == field
        return cipher.decrypt(task.sealed_token, field) if is_its and task.sealed_token else None

    return {
        "settings": lambda task: settings,
        "storage": lambda task: storage,
        "children": lambda task: children,
        "runtime": lambda task: runtime,
        "jobs": lambda task: jobs,
        "predictor_keys": lambda task: predictor_keys,
        "judges": lambda task: judges,
        "learned_judge": lambda task: JudgeStore(database).learned,
        "holdings": ResourceStore(database).holdings_of,
        # Decrypted only for a stage that asks, so that a lost key keeps no other from cleaning up.
        "hf_token": partial(secret, "hf_token"),
        "hosted_key": partial(secret, "hosted_key"),
        "webhooks": lambda task: partial(webhooks, task.submission.spec),
        "dataset_gates": lambda task: DatasetGates(database, settings).opinions,
        "live_artifacts": lambda task: submissions.live_artifacts,
        "manifests_ahead": lambda task: partial(sleeper.ahead_of, task.submission.submission_id),
        "with_room": lambda task: partial(sleeper.with_room, task.submission.submission_id),
        "keep_transcripts": lambda task: partial(transcripts.keep, task),
        # Held for each request by this worker's scorers of one service.
        "predictor_turn": lambda task: turns.setdefault(
            task.submission.service_name, asyncio.Lock()
        ),
    }
