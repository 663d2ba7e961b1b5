import pytest

from tests.signals import cases


@pytest.fixture
async def bench():
    async with cases.bench() as both:
        yield both
