"""A service that starts in milliseconds, for tests of everything around the predictor.

It takes the predictor's arguments, answers every GET with 200, and echoes every POST.
"""

import contextlib
import socket
import sys

listener = socket.socket(fileno=int(sys.argv[sys.argv.index("--fd") + 1]))
while True:
    connection, _ = listener.accept()
    with contextlib.suppress(OSError), connection, connection.makefile("rb") as request:
        length = 0
        while line := request.readline().strip().lower():
            if line.startswith(b"content-length:"):
                length = int(line.partition(b":")[2])
        body = request.read(length) or b"{}"
        connection.sendall(
            b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Type: application/json\r\n"
            b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
        )
