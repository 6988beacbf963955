from tests.support.systems.highcard.rules import SYSTEM

__all__ = ["SYSTEM"]
