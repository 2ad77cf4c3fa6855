"""`python -m stages.predictor`: serves one model, and its variants, until it is told to stop."""

# ruff: noqa: E402
import gc

gc.disable()  # Imports leave no garbage, and looking for it would add a tenth to each start.
if __name__ == "__main__":
    from stages.predictor.quick_imports import import_libraries

    import_libraries()

import argparse
import asyncio
import contextlib
import os
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NoReturn

import structlog
from aiohttp import web

from stages.errors import StageError
from stages.predictor.access import DIGEST_VARIABLE
from stages.predictor.config import CONFIG_VARIABLE, PredictorConfig
from stages.predictor.drain import SLEEP_SIGNAL
from stages.predictor.engines.compiled.kernel_cache import keep_kernels_in
from stages.predictor.engines.process import tune_process
from stages.predictor.loading import load
from stages.predictor.memory import rest_when_idle, use_one_heap
from stages.predictor.server import Server
from stages.settings.predictor import PredictorSettings
from stages.settings.storage import StorageSettings
from stages.storage.s3 import Storage

log = structlog.get_logger()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m stages.predictor", description=__doc__)
    parser.add_argument(
        "--config", type=Path, help=f"a PredictorConfig, as JSON; by default {CONFIG_VARIABLE}"
    )
    parser.add_argument(
        "--work-dir", type=Path, required=True, help="holds the weights as they load"
    )
    parser.add_argument(
        "--failure-file", type=Path, help="gets a Failure, as JSON, if loading fails"
    )
    parser.add_argument(
        "--cache-dir", type=Path, help="keeps this service's packed weights for its next start"
    )
    parser.add_argument(
        "--kernel-dir", type=Path, help="keeps compiled kernels; predictors may share it"
    )
    parser.add_argument("--fd", type=int, help="an inherited listening socket")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8080)
    return parser.parse_args()


def configure_logging() -> None:
    processors: list[structlog.typing.Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        # Formatted here, since a richer traceback would show local variables, and so users' text.
        structlog.processors.format_exc_info,
        structlog.dev.ConsoleRenderer()
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer(),
    ]
    structlog.configure(processors, logger_factory=structlog.PrintLoggerFactory(sys.stderr))


def exit_now(status: int) -> NoReturn:
    """At once: a normal exit would wait for the thread that is loading or generating."""
    sys.stderr.flush()
    os._exit(status)


async def serve(arguments: argparse.Namespace) -> NoReturn:
    started, loop = time.monotonic(), asyncio.get_running_loop()
    predictor = None

    def stop() -> NoReturn:
        if predictor:
            predictor.close()
        log.info("predictor stopped")
        exit_now(0)

    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, stop)
    try:
        given = arguments.config.read_text() if arguments.config else os.environ[CONFIG_VARIABLE]
        config = PredictorConfig.model_validate_json(given)
        structlog.contextvars.bind_contextvars(submission_id=config.submission_id)
        settings, storage = PredictorSettings(), Storage(StorageSettings())
        server = Server(os.environ.get(DIGEST_VARIABLE))
        runner = server.runner()
        await runner.setup()
        if arguments.fd is None:
            await web.TCPSite(runner, arguments.host, arguments.port).start()
        else:
            await web.SockSite(runner, socket.socket(fileno=arguments.fd)).start()
        keep_kernels_in(arguments.kernel_dir)
        # One thread loads and generates, since OpenMP starts a team for each calling thread.
        executor = ThreadPoolExecutor(1, "engine")
        predictor = await loop.run_in_executor(
            executor, load, config, settings, storage, arguments.work_dir, arguments.cache_dir
        )
    except Exception as error:
        if not isinstance(error, StageError):
            error = StageError.platform("load_failed", f"The predictor did not start: {error!r}")
        log.exception("loading failed", **error.failure.model_dump(mode="json", exclude_none=True))
        if arguments.failure_file:
            # In place: in a pod the file is a mount, which can't be replaced.
            arguments.failure_file.write_text(error.failure.model_dump_json())
        exit_now(1)
    for note in predictor.engine.notes:
        log.warning("engine fell back", reason=note)
    if predictor.engine.concurrency > 1:  # Its callers only prepare their requests, and wait.
        executor = ThreadPoolExecutor(predictor.engine.concurrency, "request")
    told_to_sleep = asyncio.Event()
    loop.add_signal_handler(SLEEP_SIGNAL, told_to_sleep.set)
    server.serve(predictor, executor, settings.predictor_queue)
    duration_s = round(time.monotonic() - started, 2)
    log.info("predictor ready", engine=predictor.engine.description, duration_s=duration_s)
    resting = asyncio.create_task(rest_when_idle(predictor.engine, lambda: server.idle_s))
    await told_to_sleep.wait()
    resting.cancel()
    await server.finish()
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(runner.cleanup(), 1)  # It sends the last replies off.
    stop()


if __name__ == "__main__":
    os.environ["HF_HUB_OFFLINE"] = "1"  # or a config could have transformers fetch a kernel
    gc.freeze()
    gc.enable()
    tune_process()
    use_one_heap()
    configure_logging()
    asyncio.run(serve(parse_arguments()))
