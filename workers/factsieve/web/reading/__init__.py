"""Turns a downloaded body into a page. All of it blocks, so it runs on a lane."""

from dataclasses import dataclass

from factsieve.settings.signals import Fetch
from factsieve.web.fetcher import Download
from factsieve.web.page import Page


@dataclass(frozen=True, slots=True)
class Refresh:
    """A page that only forwards to another."""

    url: str


def is_pdf(download: Download) -> bool:
    return b"%PDF-" in download.body[:16]


def read_download(download: Download, settings: Fetch) -> Page | Refresh:
    url = str(download.url)
    if is_pdf(download):
        from factsieve.web.reading.pdf import read_pdf

        return read_pdf(url, download.body, settings)
    kind = download.content_type.partition(";")[0].strip().lower()
    if kind and not kind.startswith("text/") and not kind.endswith("xml"):
        return Page(url, "unreadable", "it is neither a web page nor a PDF")
    from factsieve.web.reading.html import read_html

    return read_html(url, download.body, download.content_type)
