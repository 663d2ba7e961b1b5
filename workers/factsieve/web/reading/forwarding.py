"""What a page with no text of its own does: it sends its reader on, or shows an alert."""

import re
from urllib.parse import urljoin

from lxml import etree
from lxml.html import HtmlElement

_REFRESH = re.compile(r"^\d(?:\.\d)?\s?[;,]\s?url\s?=\s?['\"]?([^'\"]+)", re.I)
_RELOCATION = re.compile(r"location(?:\.href)?\s?(?:=\s?|\.replace\()['\"]([^'\"]+)['\"][;)]")
_ALERT = re.compile(r"alert\(\s?['\"]([^'\"]+)")

_short_scripts = etree.XPath("//script[string-length() < 400]/text()")
_own_frames = etree.XPath(
    "(//iframe | //frame)/@src[starts-with(., '/') and not(starts-with(., '//'))]"
)


class Forwarding:
    """Taken from a page while it still has its scripts and frames."""

    def __init__(self, url: str, root: HtmlElement, refreshes: list[str]) -> None:
        scripts, frames = " ".join(_short_scripts(root)), _own_frames(root)
        self.alert = _first(_ALERT, scripts)
        self._url = url
        self._refresh = _first(_REFRESH, " ".join(refreshes[:1]))
        self._if_empty = _first(_RELOCATION, scripts) or (frames[0] if len(frames) == 1 else "")

    def target(self, empty: bool) -> str | None:
        """Scripts and frames are followed only from a page without any text."""
        link = self._refresh or (self._if_empty if empty else "")
        target = urljoin(self._url, link.strip())
        return target if target != self._url else None


def _first(pattern: re.Pattern[str], text: str) -> str:
    return found[1] if (found := pattern.search(text)) else ""
