"""The end of an event stream, the API's or the dashboard's."""

from aiohttp import web


def closed(request: web.Request, stream: web.StreamResponse) -> web.StreamResponse:
    """Frees the connection along with the stream's place, even if the client reads no more."""
    stream.force_close()
    if request.transport and request.transport.get_write_buffer_size():
        request.transport.abort()
    return stream
