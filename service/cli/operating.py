"""`modelyard up`, `env`, `dashboard`, `run`, `migrate`, `doctor` and `demo`."""

import difflib
import gc
import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.running import run, run_until_signalled
from service.cli.terminal import FAILED, INTERRUPTED, AsJson, console, say, say_json

if TYPE_CHECKING:
    from service.settings import Settings

DEMO_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help="The port to listen on. 0 picks a free one.")
]


def _settings(port: int | None = None) -> "Settings":
    from service.cli.client_settings import ClientSettings
    from service.local.server import free_ports
    from service.monitoring.logs import configure_logging
    from service.settings import Settings
    from stages.processes.environment import PREFIX, variable_of

    settings = Settings.load(**({} if port is None else {"port": port}))
    if settings.port == 0:
        settings = settings.model_copy(update={"port": free_ports([None])[0]})
    configure_logging(settings)
    known = [*Settings.model_fields, *ClientSettings.model_fields]
    for name in (name for name in os.environ if name.startswith(PREFIX)):
        if (setting := name.removeprefix(PREFIX).lower()) not in known:
            close = difflib.get_close_matches(setting, known, n=1, cutoff=0.8)
            if close:
                say(
                    f"Warning: {name} is no setting. Did you mean {variable_of(close[0])}?",
                    err=True,
                )
    return settings


async def _invite(url: str, api_key: str) -> str:
    """The link holds a token that works once, so the key stays out of histories and logs."""
    from service.access.replies import LoginLink
    from service.cli.client import Client

    async with Client.open((url, api_key)) as client:
        link = await client.call("POST", "/api/v1/login-links", LoginLink)
    return f"{url}{link.value.path}"


def _command() -> str:
    """`make up` runs it from an environment that is not on the PATH."""
    installed = Path(sys.executable).with_name("modelyard")
    on_path = shutil.which("modelyard") or not installed.exists()
    return "modelyard" if on_path else shlex.quote(str(installed))


async def _keep_serving() -> None:
    import asyncio

    gc.freeze()  # What exists by now lives as long as the process, so no collection need visit it.
    await asyncio.Future()


def up(port: Port = None) -> None:
    """Run the local stack until Ctrl-C. It has its own PostgreSQL, Kafka and S3."""
    from service.local.stack import local_stack

    async def serve() -> None:
        settings = _settings(port)
        async with local_stack(settings, console(stderr=True)) as stack:
            link = await _invite(stack.url, stack.api_key)
            say(
                f"Modelyard is ready at {stack.url}, with its data in {settings.home}.\n"
                f"Dashboard: {link}\n"
                "That link logs you in once. `modelyard dashboard` prints another."
            )
            say(f"In another terminal, try `{_command()} submit {DEMO_MODEL}`.")
            await _keep_serving()

    run_until_signalled(serve())


def env(as_json: AsJson = False) -> None:
    """Print the running local stack's settings. Use it as `eval "$(modelyard env)"`."""
    from service.cli.client_settings import ClientSettings
    from service.local.home import Home

    home = ClientSettings().home
    if (variables := Home(home).variables()) is None:
        say(f"Error: No stack is running in {home}. Start one with `modelyard up`.", err=True)
        raise typer.Exit(FAILED)
    if as_json:
        say_json(variables)
    else:
        say("\n".join(f"export {name}={shlex.quote(value)}" for name, value in variables.items()))


def dashboard() -> None:
    """Print a link that logs you in to the dashboard. It works once."""
    from service.cli.client_settings import ClientSettings

    async def command() -> str:
        return await _invite(*ClientSettings().locate())

    say(run(command()))


def run_role(
    role: Annotated[str, typer.Argument(metavar="ROLE", help="api, manager or worker.")],
    stage: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STAGE",
            help="For a worker: only this stage, such as quantize. May be repeated.",
        ),
    ] = None,
    port: Port = None,
) -> None:
    """Run one role, on the servers that the settings name."""
    import structlog

    from service.errors import SetupError
    from service.local.stack import joined_to_local_stack
    from service.roles.backends import open_backends
    from service.roles.http import DEFAULT_PORT
    from service.roles.process import ALL_ROLES, run_roles
    from service.worker.stage_loader import load_stages
    from statemachine.inputs.validation import suggestion
    from statemachine.lifecycle import Stage

    if not (roles := [name for name in ALL_ROLES if name == role]):
        raise typer.BadParameter(suggestion(role, ALL_ROLES), param_hint="ROLE")
    if stage and role != "worker":
        raise typer.BadParameter("Only a worker runs stages.", param_hint="--stage")
    for name in set(stage or ()) - set(Stage):
        raise typer.BadParameter(suggestion(name, list(Stage)), param_hint="--stage")

    async def serve() -> None:
        settings, log = joined_to_local_stack(_settings(port)), structlog.get_logger()
        async with open_backends(settings) as backends:
            if role == "worker" and not settings.s3_endpoint:
                raise SetupError("A worker needs S3. Set MODELYARD_S3_ENDPOINT.")
            if not backends.cluster:
                log.warning("MODELYARD_KAFKA_BOOTSTRAP is not set; running on the reconciler alone")
            chosen = [name for name in Stage if role == "worker" and (not stage or name in stage)]
            async with run_roles(settings, backends, roles, load_stages(settings, chosen)):
                port_used = settings.port or (DEFAULT_PORT if role == "api" else None)
                details = {"port": port_used, "stages": stage}
                log.info("running", role=role, **{k: v for k, v in details.items() if v})
                await _keep_serving()

    run_until_signalled(serve())


def migrate() -> None:
    """Bring the database's schema up to date."""
    from service.local.stack import joined_to_local_stack
    from service.roles.backends import open_backends
    from service.store import schema

    async def command() -> list[str]:
        async with open_backends(joined_to_local_stack(_settings())) as backends:
            return await schema.migrate(backends.database)

    applied = run(command())
    say(f"Applied {', '.join(applied)}." if applied else "The schema is up to date.")


def doctor(as_json: AsJson = False) -> None:
    """Check each dependency, and the log. Exits 1 if a check fails."""
    from service.fleet.doctor import Finding, examine
    from service.local.stack import joined_to_local_stack
    from service.roles.backends import open_backends

    async def command() -> list[Finding]:
        findings, settings = [], joined_to_local_stack(_settings())
        async with open_backends(settings) as backends:
            async for finding in examine(
                settings, backends.database, backends.cluster, backends.storage, backends.runtime
            ):
                findings.append(finding)
                if not as_json:
                    detail = finding.detail.replace("\n", "\n" + " " * 21)
                    say(f"{finding.verdict:<8} {finding.check:<11} {detail}")
        return findings

    findings = run(command())
    if as_json:
        say_json([finding.model_dump() for finding in findings])
    if any(finding.verdict == "failed" for finding in findings):
        raise typer.Exit(FAILED)


def demo(
    model: Annotated[str, typer.Option(help="A Hub id or a folder to use instead.")] = DEMO_MODEL,
) -> None:
    """Deploy a real model, chat with it, and tear it down. The stack is a throw-away one."""
    from service.cli.demo import run_demo

    if run_until_signalled(run_demo(model)):
        raise typer.Exit(INTERRUPTED)
