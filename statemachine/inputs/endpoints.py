"""An endpoint: a stable name, and the models that answer under it."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Final, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    WithJsonSchema,
    field_validator,
    model_serializer,
    model_validator,
)

from statemachine.inputs.limits import MAX_ROUTES
from statemachine.inputs.requests import ActionReason
from statemachine.inputs.tags import OneTag
from statemachine.inputs.validation import (
    Distinct,
    Listed,
    Name,
    UserInput,
    checked_as,
    mistake,
    require_distinct,
    validate,
    without_blanks,
)
from statemachine.value import Stored

_OF_THE_RECORD = ("name", "actor", "time", "deleted", "feedback", "route_developers", "warnings")
_MAX_NAMES = 1000
"""In `exclude`, and in `from`."""
ANYONE: Final = "anyone"


class Route(Stored):
    submission_id: str
    weight: float = 1


class Challengers(Stored):
    share: float
    tag: str
    promote: str = "manual"
    exclude: tuple[str, ...] = ()
    from_: tuple[str, ...] | Literal["anyone"] | None = Field(None, alias="from")
    """Null stands for the developers of the endpoint's routes."""


class EndpointConfig(Stored):
    routes: tuple[Route, ...]
    fallbacks: tuple[str, ...] = ()
    sticky: str = "user"
    challengers: Challengers | None = None
    store_conversations: bool = False

    @property
    def members(self) -> list[str]:
        """The submissions that it depends on. Challengers come and go by themselves."""
        named = (*(route.submission_id for route in self.routes), *self.fallbacks)
        return list(dict.fromkeys(named))

    @property
    def main_route(self) -> str:
        """The first of those with the most weight."""
        return max(self.routes, key=lambda route: route.weight).submission_id


class RouteInput(UserInput, Route):
    model_config = UserInput.model_config
    hints: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("id", "model", "submission"), "Did you mean submission_id?"
    )

    submission_id: Name
    weight: float = Field(1, ge=0, le=1e9)
    """Its share of the traffic is its weight over the sum of the weights."""


def _route(value: object) -> object:
    """An id alone, or `ID=WEIGHT` as on the command line."""
    if not isinstance(value, str):
        return value
    name, equals, weight = value.partition("=")
    return {"submission_id": name} | ({"weight": weight.strip()} if equals else {})


def read_share(value: object) -> object:
    if isinstance(value, str) and (text := value.strip()).endswith("%"):
        try:
            return float(text[:-1]) / 100
        except ValueError:
            return value
    return value


def _anyone_alone(names: tuple[str, ...]) -> tuple[str, ...] | str:
    if ANYONE in names and len(names) > 1:
        raise mistake("anyone_and_names", f"Give either {ANYONE} or developers' names, not both.")
    return ANYONE if ANYONE in names else names


_Developers = Annotated[
    tuple[Name, ...],
    Field(min_length=1, max_length=_MAX_NAMES),
    Distinct,
    Listed,
    AfterValidator(_anyone_alone),
    WithJsonSchema({"anyOf": [{"type": "array", "items": {"type": "string"}}, {"const": ANYONE}]}),
]


class ChallengersInput(UserInput, Challengers):
    model_config = UserInput.model_config
    hints: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("developer", "developers", "developer_uid"), "Did you mean from?"
    )

    share: Annotated[float, Field(ge=0, le=1), BeforeValidator(read_share)]
    """The part of the traffic that they get together, from 0 to 1."""
    tag: OneTag
    """Every other deployed submission with this tag is a challenger, if `from` allows it."""
    promote: Literal["manual", "auto"] = "manual"
    """`auto`: a challenger that beats the main route in battles takes its place."""
    exclude: Annotated[tuple[Name, ...], Field(max_length=_MAX_NAMES), Listed] = ()
    """Models that have the tag and get no traffic. One that is rolled back is added."""
    from_: _Developers | None = Field(None, alias="from")
    """The developers whose tagged models get traffic, or `anyone`. By default, the routes'."""


class EndpointRequest(ActionReason):
    hints: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("submission_id", "weight"), "It goes in an item of routes."),
        **dict.fromkeys(("share", "tag", "promote", "from"), "It goes under challengers."),
    }

    routes: Annotated[
        tuple[Annotated[Route, checked_as(RouteInput, Route), BeforeValidator(_route)], ...],
        Field(min_length=1, max_length=MAX_ROUTES),
        Listed,
    ]
    fallbacks: Annotated[tuple[Name, ...], Field(max_length=MAX_ROUTES), Distinct, Listed] = ()
    """Tried in order when the chosen route can't answer."""
    sticky: Literal["user", "none"] = "user"
    """`user`: one `user_id` keeps its route. `none`: it is drawn for each request."""
    challengers: Annotated[Challengers, checked_as(ChallengersInput, Challengers)] | None = None
    store_conversations: bool = False
    """Whether conversations are kept, where a request does not say."""
    owner: Name | None = None
    """The developer who may change it and chat through it. Only an operator gives it to another,
    or with null to the operators. Left out, it stays as it is, and a new one is its maker's."""
    revision: int | None = None
    """Marks a record that is sent back, whose old `reason` is then not taken for a new one."""

    @model_validator(mode="before")
    @classmethod
    def _skip_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return ({"owner": None} if "owner" in data else {}) | without_blanks(cls, data)

    @model_serializer(mode="wrap")
    def _owner_only_if_given(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields: dict[str, Any] = serialize(self)
        if not self.names_owner:
            fields.pop("owner", None)
        return fields

    @property
    def names_owner(self) -> bool:
        return "owner" in self.model_fields_set

    @field_validator("routes")
    @classmethod
    def _can_be_drawn_from(cls, routes: tuple[Route, ...]) -> tuple[Route, ...]:
        require_distinct(tuple(route.submission_id for route in routes))
        if not any(route.weight for route in routes):
            raise mistake("no_weight", "Every weight is 0. Give one route some traffic.")
        return routes

    @classmethod
    def read(cls, data: object) -> Self:
        """It may be an endpoint's whole record. Raises InvalidInput."""
        if isinstance(data, dict) and "revision" in data:
            data = {key: value for key, value in data.items() if key not in _OF_THE_RECORD}
        return validate(cls, data)

    def config(self) -> EndpointConfig:
        return EndpointConfig(**{name: getattr(self, name) for name in EndpointConfig.model_fields})


class Rollback(ActionReason):
    revision: int | None = Field(None, ge=1, lt=2**31)
    """By default, the one before the present one."""
