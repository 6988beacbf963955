from tests.contract.breaking import breaking_changes
from tests.support.processes import ROOT


def test_nothing_breaks_a_program_written_against_the_last_release():
    changes = breaking_changes(ROOT / "baseline", ROOT)
    assert not changes, "\n".join(changes)
