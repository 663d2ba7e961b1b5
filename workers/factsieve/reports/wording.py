"""The word lists of `config/reports/`, as patterns for lower-case text."""

import re
from functools import cache

from factsieve.packaged import packaged
from factsieve.text.wordlists import words


@cache
def wording(group: str, name: str) -> re.Pattern[str]:
    """A pattern for one list of `config/reports/wording.yaml` or `outlook.yaml`."""
    groups = packaged("reports/wording.yaml") | packaged("reports/outlook.yaml")
    return words(groups[group][name])


def says(name: str, text: str) -> bool:
    """Whether text has a word of one of the lists that tell facts from plans and conditions."""
    return wording("sources", name).search(text) is not None
