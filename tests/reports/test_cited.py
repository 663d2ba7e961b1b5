import asyncio

import pytest
from aiohttp import web

from tests.web.site import article, serving, status

URL = "http://customs.example/may"
FILLER = "The office publishes its trade figures on the first working day of every month. " * 3
PAGE = article("Exports grew 8.1% in May from a year earlier.", "5월 수입은 3.4% 늘었다.", FILLER)


@pytest.fixture
async def site():
    async with serving() as site:
        yield site


@pytest.fixture
def cite(verify, site):
    def run(claim, *urls, **settings):
        text = f"{claim} [Source: Customs, {', '.join(urls or [URL])}, 2026-06-01]"
        return verify(text, reports={"check_urls": True}, fetch={"proxy": site.url}, **settings)

    return run


@pytest.mark.parametrize("claim", ["Exports grew 8.1% in May.", "5월 수입은 3.4% 늘었습니다."])
async def test_a_figure_that_the_page_gives_is_checked(cite, site, claim):
    site.pages[URL] = PAGE
    verdict = await cite(claim)
    assert (verdict.decision, verdict.unchecked, verdict.report.figures.checked) == (
        "release",
        [],
        1,
    )


@pytest.mark.parametrize(
    ("claim", "quote"),
    [
        ("Exports grew 18.1% in May.", "18.1%"),
        ("5월 수입은 4.3% 늘었습니다.", "4.3%"),
    ],
)
async def test_a_figure_that_the_page_contradicts_is_found(cite, site, claim, quote):
    site.pages[URL] = PAGE
    verdict = await cite(claim)
    (finding,) = verdict.findings
    assert (verdict.decision, finding.type, finding.span.quote) == (
        "rewrite",
        "SOURCE_INVALID",
        quote,
    )
    assert finding.evidence[0].source == URL


async def test_a_figure_that_the_page_is_silent_on_is_listed_as_unchecked(cite, site):
    site.pages[URL] = PAGE
    verdict = await cite("Unemployment stood at 2.9%.")
    assert (verdict.decision, len(verdict.unchecked)) == ("release", 1)


async def test_a_dead_link_is_found(cite):
    verdict = await cite("Exports grew 8.1% in May.")
    assert [finding.type for finding in verdict.findings] == ["SOURCE_INVALID"]
    assert verdict.report.verifications["source_completeness"].score == 25


@pytest.mark.parametrize("code", [403, 500])
async def test_a_page_that_is_only_unavailable_holds_nothing(cite, site, code):
    site.pages[URL] = status(code)
    verdict = await cite("Exports grew 8.1% in May.")
    assert (verdict.decision, verdict.findings) == ("release", [])
    assert str(code) in verdict.unchecked[0].reason


async def test_pages_are_read_at_once(cite, site):
    urls = [f"http://office-{number}.example/may" for number in range(5)]
    everyone = asyncio.Barrier(len(urls))

    async def once_all_have_asked(_):
        await everyone.wait()
        return web.Response(text=PAGE, content_type="text/html")

    site.pages |= dict.fromkeys(urls, once_all_have_asked)
    verdict = await cite("Exports grew 8.1% in May.", *urls)
    assert (verdict.decision, verdict.unchecked) == ("release", [])


async def test_nothing_is_fetched_when_the_rule_is_off(cite, site):
    verdict = await cite("Exports grew 8.1% in May.", rules={"SOURCE_INVALID": "off"})
    assert (verdict.decision, len(verdict.unchecked), site.asked) == ("release", 1, {})
