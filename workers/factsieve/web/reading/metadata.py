"""What a page states about itself in `meta` tags and JSON-LD."""

import json
import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from lxml.html import HtmlElement

_ARTICLE_TYPE = re.compile(r"Article|Posting|Report|PressRelease")
_SITE_SUFFIX = re.compile(r" (?:[|<»·]|::?|[-–—]) ")

_PUBLISHED = (
    *("article:published_time", "datepublished", "citation_publication_date", "citation_date"),
    *("og:published_time", "dc.date.issued", "dcterms.issued", "pubdate", "publishdate"),
    *("publish-date", "parsely-pub-date", "sailthru.date", "og:regdate", "dc.date"),
)
_MODIFIED = ("article:modified_time", "datemodified", "og:updated_time", "dcterms.modified")
_PUBLISHERS = ("og:site_name", "citation_journal_title", "dc.publisher", "application-name")
_AUTHORS = ("author", "article:author", "citation_author", "dc.creator", "dable:author")
# Portals carry other publishers' articles, and name them in these tags.
_CARRIED = ("og:article:author", "twitter:creator")
_PORTALS = re.compile(r"https?://([\w.]+\.)?(naver\.com|daum\.net)/")


class Metadata:
    def __init__(self, url: str, root: HtmlElement) -> None:
        self._url = url
        self._tags: dict[str, list[str]] = {}
        for tag in root.iter("meta"):
            name = next(
                filter(None, map(tag.get, ("property", "name", "itemprop", "http-equiv"))), ""
            )
            if content := " ".join(tag.get("content", "").split()):
                self._tags.setdefault(name.lower(), []).append(content)
        nodes = list(_linked_data(root))
        articles = [node for node in nodes if _ARTICLE_TYPE.search(str(node.get("@type")))]
        articles += [node for node in nodes if "datePublished" in node]
        self._article = articles[0] if articles else {}
        self._by_id = {str(node["@id"]): node for node in nodes if "@id" in node}
        window_title = " ".join((root.findtext(".//title") or "").split())
        self.window_parts = _SITE_SUFFIX.split(window_title)

    def tags(self, *names: str) -> list[str]:
        return [content for name in names for content in self._tags.get(name, ())]

    @property
    def titles(self) -> list[str]:
        """The article's titles without the site's name, the best first. There is always one."""
        given = [*self._values("headline"), *self.tags("citation_title", "og:title")]
        parts = [part for part in self.window_parts if part not in self.publishers]
        return [*given, max(parts, key=len, default="")]

    @property
    def description(self) -> str:
        return next(iter(self.tags("og:description", "description")), "")

    @property
    def body(self) -> str:
        return next(iter(self._values("articleBody")), "")

    @property
    def published(self) -> list[str]:
        return self._values("datePublished") + self.tags(*_PUBLISHED)

    @property
    def modified(self) -> list[str]:
        return self._values("dateModified") + self.tags(*_MODIFIED)

    @property
    def publishers(self) -> tuple[str, ...]:
        carried = self.tags(*_CARRIED) if _PORTALS.match(self._url) else []
        names = [name.partition("|")[0].strip() for name in carried]
        return _distinct(names + self.tags(*_PUBLISHERS) + self._values("publisher"))

    @property
    def authors(self) -> tuple[str, ...]:
        return _distinct(self._values("author") + self.tags(*_AUTHORS))

    @property
    def locked(self) -> bool:
        stated = str(self._article.get("isAccessibleForFree")).lower() == "false"
        return stated or "locked" in self.tags("article:content_tier")

    def _values(self, key: str) -> list[str]:
        """The texts under a key of the article: strings, or the names of people and bodies."""
        value = self._article.get(key)
        texts = []
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict):
                item = item.get("name") or self._by_id.get(str(item.get("@id")), {}).get("name")
            if isinstance(item, str) and item.strip():
                texts.append(unescape(item).strip().encode(errors="replace").decode())
        return texts


def _linked_data(root: HtmlElement) -> Iterator[dict[str, Any]]:
    for script in root.iterfind(".//script[@type='application/ld+json']"):
        try:
            data = json.loads(script.text or "", strict=False)
        except ValueError, RecursionError:
            continue
        for item in data if isinstance(data, list) else [data]:
            if isinstance(item, dict):
                graph = item.get("@graph")
                nodes = graph if isinstance(graph, list) else [item]
                yield from (node for node in nodes if isinstance(node, dict))


def _distinct(names: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for name in names if name and not name.startswith("http")))
