"""Gathers what is known about one signal: its cited page and, on demand, other pages."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from factsieve.grounding import overlap
from factsieve.signals.account import Account
from factsieve.signals.claims import Claims
from factsieve.signals.examination import Examination
from factsieve.signals.links import addresses_in
from factsieve.signals.meaning import Meaning
from factsieve.signals.publishers import Publisher, Publishers
from factsieve.signals.rulings import OVERSTATEMENT
from factsieve.signals.specifics import names
from factsieve.text.words import find_words, strip_particle
from factsieve.verifier import Toolkit
from factsieve.web import Hit, Page, SearchUnavailable
from factsieve_schemas import SignalEvent
from factsieve_schemas.signal import SourceChecked

LISTED_SOURCES = "corroborating_sources"

_QUERY_WORDS = 10
_PROMISING_HIT = 0.5


@dataclass(slots=True)
class Survey:
    """What other pages say. `unread` looked like the same news but could not be read."""

    accounts: list[Account] = field(default_factory=list)
    unread: list[Page] = field(default_factory=list)
    outage: str | None = None


class Inquiry:
    def __init__(
        self,
        signal: SignalEvent,
        claims: Claims,
        toolkit: Toolkit,
        publishers: Publishers,
        meaning: Meaning,
    ) -> None:
        self.signal, self.claims, self.toolkit = signal, claims, toolkit
        self.publishers, self._meaning = publishers, meaning
        self.flags = {flag.type for flag in signal.flags}
        self.checked: list[SourceChecked] = []
        self.listed = _listed_urls(signal)[: toolkit.settings.search.pages]
        self._survey: Survey | None = None
        self._seen: set[str] = set()
        self._characters = 0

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
        return page, await self._account(page, cited=True) if page.url else None

    async def compute[**P, T](self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs work on the pages read so far off the event loop."""
        return await self.toolkit.lanes.for_text(self._characters).run(job, *args, **kwargs)

    async def likeness(self, account: Account) -> float:
        lead = account.lead.statement.text
        return await self._meaning.likeness(lead, account.article.sentences)

    async def survey(self) -> Survey:
        """Reads the sources that the signal lists and those that search finds, once."""
        if self._survey is None:
            self._survey = survey = Survey()
            await self._follow([Hit(url) for url in self.listed], survey)
            try:
                for query in _queries(self.claims):
                    await self._follow(list(await self.toolkit.web.search(query)), survey)
                    if sum(account.confirms for account in survey.accounts) > 1:
                        break
            except SearchUnavailable as error:
                survey.outage = str(error)
            survey.accounts.sort(key=lambda account: account.publisher.tier)
        return self._survey

    async def _follow(self, hits: list[Hit], survey: Survey) -> None:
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
            flagged = cited and OVERSTATEMENT in self.flags
            self._characters += len(page.text)
            examination = await self.compute(
                Examination, page, publisher, self.claims, self.toolkit, flagged
            )
            account = await examination.account(self._meaning)
            supports = account.backs if cited else await self.compute(lambda: account.confirms)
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
