"""What every HTTP request passes through: its id, its line in the log and its place in the metrics."""

import re
import secrets
import time
from itertools import count

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fatewright.api.logs import AccessLog, request_id
from fatewright.api.metrics import requests_of

_REQUEST_ID = re.compile(rb"[\w.:-]{1,64}")


class Edge:
    def __init__(self, app: ASGIApp, access_log: AccessLog | None) -> None:
        self.app = app
        self.access_log = access_log
        self._worker, self._requests = secrets.token_hex(4).encode(), count(1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        began = time.perf_counter()
        id = dict(scope["headers"]).get(b"x-request-id", b"")
        if not (id and _REQUEST_ID.fullmatch(id)):
            id = b"%b-%x" % (self._worker, next(self._requests))
        request_id.set(id.decode())

        async def noting(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-request-id", id)]
                self._note(scope, id, message["status"], time.perf_counter() - began)
            await send(message)

        return await self.app(scope, receive, noting)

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
