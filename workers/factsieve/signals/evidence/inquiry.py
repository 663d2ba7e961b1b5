"""Gathers what is known about one signal: its cited page and, on demand, other pages."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from factsieve.grounding import overlap
from factsieve.signals.evidence.account import Account
from factsieve.signals.evidence.examination import examine
from factsieve.signals.evidence.publishers import Publisher, Publishers
from factsieve.signals.reading.claims import Claims
from factsieve.signals.reading.links import addresses_in
from factsieve.signals.reading.specifics import names, specificity
from factsieve.text.words import find_words, strip_particle
from factsieve.verifier import Toolkit
from factsieve.web import Hit, Page, SearchUnavailable
from factsieve_schemas import SignalEvent
from factsieve_schemas.signal import SourceChecked

LISTED_SOURCES = "corroborating_sources"

_QUERY_WORDS = 10
_PROMISING_HIT = 0.35


@dataclass(slots=True)
class Survey:
    """What other pages say. `unread` looked like the same news but could not be read."""

    accounts: list[Account] = field(default_factory=list)
    unread: list[Page] = field(default_factory=list)
    outage: SearchUnavailable | None = None

    @property
    def may_improve(self) -> bool:
        """Whether a later try may learn more."""
        unavailable = any(page.state == "unavailable" for page in self.unread)
        return unavailable or (self.outage is not None and not self.outage.lasting)


class Inquiry:
    def __init__(
        self,
        signal: SignalEvent,
        claims: Claims,
        toolkit: Toolkit,
        publishers: Publishers,
    ) -> None:
        self.signal, self.claims, self.toolkit = signal, claims, toolkit
        self.publishers = publishers
        self.flags = {flag.type for flag in signal.flags}
        self.checked: list[SourceChecked] = []
        self.listed = _listed_urls(signal)[: toolkit.settings.search.pages]
        self._survey: Survey | None = None
        self._seen: set[str] = set()
        self._characters = 0

    @property
    def is_vague(self) -> bool:
        return specificity(self.claims.text) < self.toolkit.settings.signals.vague_below

    def publisher(self, page: Page) -> Publisher:
        category = getattr(self.signal, "category", None)
        category = category.get("primary") if isinstance(category, dict) else category
        return self.publishers.of(page, category if isinstance(category, str) else "")

    async def cited(self) -> tuple[Page, Account | None]:
        """The first reading of the signal's link that gives a page, and what that page says."""
        page = Page("", "dead", "there is none")
        for url in addresses_in(self.signal.url or ""):
            found = await self.toolkit.web.read(url)
            self._seen |= {url, found.url}
            if found.state == "read" or not page.url or (page.state == "dead" != found.state):
                page = found
            if page.state == "read":
                break
        account = await self._account(page, cited=True) if page.url else None
        if page.state == "read" and account is None:
            page = replace(page, state="unreadable", reason="its text is garbled")
        return page, account

    async def compute[**P, T](self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs work on the pages read so far off the event loop."""
        return await self.toolkit.lanes.for_text(self._characters).run(job, *args, **kwargs)

    async def survey(self) -> Survey:
        """Reads the sources that the signal lists and those that search finds, once."""
        if self._survey is None:
            self._survey = survey = Survey()
            await self._follow([Hit(url) for url in self.listed], survey)
            for query in await self.compute(_queries, self.claims):
                try:
                    hits = await self.toolkit.web.search(query)
                except SearchUnavailable as error:
                    survey.outage, hits = error, error.hits
                await self._follow(hits, survey)
                witnesses = await self.compute(lambda: sum(a.confirms for a in survey.accounts))
                if witnesses > 1 or (survey.outage and not survey.outage.hits):
                    break
            survey.accounts.sort(key=lambda account: account.publisher.tier)
        return self._survey

    async def _follow(self, hits: Sequence[Hit], survey: Survey) -> None:
        """Reads the most promising hits, the better publishers first among equals."""
        lead = self.claims.lead.text
        fresh = {hit.url: hit for hit in hits[:50] if hit.url not in self._seen}
        promising = {
            url: not hit.snippet
            or overlap(lead, f"{hit.title} {hit.snippet}"[:600]) >= _PROMISING_HIT
            for url, hit in fresh.items()
        }
        urls = sorted(fresh, key=lambda u: (not promising[u], self.publisher(Page(u, "read")).tier))
        urls = urls[: self.toolkit.settings.search.pages]
        pages = await asyncio.gather(*map(self.toolkit.web.read, urls))
        for url, page in zip(urls, pages, strict=True):
            known = page.url in self._seen
            self._seen |= {url, page.url}
            if known:
                continue
            if account := await self._account(page, cited=False):
                survey.accounts.append(account)
            elif promising[url] and page.state not in ("dead", "refused"):
                survey.unread.append(page)

    async def _account(self, page: Page, cited: bool) -> Account | None:
        publisher, account, supports = self.publisher(page), None, None
        if page.state == "read":
            self._characters += len(page.text)
            account = await examine(self.claims, page, publisher, self.toolkit, cited)
        if read := account:
            supports = not read.unbacked if cited else await self.compute(lambda: read.confirms)
        self.checked.append(
            SourceChecked(
                url=page.url,
                domain=publisher.domain,
                tier=publisher.tier,
                cited=cited,
                read=account is not None,
                supports=supports,
            )
        )
        return account


def _listed_urls(signal: SignalEvent) -> list[str]:
    listed = getattr(signal, LISTED_SOURCES, None)
    entries = listed if isinstance(listed, list) else []
    urls = (entry.get("url") if isinstance(entry, dict) else entry for entry in entries)
    return [url for url in urls if isinstance(url, str)]


def _queries(claims: Claims) -> list[str]:
    """The headline, the lead, and its names alone, which find news in another language too."""
    lead = claims.lead.text
    texts = [claims.headline.text] if claims.headline else []
    queries = [_keywords(text) for text in (*texts, lead)] + [" ".join(names(lead)[:3])]
    return list(dict.fromkeys(filter(None, queries))) or [lead[:200]]


def _keywords(text: str) -> str:
    words = [strip_particle(word.text) for word in find_words(text[:500]) if not word.stop]
    return " ".join(words[:_QUERY_WORDS])
