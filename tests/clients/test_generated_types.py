from tests.support.documents import run
from tests.support.processes import node_tools


def test_the_committed_types_are_current(tmp_path):
    client = node_tools() / "typescript"
    run(["node", client / "generate.js", tmp_path / "schema.ts"])
    fresh, committed = (
        path.read_text(encoding="utf-8") for path in (tmp_path / "schema.ts", client / "src/schema.ts")
    )
    # Compared apart from the assertion, which would spend minutes on a diff.
    current = fresh == committed
    assert current, "run `make schema`"
