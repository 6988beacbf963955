"""A connection to a server, on loopback, that a test can cut and mend."""

import contextlib
import socket
import socketserver
import threading


def _pump(source, sink):
    with contextlib.suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(connection):
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.port, self.connections, self.is_cut = port, [], False
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request, _):
        self.connections.append(request)
        if not self.is_cut:
            with socket.create_connection(("127.0.0.1", self.port)) as server:
                threading.Thread(target=_pump, args=(request, server), daemon=True).start()
                _pump(server, request)

    def cut(self):
        self.is_cut = True
        for connection in self.connections[:]:
            _hang_up(connection)

    def mend(self):
        self.is_cut = False

    def __exit__(self, *_):
        self.shutdown()
        self.cut()
        self.server_close()
