"""`modelyard endpoints`."""

import uuid
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from service.cli.arguments import Reason, segment
from service.cli.running import fetch, with_client
from service.cli.terminal import AsJson, say, say_table
from service.formats.wording import (
    describe_condition,
    describe_feedback,
    describe_routes,
    local_time,
)

if TYPE_CHECKING:
    from service.cli.client import Client, Reply
    from service.gateway.replies import Endpoint

endpoints_app = typer.Typer(help="Stable names that route to models.", no_args_is_help=True)

EndpointName = Annotated[str, typer.Argument(metavar="NAME", help="An endpoint's name.")]
_REVISIONS_SHOWN = 10
_KEPT = ("promote", "exclude", "from")
_Fields = dict[str, Any]


def endpoint_path(name: str, action: str = "") -> str:
    if not name.strip(" ."):
        raise typer.BadParameter("Give an endpoint's name, such as support.")
    return f"/api/v1/endpoints/{segment(name.strip())}/{action}".rstrip("/")


@endpoints_app.command("list")
def list_endpoints(as_json: AsJson = False) -> None:
    """List the endpoints."""
    from service.gateway.replies import Endpoint

    if not (found := fetch(lambda client: client.collect("/api/v1/endpoints", Endpoint), as_json)):
        say("No endpoints yet. Make one with `modelyard endpoints set NAME --route ID`.")
    else:
        rows = [(e.name, e.revision, describe_routes(e), *_extras(e), e.owner) for e in found]
        say_table([("NAME", "REVISION", "ROUTES", "FALLBACKS", "CHALLENGERS", "OWNER"), *rows])


@endpoints_app.command()
def show(name: EndpointName, as_json: AsJson = False) -> None:
    """Show an endpoint and its last revisions. Its JSON can be set again as it is."""
    from service.cli.client import Client
    from service.formats.page import Page
    from service.gateway.replies import Endpoint, Promotion

    path = endpoint_path(name)
    endpoint = fetch(lambda client: client.get(path, Endpoint), as_json)
    history = fetch(lambda c: c.get(f"{path}/history", Page[Endpoint], limit=_REVISIONS_SHOWN))
    records = [with_client(partial(Client.record, submission_id=m)) for m in endpoint.members]
    promotions = fetch(lambda c: c.collect(f"{path}/promotions", Promotion))[:_REVISIONS_SHOWN]
    fallbacks, challengers = _extras(endpoint)
    rows = [
        ("name", endpoint.name),
        ("owner", endpoint.owner),
        ("revision", endpoint.revision),
        ("routes", describe_routes(endpoint)),
        ("fallbacks", fallbacks),
        ("challengers", challengers and challengers + "; there are none" * (not promotions)),
        ("sticky", endpoint.sticky),
        ("conversations", endpoint.store_conversations and "stored"),
        ("feedback", endpoint.feedback and describe_feedback(endpoint.feedback)),
        *(("warning", warning) for warning in endpoint.warnings),
        *((r.submission_id, f"{r.status} {describe_condition(r)}") for r in records),
    ]
    say_table(row for row in rows if row[1])
    say("")
    if promotions:
        contests = [
            (p.submission_id, p.against, p.state, p.reason, p.waits_for) for p in promotions
        ]
        say_table([("CHALLENGER", "AGAINST", "PROMOTION", "WHY", "WAITS FOR"), *contests])
        say("")
    revisions = [
        (e.revision, local_time(e.time), e.actor, _in_full(e) or None, e.reason)
        for e in history.items
    ]
    say_table([("REVISION", "TIME", "BY", "ROUTES", "REASON"), *revisions])


@endpoints_app.command("set")
def set_endpoint(
    name: EndpointName,
    routes: Annotated[
        list[str] | None,
        typer.Option("--route", metavar="ID[=WEIGHT]", help="A route. May be repeated."),
    ] = None,
    fallbacks: Annotated[
        list[str] | None,
        typer.Option(
            "--fallback", metavar="ID", help='A fallback, or "" for none. May be repeated.'
        ),
    ] = None,
    sticky: Annotated[str | None, typer.Option(help="user or none.")] = None,
    challengers: Annotated[
        str | None, typer.Option(metavar="TAG=SHARE", help='Such as support=0.1, or "" for none.')
    ] = None,
    developers: Annotated[
        list[str] | None,
        typer.Option(
            "--challengers-from",
            metavar="DEVELOPER",
            help='Whose models may be challengers: a name, anyone, or "" for the routes\' '
            "developers. May be repeated.",
        ),
    ] = None,
    promote: Annotated[
        str | None, typer.Option(help="auto or manual: who makes a challenger the main route.")
    ] = None,
    store: Annotated[
        bool | None, typer.Option("--store/--no-store", help="Keep conversations, for exports.")
    ] = None,
    owner: Annotated[
        str | None,
        typer.Option(metavar="DEVELOPER", help='Give it to a developer, or "" to the operators.'),
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--file", "-f", help="A YAML or JSON endpoint; - for stdin.")
    ] = None,
    reason: Reason = None,
    as_json: AsJson = False,
) -> None:
    """Create or change an endpoint. An option replaces its own part, and a file all of it."""
    from service.cli.typed_file import load_file
    from service.errors import NotFound
    from service.formats.typed_text import ENDPOINT
    from service.gateway.replies import Endpoint
    from statemachine.inputs.endpoints import EndpointRequest

    changes: _Fields = {"routes": routes, "fallbacks": fallbacks, "sticky": sticky}
    changes = {k: ",".join(v) if isinstance(v, list) else v for k, v in changes.items() if v}
    if challengers is not None:
        tag, equals, share = challengers.rpartition("=")
        if challengers and not equals:
            raise typer.BadParameter("Give a tag and a share, as in --challengers support=0.1.")
        changes["challengers"] = {"tag": tag, "share": share} if challengers else None
    changes |= {} if store is None else {"store_conversations": store}
    changes |= {} if owner is None else {"owner": owner}
    of_challengers: _Fields = {"promote": promote} if promote else {}
    if developers:
        of_challengers["from"] = list(filter(None, developers)) or None
    if not (changes or file or of_challengers):
        raise typer.BadParameter("Say what to set, as in --route ID, or give a file with -f.")

    async def command(client: "Client") -> "Reply[Endpoint]":
        given, revision = load_file(file, ENDPOINT) if file else {}, None
        if not file:
            try:
                present = (await client.get(endpoint_path(name), Endpoint)).value
            except NotFound:
                revision = 0
            else:
                given, revision = present.config().model_dump(mode="json"), present.revision
        request = EndpointRequest.read(_with_challengers(given | changes, given, of_challengers))
        body = request.model_dump(mode="json") | ({"reason": reason} if reason else {})
        return await client.call("PUT", endpoint_path(name), Endpoint, body, revision=revision)

    _say_revision(fetch(command, as_json))


@endpoints_app.command()
def rollback(
    name: EndpointName,
    revision: Annotated[int | None, typer.Option(help="By default, the one before.")] = None,
    reason: Reason = None,
    as_json: AsJson = False,
) -> None:
    """Give an endpoint an earlier configuration again."""
    from service.gateway.replies import Endpoint

    path, body = endpoint_path(name, "rollback"), {"revision": revision, "reason": reason}
    once = str(uuid.uuid4())
    _say_revision(fetch(lambda c: c.call("POST", path, Endpoint, body, request_id=once), as_json))


@endpoints_app.command()
def delete(name: EndpointName, as_json: AsJson = False) -> None:
    """Delete an endpoint. Its models stay deployed, and `rollback` brings it back."""
    from service.gateway.replies import Endpoint

    _say_revision(fetch(lambda c: c.call("DELETE", endpoint_path(name), Endpoint), as_json))


def _with_challengers(config: _Fields, before: _Fields, options: _Fields) -> _Fields:
    """A new tag or share leaves the challengers' other settings as they were."""
    challengers, earlier = config.get("challengers"), before.get("challengers")
    if not isinstance(challengers, dict):
        if options:
            raise typer.BadParameter("It has no challengers. Give --challengers too.")
        return config
    kept = {k: v for k, v in earlier.items() if k in _KEPT} if isinstance(earlier, dict) else {}
    return config | {"challengers": kept | challengers | options}


def _extras(endpoint: "Endpoint") -> tuple[str | None, str | None]:
    fallbacks = ", ".join(endpoint.fallbacks) or None
    if not (new := endpoint.challengers):
        return fallbacks, None
    owners = ", ".join(dict.fromkeys(endpoint.route_developers.values()))
    allowed = new.from_ or f"the routes' developers ({owners})"
    developers = allowed if isinstance(allowed, str) else ", ".join(allowed)
    challengers = f"{100 * new.share:.3g}% to the tag {new.tag} from {developers}"
    if new.exclude:
        challengers += f" but for {', '.join(new.exclude)}"
    return fallbacks, challengers + ", promoted automatically" * (new.promote == "auto")


def _in_full(endpoint: "Endpoint") -> str:
    fallbacks, challengers = _extras(endpoint)
    parts = describe_routes(endpoint), fallbacks and f"falls back on {fallbacks}", challengers
    return "; ".join(filter(None, (*parts, endpoint.owner and f"owned by {endpoint.owner}")))


def _say_revision(endpoint: "Endpoint") -> None:
    if endpoint.deleted:
        name = endpoint.name
        say(f"{name} is deleted. `modelyard endpoints rollback {name}` brings it back.")
    else:
        say(f"{endpoint.name} is at revision {endpoint.revision}: {_in_full(endpoint)}.")
    for warning in endpoint.warnings:
        say(f"Warning: {warning}")
