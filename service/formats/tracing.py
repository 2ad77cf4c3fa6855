"""W3C trace context. Modelyard records no spans: it passes a request's `traceparent` on."""

import re
import secrets

_TRACEPARENT = re.compile(
    r"(?!ff)(?P<version>[0-9a-f]{2})"
    r"-(?P<rest>(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2})(?P<extra>-.*)?"
)


def read_traceparent(value: object) -> str | None:
    """None for one that is malformed, which the standard says to ignore rather than refuse."""
    found = _TRACEPARENT.fullmatch(value.strip()) if isinstance(value, str) else None
    if not found or (found["version"] == "00" and found["extra"]):
        return None
    return f"00-{found['rest']}"


def new_traceparent() -> str:
    """For a request that brought none, so that its events and log lines still share an id."""
    return f"00-{secrets.token_hex(16)}-{secrets.token_hex(8)}-00"


def log_fields(traceparent: str | None) -> dict[str, str]:
    return {"traceparent": traceparent, "trace_id": traceparent[3:35]} if traceparent else {}
