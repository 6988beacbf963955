"""Runs a document's examples as written. Only the server's address is changed."""

import os
import re
import subprocess
import sys

from tests.support.processes import ROOT, need

ADDRESS = "localhost:8000"
_PARTS = re.compile(
    r"^#+ (?P<heading>.+?)$|^```(?P<language>\w*)\n(?P<code>.*?)^```$", re.MULTILINE | re.DOTALL
)


def examples(document, language, heading=None):
    """The code blocks in one language, in order: all of them, or those straight under one heading."""
    found, under = [], None
    for part in _PARTS.finditer((ROOT / document).read_text(encoding="utf-8")):
        under = part["heading"] or under
        if part["language"] == language and heading in (None, under):
            found.append(part["code"])
    assert found, f"{document} has no {language} example there"
    return found


def run(command, **options):
    """A program's output. It must succeed."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=180, **options)
    assert done.returncode == 0, f"{done.stdout}\n{done.stderr}"
    return done.stdout


def _interpreter(language):
    if language == "sh":
        need("curl", "curl")
        return [need("bash", "bash"), "-eu", "-o", "pipefail", "-c"]
    if language == "js":
        # The flags give Node what a browser has anyway.
        flags = ["--experimental-websocket", "--experimental-eventsource", "--input-type=module"]
        return [need("node", "nodejs"), *flags, "--eval"]
    # Without site-packages: the standard library must do.
    return [sys.executable, "-S", "-X", "utf8", "-c"]


def run_examples(blocks, language, server, folder):
    """What the blocks print when they run in `folder` as one program. `fatewright` is on its PATH."""
    code = "\n".join(blocks).replace(ADDRESS, server.url.removeprefix("http://"))
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    env = os.environ | {"PATH": path, "no_proxy": "127.0.0.1"}
    return run([*_interpreter(language), code], cwd=folder, env=env)
