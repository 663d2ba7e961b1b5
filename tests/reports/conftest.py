from pathlib import Path

import pytest

from factsieve.engine import Engine
from factsieve.settings import load_settings

FUNDS = {"data": Path(__file__).with_name("funds.csv"), "net_assets_unit": 10_000}


@pytest.fixture
async def make_engine():
    """Builds engines on the test funds. They read no cited page unless the settings say so."""
    made = []

    def make(dataset=FUNDS, reports=None, **settings):
        settings.setdefault("datasets", {"funds": dataset})
        reports = {"check_urls": False} | (reports or {})
        made.append(Engine(load_settings(reports=reports, **settings)))
        return made[-1]

    yield make
    for engine in made:
        await engine.aclose()


@pytest.fixture
def verify(make_engine):
    """The verdict on a text. `event` adds fields to it, and other keywords are settings."""

    def run(text, event=None, **settings):
        return make_engine(**settings).verify(
            {"id": "r", "kind": "report", "text": text} | (event or {})
        )

    return run
