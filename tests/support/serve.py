"""The `fatewright` command, with the tests' own system added. Workers import this module again."""

from fatewright.cli import main
from fatewright.systems import SYSTEMS
from tests.support.systems import highcard

SYSTEMS["highcard"] = highcard.SYSTEM

if __name__ == "__main__":
    main()
