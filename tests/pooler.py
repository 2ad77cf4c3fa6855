"""A real PgBouncer in transaction mode, in front of the tests' PostgreSQL."""

import os
import shutil
from urllib.parse import urlsplit

from service.local.server import LOOPBACK, Server, is_free


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class Pooler(Server):
    name = "PgBouncer"

    def __init__(self, folder, program, port, postgres_url):
        super().__init__(folder)
        self._program, self._port, self._postgres = program, port, urlsplit(postgres_url)

    def url_of(self, direct_url):
        return direct_url.replace(f":{self._postgres.port}/", f":{self._port}/")

    async def prepare(self):
        postgres = self._postgres
        (self.folder / "users").write_text(f'"{postgres.username}" "{postgres.password}"\n')
        options = {
            "listen_addr": LOOPBACK,
            "listen_port": self._port,
            "unix_socket_dir": "",
            "auth_type": "scram-sha-256",
            "auth_file": "users",
            "auth_user": postgres.username,  # It looks up the roles that tests create.
            "pool_mode": "transaction",
            # Each transaction gets another session, so that any reliance on one shows.
            "server_round_robin": 1,
            "server_idle_timeout": 9,  # Every test has a database, and so a pool, of its own.
            "max_client_conn": 500,
        }
        lines = ["[databases]", f"* = host={LOOPBACK} port={postgres.port}", "[pgbouncer]"]
        lines += [f"{name} = {value}" for name, value in options.items()]
        (self.folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        user = ["--user=nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
        return [self._program, *user, "pgbouncer.ini"]

    async def is_ready(self):
        return not is_free(self._port)
