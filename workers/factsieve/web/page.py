"""What came of asking for a URL."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

State = Literal["read", "dead", "paywalled", "unreadable", "unavailable", "refused"]


@dataclass(frozen=True, slots=True)
class Page:
    """A page, or why there is none.

    `read`: the article is in `text`. `dead`: the site says that there is no such page.
    `paywalled`: it is behind a subscription or a login. `unreadable`: it is there, but has no text
    for us. `unavailable`: nothing is known, and a later try may tell. `refused`: it was not asked
    for, because it is no public web address.
    """

    url: str
    """The last URL, after redirects."""
    state: State
    reason: str = ""
    """Why it was not read, as a clause: "it answers 404"."""
    title: str = ""
    other_titles: tuple[str, ...] = ()
    """Those for the window and for sharing, which crawlers take in place of the headline."""
    description: str = ""
    text: str = ""
    """One paragraph, list item or table row a line."""
    publishers: tuple[str, ...] = ()
    """The names that the page gives its publisher, the best first."""
    authors: tuple[str, ...] = ()
    byline: str = ""
    """The short lines under the headline."""
    imprint: str = ""
    """The window's title and the first and last lines of the page, where a site names itself."""
    published: date | None = None
    date_is_guess: bool = False
    """Whether neither metadata nor byline gives `published`, so that it can fault no other date."""
    modified: date | None = None
    partial: bool = False
    """Whether there may be more to the article than `text`, so that its silence proves nothing."""

    @property
    def content(self) -> str:
        """All that the article itself says: headline, description and text."""
        lead = "" if self.description[:40] in self.text else self.description
        return "\n".join(filter(None, (self.title, lead, self.text)))


class NoPage(Exception):
    """A URL gave nothing to read."""

    def __init__(self, state: State, reason: str, url: str = "") -> None:
        super().__init__(reason)
        self.state, self.reason, self.url = state, reason, url
