"""A TCP proxy on loopback, with which to cut one client off from one server."""

import asyncio
import contextlib


class Proxy:
    def __init__(self, target_port):
        self.target_port, self.port = target_port, None
        self._flowing, self._refusing, self._links = asyncio.Event(), False, set()
        self._flowing.set()

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, target_port):
        proxy = cls(target_port)
        server = await asyncio.start_server(proxy._link, "127.0.0.1", 0)
        proxy.port = server.sockets[0].getsockname()[1]
        try:
            yield proxy
        finally:
            server.close()
            proxy.refuse()
            await asyncio.gather(*proxy._links, return_exceptions=True)

    def refuse(self):
        """As if the server had died: every connection is dropped, and so is each new one."""
        self._refusing = True
        for link in self._links:
            link.cancel()

    def freeze(self):
        """As if the server hung, or the network were split: connections stay, and nothing flows."""
        self._flowing.clear()

    def resume(self):
        self._refusing = False
        self._flowing.set()

    async def _link(self, reader, writer):
        self._links.add(link := asyncio.current_task())
        writers, pumps = [writer], []
        try:
            if not self._refusing:
                far_reader, far_writer = await asyncio.open_connection(
                    "127.0.0.1", self.target_port
                )
                writers.append(far_writer)
                ends = ((reader, far_writer), (far_reader, writer))
                pumps = [asyncio.create_task(self._pump(*end)) for end in ends]
                await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        except (OSError, asyncio.CancelledError):
            pass  # The server is away, or `refuse` was called: either way the client is dropped.
        finally:
            self._links.discard(link)
            for pump in pumps:
                pump.cancel()
            for each in writers:
                each.close()

    async def _pump(self, reader, writer):
        with contextlib.suppress(OSError):
            while data := await reader.read(2**16):
                await self._flowing.wait()
                writer.write(data)
                await writer.drain()
        await self._flowing.wait()
