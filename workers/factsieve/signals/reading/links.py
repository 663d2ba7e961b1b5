"""The web address that an agent meant by what it wrote in `url`."""

import re
import unicodedata

from factsieve.text.fold import fold
from factsieve.text.urls import find_urls

_BARE_ADDRESS = re.compile(r"(?:[a-z0-9-]{1,63}\.){1,6}[a-z]{2,24}(?:/\S*)?", re.I)
_WHOLE_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]{0,20}://.+", re.I)


def addresses_in(field: str) -> list[str]:
    """The readings of a link, the likeliest first; none if it holds no address.

    What looks like a particle or a full stop after an address may also be its end, as in
    `/wiki/고양이`, and a wrong guess would make a live link look dead.
    """
    written = unicodedata.normalize("NFC", field).strip()
    if _BARE_ADDRESS.fullmatch(written):
        written = f"https://{written}"
    trimmed = [found.url for found in find_urls(fold(written).text)[:1]]
    if not _WHOLE_ADDRESS.fullmatch(written):
        return trimmed
    has_suffix = bool(trimmed) and trimmed[0].isascii() and not written.isascii()
    return list(dict.fromkeys([*trimmed, written] if has_suffix else [written, *trimmed]))
