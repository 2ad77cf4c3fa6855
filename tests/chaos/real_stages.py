"""Gives a model in a local folder the real stages and the real predictor, beside the quick ones."""

import inspect
import shlex
import sys

from tests.quick_stages import STAND_IN

REAL_STAGES = ("preflight", "quantize", "stress_check")
REAL_FOLDER = "real-model"
# $2 is the launch's config. The lock bears witness as the stand-in's does.
_CHOOSE = f"""case "$2" in */services/*{REAL_FOLDER}*)
    witness="$STAND_IN_WITNESSES/$(basename "${{2%/*/*}}")"
    exec 99>>"$witness" && flock -n 99 || touch "$witness.twice"
    exec {shlex.join([sys.executable, "-P", "-m", "stages.predictor"])} "$@";;
esac
exec {shlex.join(STAND_IN)} "$@"
"""
EITHER_PREDICTOR = ("/bin/bash", "-c", _CHOOSE, "predictor")


def either(real, quick):
    """A stage that asks for all that the two need. A hosted model needs no stand-in either."""
    needs = {
        run: {n: p for n, p in inspect.signature(run).parameters.items() if _is_a_need(p)}
        for run in (real, quick)
    }

    async def stage(submission, context, **given):
        spec = submission.spec
        run = real if spec.hosted or REAL_FOLDER in (spec.model_repo or "") else quick
        return await run(submission, context, **{name: given[name] for name in needs[run]})

    first_two = list(inspect.signature(stage).parameters.values())[:2]
    stage.__signature__ = inspect.Signature([*first_two, *(needs[quick] | needs[real]).values()])
    return stage


def _is_a_need(parameter):
    return parameter.kind is parameter.KEYWORD_ONLY and parameter.default is parameter.empty
