"""The small judgements of words that the checks rest on."""

import pytest

from factsieve.settings import load_settings
from factsieve.signals.checks.timing import freshness
from factsieve.signals.evidence.credits import is_among
from factsieve.signals.evidence.publishers import Publishers
from factsieve.signals.reading.specifics import specifics
from factsieve.verifier import Experience
from factsieve.web import Page


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Things may change for many people.", set()),
        ("20대 사이에서 새로운 유행이 번지고 있다.", set()),
        (
            "Lumo recovered 99% using acid in Tarsk on 3 May.",
            {"actor", "number", "mechanism", "place", "date"},
        ),
        (
            "미르전자는 4월 3일 부산에서 로봇 40대를 투입했다.",
            {"actor", "date", "place", "number", "mechanism"},
        ),
    ],
)
def test_specifics_are_counted_by_kind(text, kinds):
    assert specifics(text) == kinds


def test_freshness_falls_in_steps():
    assert [freshness(days) for days in (0, 1, 2, 3, 7, 30, 31)] == [100, 100, 85, 70, 50, 30, 10]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("The Lantern Review", "lantern review online", True),
        ("O. Brandt", "Odile Brandt", True),
        ("Brandt, Odile", "Odile Brandt", True),
        ("서다온 기자", "서다온", True),
        ("Lantern Review", "Copper Review", False),
        ("박하늘", "서다온", False),
    ],
)
def test_names_agree_across_spellings(one, other, same):
    assert is_among(one, [other]) is same


@pytest.mark.parametrize(
    ("host", "named", "domain", "tier"),
    [
        ("www.reuters.com", "", "reuters.com", 1),
        ("www.mof.go.kr", "", "mof.go.kr", 1),
        ("n.news.naver.com", "연합뉴스", "yna.co.kr", 1),
        ("reuters.com.fake.example", "Reuters", "fake.example", 3),
        ("news.ours.example", "", "ours.example", 4),
    ],
)
def test_a_tier_comes_from_the_host_and_only_on_a_portal_from_the_page(host, named, domain, tier):
    sources = load_settings(sources={"tiers": {"https://www.Ours.example/": 4}}).sources
    page = Page(f"https://{host}/a", "read", publishers=(named,) if named else ())
    publisher = Publishers(sources, Experience()).of(page)
    assert (publisher.domain, publisher.tier) == (domain, tier)
