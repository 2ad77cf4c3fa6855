"""What the author of a stage is told, before any submission meets the mistake."""

import pytest

from service.errors import SetupError
from service.settings import Settings
from service.worker.stage_loader import load_stages
from stages.pipeline import template
from statemachine.lifecycle import Stage
from statemachine.stage_specs import STAGE_SPECS, Kind, StageSpec, by_name


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (StageSpec("deploy", Kind.BACKGROUND), "Two stages are named deploy"),
        (StageSpec("size", Kind.BLOCKING, state="validating"), "validating belongs to preflight"),
        (StageSpec("size", Kind.CLEANUP, state="torndown"), "torndown belongs to the lifecycle"),
    ],
)
def test_a_row_may_not_take_a_name_or_state_that_is_in_use(row, said):
    with pytest.raises(ValueError, match=said):
        by_name((*STAGE_SPECS, row))


def not_async(submission, context): ...


async def without_a_star(submission, context, storage): ...


async def without_a_context(submission): ...


@pytest.mark.parametrize("run", [not_async, without_a_star, without_a_context])
def test_a_worker_does_not_start_with_a_stage_that_it_could_not_call(run, monkeypatch):
    monkeypatch.setattr(template, "run", run)

    with pytest.raises(SetupError, match=r"template\.py, write `async def run"):
        load_stages(Settings(), [Stage("template")])
