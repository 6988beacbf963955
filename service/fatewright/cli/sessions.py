"""The operator's commands on stored sessions."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

import typer

from fatewright.api.config import Config, default_store
from fatewright.api.node import Node
from fatewright.cli.shared import StoreOption, fail
from fatewright.kit import Refusal
from fatewright.store import StoreUnavailable
from fatewright.systems import SYSTEMS

T = TypeVar("T")


def _with_node(store: str | None, work: Callable[[Node], Awaitable[T]]) -> T:
    async def run() -> T:
        node = Node(Config(store or default_store()), SYSTEMS)
        await node.store.open()
        try:
            return await work(node)
        finally:
            await node.store.close()

    try:
        return asyncio.run(run())
    except StoreUnavailable as error:
        fail(f"The store is unavailable: {error}")
    except (Refusal, ValueError, OSError) as error:
        fail(str(error))


def replace_gm_token(
    session: Annotated[str, typer.Argument(help="The session's id.")],
    seat: Annotated[str | None, typer.Option(help="Which GM's seat. By default the first.")] = None,
    store: StoreOption = None,
) -> None:
    """Print a new token for a GM who has lost theirs. The old one stops working."""
    typer.echo(_with_node(store, lambda node: node.pipeline.replace_gm_token(session, seat))["token"])
