"""What tells variants apart in a list, and the stress checks that vouch for them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from service.security.access import Key, Role
from service.security.role_checks import requires
from service.submissions.store.submissions import SubmissionStore
from statemachine.differences import varied_settings
from statemachine.results.stress import StressReport
from statemachine.submission import Submission

_SHOWN_ANYWAY = ("tags", "name", "model_name", "developer_uid", "revision", "reward_revision")


@dataclass(frozen=True)
class Kinship:
    settings: Mapping[str, Mapping[str, object]]
    """For each variant, its values where its parent or a variant of its sweep has another."""
    full_checks: Mapping[str, StressReport]
    """For each that had a light check, that of the sibling that costs at least as much."""


@dataclass(frozen=True)
class KinshipOperations:
    _store: SubmissionStore

    @requires(Role.VIEWER)
    async def of(self, caller: Key, ids: Collection[str]) -> Kinship:
        known = await self._store.get_all(ids)
        full_checks = await full_checks_for(self._store, known.values())
        families = defaultdict[str, list[Submission]](list)
        for name, each in known.items():
            if each.parent_id:
                families[each.sweep_id or name].append(each)
        parents = {family[0].parent_id or "" for family in families.values()}
        known |= await self._store.get_all(parents - known.keys())
        settings = {}
        for family in families.values():
            specs = [each.spec for each in (*family, known[family[0].parent_id or ""])]
            for each, own in zip(family, varied_settings(specs), strict=False):
                settings[each.submission_id] = {
                    field: value for field, value in own.items() if field not in _SHOWN_ANYWAY
                }
        return Kinship(settings, full_checks)


async def full_checks_for(
    store: SubmissionStore, submissions: Iterable[Submission]
) -> dict[str, StressReport]:
    """For each that had a light check, the report of the sibling that vouched for it."""
    vouchers = {
        each.submission_id: each.stress_report.light_after
        for each in submissions
        if each.stress_report and each.stress_report.light_after
    }
    known = await store.get_all(set(vouchers.values()))
    reports = {name: known[other].stress_report for name, other in vouchers.items()}
    return {name: report for name, report in reports.items() if report and not report.light_after}
