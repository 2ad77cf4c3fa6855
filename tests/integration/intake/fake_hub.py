"""A Hub on loopback that serves folders, with the real one's statuses, headers and redirects."""

import contextlib
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, quote, unquote, urlsplit

PAGE = 4


@dataclass
class Published:
    revisions: dict = field(default_factory=dict)
    commits: dict = field(default_factory=dict)
    private: bool = False
    gated: bool = False


@dataclass
class Request:
    path: str
    token: str | None
    cdn: bool
    sent: int = 0


class FakeHub:
    TOKEN = "hf_the_owners_token"
    STRANGER = "hf_a_strangers_token"

    def __init__(self):
        self.repos, self.requests = {}, []
        self.interfere = lambda handler: False
        """Called first for each request. It returns True if it has answered."""
        self.redirects = True
        """If not, it serves the weights itself, as a mirror does."""
        self.key = 0
        """Signs the links to the CDN. Changing it makes them expire."""
        self.signs_ranges = False
        """If so, a link that was asked for with a range serves only that range."""
        self._servers = [ThreadingHTTPServer(("127.0.0.1", 0), Handler) for _ in range(2)]
        self.url, self.cdn = (f"http://127.0.0.1:{s.server_port}" for s in self._servers)
        for server in self._servers:
            server.hub, server.is_cdn = self, server is self._servers[1]
            server.socket.listen(128)
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, name, folder, revision="main", **options):
        repo = self.repos.setdefault(name, Published(**options))
        commit = hashlib.sha1(str(folder).encode()).hexdigest()
        repo.revisions[revision], repo.commits[commit] = commit, Path(folder)
        return commit

    def bytes_sent(self, file):
        return sum(request.sent for request in self.requests if request.path.endswith(f"/{file}"))

    def close(self):
        for server in self._servers:
            server.shutdown()
            server.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    breaks_after = None
    extra_headers = ()

    def break_off(self, after):
        """Hangs up after so many bytes of the answer."""
        self.breaks_after, self.close_connection = after, True
        self.extra_headers = {"Connection": "close"}

    def log_message(self, *args):
        pass

    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def answer(self, status, body=b"", **headers):
        self.record.sent = len(body[: self.breaks_after])
        self.send_response(status)
        for name, value in (
            {"Content_Length": len(body)} | dict(self.extra_headers) | headers
        ).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body[: self.breaks_after])
        return True

    def do_GET(self):
        hub, url = self.server.hub, urlsplit(self.path)
        token = self.headers.get("Authorization", "").removeprefix("Bearer ") or None
        self.record = Request(unquote(url.path), token, self.server.is_cdn)
        hub.requests.append(self.record)
        self.extra_headers = ()
        if hub.interfere(self):
            return None
        route = r"(?:/api/models)?/([^/]+/[^/]+)/(revision|tree|resolve)/([^/]+)/?(.*)"
        name, kind, revision, path = map(unquote, re.fullmatch(route, url.path).groups())
        repo = hub.repos.get(name)
        if self.server.is_cdn:
            signed = parse_qs(url.query)
            wanted = [self.headers.get("Range")]
            if signed["key"] != [str(hub.key)] or signed.get("range", wanted) != wanted:
                return self.answer(403)
            return self.send_file(repo.commits[revision] / path)
        if token not in (None, hub.TOKEN, hub.STRANGER):
            return self.answer(401, X_Error_Message="Invalid credentials in Authorization header")
        if not repo or (repo.private and token != hub.TOKEN):
            if token:
                return self.answer(404, X_Error_Code="RepoNotFound")
            return self.answer(401, X_Error_Message="Invalid username or password.")
        if (commit := repo.revisions.get(revision, revision)) not in repo.commits:
            return self.answer(404, X_Error_Code="RevisionNotFound")
        folder = repo.commits[commit]
        if kind == "revision":
            return self.answer(200, json.dumps({"id": name, "sha": commit}).encode())
        if kind == "tree":
            return self.send_tree(folder, url)
        if repo.gated and token != hub.TOKEN:
            return self.answer(403 if token else 401, X_Error_Code="GatedRepo")
        if hub.redirects and path.endswith((".safetensors", ".bin")):
            link = f"{hub.cdn}/{name}/resolve/{commit}/{quote(path)}?key={hub.key}"
            if hub.signs_ranges and "Range" in self.headers:
                link += f"&range={quote(self.headers['Range'])}"
            return self.answer(302, Location=link)
        return self.send_file(folder / path)

    def send_tree(self, folder, url):
        entries = [
            {
                "type": "file" if path.is_file() else "directory",
                "path": str(path.relative_to(folder)),
                "size": path.stat().st_size,
            }
            for path in sorted(folder.rglob("*"))
        ]
        start = int(parse_qs(url.query).get("cursor", [0])[0])
        link = f'<{self.server.hub.url}{url.path}?recursive=true&cursor={start + PAGE}>; rel="next"'
        more = {"Link": link} if start + PAGE < len(entries) else {}
        return self.answer(200, json.dumps(entries[start : start + PAGE]).encode(), **more)

    def send_file(self, path):
        if not (wanted := self.headers.get("Range")):
            return self.answer(200, path.read_bytes())
        first, last = map(int, wanted.removeprefix("bytes=").split("-"))
        with path.open("rb") as file:
            file.seek(first)
            body = file.read(last + 1 - first)
        return self.answer(206, body, Content_Range=f"bytes {first}-{last}/{path.stat().st_size}")
