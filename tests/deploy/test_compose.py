"""The image and the compose file, as far as they can be checked without a container engine."""

import json
import re
import tomllib
from pathlib import Path

import pytest
import yaml

from factsieve.errors import FactsieveError
from factsieve.serve.access import Access
from factsieve.settings import load_settings
from tests.deploy.tools import DEPLOY, DOCKERFILE, container_settings, longest_stop_s, run


@pytest.fixture(scope="module")
def services():
    return json.loads(run("docker-compose", "--profile=serve", "config", "--format", "json"))[
        "services"
    ]


@pytest.fixture(scope="module")
def settings(services):
    worker = services["worker"]
    file = Path(worker["environment"]["FACTSIEVE_CONFIG"])
    [folder] = [v["source"] for v in worker["volumes"] if v["target"] == str(file.parent)]
    return container_settings(worker["environment"], Path(folder, file.name))


def test_workers_and_the_host_reach_kafka_where_it_is_advertised(services, settings):
    advertised = services["kafka"]["environment"]["KAFKA_ADVERTISED_LISTENERS"]
    addresses = {listener.partition("://")[2] for listener in advertised.split(",")}
    [port] = services["kafka"]["ports"]
    on_host = f"{port['host_ip']}:{port['published']}"

    assert addresses == {settings.kafka.bootstrap_servers, on_host}
    assert on_host == load_settings().kafka.bootstrap_servers


def test_kafka_is_the_version_that_the_tests_run(services):
    version = services["kafka"]["image"].partition(":")[2]

    assert f"<version>{version}</version>" in (DEPLOY / "kafka/pom.xml").read_text()


def test_searxng_answers_workers_in_json(services, settings):
    [mount] = services["searxng"]["volumes"]

    assert "//searxng:" in settings.search.searxng_url.get_secret_value()
    assert "json" in yaml.safe_load(Path(mount["source"]).read_bytes())["search"]["formats"]


def test_a_worker_has_time_to_drain_and_a_place_for_reports(services, settings):
    worker = services["worker"]
    writable = [volume["target"] for volume in worker["volumes"] if not volume.get("read_only")]

    assert int(worker["stop_grace_period"].removesuffix("s")) > longest_stop_s(settings)
    assert str(settings.reports.folder) in writable


def test_the_gateway_keeps_its_store_is_probed_and_needs_a_token(services):
    gateway, secret = services["serve"], "FACTSIEVE_SERVE__TOKENS__ADMIN__SECRET"
    file, [port] = DEPLOY / "settings/settings.yaml", gateway["ports"]
    serve = container_settings(gateway["environment"] | {secret: "s" * 16}, file).serve

    assert Access(serve).allows_host(f"serve:{serve.port}")
    assert (port["host_ip"], port["target"]) == ("127.0.0.1", serve.port)
    assert f":{serve.port}/readyz" in gateway["healthcheck"]["test"][-1]
    assert str(serve.store.parent) in [volume["target"] for volume in gateway["volumes"]]
    with pytest.raises(FactsieveError, match="16 or more"):
        Access(container_settings(gateway["environment"] | {secret: ""}, file).serve)


def test_the_image_runs_unprivileged_and_is_probed_on_its_port(settings):
    assert re.findall(r"^USER (\d+)", DOCKERFILE, re.MULTILINE) == ["10001"]
    assert f"EXPOSE {settings.http.port}" in DOCKERFILE
    assert f":{settings.http.port}/readyz" in DOCKERFILE


def test_the_builder_is_sent_all_that_the_package_needs():
    root = DEPLOY.parent
    project = tomllib.loads((root / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = [*wheel["packages"], *wheel["force-include"], project["project"]["readme"]]
    needed += re.findall(r"/src/(\S+)", DOCKERFILE)
    sent = re.findall(r"^!(.+)", (root / ".dockerignore").read_text(), re.MULTILINE)

    assert [path for path in needed if not path.startswith(tuple(sent))] == []
