"""The local stack: its own servers where no setting names one, and every role in this process."""

import asyncio
import contextlib
import signal
from collections.abc import AsyncIterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from pydantic import SecretStr
from rich.console import Console

from service.access.store.keys import new_secret
from service.errors import SetupError
from service.local.binaries import Binaries, FetchError
from service.local.carry_over import carry_over
from service.local.home import Home, Running, StackFile
from service.local.kafka import KafkaServer
from service.local.postgres import PostgresServer
from service.local.restore import finish_killed_restore
from service.local.s3 import S3Server
from service.local.server import LOOPBACK, Server, free_ports, is_free, stop_recorded
from service.loop import Loop, finish_all, in_background
from service.monitoring.logs import hide_secrets
from service.roles.backends import Backends, open_backends
from service.roles.http import DEFAULT_PORT
from service.roles.process import ALL_ROLES, run_roles
from service.settings import Settings
from service.store.buckets import name_default_buckets
from service.store.schema import migrate
from service.worker.stage_loader import load_stages
from stages.processes.environment import variable_of
from stages.runtimes.local.runtime import LocalRuntime

_PORTS = ("api", "postgres", "kafka", "controller", "s3")
# Each server's address, and the settings that go with it.
_SERVERS = {
    "database_url": (),
    "kafka_bootstrap": (
        "kafka_security_protocol",
        "kafka_sasl_mechanism",
        "kafka_username",
        "kafka_password",
    ),
    "s3_endpoint": ("s3_access_key", "s3_secret_key"),
}
_SHARED = (*_SERVERS, *chain(*_SERVERS.values()))
_PER_PROCESS = ("host", "port", "log_format", "log_level", "worker_slots")
_STOP_SIGNALS = {
    "postgres": PostgresServer.stop_signal,
    "kafka": signal.SIGTERM,
    "garage": S3Server.stop_signal,
    "s3": signal.SIGTERM,  # an earlier release's MinIO
}


@dataclass(frozen=True)
class Stack:
    url: str
    api_key: str
    backends: Backends


@contextlib.asynccontextmanager
async def local_stack(settings: Settings, console: Console) -> AsyncIterator[Stack]:
    home = Home(settings.home)
    async with contextlib.AsyncExitStack() as stack:
        stack.enter_context(home.claimed())
        # A stack that was killed leaves its servers running.
        await finish_all(
            stop_recorded(home.folder / name, how) for name, how in _STOP_SIGNALS.items()
        )
        binaries = Binaries(settings.cache, console)
        await finish_killed_restore(home, binaries, console)
        remembered = home.read() or StackFile(api_key=new_secret())
        settings = _with_metrics_key(settings, remembered.metrics_key)
        settings = _with_bare_buckets(_without(settings, remembered.own))
        chosen = settings_to_pass_on(settings)
        ports = _choose_ports(remembered, settings.port)
        servers, own = await _own_servers(settings, remembered, ports, binaries, console)
        home.write(remembered.model_copy(update={"ports": ports, "own": own}))
        settings = _complete(settings, remembered, own, ports["api"])
        hide_secrets(settings.secrets())
        for server in servers:
            if isinstance(server, S3Server):
                await carry_over(home.folder / "s3/data", server, binaries, console)

        stack.push_async_callback(lambda: finish_all(server.stop() for server in servers))
        stack.push_async_callback(LocalRuntime(settings).stop_all)
        await finish_all(server.start() for server in servers)
        watch = (Loop(s.name, s.restart_if_dead, lambda: 1).run() for s in servers)
        await stack.enter_async_context(in_background(*watch))

        backends = await stack.enter_async_context(open_backends(settings))
        await backends.database.ping()
        if backends.cluster and "kafka_bootstrap" in own:
            await backends.cluster.ensure_topics()
        await migrate(backends.database)
        await name_default_buckets(backends.database, backends.storage)
        await asyncio.to_thread(backends.storage.ensure_buckets)
        assert settings.operator_key
        url, api_key = f"http://{LOOPBACK}:{ports['api']}", settings.operator_key.get_secret_value()
        # Before /readyz answers, so that whoever waited for it finds the stack.
        variables = {"MODELYARD_URL": url, "MODELYARD_API_KEY": api_key}
        home.announce(Running(variables=variables | _shared_variables(settings), settings=chosen))
        await stack.enter_async_context(
            run_roles(settings, backends, ALL_ROLES, load_stages(settings))
        )
        yield Stack(url, api_key, backends)


def joined_to_local_stack(settings: Settings) -> Settings:
    """Fills in the running local stack's settings, unless these name another database."""
    home = Home(settings.home)
    running, remembered = home.running(), home.read()
    if not (running and remembered):
        return settings

    def is_the_stacks(address: str) -> bool:
        return _plain(settings, address) in (None, running.variables.get(variable_of(address)))

    if not is_the_stacks("database_url"):
        return settings
    # Credentials go only to the server that they are for.
    names = [name for at, rest in _SERVERS.items() if is_the_stacks(at) for name in (at, *rest)]
    inherited = {name: running.variables.get(variable_of(name)) for name in (*names, "metrics_key")}
    inherited["operator_key"] = running.variables["MODELYARD_API_KEY"]
    inherited["secret_key"] = remembered.secret_key
    given = {name: getattr(settings, name) for name in settings.model_fields_set}
    return Settings.load(**running.settings | _without_none(inherited) | _without_none(given))


def _without_none(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _shared_variables(settings: Settings) -> dict[str, str]:
    names = [name for at, rest in _SERVERS.items() if _plain(settings, at) for name in (at, *rest)]
    values = {variable_of(name): _plain(settings, name) for name in (*names, "metrics_key")}
    return _without_none(values)


def _with_metrics_key(settings: Settings, generated: str) -> Settings:
    """Unlike a key that the user chose, the generated one leaves the anonymous metrics open."""
    if _plain(settings, "metrics_key") not in (None, generated):
        return settings
    anonymous = settings.metrics_anonymous is not False
    return settings.model_copy(
        update={"metrics_key": SecretStr(generated), "metrics_anonymous": anonymous}
    )


def _with_bare_buckets(settings: Settings) -> Settings:
    """No stranger has a bucket on the stack's own server, so the defaults need no suffix there."""
    if settings.s3_endpoint:
        return settings
    models, rewards = settings.buckets("")
    return settings.model_copy(update={"s3_model_bucket": models, "s3_reward_bucket": rewards})


def settings_to_pass_on(settings: Settings) -> dict[str, str]:
    """A worker that differed from the stack would refuse what the stack's own worker accepts."""
    names = settings.model_fields_set - {*_PER_PROCESS, *_SHARED}
    public = (name for name in names if not isinstance(getattr(settings, name), SecretStr))
    return {name: value for name in public if (value := _plain(settings, name)) is not None}


def _plain(settings: Settings, name: str) -> str | None:
    return settings.as_variables(Settings).get(variable_of(name))


def _filled(settings: Settings, fallbacks: dict[str, Any]) -> Settings:
    missing = {name: value for name, value in fallbacks.items() if getattr(settings, name) is None}
    return Settings.load(**dict(settings) | missing)


def _without(settings: Settings, own: dict[str, str]) -> Settings:
    """A shell that has run `eval $(modelyard env)` names the stack's own servers, not others."""
    echoed = [name for name in _SERVERS if _plain(settings, name) == own.get(name)]
    return settings.model_copy(update=dict.fromkeys(echoed))


def _complete(
    settings: Settings, remembered: StackFile, own: dict[str, str], port: int
) -> Settings:
    fixed: dict[str, Any] = {"host": LOOPBACK, "port": port, **own}
    if "kafka_bootstrap" in own:
        # After a kill, the next start waits this long for its former self to leave the groups.
        fixed |= {"kafka_session_timeout_s": 4, "kafka_replication": 1}
    keys = {"operator_key": remembered.api_key, "secret_key": remembered.secret_key}
    return _filled(settings.model_copy(update=fixed), keys)


def _choose_ports(remembered: StackFile, api_port: int | None) -> dict[str, int]:
    if api_port and not is_free(api_port):
        raise SetupError(f"Port {api_port} is in use. Choose another with --port.")
    preferred = {"api": DEFAULT_PORT} | remembered.ports | ({"api": api_port} if api_port else {})
    return dict(zip(_PORTS, free_ports([preferred.get(name) for name in _PORTS]), strict=True))


async def _own_servers(
    settings: Settings,
    remembered: StackFile,
    ports: dict[str, int],
    binaries: Binaries,
    console: Console,
) -> tuple[list[Server], dict[str, str]]:
    """The servers to run, and the settings that point at them."""
    home = settings.home
    servers: list[Server] = []
    own: dict[str, str] = {}
    if not settings.database_url:
        programs, password = await binaries.postgresql(), remembered.postgres_password
        postgres = PostgresServer(home / "postgres", programs, ports["postgres"], password)
        servers.append(postgres)
        own["database_url"] = postgres.url
    if not settings.s3_endpoint:
        keys = remembered.s3_access_key, remembered.s3_secret_key
        s3 = S3Server(
            home / "garage", await binaries.garage(), ports["s3"], *keys, region=settings.s3_region
        )
        servers.append(s3)
        own |= s3.settings
    if not settings.kafka_bootstrap:
        try:
            jars = await binaries.kafka()
        except FetchError as error:
            console.print(
                f"{error}\nRunning without Kafka, on the reconciler alone: everything works but "
                "the topics. The next start tries to fetch it again.",
                style="yellow",
                markup=False,
            )
        else:
            kafka = KafkaServer(
                home / "kafka", jars, ports["kafka"], ports["controller"], remembered.kafka_password
            )
            servers.insert(0, kafka)  # the slowest to start
            own |= kafka.settings
    return servers, own
