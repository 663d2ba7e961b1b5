"""The phrases and class names of `config/web/pages.yaml`, compiled."""

import re
from functools import lru_cache

from lxml.html import HtmlElement

from factsieve.packaged import packaged

_DATA = packaged("web/pages.yaml")
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ROLES = {word: role for role in ("beside", "byline", "paywall") for word in _DATA[f"{role}_words"]}
_BODY_NAMES = frozenset(_DATA["body_names"])


def phrases(name: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{phrase})" for phrase in _DATA[name]), re.I | re.M)


def roles(element: HtmlElement) -> frozenset[str]:
    """What an element's class and id call it: any of beside, byline, paywall and body."""
    return _roles(f"{element.get('class', '')} {element.get('id', '')}"[:300])


@lru_cache(maxsize=8192)
def _roles(names: str) -> frozenset[str]:
    found = set()
    for name in names.split():
        words = [word.lower() for word in _NAME_WORD.findall(name)]
        if "".join(words) in _BODY_NAMES:
            found.add("body")
        else:
            found.update(_ROLES[word] for word in words if word in _ROLES)
    return frozenset(found)
