"""The phrases of `config/signals/wording.yaml`, compiled."""

import re
from functools import cache

from factsieve.packaged import packaged
from factsieve.text.patterns import WORD_END, WORD_START

WORDING = packaged("signals/wording.yaml")

_CLAUSE_END = re.compile(r"[;:]|, |\b(?:but|while|although|though|whereas)\b|지만|으며|는데")


@cache
def phrases(*path: str) -> re.Pattern[str]:
    """The pattern of one list, such as `phrases("recent")` or `phrases("sweeping", "proof")`."""
    entry = WORDING
    for name in path:
        entry = entry[name]
    english = [f"{WORD_START}(?:{'|'.join(entry['en'])}){WORD_END}"] if "en" in entry else []
    return re.compile("|".join(english + entry.get("ko", [])), re.IGNORECASE)


def says(text: str, *names: str) -> bool:
    """Whether the text has a phrase of any of these lists."""
    return any(phrases(name).search(text) for name in names)


def clauses(sentence: str) -> list[str]:
    return _CLAUSE_END.split(sentence)
