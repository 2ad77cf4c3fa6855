"""The real stages of several variants, interleaved at every read and write, with stale workers."""

import random
import types
from collections import Counter
from types import SimpleNamespace

import pytest

from service.settings import Settings
from stages.errors import StageError
from stages.pipeline import delete_artifacts, delete_service, deploy, quantize, template
from stages.quantize.job import Outcome, Stored
from stages.runtimes.protocol import Observation, superseded
from stages.sharing import weights
from stages.storage.artifacts import Manifest
from statemachine.lifecycle import State
from statemachine.resources import Phase, fits
from statemachine.results.preflight import CheckedModel, PreflightResult
from statemachine.results.service import DeployResult
from tests.memory_ledger import MemoryRecord
from tests.quick_stages import no_artifacts
from tests.submissions import KEYS, make_submission, supplied

SETTINGS = Settings()
FIELDS = {quantize: "artifacts", template: "template", deploy: "service"}
LIFE = (quantize, template, deploy, delete_service, template, deploy)
END = (delete_service, delete_artifacts)


@types.coroutine
def pause():
    yield


async def between_pauses(function, *arguments):
    await pause()
    return function(*arguments)


class World:
    """S3, the runtime and the quantizer. It notes whether a stale attempt made each thing."""

    buckets, shares_our_machine = ("models", "rewards"), False

    def __init__(self):
        self.objects, self.services, self.stale, self.made = {}, {}, False, Counter()

    def ensure_buckets(self):
        pass

    def etags(self, bucket, prefix):
        return {key: "" for at, key in self.objects if at == bucket and key.startswith(prefix)}

    def folders(self, bucket, prefix):
        return {key.removeprefix(prefix).partition("/")[0] for key in self.etags(bucket, prefix)}

    def delete_prefix(self, bucket, prefix):
        return len([self.objects.pop((bucket, key)) for key in self.etags(bucket, prefix)])

    async def under_way(self, name, task):
        return None

    async def stop(self, name, up_to):
        pass

    async def run(self, name, job, context):
        for order in job.orders:
            await pause()
            self.objects[order.destination.bucket, f"{order.destination.prefix}file"] = self.stale
            self.made[order.role.value] += 1
        manifests = (Manifest(**o.model_dump(), files={}) for o in job.orders)
        return Outcome(stored=[Stored(manifest=manifest) for manifest in manifests])

    def template(self, submission, predictor):
        return {"name": submission.resource_name, "predictor": predictor.model_dump(mode="json")}

    async def deploy(self, manifest, generation, log, ahead, key_digest):
        name = manifest["name"]
        await self.delete(name, generation - 1)
        if any(other == name and later > generation for other, later in self.services):
            raise superseded(name)
        self.made["service"] += (name, generation) not in self.services
        self.services.setdefault((name, generation), self.stale)
        await pause()
        return DeployResult(url=f"http://{name}", generation=generation)

    async def delete(self, name, up_to):
        await pause()
        doomed = [key for key in self.services if key[0] == name and key[1] <= up_to]
        return len([self.services.pop(key) for key in doomed])

    async def observe(self, generations):
        await pause()
        return {n: Observation(gone=(n, g) not in self.services) for n, g in generations.items()}


class Variant:
    """One submission's tasks in turn, as the manager and the workers would run them."""

    def __init__(self, world, record, number, steps, **fields):
        source = {"repo": "acme/chat", "commit": "c", "architecture": "Tiny"}
        model = CheckedModel(**source, num_parameters=1, size_bytes=1)
        preflight = PreflightResult(model=model, reward=model)
        self.submission = make_submission(number=number, preflight=preflight, **fields)
        self.world, self.record, self.steps = world, record, list(steps)
        self.task, self.attempts, self.running, self.holdings = 1, Counter(), None, None

    def step(self):
        stage = self.steps[0]
        self.running = self.running or self._start(stage)
        try:
            self.running.send(None)
        except StopIteration as done:
            if stage in FIELDS:
                self.change(**{FIELDS[stage]: done.value})
            self.end_task(self.steps[1:])
        except StageError as error:
            if error.failure.waiting_on != "sibling":
                raise
            self.running = None

    def end_task(self, steps):
        if self.holdings:
            self.record.end(self.holdings)
        self.steps, self.task, self.running = list(steps), self.task + 1, None

    def change(self, **changes):
        self.submission = self.submission.model_copy(update=changes)

    def _start(self, stage):
        if stage is delete_service:
            self.change(service=None, state=State.INACTIVE)
        elif stage is delete_artifacts:
            self.change(artifacts=None)
        self.attempts[stage] += 1
        context = SimpleNamespace(task=self.task, attempt=self.attempts[stage], log=len)
        self.holdings = self.record.holdings(self.submission, self.task, context.attempt)
        needs = dict.fromkeys(("storage", "runtime", "jobs"), self.world) | {
            "settings": SETTINGS,
            "holdings": self.holdings,
            "hf_token": None,
            "predictor_keys": KEYS,
            "live_artifacts": no_artifacts,
            "with_room": lambda name, manifest, deploy: deploy(()),
        }
        return supplied(stage.run, needs)(self.submission, context)


@pytest.fixture(autouse=True)
def no_threads(monkeypatch):
    for module in (weights, delete_artifacts):
        monkeypatch.setattr(module, "in_thread", between_pauses)


@pytest.fixture(autouse=True)
def no_restores(monkeypatch):
    """These objects have no content, so weights whose listing has changed are never whole."""
    monkeypatch.setattr(weights, "matches_its_hashes", lambda storage, artifact: False)


def check_what_is_held(variants, world, record, killed):
    for submission in (variant.submission for variant in variants):
        for artifact in filter(None, dict(submission.artifacts or {}).values()):
            assert world.etags(artifact.bucket, artifact.prefix), "weights deleted while held"
        if service := submission.service:
            running = submission.service_name, service.generation
            assert running in world.services or running in killed, "service deleted while held"
            params, sized = submission.served_params, record.resources["service", running[0]].size
            assert fits((params.max_input_tokens + params.max_output_tokens,), sized)
    specs = {v.submission.submission_id: v.submission.spec for v in variants}
    for resource in record.resources.values():
        assert bool(resource.holders) == resource.is_live
        assert len({specs[holder].developer_uid for holder in resource.holders}) <= 1
        assert not (resource.holders[1:] and any(specs[h].dedicated for h in resource.holders))


def play(variants, world, record, dice, trouble):
    stale, killed = [], set()
    for _ in range(100_000):
        if not (active := [variant for variant in variants if variant.steps]):
            break
        variant, world.stale = dice.choice(active), False
        if dice.random() >= trouble:
            variant.step()
        else:
            make_trouble(variant, world, record, dice, stale, killed)
        check_what_is_held(variants, world, record, killed)
    assert not active, "they wait for each other"
    world.stale = True
    for attempt in stale:
        while wake(attempt):
            check_what_is_held(variants, world, record, killed)


def wake(attempt):
    try:
        attempt.send(None)
    except (StopIteration, StageError):
        return False
    return True


def make_trouble(variant, world, record, dice, stale, killed):
    service, kind = (
        variant.submission.service,
        dice.choice(("lapse", "wake", "wake", "end", "kill")),
    )
    if kind == "wake" and stale:
        world.stale = True
        if not wake(attempt := dice.choice(stale)):
            stale.remove(attempt)
    elif kind == "lapse" and variant.running:
        stale.append(variant.running)
        variant.running = None
        variant.step()
    elif kind == "end" and variant.steps[0] in FIELDS:
        stale += filter(None, [variant.running])
        variant.end_task(dice.choice([END, variant.steps]))
    elif kind == "kill" and service and not variant.running:
        killed.add(running := (variant.submission.service_name, service.generation))
        world.services.pop(running, None)
        variant.change(service=None, state=State.DEPLOYED, lost_generation=service.generation)
        variant.end_task([deploy, *variant.steps])


@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in (0, 50, 100)], ids=str)
def test_nothing_is_deleted_while_it_is_held_and_nothing_outlasts_its_holders(seeds):
    for seed in seeds:
        dice, world, record = random.Random(seed), World(), MemoryRecord(pause=pause)
        variants = [
            Variant(
                world,
                record,
                number,
                LIFE + END,
                developer_uid=dice.choice(["ada", "ada", "ada", "bo"]),
                dedicated=dice.random() < 0.1,
                generation_params={"max_output_tokens": dice.choice([2, 2, 4])},
            )
            for number in range(1, 5)
        ]
        play(variants, world, record, dice, trouble=0.15)
        assert {resource.phase for resource in record.resources.values()} <= {Phase.GONE}
        # What a stale worker made too late is the orphan collector's.
        assert all([*world.objects.values(), *world.services.values()]), seed


def test_variants_that_arrive_together_make_each_thing_once():
    for seed in range(30):
        world, record = World(), MemoryRecord(pause=pause)
        variants = [
            Variant(world, record, n, LIFE[:3], generation_params={"temperature": n / 10})
            for n in range(1, 6)
        ]
        play(variants, world, record, random.Random(seed), trouble=0)
        assert world.made == {"model": 1, "reward model": 1, "service": 1}
        assert len({variant.submission.service.url for variant in variants}) == 5
