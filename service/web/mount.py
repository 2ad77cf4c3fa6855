"""The path under which a proxy serves the API and the dashboard, and strips from each request."""

import re

from aiohttp import web

_PREFIX = re.compile(r"(/[A-Za-z0-9_~-][A-Za-z0-9._~-]{0,99}){1,10}")


def root_of(request: web.Request) -> str:
    """Empty at the root of a host. The header changes only its own request's answer."""
    prefix = request.headers.get("X-Forwarded-Prefix", "").rstrip("/")
    return prefix if _PREFIX.fullmatch(prefix) else ""


async def mount_location(request: web.Request, response: web.StreamResponse) -> None:
    if (location := response.headers.get("Location", "")).startswith("/"):
        response.headers["Location"] = root_of(request) + location
