"""A PostgreSQL server that can be another's synchronous standby, and take over from it."""

import asyncio
import contextlib
import shutil

import asyncpg

from service.local.postgres import PostgresServer

_REPLICATION = {
    "wal_keep_size": "128MB",
    "max_wal_size": "128MB",
    "wal_retrieve_retry_interval": "200ms",
}


class PostgresNode(PostgresServer):
    def __init__(self, folder, programs, port, password):
        super().__init__(folder, programs, port, password)
        self.port, self._primary = port, None

    async def follow(self, primary):
        """Starts afresh as a copy of the primary, whose commits then wait for this server."""
        await self.stop()
        shutil.rmtree(self._cluster / "data", ignore_errors=True)
        await primary._configure(_REPLICATION)
        self._primary = primary
        await self.start()
        # Only after the copy, so that this server will not wait for a standby once promoted.
        await primary._configure({"synchronous_standby_names": "*"})
        await primary.until_replicated()

    async def until_replicated(self):
        """Waits until a synchronous standby has everything that this server has committed."""
        written = await self._ask("SELECT pg_current_wal_flush_lsn()")
        caught_up = "SELECT flush_lsn >= $1 FROM pg_stat_replication WHERE sync_state = 'sync'"
        while not await self._ask(caught_up, written):
            await asyncio.sleep(0.1)

    async def promote(self):
        assert await self._ask("SELECT pg_promote()"), f"{self.folder.name} was not promoted"

    def logged(self, words):
        return sum(log.read_text().count(words) for log in self.folder.glob("server.log*"))

    async def _initialise(self, cluster):
        if self._primary is None:
            await super()._initialise(cluster)
            return
        await self.run_tool(
            [
                self._programs / "pg_basebackup",
                f"--dbname={self._primary.url}",
                f"--pgdata={cluster / 'data'}",
                "--write-recovery-conf",
                "--checkpoint=fast",
                "--no-sync",
            ]
        )

    async def _configure(self, settings):
        for name, value in settings.items():
            await self._ask(f"ALTER SYSTEM SET {name} = '{value}'")
        await self._ask("SELECT pg_reload_conf()")

    async def _ask(self, sql, *arguments):
        async with contextlib.AsyncExitStack() as stack:
            connection = await asyncpg.connect(self.url)
            stack.push_async_callback(connection.close)
            return await connection.fetchval(sql, *arguments)
