"""The word lists of `config/signals/wording.yaml`."""

import re

from factsieve.text.wordlists import word_list


def phrases(name: str) -> re.Pattern[str]:
    return word_list("signals/wording.yaml", name)


def said(text: str, *names: str) -> str:
    """The first phrase of these lists that a text has, or ""."""
    return next((found[0].strip() for name in names if (found := phrases(name).search(text))), "")
