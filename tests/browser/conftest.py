import pytest
from playwright.sync_api import expect

from tests.browser.visitors import PATIENCE_MS, Visitors
from tests.support.chromium import chromium


# Not for the whole session: Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """Opens an address as a new person. The test fails if any page errs or reaches for another host."""
    visitors = Visitors(browser)
    yield visitors
    assert visitors.leave() == []
