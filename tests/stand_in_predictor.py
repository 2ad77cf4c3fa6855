"""A service that starts in milliseconds, for tests of everything around the predictor.

It takes the predictor's arguments, and answers every request with the same reply.
"""

import contextlib
import fcntl
import os
import signal
import socket
import sys
import time

REPLY = (
    b'data: {"choices": [{"index": 0, "delta": {"content": "Hello."}, "finish_reason": "stop"}], '
    b'"usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}}\n\n'
)

# A lock of its own, apart from the runtime's, bears witness if two ever run for one submission.
if witnesses := os.environ.get("STAND_IN_WITNESSES"):
    name = sys.argv[sys.argv.index("--config") + 1].split("/")[-3]
    try:
        fcntl.flock(os.open(f"{witnesses}/{name}", os.O_CREAT), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.open(f"{witnesses}/{name}.twice", os.O_CREAT)

if "--fd" in sys.argv:
    listener = socket.socket(fileno=int(sys.argv[sys.argv.index("--fd") + 1]))
else:
    listener = socket.create_server(("127.0.0.1", int(sys.argv[sys.argv.index("--port") + 1])))
used_at = time.monotonic()
while True:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGUSR1])  # It ends at once, to sleep,
    connection, _ = listener.accept()
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])  # but not within a request.
    with contextlib.suppress(OSError), connection, connection.makefile("rb") as request:
        length = 0
        while line := request.readline().strip().lower():
            if line.startswith(b"content-length:"):
                length = int(line.partition(b":")[2])
        if request.read(length):
            used_at = time.monotonic()
        connection.sendall(
            b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Type: text/event-stream\r\n"
            b"Modelyard-Idle-S: %f\r\nContent-Length: %d\r\n\r\n%s"
            % (time.monotonic() - used_at, len(REPLY), REPLY)
        )
