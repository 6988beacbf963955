"""The wheel, and the image's own commands, each in a clean environment outside the checkout."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import zipfile

import httpx
import pytest

from fatewright.systems import SYSTEMS
from tests.support.clients import good
from tests.support.processes import ROOT, Process, free_port, need

PACKAGE = ROOT / "service" / "fatewright"
DOCKERFILE = (ROOT / "deploy" / "Dockerfile").read_text().replace("\\\n", "")
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def instructions(name):
    return [
        line.removeprefix(name).strip() for line in DOCKERFILE.splitlines() if line.startswith(f"{name} ")
    ]


@pytest.fixture
def uv(tmp_path):
    program = os.environ.get("UV") or need("uv", "uv")
    env = os.environ | {"UV_PROJECT_ENVIRONMENT": str(tmp_path / "venv"), "UV_PYTHON": sys._base_executable}
    env.pop("VIRTUAL_ENV", None)

    def run(*words, cwd):
        done = subprocess.run([program, *words], cwd=cwd, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    return run


class Installed(Process):
    def __init__(self, folder, program, *words, **env):
        port = free_port()
        env |= {"FATEWRIGHT_HOST": "127.0.0.1", "FATEWRIGHT_PORT": str(port)}
        env |= {"FATEWRIGHT_STORE": f"sqlite:///{folder}/data/sessions.db"}
        env |= {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
        super().__init__([folder / "venv" / SCRIPTS / program, *words], folder, port, env)
        self.cwd = folder

    def check(self):
        with httpx.Client(base_url=f"http://127.0.0.1:{self.port}", timeout=60, trust_env=False) as http:
            paths = good(http.get("/openapi.json"))["paths"]
            assert paths.keys() == json.loads((ROOT / "openapi/openapi.json").read_bytes())["paths"].keys()
            for system in SYSTEMS.keys() - {"highcard"}:
                good(http.post("/v1/sessions", json={"system": system}))
                catalogs = [path for path in paths if path.startswith(f"/v1/{system}/catalog/")]
                assert any(good(http.get(path))["items"] for path in catalogs if "{" not in path)
            assert good(http.post("/graphql", json={"query": "{ __typename }"}))["data"]


def test_a_wheel_has_every_data_file_and_serves(uv, tmp_path):
    uv("build", "--wheel", "--out-dir", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    files = [path for path in PACKAGE.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    expected = {
        path.relative_to(PACKAGE.parent).as_posix() for path in files if not path.name.startswith(".")
    }
    with zipfile.ZipFile(wheel) as archive:
        assert expected - set(archive.namelist()) == set()
    uv("sync", "--frozen", "--no-dev", "--no-install-project", cwd=ROOT)
    uv("pip", "install", "--python", tmp_path / "venv", wheel, cwd=tmp_path)
    with Installed(tmp_path, "fatewright", "serve") as node:
        node.check()


def test_the_images_commands_build_a_node_that_passes_its_health_check(uv, tmp_path):
    source = tmp_path / "src"
    source.mkdir()
    sent = {line.removeprefix("!") for line in (ROOT / ".dockerignore").read_text().split() if line[0] == "!"}
    for line in DOCKERFILE.split("\nFROM ")[1].splitlines():
        words = shlex.split(line)
        if words[:1] == ["COPY"]:
            for name in words[1:-1]:
                assert name in sent
                (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / words[-1])
        elif words[:2] == ["RUN", "uv"]:
            uv(*words[2:], cwd=source)
    shutil.rmtree(source)
    assert int(instructions("USER")[-1]) != 0
    entry, command = (json.loads(instructions(name)[0]) for name in ("ENTRYPOINT", "CMD"))
    python, *check = json.loads(instructions("HEALTHCHECK")[0].partition("CMD")[2])
    node = Installed(tmp_path, *entry, *command)

    def healthy():
        program = tmp_path / "venv" / SCRIPTS / python
        return subprocess.run([program, *check], env=node.env, capture_output=True).returncode == 0

    with node:
        node.check()
        assert healthy()
    assert not healthy()
