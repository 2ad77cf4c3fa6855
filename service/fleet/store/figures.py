"""The figures that the dashboard's Overview and the fleet's gauges are made of."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal

from statemachine.failure import Fault
from statemachine.health import Health, HealthState
from statemachine.lifecycle import Stage, State
from statemachine.submission import Submission


class Window(StrEnum):
    HOUR = "hour"
    DAY = "day"
    WEEK = "week"


@dataclass(frozen=True)
class Bucket:
    """Submissions that arrived, or entered a state, in one step of a window."""

    start: datetime
    submitted: int = 0
    deployed: int = 0
    failed: int = 0
    torndown: int = 0


@dataclass(frozen=True)
class Spread:
    """Percentiles by nearest rank, to within 5%."""

    count: int
    p50_s: float
    p95_s: float


@dataclass(frozen=True)
class StageTimes:
    working: Spread | None
    """Attempts that succeeded."""
    waiting: Spread | None
    """From when a task was due until a worker took it."""


@dataclass(frozen=True)
class FailureCount:
    code: str
    fault: Fault
    stage: Stage | None
    failed: int
    """Tasks that gave up, and services that were lost for good."""
    retried: int
    """Attempts that were followed by another."""


@dataclass(frozen=True)
class Activity:
    """What happened in a window."""

    window: Window
    step: timedelta
    throughput: Sequence[Bucket]
    """Oldest first, with the empty ones. The last is still filling."""
    times: Mapping[Stage, StageTimes]
    failures: Sequence[FailureCount]
    """The most frequent first."""

    @property
    def failed_by_fault(self) -> Mapping[Fault, int]:
        counts = Counter(dict.fromkeys(Fault, 0))
        for failure in self.failures:
            counts[failure.fault] += failure.failed
        return counts


@dataclass(frozen=True)
class Queue:
    """One stage's unfinished tasks."""

    running: int
    waiting: int
    """For a slot, or for a retry's delay to pass."""
    failing: int
    """Those of either kind that have failed three times or more."""
    longest_wait_s: float
    """How long the oldest task that no worker holds has been due; 0 if none is."""


@dataclass(frozen=True)
class StuckTask:
    submission_id: str
    stage: Stage
    failures: int
    age_s: float
    reason: str


@dataclass(frozen=True)
class Incident:
    """The times in a window that one service was down."""

    submission_id: str
    """The oldest of its models."""
    siblings: int
    """How many more it served."""
    last_at: datetime
    reason: str | None
    is_over: bool
    times: int
    down_s: float
    errors: int
    """Requests that got no reply, through no mistake of their own."""
    passed_over: int
    """Tries after which another model was asked."""


@dataclass(frozen=True)
class FailingEndpoint:
    """One whose latest requests mostly failed, and not by their callers' mistakes."""

    name: str
    failed: int
    requests: int
    last_at: datetime
    models: Sequence[str]
    """Those that were asked last for a request that failed."""


@dataclass(frozen=True)
class WorkerSlots:
    name: str
    started_at: datetime
    seen_at: datetime
    alive: bool
    """False for one that went silent without stopping. It is listed for ten minutes."""
    slots: Mapping[Stage, int]
    busy: Mapping[Stage, int]
    """Has the same keys as `slots`."""
    draining: bool = False
    """Whether it has been told to take no more tasks."""
    drained: bool = False
    """Whether it has heard that, and has finished the tasks that it had."""

    @property
    def status(self) -> Literal["alive", "draining", "drained", "silent"]:
        if not self.alive:
            return "silent"
        return "drained" if self.drained else "draining" if self.draining else "alive"


@dataclass(frozen=True)
class HoldUp:
    """A dependency that is down, or that tasks wait on."""

    on: str
    tasks: int
    """For Kafka, the events that wait to be published."""
    since: datetime
    reason: str


@dataclass(frozen=True)
class OutboxLag:
    events: int
    oldest_s: float


@dataclass(frozen=True)
class GroupLag:
    """Messages in a topic that a consumer group has yet to commit. Names lack the prefix."""

    group: str
    topic: str
    messages: int


@dataclass(frozen=True)
class KafkaReading:
    at: datetime
    lags: Sequence[GroupLag] = ()
    error: str | None = None
    """Why there are no lags."""
    down_since: datetime | None = None
    """With an error, the time of the first reading in a row that had one."""


@dataclass(frozen=True)
class Fleet:
    """How things stand now. Every state and every stage has its entry."""

    position: int
    """The log is counted up to here."""
    states: Mapping[State, int]
    queues: Mapping[Stage, Queue]
    workers: Sequence[WorkerSlots]
    hold_ups: Sequence[HoldUp]
    health: Mapping[str, Health]
    """By submission."""
    failing_webhooks: int
    outbox: OutboxLag | None
    """None without Kafka."""
    kafka: KafkaReading | None
    """None without Kafka, and until the first reading, a moment after the start."""

    @property
    def unhealthy(self) -> dict[str, Health]:
        unwell = (HealthState.DOWN, HealthState.UNKNOWN)
        return {name: health for name, health in self.health.items() if health.state in unwell}


@dataclass(frozen=True)
class Overview:
    fleet: Fleet
    activity: Activity
    stuck: Sequence[StuckTask]
    """Tasks whose outcomes can't be applied, that keep failing, or that no worker takes."""
    more_stuck: bool
    """Whether `stuck` was cut short."""
    dead_endpoints: Mapping[str, Sequence[str]]
    """Those with no route or fallback that can answer, each with the ones that are down."""
    failing_endpoints: Sequence[FailingEndpoint]
    """Without the dead ones."""
    unhealthy: Sequence[str]
    """The first of the fleet's unhealthy submissions."""
    models: Mapping[str, Submission]
    """Those that `unhealthy` and `dead_endpoints` name."""
    incidents: Sequence[Incident]
    failed_by_the_platform: int
    """Submissions that a retry may mend."""
