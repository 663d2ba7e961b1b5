"""Runs the labelled signals of `cases/*.yaml`, each against its own pages.

A page is `[tier or host, title, paragraph, ...]`, perhaps with a mapping of options last. The first
is the cited one, unless the case has `link`: a status, or the HTML that stands there instead.
"""

from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from factsieve.engine import Engine
from factsieve.packaged import read_yaml
from factsieve.settings import load_settings
from factsieve.signals.deciding import rulings
from tests.signals import layouts
from tests.web.site import redirect, serving, status

FOLDER = Path(__file__).parent / "cases"
PUBLISHERS = {
    True: ("Lantern Review", "Copper Dispatch", "Tidewater Journal", "Northfield Bulletin"),
    False: ("한빛일보", "솔마루경제", "가람신문", "미리내뉴스"),
}
HOSTS = ("lantern", "copper", "tidewater", "northfield")
FLAGS = {
    name.lower(): getattr(rulings, name)
    for name in ("SOURCE", "FABRICATION", "OVERSTATEMENT", "TIME", "VAGUENESS", "QUALITY")
}


def load(pattern="*"):
    return [case for file in sorted(FOLDER.glob(f"{pattern}.yaml")) for case in read_yaml(file)]


def outcome(verdict):
    if verdict.decision != "block":
        return verdict.decision
    return "hold" if verdict.review else "remove"


@asynccontextmanager
async def bench(**overrides):
    """An engine whose whole web is one stand-in, on which `*.tier2.example` has tier 2."""
    async with serving() as site:
        settings = {
            "fetch": {"proxy": site.url, "retries": 0, "cache_s": 0, "failure_cache_s": 0},
            "search": {"searxng_url": site.url, "cache_s": 0, "per_s": 1000},
            "sources": {
                "tiers": {f"{host}.tier{n}.example": n for host in HOSTS for n in (1, 2, 3, 4)}
            },
        }
        async with Engine(load_settings(**settings | overrides)) as engine:
            yield engine, site


def stage(case, site):
    """Puts a case's pages on the stand-in, and returns its event."""
    site.pages, site.hits = {}, []
    shown = [_show(site, page, place, case) for place, page in enumerate(case.get("pages", []))]
    url, publisher = shown[0] if "link" not in case else _link(site, case["link"])
    if case.get("search") == "down":
        site.pages["/search"] = status(502)
    flags = [{"type": FLAGS[name]} for name in case if name in FLAGS]
    return {
        "id": case["about"],
        "kind": "signal",
        "title": case["title"],
        "summary": case["summary"],
        "url": url,
        "source": publisher,
        "published_at": "2026-04-14",
        "detected_at": "2026-04-15",
        "significance": 3,
        "psrt": 60,
        "flags": flags,
    } | case.get("event", {})


def faults(case, verdict):
    """What is wrong with a verdict, in words. A label may allow several answers."""
    if outcome(verdict) not in case["outcome"].split():
        yield f"{outcome(verdict)}, not {case['outcome']}"
    for name, flag in FLAGS.items():
        got = verdict.signal and verdict.signal.verdicts.get(flag)
        if name in case and got not in case[name].split():
            yield f"{flag} is {got}, not {case[name]}"
    for field, words in case.get("fixed", {}).items():
        if str(words) not in str((verdict.fixed or {}).get(field)):
            yield f"fixed {field} is {(verdict.fixed or {}).get(field)!r}, without {words!r}"


def _show(site, page, place, case):
    *page, options = page if isinstance(page[-1], dict) else (*page, {})
    tier, title, *text = page
    english = title.isascii()
    choices = layouts.ENGLISH if english else layouts.KOREAN
    layout = layouts.BY_NAME.get(options.get("layout"))
    layout = layout or choices[(len(case["about"]) + place) % len(choices)]
    publisher = options.get("publisher", PUBLISHERS[english][place])
    host = f"{HOSTS[place]}.tier{tier}.example" if isinstance(tier, int) else tier
    url = f"http://{host}/story/{place}"
    html = layout(title, text, publisher, options.get("day", "2026-04-14"), options.get("author"))
    body = html.encode("cp949" if layout is layouts.old_tables else "utf-8")
    code = options.get("status", 200)
    site.pages[url] = lambda _: web.Response(body=body, status=code, content_type="text/html")
    site.hits.append({"url": url, "title": title, "content": text[0]})
    return url, publisher


def _link(site, link):
    url = "http://gazette.example/story/77"
    if link == "home":
        site.pages = site.pages | {url: redirect("/"), "/": "<h1>Gazette</h1><p>Today's news</p>"}
    else:
        site.pages[url] = status(link) if isinstance(link, int) else link
    return url, "Gazette"
