"""The manifests, as kustomize builds them."""

import re

import kubernetes_validate
import pytest
import yaml

from factsieve.kafka.subscriber import group_of
from factsieve.serve.access import Access
from tests.deploy.tools import DEPLOY, container_settings, longest_stop_s, run

SETTINGS = DEPLOY / "kubernetes/settings.yaml"


@pytest.fixture(scope="module")
def built():
    manifests = yaml.safe_load_all(run("kubectl", "kustomize", "kubernetes"))
    return {(each["kind"], each["metadata"]["name"]): each for each in manifests}


class Workers:
    """The Deployment of one kind of event, and what goes with it."""

    def __init__(self, built, kind):
        self.kind, self.name = kind, f"factsieve-{kind}s"
        template = built["Deployment", self.name]["spec"]["template"]
        self.pod, self.labels = template["spec"], template["metadata"]["labels"]
        [self.container] = self.pod["containers"]
        shared = built["ConfigMap", self.container["envFrom"][0]["configMapRef"]["name"]]["data"]
        self.environment = shared | {each["name"]: each["value"] for each in self.container["env"]}
        self.settings = container_settings(self.environment, SETTINGS)


@pytest.fixture(params=["report", "answer", "signal"])
def deployed(built, request):
    return Workers(built, request.param)


def test_the_built_in_kinds_fit_the_schemas_of_kubernetes(built):
    for (kind, _), manifest in built.items():
        if kind not in ("ScaledObject", "PodMonitor"):
            assert kubernetes_validate.validate(manifest, "1.34", strict=True)


def test_keda_watches_the_topic_and_group_that_the_workers_use(built, deployed):
    scaled, kafka = built["ScaledObject", deployed.name]["spec"], deployed.settings.kafka
    [trigger] = [trigger["metadata"] for trigger in scaled["triggers"]]

    assert deployed.settings.worker.kinds == {deployed.kind}
    assert scaled["scaleTargetRef"]["name"] == deployed.name
    assert scaled["maxReplicaCount"] <= kafka.partitions
    assert deployed.environment[trigger["bootstrapServersFromEnv"]] == kafka.bootstrap_servers
    assert ".svc" in kafka.bootstrap_servers
    assert trigger["consumerGroup"] == group_of(deployed.settings)
    assert trigger["topic"] == (
        kafka.topics.signals if deployed.kind == "signal" else kafka.topics.outputs
    )


def test_a_pod_has_time_to_drain(deployed):
    assert deployed.pod["terminationGracePeriodSeconds"] > longest_stop_s(deployed.settings)


def test_probes_and_scrapes_reach_the_workers_port(built, deployed):
    container, monitor = deployed.container, built["PodMonitor", "factsieve"]["spec"]

    assert deployed.settings.http.host == "0.0.0.0"
    assert container["ports"] == [{"name": "http", "containerPort": deployed.settings.http.port}]
    assert container["livenessProbe"]["httpGet"] == {"path": "/healthz", "port": "http"}
    assert container["readinessProbe"]["httpGet"] == {"path": "/readyz", "port": "http"}
    assert monitor["selector"]["matchLabels"].items() <= deployed.labels.items()
    assert deployed.labels[monitor["jobLabel"]] == deployed.name


def test_each_disruption_budget_covers_its_own_pods(built, deployed):
    budget = built["PodDisruptionBudget", deployed.name]["spec"]

    assert budget["selector"]["matchLabels"] == deployed.labels


def test_reports_are_saved_on_the_claimed_volume(built):
    reports = Workers(built, "report")
    mount, volume = reports.container["volumeMounts"][-1], reports.pod["volumes"][-1]

    assert reports.settings.reports.folder.is_relative_to(mount["mountPath"])
    assert mount["name"] == volume["name"]
    assert ("PersistentVolumeClaim", volume["persistentVolumeClaim"]["claimName"]) in built


def test_each_gateway_has_a_store_of_its_own_and_answers_to_its_service(built):
    gateways, service = (
        built[kind, "factsieve-serve"]["spec"] for kind in ("StatefulSet", "Service")
    )
    [container], [claim] = (
        gateways["template"]["spec"]["containers"],
        gateways["volumeClaimTemplates"],
    )
    environment = {
        each["name"]: each["value"].replace("$(NAMESPACE)", "agents")
        for each in container["env"]
        if "value" in each
    }
    token = {"FACTSIEVE_SERVE__TOKENS__DANA__SECRET": "s" * 16}
    serve = container_settings(environment | token, SETTINGS).serve
    mounts = {mount["name"]: mount["mountPath"] for mount in container["volumeMounts"]}

    assert service["selector"] == gateways["template"]["metadata"]["labels"]
    assert container["ports"] == [{"name": "http", "containerPort": serve.port}]
    assert str(serve.store.parent) == mounts[claim["metadata"]["name"]]
    for host in ("factsieve-serve", "factsieve-serve.agents.svc.cluster.local", "192.0.2.7"):
        assert Access(serve).allows_host(f"{host}:{serve.port}")


@pytest.mark.parametrize("file", [SETTINGS, DEPLOY / "settings/settings.yaml"])
def test_the_settings_suggested_in_comments_exist(file, tmp_path):
    suggested = tmp_path / "settings.yaml"
    suggested.write_text(re.sub(r"(?m)^# (?=[a-z ]+:)", "", file.read_text()))

    assert "funds" in container_settings({}, suggested).datasets
