"""A gate that lets only some licences through."""

from typing import Annotated, Literal

from pydantic import Field

from statemachine.gates.gate import Gate, GateInput, decided, held
from statemachine.inputs.validation import Listed, Name
from statemachine.results.gates import Opinion
from statemachine.results.preflight import NO_LICENCE
from statemachine.submission import Submission


class LicenceInput(GateInput):
    type: Literal["licence"]
    allow: Annotated[tuple[Name, ...], Field(min_length=1, max_length=200), Listed]
    """The Hub's ids, such as `apache-2.0`. `unknown` allows hosted models, and cards with none."""


class Licence(Gate):
    allow: tuple[str, ...]
    early = True

    def judge(self, submission: Submission) -> Opinion:
        checked = [part.preflight for part in submission.parts() if part.preflight]
        models = [model for each in checked for model in each.models]
        allowed = {name.lower() for name in self.allow}
        named = [(model.repo, name) for model in models for name in model.licences or ()]
        hosted = (part.spec.hosted for part in submission.parts())
        named += [(f"The hosted model {each.model}", NO_LICENCE) for each in hosted if each]
        for repo, name in named:
            if name not in allowed:
                has = "names no licence" if name == NO_LICENCE else f"comes under {name}"
                return decided(False, f"{repo} {has}. Allowed are: {', '.join(self.allow)}.")
        if unread := next((model.repo for model in models if model.licences is None), None):
            return held(f"The licence in the model card of {unread} could not be read.")
        return decided(True, f"Allowed: {', '.join(dict.fromkeys(name for _, name in named))}.")
