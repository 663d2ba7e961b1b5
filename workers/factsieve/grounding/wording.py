"""The patterns of `config/grounding/words.yaml`."""

import re
from functools import cache

from factsieve.packaged import packaged
from factsieve.text.wordlists import word_list


def pattern(name: str) -> re.Pattern[str]:
    return word_list("grounding/words.yaml", name)


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(packaged("grounding/words.yaml")[name].split())
