"""The phrases of `config/web/pages.yaml`, compiled."""

import re

from factsieve.packaged import packaged


def phrases(name: str) -> re.Pattern[str]:
    entries = packaged("web/pages.yaml")[name]
    return re.compile("|".join(f"(?:{phrase})" for phrase in entries), re.I | re.M)
