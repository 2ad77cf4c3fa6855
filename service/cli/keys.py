"""`modelyard keys`."""

from typing import Annotated
from urllib.parse import quote

import typer

from service.cli.running import with_client
from service.cli.terminal import AsJson, say, say_json, say_table
from service.formats.wording import Json, counted, local_time

keys_app = typer.Typer(help="Create, list and revoke API keys.", no_args_is_help=True)

KeyId = Annotated[str, typer.Argument(help="The id from `keys list`.")]


def _path(key_id: str) -> str:
    return f"/{quote(key_id, safe='', errors='replace')}"


def _call(method: str, path: str = "", body: Json | None = None) -> Json:
    return with_client(lambda client: client.call(method, f"/api/v1/keys{path}", body))


@keys_app.command()
def create(
    name: Annotated[str, typer.Argument(help="Whose it is: the developer_uid, and the actor.")],
    role: Annotated[str, typer.Option(help="viewer, developer or operator.")] = "developer",
    endpoints: Annotated[
        list[str] | None,
        typer.Option("--endpoint", help="Chat only through this endpoint. May be repeated."),
    ] = None,
    tokens_per_day: Annotated[int | None, typer.Option(help="The most tokens in a day.")] = None,
    trusted: Annotated[bool, typer.Option("--trusted", help="Vouch for its votes.")] = False,
    as_json: AsJson = False,
) -> None:
    """Make a key and print it. It can't be shown again."""
    limits = {"endpoints": endpoints and ",".join(endpoints), "tokens_per_day": tokens_per_day}
    given = {field: limit for field, limit in limits.items() if limit is not None}
    given |= {"trusted": True} if trusted else {}
    key = _call("POST", body={"name": name, "role": role} | given)
    if as_json:
        say_json(key)
        return
    say(f"Made {key['id']} for {key['name']} ({key['role']}). It can't be shown again:", err=True)
    say(key["secret"])


@keys_app.command("list")
def list_keys(as_json: AsJson = False) -> None:
    """List the keys, without their secrets."""
    keys = _call("GET")["items"]
    if as_json:
        say_json(keys)
        return
    rows = [
        [k["id"], k["name"], k["role"]]
        + [k[moment] and local_time(k[moment]) for moment in ("created_at", "revoked_at")]
        + [", ".join(k.get("endpoints") or ()) or None, k.get("tokens_per_day")]
        + ["yes" if k.get("trusted") else None]
        for k in keys
    ]
    head = ("ID", "NAME", "ROLE", "CREATED", "REVOKED", "ENDPOINTS", "TOKENS A DAY", "TRUSTED")
    say_table([head, *rows])


@keys_app.command()
def revoke(key_id: KeyId) -> None:
    """Make a key stop working."""
    key = _call("DELETE", _path(key_id))
    say(f"Revoked {key['id']} of {key['name']}.")


@keys_app.command()
def trust(
    key_id: KeyId,
    undo: Annotated[bool, typer.Option("--undo", help="Stop trusting it.")] = False,
    as_json: AsJson = False,
) -> None:
    """Vouch for a key's votes and feedback, earlier ones too."""
    key = _call("PATCH", _path(key_id), {"trusted": not undo})
    if as_json:
        say_json(key)
    else:
        say(f"{key['id']} of {key['name']} is {'trusted' if key['trusted'] else 'not trusted'}.")


@keys_app.command("void-votes")
def void_votes(key_id: KeyId, as_json: AsJson = False) -> None:
    """Take the votes and feedback that a key has given out of every rating."""
    voided = _call("POST", f"{_path(key_id)}/void-votes")
    if as_json:
        say_json(voided)
    else:
        votes, thumbs = counted(voided["votes"], "vote"), counted(voided["feedback"], "thumb")
        say(f"Voided {votes} and {thumbs} of {voided['name']}.")
