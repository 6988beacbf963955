"""The named functions that talents' rules `run`. Importing a module here registers its names."""

from fatewright.systems.ttb.knacks import combat

__all__ = ["combat"]
