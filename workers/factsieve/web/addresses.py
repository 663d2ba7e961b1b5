"""What a URL says by its shape alone."""

import base64
import re

import httpx

_FRONT_PAGE = re.compile(
    r"(/(?:[a-z]{2}(?:[-_][a-z]{2})?|kor|eng|news|international))?"
    r"(/(?:index|main|home|default)(?:\.[a-z]{2,4})?){0,2}/?",
    re.I,
)
_ARTICLE_PARAMETER = re.compile(r"(?:^|&)(?:p|no|page_id|\w{0,20}(?:id|idx|idxno|seq))=\d", re.I)
_LOGIN = re.compile(
    r"^(?:login|signin|accounts?|auth|sso|nid|idp)\."
    r"|/(?:log-?[io]n|sign[-_]?in|subscribe|subscription|paywall|register)(?:[/.]|$)",
    re.I,
)
_WRAPPED = re.compile(rb"https?://[!-~]+")


def is_front_page(url: httpx.URL) -> bool:
    query = url.query.decode("ascii", "replace")
    return bool(_FRONT_PAGE.fullmatch(url.path)) and not _ARTICLE_PARAMETER.search(query)


def is_login(url: httpx.URL) -> bool:
    return bool(_LOGIN.search(url.host + url.path))


def is_wrapper(url: httpx.URL) -> bool:
    """Whether this is a Google News link, or the consent page before one: never the article."""
    return url.host in ("news.google.com", "consent.google.com")


def unwrapped(url: str) -> str:
    """The address inside a Google News link. Newer links hide it, and stay as they are."""
    if match := re.match(r"https?://news\.google\.com/(?:rss/)?articles/([\w-]+)", url, re.A):
        token = match[1] + "A" * (-len(match[1]) % 4)
        if inner := _WRAPPED.search(base64.urlsafe_b64decode(token)):
            return inner[0].decode()
    return url
