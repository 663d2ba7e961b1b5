from contextlib import ExitStack

import pytest

from factsieve import BlockingClient
from tests.serve.running import TOKENS, Literal, on_thread, own_settings


@pytest.fixture
def start(tmp_path):
    """Starts a server with these settings, and returns its address."""
    with ExitStack() as stack:
        yield lambda **sections: stack.enter_context(on_thread(own_settings(tmp_path, **sections)))


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with on_thread(own_settings(tmp_path_factory.mktemp("open"))) as address:
        yield address


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    serve = {"tokens": TOKENS, "hosts": ["verify.example"]}
    with on_thread(own_settings(tmp_path_factory.mktemp("guarded"), serve=serve)) as address:
        yield address


@pytest.fixture(scope="module")
def client(url):
    with BlockingClient(url) as made:
        yield made


@pytest.fixture
def outage():
    Literal.outage.set()
    yield Literal.outage
    Literal.outage.clear()
