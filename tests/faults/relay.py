"""A TCP relay in front of Redis that can lose a reply."""

import contextlib
import select
import socket
import socketserver
import threading

from fatewright.store.redis.scripts import COMMIT

_LANDED = b":0\r\n"


class _Link(socketserver.BaseRequestHandler):
    def handle(self):
        relay, node, committing = self.server, self.request, False
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", relay.target)) as redis:
            for end in (node, redis):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([node, redis], [], [])[0][0]
                if not (data := source.recv(1 << 16)):
                    return
                if source is node:
                    committing = COMMIT.encode() in data
                    redis.sendall(data)
                elif committing and data.endswith(_LANDED) and relay.armed.acquire(blocking=False):
                    relay.lost += 1
                    return
                else:
                    node.sendall(data)


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Link)
        self.target, self.armed, self.lost = target, threading.Semaphore(0), 0
        self.url = f"redis://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def lose_a_reply(self):
        """Cut the connection once Redis has taken the next commit, before the node hears so."""
        self.armed.release()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
