import pytest

from tests.systems.fengshui.tables import Table


@pytest.fixture
def table():
    return Table()
