import pytest

from factsieve.lanes import Lanes
from factsieve.settings import load_settings
from factsieve.web import Web
from tests.web.site import serving


@pytest.fixture
async def site():
    async with serving() as site:
        yield site


@pytest.fixture
async def make_web(site):
    """Builds a `Web` that reaches nothing but the stand-in, as its proxy unless told otherwise."""
    lanes, made = Lanes(), []

    def make(search=None, **fetch):
        settings = load_settings(fetch={"proxy": site.url} | fetch, search=search or {})
        made.append(Web(settings, lanes))
        return made[-1]

    yield make
    for web in made:
        await web.aclose()
    for lane in lanes.all:
        lane.close()
