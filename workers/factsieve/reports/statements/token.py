"""A word or a phrase of a statement, and the part that it plays."""

from dataclasses import dataclass, field

from factsieve.reports.data.table import Measure, Party
from factsieve.reports.moments import Moment
from factsieve.text.quantity import Quantity

BASES = ("than", "from", "on")
TIME = "period"
"""The column of a noun such as "quarters"."""


@dataclass(eq=False, slots=True)
class Token:
    """`kind` is name, field, period, number, noun, word, lead, or a cue of statements.yaml."""

    start: int
    end: int
    kind: str
    sign: int = 0
    sort: str = ""
    """What refines the kind. A number is an amount, percent, points, times, fraction or rank; a
    period is a key of `times`, a range, a span or trailing; a noun has its column."""
    role: str = ""
    """What its preposition or particle makes of it: than, from, to, of, owner and so on."""
    party: Party | None = None
    measures: tuple[Measure, ...] = ()
    features: frozenset[object] = frozenset()
    moments: tuple[Moment, ...] = ()
    trailing: str = ""
    quantity: Quantity | None = None
    bound: str = ""
    """How a number is qualified: about, nearly, barely, over, under, least, most or band."""
    count: int = 0
    """The N of "top N" and of "N months"."""
    counted: str = ""
    """The column whose values a cell counts, by its header."""
    place: int = 1
    """The 2 of "second largest"."""
    is_weak: bool = False
    """It may be an ordinary word."""
    is_scope: bool = False
    """A name that only says where the subject is, or among which it is ranked."""
    is_negated: bool = False
    members: list[Token] = field(default_factory=list)
    """The list that it is one of, if any."""
    owner: Token | None = None
    """The name, average or field right beside a number, whose value it is."""
    when: Token | None = None
    """The period right beside a number."""
    clause: int = 0

    @property
    def listed(self) -> list[Token]:
        return self.members or [self]

    @property
    def parties(self) -> tuple[Party, ...]:
        return tuple(token.party for token in self.listed if token.party)

    @property
    def whole_number(self) -> int | None:
        """Its value, if it could count entries."""
        quantity = self.quantity
        is_plain = self.sort == "amount" and quantity and quantity.symbol in ("", "count")
        if quantity and is_plain and quantity.step == 1 and not quantity.signed:
            return int(quantity.value)
        return None


def is_actor(token: Token) -> bool:
    """Whether it names what a statement is about, and no rival, exception or scope."""
    is_other = token.role in ("than", "except", "unlike", "among") or token.is_scope
    return token.party is not None and not is_other


def is_base(token: Token) -> bool:
    """Whether it is a period that another is compared with."""
    return token.kind == "period" and token.role in BASES and token.sort != "range"
