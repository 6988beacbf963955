import pytest

from tests.systems.fudge.tables import Fudge


@pytest.fixture
def game():
    return Fudge()
