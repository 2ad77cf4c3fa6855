"""What the API answers about endpoints and their traffic."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from statemachine.inputs.endpoints import ANYONE, EndpointConfig
from statemachine.inputs.generation import is_unset
from statemachine.inputs.tags import has_tag
from statemachine.standing import FeedbackTotals
from statemachine.submission import Submission
from statemachine.value import Value


class Endpoint(EndpointConfig):
    """One revision of an endpoint."""

    name: str
    owner: str | None = None
    """The developer who may change it and chat through it. Null for the operators."""
    revision: int
    actor: str
    reason: str
    time: datetime
    deleted: bool = False
    """Whether this revision is the endpoint's deletion. It then has no routes."""
    feedback: FeedbackTotals | None = None
    """Users' thumbs on all of its replies. Only the present revision has them."""
    route_developers: dict[str, str] = Field(default_factory=dict)
    """The developer of each route, by its `submission_id`."""
    warnings: tuple[str, ...] = ()
    """What is unwise in its configuration. Only the present revision has them."""

    def config(self) -> EndpointConfig:
        return EndpointConfig(**{name: getattr(self, name) for name in EndpointConfig.model_fields})

    def is_challenger(self, model: Submission) -> bool:
        """For a model that is deployed."""
        if not self.challengers or model.submission_id in self.members:
            return False
        return has_tag(model.spec.tags, self.challengers.tag) and not self.objection_to(model)

    def objection_to(self, model: Submission) -> str | None:
        """Why a tag must not bring this model in front of the endpoint's users."""
        assert self.challengers
        name, allowed = model.submission_id, self.challengers.from_
        if name in self.challengers.exclude:
            return "it is in challengers.exclude"
        if not model.is_open_to(self.owner):
            return "it is hosted at another developer's expense"
        if allowed == ANYONE:
            return None
        # One that is being promoted is a route already, and must not vouch for itself.
        allowed = allowed or tuple(d for route, d in self.route_developers.items() if route != name)
        for spec in (model.spec, *(member.spec for member in model.members)):
            if spec.developer_uid not in allowed:
                return f"challengers.from does not allow the models of {spec.developer_uid}"
        return None


PromotionState = Literal["waiting", "stepping", "promoted", "rolled_back", "stopped"]


class Promotion(Value):
    endpoint: str
    submission_id: str
    against: str
    """The main route that it has to beat, or has beaten."""
    state: PromotionState
    """`waiting` is a challenger that has not won yet."""
    share: float = 0
    """The part of that route's traffic that it has."""
    reason: str
    revision: int
    """The endpoint's, as the last step left it."""
    started_at: datetime | None = None
    time: datetime | None = None
    """Of the last step."""
    waits_for: str | None = None
    """While it is `stepping`, what its next step waits for."""


class UsageTotals(Value):
    id: str
    name: str | None = None
    """A key's name."""
    requests: int = 0
    errors: int = 0
    """Of those requests, the ones that the caller got no reply to."""
    passed_over: int = 0
    """Tries that failed, after which another model was asked."""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    total_tokens: int = 0
    latency_p50_s: float | None = None
    latency_p95_s: float | None = None
    latency_p99_s: float | None = None
    service_seconds: float | None = None
    """How long it held a service. For an endpoint, the sum over its routes and fallbacks."""


class OpenAIModel(Value):
    id: str
    object: Literal["model"] = "model"
    created: int
    owned_by: str
    submission_id: str | None = Field(None, exclude_if=is_unset)
    """For a model's name, the version that answers."""


class OpenAIModels(Value):
    object: Literal["list"] = "list"
    data: list[OpenAIModel]
