"""Does what the entry points of the images postgres and apache/kafka do with their variables.

It takes `postgres PROGRAMS` or `kafka JAVA JARS`, and runs inside a container.
"""

import os
import subprocess
import sys
from pathlib import Path


def postgres(programs):
    data, user = Path("/var/lib/postgresql/data"), os.environ["POSTGRES_USER"]
    if not data.exists():
        (password := Path("/tmp/password")).write_text(os.environ["POSTGRES_PASSWORD"])
        options = ["-U", user, f"--pwfile={password}", "--auth=scram-sha-256", "--encoding=UTF8"]
        subprocess.run([f"{programs}/initdb", "-D", data, *options], check=True)
        alone = [f"{programs}/postgres", "--single", "-D", data, "postgres"]
        subprocess.run(alone, input=f"CREATE DATABASE {user}", text=True, check=True)
        (data / "pg_hba.conf").write_text("host all all all scram-sha-256\n")
    return [f"{programs}/postgres", "-D", data, "-h", "*"]


def kafka(java, jars):
    lines = (
        f"{name.removeprefix('KAFKA_').lower().replace('_', '.')}={value}\n"
        for name, value in os.environ.items()
        if name.startswith("KAFKA_")
    )
    (properties := Path("/tmp/server.properties")).write_text("".join(lines))
    run = [java, "-Xmx512m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", f"{jars}/*"]
    options = [f"--cluster-id={'m' * 21}A", "--ignore-formatted", f"--config={properties}"]
    subprocess.run([*run, "kafka.tools.StorageTool", "format", *options], check=True)
    return [*run, "kafka.Kafka", properties]


if __name__ == "__main__":
    command = {"postgres": postgres, "kafka": kafka}[sys.argv[1]](*sys.argv[2:])
    os.execv(command[0], command)
