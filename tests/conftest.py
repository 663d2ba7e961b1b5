"""Rules for the whole suite."""

import os
from contextlib import closing

import pytest
from hypothesis import settings

from tests.support import kafka
from tests.support.workers import Workers

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI nothing may be missing, so a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test skips in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def broker(tmp_path_factory):
    """One real Kafka for the whole run. A test that stops its broker starts one of its own."""
    if not kafka.AVAILABLE:
        pytest.skip("Apache Kafka needs Java and Maven")
    with kafka.Broker(tmp_path_factory.mktemp("kafka")) as running:
        yield running


@pytest.fixture
def space(broker):
    with closing(kafka.Space(broker)) as own:
        yield own


@pytest.fixture
def workers(space, tmp_path):
    with Workers(space, tmp_path) as started:
        yield started
