"""An HTTPS proxy that serves one server under a path prefix, as an ingress does."""

import contextlib
import ssl
from types import SimpleNamespace

import aiohttp
from aiohttp import web

from tests.certificates import write_certificate


@contextlib.asynccontextmanager
async def tls_proxy(target, prefix, folder):
    """Gives its `url`, and the `strays`: the paths outside the prefix that were asked for."""
    write_certificate(folder)
    tls, strays = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    tls.load_cert_chain(folder / "keystore.pem")

    async def forward(request):
        if not request.path.startswith(f"{prefix}/"):
            strays.append(request.path)
            return web.Response(status=404)
        added = {"X-Forwarded-Prefix": prefix, "X-Forwarded-Proto": "https"}
        async with session.request(
            request.method,
            target + request.raw_path.removeprefix(prefix),
            headers={**request.headers, **added},
            data=await request.read(),
            allow_redirects=False,
        ) as answer:
            response = web.StreamResponse(status=answer.status, headers=answer.headers)
            with contextlib.suppress(ConnectionError):
                await response.prepare(request)
                async for chunk in answer.content.iter_any():
                    await response.write(chunk)
            return response

    server = web.Server(forward, handler_cancellation=True)
    runner = web.ServerRunner(server, shutdown_timeout=0.1)
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
        try:
            url = f"https://127.0.0.1:{runner.addresses[0][1]}{prefix}"
            yield SimpleNamespace(url=url, strays=strays)
        finally:
            await runner.cleanup()
