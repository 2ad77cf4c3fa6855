"""Fetches the servers' programs, once, into the cache."""

import asyncio
import contextlib
import os
import re
import shutil
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import AsyncFileLock
from rich.console import Console

from service.errors import SetupError

POSTGRESQL = "18.6"
GARAGE = "2.2.0"
MINIO = "2025.01.20.14.49.07"
OPENJDK = "25.0.2"
MAVEN = "3.9.16"
KAFKA = "4.4.0"
_OLDEST_JAVA = 17
_SYSTEM_TRUST_STORES = ("/etc/ssl/certs/java/cacerts", "/etc/pki/java/cacerts")

# slf4j-simple has to match the slf4j-api that Kafka depends on.
_POM = f"""<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>modelyard</groupId><artifactId>kafka</artifactId><version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId>
      <version>{KAFKA}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>1.7.36</version>
    </dependency>
  </dependencies>
</project>
"""
_COPY_JARS = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies"


class FetchError(SetupError):
    pass


@dataclass(frozen=True)
class KafkaPrograms:
    java: Path
    jars: Path


class Binaries:
    def __init__(self, cache: Path, console: Console) -> None:
        self._cache = cache.expanduser().absolute()
        self._console = console

    async def postgresql(self) -> Path:
        """The folder that holds `initdb` and `postgres`."""
        return await self.conda("PostgreSQL", {"postgresql": POSTGRESQL}) / "bin"

    async def garage(self) -> Path:
        return await self.conda("Garage", {"garage": GARAGE}) / "bin" / "garage"

    async def minio(self) -> Path:
        """Earlier releases' S3 server, which alone can read the objects that it stored."""
        return await self.conda("MinIO", {"minio-server": MINIO}) / "bin" / "minio"

    async def kafka(self) -> KafkaPrograms:
        java = await _java_on_path()
        jars = await self._once(
            f"Apache Kafka {KAFKA}",
            f"kafka-{KAFKA}",
            lambda folder: self._copy_jars(folder, have_java=java is not None),
        )
        return KafkaPrograms(java or await self._jdk() / "lib/jvm/bin/java", jars)

    async def _jdk(self) -> Path:
        return await self.conda("Java", {"openjdk": OPENJDK, "maven": MAVEN})

    async def conda(self, title: str, versions: dict[str, str]) -> Path:
        """The prefix into which these conda-forge packages are installed."""

        async def install(prefix: Path) -> None:
            import rattler

            with self._scratch() as scratch:
                records = await rattler.solve(
                    ["conda-forge"],
                    [f"{name} =={version}" for name, version in versions.items()],
                    gateway=rattler.Gateway(cache_dir=scratch / "index"),
                    virtual_packages=rattler.VirtualPackage.detect(),
                )
                megabytes = sum(record.size or 0 for record in records) / 1e6
                self._console.print(f"  {megabytes:.0f} MB to download")
                await rattler.install(records, prefix, cache_dir=scratch / "packages")

        name, version = next(iter(versions.items()))
        return await self._once(f"{title} {version}", f"{name}-{version}", install)

    async def _copy_jars(self, folder: Path, *, have_java: bool) -> None:
        maven, environment, options = shutil.which("mvn"), dict(os.environ), []
        if not (maven and have_java):
            jdk = await self._jdk()
            maven, environment["JAVA_HOME"] = str(jdk / "bin/mvn"), str(jdk / "lib/jvm")
            # This JDK's own trust store lacks the authority of a company's TLS proxy.
            stores = [store for store in _SYSTEM_TRUST_STORES if Path(store).exists()]
            options = [f"-Djavax.net.ssl.trustStore={store}" for store in stores[:1]]
        with self._scratch() as scratch, self._console.status("  asking Maven") as status:
            (scratch / "pom.xml").write_text(_POM)
            command = [maven, "--batch-mode", *options, f"-Dmaven.repo.local={scratch / 'm2'}"]
            command += [_COPY_JARS, "-DincludeScope=runtime", f"-DoutputDirectory={folder}"]
            files, errors = 0, []
            async with _running(command, cwd=scratch, environment=environment) as output:
                async for line in output:
                    if line.startswith(b"[INFO] Downloaded"):
                        files += 1
                        status.update(f"  {files} files downloaded")
                    elif not line.startswith((b"[INFO]", b"[WARN", b"WARN")):
                        errors.append(line.decode(errors="replace").strip()[:400])
        if not (folder / f"kafka_2.13-{KAFKA}.jar").exists():
            raise RuntimeError(f"Maven failed. {errors[0] if errors else ''}")

    async def _once(self, title: str, name: str, fetch: Callable[[Path], Awaitable[None]]) -> Path:
        folder, done = self._cache / name, self._cache / name / ".complete"
        if done.exists():
            return folder
        try:
            self._cache.mkdir(parents=True, exist_ok=True)
            async with AsyncFileLock(self._cache / f"{name}.lock"):
                if not done.exists():
                    self._console.print(f"Fetching {title} into {folder}", markup=False)
                    shutil.rmtree(folder, ignore_errors=True)
                    await fetch(folder)
                    done.touch()
        except FetchError:
            raise
        except Exception as error:  # rattler's errors share no narrower base
            raise FetchError(f"{title} could not be fetched: {error}") from error
        return folder

    @contextlib.contextmanager
    def _scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self._cache, prefix="download-") as folder:
            yield Path(folder)


@contextlib.asynccontextmanager
async def _running(
    command: list[str], cwd: Path | None = None, environment: dict[str, str] | None = None
) -> AsyncIterator[asyncio.StreamReader]:
    process = await asyncio.create_subprocess_exec(
        *command,
        cwd=cwd,
        env=environment,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    assert process.stdout
    try:
        yield process.stdout
    except BaseException:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        raise
    finally:
        await process.wait()


async def _java_on_path() -> Path | None:
    if not (java := shutil.which("java")):
        return None
    async with _running([java, "-version"]) as output:
        version = re.search(rb'version "(\d+)', await output.read())
    return Path(java) if version and int(version[1]) >= _OLDEST_JAVA else None
