"""What can be checked of deploy/ without a container engine."""

import re

import kubernetes_validate
import pytest
import typer.main
import yaml

from fatewright.cli import main
from fatewright.cli.serve import DRAIN_SECONDS
from tests.support.clients import Client
from tests.support.processes import ROOT, Redis, Server

DEPLOY = ROOT / "deploy"
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
MANIFESTS = {
    f"{manifest['kind']}/{manifest['metadata']['name']}": manifest
    for name in yaml.safe_load((DEPLOY / "kustomization.yaml").read_text())["resources"]
    for manifest in yaml.safe_load_all((DEPLOY / name).read_text())
}
POD = MANIFESTS["Deployment/fatewright"]["spec"]["template"]["spec"]
(CONTAINER,) = POD["containers"]


@pytest.mark.parametrize("name", MANIFESTS)
def test_a_manifest_fits_the_kubernetes_schema(name):
    version = kubernetes_validate.utils.latest_version()
    kubernetes_validate.validate(MANIFESTS[name], version, strict=True)
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(MANIFESTS[name] | {"spec": {"misspelt": 1}}, version, strict=True)


def test_every_variable_is_one_that_serve_reads():
    known = {option.envvar for option in typer.main.get_command(main).commands["serve"].params}
    texts = [path.read_text() for path in (DEPLOY / "Dockerfile", *DEPLOY.rglob("*.yaml"))]
    assert {"FATEWRIGHT_STORE"} < set(re.findall(r"FATEWRIGHT_\w+", " ".join(texts))) <= known


def test_a_node_is_given_time_to_drain():
    pause = int(CONTAINER["lifecycle"]["preStop"]["exec"]["command"][1])
    assert POD["terminationGracePeriodSeconds"] > pause + DRAIN_SECONDS
    assert int(COMPOSE["node-1"]["stop_grace_period"].removesuffix("s")) > DRAIN_SECONDS


def test_composes_settings_run_a_node_on_a_redis_that_earns_no_warning(tmp_path):
    def filled(text):
        return re.sub(r"\$\{(\w+)[^}]*\}", lambda found: "5ecret" * (found[1] == "REDIS_PASSWORD"), text)

    _, _, *flags = map(filled, COMPOSE["redis"]["command"])
    redis = Redis(tmp_path, *flags)
    # Redis enters its folder as soon as it reads the line.
    config = tmp_path / "redis.conf"
    config.write_text((DEPLOY / "redis.conf").read_text().replace("dir /data\n", ""))
    redis.command.insert(1, config)
    env = {name: filled(value) for name, value in COMPOSE["node-1"]["environment"].items()}
    store = env["FATEWRIGHT_STORE"].replace("redis:6379", f"127.0.0.1:{redis.port}")
    with redis, Server(tmp_path, store, **env) as node:
        assert Client.create(node).do("highcard/roll")["version"] == 2
        for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
            assert node.http.get(CONTAINER[probe]["httpGet"]["path"]).status_code == 200
    assert "Redis at" not in node.log.read_text()
    assert "5ecret" not in node.log.read_text()
