"""The game systems that the service offers."""

from importlib import import_module

from fatewright.kit import System

_FOLDERS = ("ttb", "genesys", "masterfinder", "fudge", "fengshui")

SYSTEMS: dict[str, System] = {folder: import_module(f"{__name__}.{folder}").SYSTEM for folder in _FOLDERS}
