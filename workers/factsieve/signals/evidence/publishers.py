"""Who publishes a page, and how far it is trusted."""

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from publicsuffixlist import PublicSuffixList

from factsieve.packaged import packaged
from factsieve.settings.signals import Sources
from factsieve.signals.evidence.credits import name_key
from factsieve.verifier import Experience
from factsieve.web import Page

_TIERS = (1, 2, 3, 4)
REPUTABLE, WEAKEST = 2, 4


@dataclass(frozen=True, slots=True)
class Publisher:
    domain: str
    """Its key in the tier list, or else its registrable domain."""
    tier: int
    names: tuple[str, ...]
    """What the page calls it, then what the list does."""


class Publishers:
    """The packaged tier list, the operator's, and what reviewers have taught."""

    def __init__(self, settings: Sources, experience: Experience) -> None:
        listed = packaged("signals/tiers.yaml")
        self._names = {domain: names for tier in _TIERS for domain, names in listed[tier].items()}
        self._domains = {name_key(n): d for d, names in self._names.items() for n in names}
        self._tiers = {domain: tier for tier in _TIERS for domain in listed[tier]} | settings.tiers
        self._fields = {d: f for d, f in listed["fields"].items() if d not in settings.tiers}
        self._fields |= {
            domain: {field.lower(): tier for field, tier in fields.items()}
            for domain, fields in settings.fields.items()
        }
        self._portals = frozenset(listed["portals"])
        self._unlisted, self._experience = settings.unlisted_tier, experience
        self._suffixes = PublicSuffixList()

    def of(self, page: Page, field: str = "") -> Publisher:
        """On a portal, the publisher is the one that the page names. No other page is believed."""
        host = _host(page.url)
        if page.publishers and self._portals.intersection(_zones(host)):
            name = name_key(page.publishers[0])
            host = self._domains.get(name) or f"{name}.{host}"
            domain = host
        else:
            domain = self._domain(host)
        listed = next((zone for zone in _zones(host) if zone in self._tiers), "")
        tier = self._tiers.get(listed, self._unlisted)
        tier = min(tier, self._fields.get(domain, {}).get(field.lower(), tier))
        tier = min(max(tier + self._experience.tier_shift(domain), _TIERS[0]), WEAKEST)
        return Publisher(domain, tier, (*page.publishers, *self._names.get(domain, ())))

    def is_listed(self, name: str) -> bool:
        return name_key(name) in self._domains

    def _domain(self, host: str) -> str:
        """The longest listed zone, unless it is as wide as `go.kr`, under which many publish."""
        if ":" in host or host.replace(".", "").isdigit():
            return host
        registrable: str = self._suffixes.privatesuffix(host) or host
        listed = next((zone for zone in _zones(host) if zone in self._tiers), "")
        return max(registrable, listed, key=len)


def _host(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").rstrip(".")
    except ValueError:
        return ""


def _zones(host: str) -> Iterator[str]:
    """`a.b.c`, `b.c`, `c`."""
    labels = host.split(".")[-8:]
    return (".".join(labels[start:]) for start in range(len(labels)))
