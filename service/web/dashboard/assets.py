"""The packaged styles, scripts and icon."""

import hashlib
from importlib import resources

from aiohttp import web

_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


class Assets:
    def __init__(self) -> None:
        files = sorted((resources.files("service.web.dashboard") / "static").iterdir(), key=str)
        self._files = {f.name: f.read_bytes() for f in files if f.name.split(".")[-1] in _TYPES}
        self._version = hashlib.sha256(b"".join(self._files.values())).hexdigest()[:12]

    def url(self, name: str) -> str:
        return f"/static/{name}?v={self._version}"

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._files:
            raise web.HTTPNotFound
        # During an upgrade, an old replica must not have its file kept under the new one's name.
        current = request.query.get("v") == self._version
        return web.Response(
            body=self._files[name],
            content_type=_TYPES[name.split(".")[-1]],
            charset="utf-8",
            headers={"Cache-Control": "max-age=31536000, immutable" if current else "no-cache"},
        )
