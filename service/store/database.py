"""The connection pool, and what counts as an outage."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from typing import TYPE_CHECKING, Self, TypeAlias

import asyncpg
from pydantic_core import from_json

from service.errors import Outage, SetupError
from service.store.json_text import plain_json
from service.store.queries import Queries

_sql = Queries("database.sql")

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.Connection

_TIMEOUT_S = 30
_LINGER_S = 0.02
# The pipeline's statements find rows by key, and each is planned once. Left to itself, a plan made
# while a table is small reads all of it, and goes on doing so as the table grows.
_BY_KEY = {"plan_cache_mode": "force_generic_plan", "jit": "off"} | {
    f"enable_{method}": "off" for method in ("seqscan", "bitmapscan", "sort")
}
# These would fail again with the same data. Every other error is the server's or the network's.
_BAD_DATA = (
    asyncpg.DataError,
    asyncpg.IntegrityConstraintViolationError,
    asyncpg.ProgramLimitExceededError,
)
_UNAVAILABLE = (
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


async def _set_up(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    await connection.set_type_codec(
        "jsonb",
        schema="pg_catalog",
        encoder=plain_json,
        decoder=from_json,
    )


async def _no_reset(connection: object) -> None:
    """No session state is ever set, so the usual reset would be a wasted round trip."""


@contextlib.asynccontextmanager
async def _pool(
    url: str, size: int, settings: dict[str, str]
) -> AsyncIterator["asyncpg.Pool[asyncpg.Record]"]:
    pool = await asyncpg.create_pool(
        url,
        min_size=0,
        max_size=size,
        timeout=10,
        command_timeout=_TIMEOUT_S,
        init=_set_up,
        reset=_no_reset,
        server_settings=settings,
    )
    try:
        yield pool
    finally:
        pool.terminate()


class Database:
    def __init__(
        self, pool: "asyncpg.Pool[asyncpg.Record]", pipeline: "Database | None" = None
    ) -> None:
        self._pool = pool
        self.pipeline: Database = pipeline or self
        """Connections of their own for decisions, tasks and the relay. No reader holds them up."""
        self.on_events: list[Callable[[], None]] = pipeline.on_events if pipeline else []
        """Called after this process commits events."""
        self._lingering: asyncio.TimerHandle | None = None

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, url: str, stall_s: float = 15) -> AsyncIterator[Self]:
        """Connections are made when they are needed, so this works during an outage.

        A process that stalls in a transaction for `stall_s` loses it, and so its locks.
        """
        if not url.startswith(("postgresql://", "postgres://")):
            raise SetupError("MODELYARD_DATABASE_URL must start with postgresql://")
        settings = {
            "application_name": "modelyard",
            "idle_in_transaction_session_timeout": f"{stall_s * 1000:.0f}",
        }
        async with _pool(url, 8, settings) as general, _pool(url, 6, settings | _BY_KEY) as by_key:
            yield cls(general, cls(by_key))

    @contextlib.asynccontextmanager
    async def connection(self, *, writes_events: bool = False) -> AsyncIterator[Connection]:
        try:
            async with self._pool.acquire(timeout=_TIMEOUT_S) as connection:
                yield connection
        except _BAD_DATA:
            raise
        except asyncpg.SyntaxOrAccessError as error:
            raise Outage(
                f"PostgreSQL refused a statement: {error}. Check the database role's privileges, "
                "and run `modelyard doctor`."
            ) from error
        except _UNAVAILABLE as error:
            raise Outage(f"PostgreSQL is unavailable: {str(error) or repr(error)}") from error
        if writes_events:
            self.events_committed()

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self.connection(writes_events=True) as connection, connection.transaction():
            yield connection

    async def fetch(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        async with self.connection() as connection:
            return await connection.fetch(query, *arguments)

    async def ping(self) -> None:
        await _sql.ping(self)

    def events_may_linger(self) -> None:
        """For committed events that no role waits for: they go out with any that follow closely."""
        if not self._lingering:
            loop = asyncio.get_running_loop()
            self._lingering = loop.call_later(_LINGER_S, self.events_committed)

    def events_committed(self) -> None:
        if self._lingering:
            self._lingering.cancel()
            self._lingering = None
        for listener in self.on_events:
            listener()
