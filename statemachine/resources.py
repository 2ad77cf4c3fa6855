"""Stored weights and running services, and the submissions that hold them.

A resource is made by one task at a time, and deleted by the last holder to let go. Each method
here gives the next version of one; storing it succeeds only if nobody else's came first.
"""

import hashlib
import json
from enum import StrEnum
from typing import Any, Self

from statemachine.release import RELEASE
from statemachine.results.quantize import Artifact
from statemachine.results.stress import PassedCheck
from statemachine.value import Stored


class ResourceKind(StrEnum):
    MODEL = "model"
    REWARD = "reward"
    DRAFT = "draft"
    SERVICE = "service"

    @property
    def suffix(self) -> str:
        """Of its names. It keeps drafts apart from the models, whose bucket they share."""
        return "-draft" if self is ResourceKind.DRAFT else ""


class Phase(StrEnum):
    MAKING = "making"
    READY = "ready"
    DELETING = "deleting"
    GONE = "gone"


class Resource(Stored):
    kind: ResourceKind
    name: str
    """That of its service, or of its folder in S3."""
    founder: str
    version: int = 1
    phase: Phase = Phase.MAKING
    key: str | None = None
    """Equal for resources that can stand in for each other. Without one, nobody else may join."""
    size: tuple[int, ...] = ()
    """What a service was sized for. A submission may join if it needs no more in any place."""
    holders: tuple[str, ...] = ()
    """The last one stays here until it has finished the deletion."""
    maker: int
    """The id of the task that makes it, or that last did."""
    generation: int
    """Grows each time that it is made, so that a stale worker's work can be told from the new."""
    deleted_through: int = 0
    """The last generation of an earlier resource of this name."""
    release: str = RELEASE
    """The release that made it."""

    buckets: tuple[str, ...] = ()
    """Each one that an attempt has written to. The settings may name another by now."""
    artifact: Artifact | None = None
    listing: str | None = None
    """A digest of the weights' objects, as they were when they had been written."""
    manifest: dict[str, Any] | None = None
    """The one with which the service first became ready. Its release restarts it from this."""
    url: str | None = None
    checks: tuple[PassedCheck, ...] = ()

    @property
    def is_live(self) -> bool:
        return self.phase is not Phase.GONE

    def suits(self, key: str | None, size: tuple[int, ...]) -> bool:
        return key is not None and key == self.key and fits(size, self.size)

    def is_renewable(self, size: tuple[int, ...]) -> bool:
        """Whether it is another release's shared service, and large enough to go on serving."""
        is_outdated = self.kind is ResourceKind.SERVICE and self.release != RELEASE
        return is_outdated and self.key is not None and fits(size, self.size)

    def renewed_by(self, submission_id: str, task_id: int, least_generation: int, key: str) -> Self:
        """It keeps its name, its size and its holders, so that it is never running twice."""
        fresh = {"key": key, "manifest": None, "checks": ()}
        return self.to_be_made_by(submission_id, task_id, least_generation).model_copy(update=fresh)

    def takes_prefix(self, prefix: str) -> bool:
        """Whether a folder in S3 is one of this resource's, and not of a deleted namesake's."""
        name, generation, _ = prefix.split("/")
        return name == self.name and int(generation) > self.deleted_through

    def joined_by(self, submission_id: str) -> Self:
        assert self.key is not None
        assert self.phase is Phase.READY
        return self.changed(holders=(*self.holders, submission_id))

    def to_be_made_by(self, submission_id: str, task_id: int, least_generation: int) -> Self:
        assert self.phase in (Phase.MAKING, Phase.READY)
        return self.changed(
            phase=Phase.MAKING,
            holders=tuple(dict.fromkeys((*self.holders, submission_id))),
            maker=task_id,
            release=RELEASE,
            generation=max(self.generation + 1, least_generation),
        )

    def left_by(self, submission_id: str) -> Self:
        others = tuple(holder for holder in self.holders if holder != submission_id)
        if others:
            return self.changed(holders=others)
        return self.changed(phase=Phase.DELETING, key=None)

    def deleted(self) -> "Resource":
        """What is left tells the orphan collector which generations nobody wants."""
        assert self.phase is Phase.DELETING
        kept = self.model_dump(include={"kind", "name", "founder", "maker", "generation"})
        return Resource(**kept, version=self.version + 1, phase=Phase.GONE)

    def changed(self, **changes: object) -> Self:
        return self.model_copy(update=changes | {"version": self.version + 1})


def fits(needed: tuple[int, ...], size: tuple[int, ...]) -> bool:
    return len(needed) == len(size) and all(n <= s for n, s in zip(needed, size, strict=True))


def key_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def spare_name(resource_name: str, task: int, attempt: int) -> str:
    """For a submission whose own name is in use. No submission's name ends like this one."""
    return f"{resource_name[:20].rstrip('-')}-r{key_of(resource_name, task, attempt)[:9]}"
