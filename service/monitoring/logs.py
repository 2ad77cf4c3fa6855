"""structlog for every role: JSON in a cluster, readable on a terminal."""

import logging
import sys
from functools import partial
from typing import TextIO

import structlog

from service.formats.control_characters import printable
from service.security.redaction import redact
from service.settings import Settings


class _RedactingHandler(logging.StreamHandler[TextIO]):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__(sys.stderr)
        self.secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self.secrets)


def _without_traceparent(
    logger: object, method: str, line: structlog.typing.EventDict
) -> structlog.typing.EventDict:
    """On a terminal `trace_id` is enough."""
    line.pop("traceparent", None)
    return line


class _Quoted(str):
    """Python's own `repr` would also spell out the joiners inside emoji and Persian words."""

    def __repr__(self) -> str:
        inside = printable(self.replace("\\", "\\\\").replace("'", "\\'"))
        return "'" + inside.replace("\n", "\\n").replace("\t", "\\t") + "'"


def _as_plain_text(
    secrets: list[str], logger: object, method: str, line: structlog.typing.EventDict
) -> structlog.typing.EventDict:
    """Further lines are indented, so that none can pose as an entry.

    Secrets are hidden first, because one that follows an escape no longer starts a word.
    """
    for name, value in line.items():
        if name in ("event", "exception", "stack"):
            line[name] = printable(redact(str(value), secrets)).replace("\n", "\n  ")
        elif isinstance(value, str) and not value.isprintable():
            line[name] = _Quoted(redact(value, secrets))
    return line


def hide_secrets(secrets: list[str]) -> None:
    """For secrets that were not yet known when logging was configured."""
    for handler in logging.getLogger().handlers:
        if isinstance(handler, _RedactingHandler):
            handler.secrets += secrets


def configure_logging(settings: Settings) -> None:
    terminal = sys.stderr.isatty()
    readable = settings.log_format == "console" or (settings.log_format == "auto" and terminal)
    renderer = (
        structlog.dev.ConsoleRenderer(colors=terminal, repr_native_str=True)
        if readable
        else structlog.processors.JSONRenderer()
    )
    shared: list[structlog.typing.Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="%H:%M:%S" if readable else "iso", utc=not readable),
        structlog.processors.format_exc_info,
        *([_without_traceparent] if readable else []),
    ]
    formatter = structlog.stdlib.ProcessorFormatter
    structlog.configure(
        processors=[*shared, formatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
    )
    handler = _RedactingHandler(settings.secrets())
    plain = [partial(_as_plain_text, handler.secrets)] if readable else []
    handler.setFormatter(
        formatter(
            foreign_pre_chain=shared,
            processors=[formatter.remove_processors_meta, *plain, renderer],
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    for package in ("service", "stages"):
        logging.getLogger(package).setLevel(logging.DEBUG)
    # In an outage aiokafka logs every reconnection; the bus reports the outage once.
    quiet = logging.INFO if settings.log_level == "debug" else logging.CRITICAL
    logging.getLogger("aiokafka").setLevel(quiet)
