"""What every HTTP request passes through: CORS, its id, its line in the log and its place in the metrics."""

import re
import secrets
import time
from itertools import count

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fatewright.api.logs import AccessLog, request_id
from fatewright.api.metrics import requests_of

_REQUEST_ID = re.compile(rb"[\w.:-]{1,64}")


class Edge:
    def __init__(self, app: ASGIApp, origins: list[str], access_log: AccessLog | None) -> None:
        self.app = app
        self.across_origins = CORSMiddleware(
            app,
            allow_origins=origins,
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=["ETag", "Retry-After", "X-Request-Id"],
            max_age=7200,
        )
        self.access_log = access_log
        self._worker, self._requests = secrets.token_hex(4).encode(), count(1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        began = time.perf_counter()
        headers = scope["header_map"] = dict(scope["headers"])
        id = headers.get(b"x-request-id", b"")
        if not (id and _REQUEST_ID.fullmatch(id)):
            id = b"%b-%x" % (self._worker, next(self._requests))
        request_id.set(id.decode())

        async def noting(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-request-id", id)]
                self._note(scope, id, message["status"], time.perf_counter() - began)
            await send(message)

        # A GET's reply may be cached, so it must say that it varies by origin even without one.
        plain = b"origin" not in headers and scope["method"] == "POST"
        return await (self.app if plain else self.across_origins)(scope, receive, noting)

    def _note(self, scope: Scope, id: bytes, status: int, seconds: float) -> None:
        # Never the path, which is the caller's own text and would make a label for each session.
        operation = scope.get("operation") or getattr(scope.get("endpoint"), "__name__", "other")
        requests_of(operation, status).observe(seconds)
        if self.access_log and operation not in ("healthz", "readyz", "metrics"):
            self.access_log.add(
                requestId=id.decode(),
                operation=operation,
                session=scope.get("session_id"),
                status=status,
                ms=round(seconds * 1000, 2),
            )
