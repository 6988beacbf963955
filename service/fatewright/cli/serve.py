"""`fatewright serve`."""

from functools import partial
from typing import Annotated

import typer
import uvicorn
from starlette.types import ASGIApp

from fatewright.api.app import create_app
from fatewright.api.config import Config, default_store
from fatewright.api.node import Node
from fatewright.cli.shared import PacksOption, StoreOption, fail
from fatewright.systems import SYSTEMS


def serve(
    host: Annotated[str, typer.Option(envvar="FATEWRIGHT_HOST", help="The address to bind.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="FATEWRIGHT_PORT", min=0, max=65535, help="The port.")] = 8000,
    store: StoreOption = None,
    workers: Annotated[int, typer.Option(envvar="FATEWRIGHT_WORKERS", min=1, help="Processes to run.")] = 1,
    packs: PacksOption = None,
    api_key: Annotated[
        str | None, typer.Option(envvar="FATEWRIGHT_API_KEY", help="Needed to create a session, if set.")
    ] = None,
    cors_origins: Annotated[
        str,
        typer.Option(
            envvar="FATEWRIGHT_CORS_ORIGINS", help="Origins that browsers may call from, by commas."
        ),
    ] = "*",
    idle_days: Annotated[
        float,
        typer.Option(
            envvar="FATEWRIGHT_IDLE_DAYS", min=0, help="Delete sessions unplayed this long. 0: never."
        ),
    ] = 0,
    max_listeners: Annotated[
        int,
        typer.Option(envvar="FATEWRIGHT_MAX_LISTENERS", min=1, help="Open event streams for each worker."),
    ] = Config.max_listeners,
) -> None:
    """Run the service."""
    config = Config(store or default_store(), packs, api_key, cors_origins, idle_days, max_listeners)
    try:
        description = Node(config, SYSTEMS).store.description
    except ValueError as error:
        fail(str(error), 2)
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    typer.echo(f"Fatewright is at {address}\nStore: {description}\nDocs: {address}/docs")
    uvicorn.run(
        partial(_application, config),
        factory=True,
        host=host,
        port=port,
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=5,
    )


def _application(config: Config) -> ASGIApp:
    return create_app(config, SYSTEMS)
