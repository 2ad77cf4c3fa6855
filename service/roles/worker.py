"""The worker: it runs stages, checks on services, delivers webhooks and collects orphans."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from dataclasses import replace

from service.arena.referee import Referee
from service.arena.store.conversations import ConversationStore
from service.arena.tournament import TournamentArgs
from service.bus.subscription import Subscription
from service.bus.topics import Topic
from service.evaluations.asking import Asker
from service.evaluations.checker import Checker
from service.evaluations.evaluator import Evaluator
from service.fleet.presence import present
from service.fleet.store.fleet import FleetStore
from service.fleet.store.health import HealthStore
from service.gateway.meter import Meter
from service.jobs.runner import Job, JobWorker
from service.jobs.store import A, Done, JobStore
from service.judges.store.judges import JudgeStore
from service.judges.tester import JudgeTestArgs, JudgeTester
from service.judges.trainer import Trainer, TrainingArgs
from service.log.store.events import EventLog
from service.loop import Loop, Routine, in_background
from service.manager.deployment_manager import DeploymentManager
from service.monitoring.metrics import Metrics
from service.roles.backends import Backends
from service.roles.gateway import predictor_keys
from service.roles.relay import ReconcileInterval
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.sleep.sleeper import Sleeper
from service.sleep.store import SleepStore
from service.sleep.waker import Waker
from service.submissions.store.hosted import HostedStore
from service.submissions.store.judge_models import JudgeModels
from service.submissions.store.submissions import SubmissionStore
from service.webhooks.delivery import Deliveries
from service.worker.check_share import CheckShare
from service.worker.dependency_monitor import DependencyMonitor
from service.worker.hosted_checks import HostedChecks
from service.worker.orphan_collector import OrphanCollector
from service.worker.service_monitor import ServiceMonitor
from service.worker.stage_loader import LoadedStage
from service.worker.store.resources import ResourceStore
from service.worker.store.tasks import TaskStore
from service.worker.store.waiting import WaitingStore
from service.worker.supplies import stage_supplies
from service.worker.worker import Worker
from stages.dependencies import probes
from stages.processes.kept_children import KeptChildren
from stages.scoring.judges import Judges
from statemachine.lifecycle import DELETE_ARTIFACTS, DEPLOY, GATES, MODEL_EVAL, Stage


@contextlib.asynccontextmanager
async def working(
    settings: Settings,
    backends: Backends,
    stages: Mapping[Stage, LoadedStage],
    manager: DeploymentManager,
    metrics: Metrics,
    meter: Meter,
    waker: Waker,
    reconcile_interval_s: ReconcileInterval,
    wake_reconciler: Callable[[], None],
) -> AsyncIterator[None]:
    database, storage, runtime = backends.database, backends.storage, backends.runtime
    children, checker = KeptChildren(), Checker()
    hosted = HostedStore(database, TokenCipher(settings.secret_key))
    keys = replace(await predictor_keys(database, waker), hosted_server=hosted.server)
    judges = Judges(
        settings, keys, JudgeStore(database).learned, JudgeModels(database, settings).find
    )
    submissions, interval_s = SubmissionStore(database), settings.service_check_interval_s
    sleeper = Sleeper(
        SleepStore(database),
        submissions,
        runtime,
        keys,
        waker,
        interval_s,
        settings.wake_timeout_s,
        has_api="api" in metrics.roles,
    )
    if DEPLOY in stages:
        waker.start = sleeper.start
        sleeper.on_wake.append(metrics.count_wake)
    supplies = stage_supplies(
        settings, database, storage, runtime, backends.jobs, children, keys, judges, sleeper
    )
    worker = Worker(stages, TaskStore(database), settings, supplies, reconcile_interval_s)
    slots = {stage: loaded.slots for stage, loaded in stages.items()}
    metrics.watch_slots(slots, worker.busy)
    worker.on_ending.append(metrics.count_attempt)
    if not backends.cluster:
        # Without Kafka, the roles of one process cue each other ahead of the reconciler.
        manager.on_decision.append(lambda _: worker.look_for_tasks())
        worker.on_ending.append(lambda _: wake_reconciler())

    def job_worker(
        store: JobStore[A], handler: Callable[[Job[A]], Awaitable[Done]]
    ) -> JobWorker[A]:
        return JobWorker(store, handler, settings, lambda: worker.draining)

    def routines() -> Iterator[Routine]:
        yield worker.run()
        yield Deliveries(database, settings).run()
        trainer = Trainer(ConversationStore(database), settings)
        yield job_worker(JobStore(database, TrainingArgs), trainer.train).run()
        tester = JudgeTester(judges, settings)
        yield job_worker(JobStore(database, JudgeTestArgs), tester.test).run()
        if backends.cluster:
            yield Subscription(backends.cluster, [Topic.STAGES], None, worker.hear).run()
        dependencies = DependencyMonitor(
            probes(settings, storage, runtime),
            WaitingStore(database),
            sleeper,
            settings.retry_delay_s,
            settings.secrets(),
        )
        dependencies.on_wake.append(worker.look_for_tasks)
        probing = Loop("dependencies", dependencies.run_once, lambda: dependencies.interval_s)
        worker.on_ending.append(lambda _: probing.wake() if dependencies.siblings_wait else None)
        yield probing.run()
        if DEPLOY in stages:
            hosted_checks = HostedChecks(hosted, interval_s)
            yield hosted_checks.run()
            monitor = ServiceMonitor(
                manager,
                submissions,
                HealthStore(database),
                CheckShare(worker.name, FleetStore(database), HealthStore(database)),
                runtime,
                hosted_checks,
                sleeper,
                interval_s,
                settings.service_patience_s,
            )
            checks = Loop("monitor", monitor.run_once, lambda: interval_s)
            sleeper.on_change.append(checks.wake)
            yield from (checks.run(), sleeper.timer.run(), sleeper.requests.run())
        asker = Asker(submissions, settings, keys, meter)
        if GATES in stages:
            evaluator = Evaluator(database, asker, checker, judges)
            yield job_worker(evaluator.jobs, evaluator.run).run_concurrently()
        if MODEL_EVAL in stages:
            referee = Referee(asker, settings, judges)
            yield job_worker(JobStore(database, TournamentArgs), referee.play).run()
        if DELETE_ARTIFACTS in stages:
            orphans = OrphanCollector(
                submissions, ResourceStore(database), EventLog(database), storage, runtime
            )
            yield Loop("orphans", orphans.run_once, lambda: settings.orphan_sweep_interval_s).run()

    async with (
        present(FleetStore(database), worker.name, slots, worker.set_draining),
        contextlib.aclosing(children),
        checker,
        in_background(*routines()),
    ):
        yield
