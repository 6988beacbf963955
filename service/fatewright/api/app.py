"""The Starlette application."""

import asyncio
import contextlib
import gc
from collections.abc import AsyncIterator, Mapping
from functools import cache

import orjson
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from fatewright.api.config import Config
from fatewright.api.endpoints import Api
from fatewright.api.node import Node
from fatewright.api.openapi import openapi_document
from fatewright.api.problems import WrongMethod, log, problem, problem_headers, refusal_for
from fatewright.api.rest import Rest
from fatewright.kit import NotFound, System
from fatewright.store import StoreUnavailable


class _LazyGraphQL:
    """The schema takes long to build, so a worker starts without it and builds it off the event loop."""

    def __init__(self, api: Api, node: Node) -> None:
        self._api, self._node = api, node
        self._server: asyncio.Future[ASGIApp] | None = None

    def _build(self) -> ASGIApp:
        from fatewright.api.graphql.transport import GraphQLServer

        return GraphQLServer(self._api, self._node)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._server is None:
            self._server = asyncio.ensure_future(asyncio.to_thread(self._build))
        await (await asyncio.shield(self._server))(scope, receive, send)


def _problem_page(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        missing = NotFound("NO_SUCH_ROUTE", "There is no such route. See /docs.")
        error = WrongMethod("GET") if error.status_code == 405 else missing
    refusal = refusal_for(error)
    headers = {name.decode(): value.decode() for name, value in problem_headers(refusal)}
    return JSONResponse(problem(refusal), refusal.status, headers, "application/problem+json")


def create_app(config: Config, systems: Mapping[str, System]) -> ASGIApp:
    api, node = Api(systems), Node(config, systems)
    rest, graphql = Rest(api, node), _LazyGraphQL(api, node)
    document = cache(lambda: orjson.dumps(openapi_document(api)))

    @contextlib.asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await node.store.open()
        for warning in await node.store.warnings():
            log.warning(warning)
        # Nearly all that exists by now lives for ever, and a command's garbage has few cycles.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        yield
        await node.store.close()

    async def healthz(_: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def readyz(_: Request) -> Response:
        await node.store.ping()
        return JSONResponse({"status": "ready"})

    def openapi(_: Request) -> Response:
        return Response(document(), media_type="application/json")

    routes = [
        Route("/v1/{path:path}", rest),
        Route("/graphql", graphql),
        WebSocketRoute("/graphql", graphql),
        Route("/healthz", healthz),
        Route("/readyz", readyz),
        Route("/openapi.json", openapi),
    ]
    handlers = {HTTPException: _problem_page, StoreUnavailable: _problem_page}
    return CORSMiddleware(
        Starlette(routes=routes, lifespan=lifespan, exception_handlers=handlers),
        allow_origins=[origin.strip() for origin in config.cors_origins.split(",")],
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        allow_private_network=True,
        expose_headers=["ETag", "Retry-After", "X-Request-Id"],
        max_age=7200,
    )
