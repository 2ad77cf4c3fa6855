"""`modelyard keys`."""

from typing import Annotated
from urllib.parse import quote

import typer

from service.cli.running import with_client
from service.cli.terminal import AsJson, say, say_json, say_table
from service.formats.wording import Json, local_time

keys_app = typer.Typer(help="Create, list and revoke API keys.", no_args_is_help=True)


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
    as_json: AsJson = False,
) -> None:
    """Make a key and print it. It can't be shown again."""
    limits = {"endpoints": endpoints and ",".join(endpoints), "tokens_per_day": tokens_per_day}
    given = {field: limit for field, limit in limits.items() if limit is not None}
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
        for k in keys
    ]
    say_table([("ID", "NAME", "ROLE", "CREATED", "REVOKED", "ENDPOINTS", "TOKENS A DAY"), *rows])


@keys_app.command()
def revoke(key_id: Annotated[str, typer.Argument(help="The id from `keys list`.")]) -> None:
    """Make a key stop working."""
    key = _call("DELETE", f"/{quote(key_id, safe='', errors='replace')}")
    say(f"Revoked {key['id']} of {key['name']}.")
