"""The alert rules and the dashboard."""

import json
import re
from typing import get_args

import pytest
import yaml
from prometheus_client.metrics import MetricWrapperBase

from factsieve import metrics
from factsieve.rules import Rules
from factsieve.web.page import State
from tests.deploy.tools import DEPLOY, run

[GROUP] = yaml.safe_load((DEPLOY / "monitoring/alerts.yaml").read_bytes())["groups"]
PANELS = json.loads((DEPLOY / "monitoring/dashboard.json").read_bytes())["panels"]
QUERIES = [target["expr"] for panel in PANELS for target in panel["targets"]]

SUFFIXES = {"counter": "_total", "gauge": "", "histogram": "_bucket"}
LABELS = {
    family.name + SUFFIXES[family.type]: {"job", "instance", "le", *metric._labelnames}
    for metric in vars(metrics).values()
    if isinstance(metric, MetricWrapperBase)
    for family in metric.describe()
}
VALUES = {
    "job": {"$job"},
    "decision": {"release", "rewrite", "block", "hold"},
    "stage": {"queue", "verify", "publish"},
    "outcome": set(get_args(State)),
    "type": set(Rules({}).by_type),
}


def test_the_alerts_fire_when_they_should():
    assert "SUCCESS" in run("promtool", "check", "rules", "monitoring/alerts.yaml")
    assert "SUCCESS" in run("promtool", "test", "rules", "monitoring/alerts.test.yaml")


@pytest.mark.parametrize("alert", [rule["alert"] for rule in GROUP["rules"]])
def test_each_alert_is_tested_and_explained(alert):
    assert f"alertname: {alert}\n" in (DEPLOY / "monitoring/alerts.test.yaml").read_text()
    assert f"`{alert}`" in (DEPLOY.parent / "docs/deploying.md").read_text()


def test_the_dashboards_queries_parse(tmp_path):
    rules = [{"record": "panel", "expr": re.sub(r"\$__\w+", "5m", query)} for query in QUERIES]
    (file := tmp_path / "rules.json").write_text(
        json.dumps({"groups": [{"name": "dashboard", "rules": rules}]})
    )

    assert "SUCCESS" in run("promtool", "check", "rules", "--lint=none", file)


def test_queries_name_only_the_metrics_and_labels_that_workers_export():
    for query in [*QUERIES, *(rule["expr"] for rule in GROUP["rules"])]:
        labels = set().union(*(LABELS[name] for name in re.findall(r"factsieve_\w+", query)))
        for grouping in re.findall(r"\b(?:by|on) \((.+?)\)", query):
            assert set(grouping.split(", ")) <= labels, query
        for label, value in re.findall(r'(\w+)=~?"(.*?)"', query):
            assert label in labels, query
            assert value in VALUES[label], query
