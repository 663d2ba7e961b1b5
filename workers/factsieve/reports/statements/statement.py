"""A statement of the report, and how it is judged."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from factsieve.reports.data.table import Party
from factsieve.reports.statements.context import Context, Hit, Reading, Subject
from factsieve.reports.statements.query import Across, lookups
from factsieve.reports.statements.strangers import stranger_in
from factsieve.reports.statements.token import Token
from factsieve.text.document import Range

type State = Literal["true", "false", "unknown", "aside", "stranger"]

# A Korean verb that ends so states a fact, whatever the sentence goes on to advise.
_SETTLED = tuple("아어여해져쳐라고며만나")


@dataclass(slots=True)
class Statement:
    """`unknown` is about the data and cannot be established; `aside` is about something else.

    A `stranger` is the name of an entry that the data lacks.
    """

    token: Token
    place: Range
    state: State
    party: Party | None = None
    hit: Hit | None = None
    reading: Reading | None = None
    """The one that proved true, or else the likeliest."""
    lacks: Literal["field", "subject", "value"] = "field"
    is_plain: bool = False
    """Its sentence says whom and what it is about."""
    is_certain: bool = False
    """Its words allow no other reading."""


def settle(
    context: Context, token: Token, subjects: Iterable[Subject], readings: list[Reading]
) -> Statement:
    """True if any reading holds for any subject, and unknown if none can be evaluated."""
    clause = context.clauses[token.clause]
    first, last = (token, token) if token.kind == "number" else (clause[0], clause[-1])
    place = (first.start, max(last.end, token.end))
    result = Statement(token, place, "unknown", lacks="value" if readings else "field")
    for subject in subjects:
        for reading in readings:
            values = [(party, context.evaluator.value(reading.query, party)) for party in subject]
            wrong = [p for p, value in values if value is None or not reading.interval.holds(value)]
            if not wrong:
                hit = Hit(subject, reading.query, token.sort)
                return Statement(token, place, "true", subject[0], hit, reading)
            if result.reading is None and all(value is not None for _, value in values):
                result = Statement(token, place, "false", wrong[0], None, reading)
    return result


def best_of(statements: list[Statement]) -> Statement:
    return next((each for each in statements if each.state == "true"), statements[0])


class Findings:
    """The statements of one sentence, as they are judged."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.statements: list[Statement] = []

    def add(self, statement: Statement, is_firm: bool) -> Statement:
        """What fails is wrong if its field `is_firm`, and may else be of something unseen."""
        context, token = self._context, statement.token
        context.used.add(token)
        is_true = statement.state == "true"
        is_counted = context.cues(token, "average", "total", "number", "none", "all")
        has_field = any(each.measures for each in context.tokens if each.kind != "number")
        is_told = context.is_named(token) or bool(is_counted and has_field)
        statement.is_plain = is_firm and is_told
        stranger = stranger_in(context, token, surely=is_true)
        if not is_true and self._is_aside(token):
            statement.state = "aside"
        elif stranger and not (is_true and self._is_of_the_whole(statement)):
            statement.state, statement.place = "stranger", (stranger.start, stranger.end)
        elif statement.state == "false" and not is_firm:
            statement.state, statement.lacks = "unknown", "field"
        self.statements.append(statement)
        return statement

    def _is_of_the_whole(self, statement: Statement) -> bool:
        """A total may be said of the firm that the table is of, whose name the table lacks."""
        if statement.reading is None or statement.party is not self._context.focus.universe:
            return False
        query = statement.reading.query
        return not isinstance(query, Across) and all(q.measure.adds_up for q in lookups(query))

    def _is_aside(self, token: Token) -> bool:
        """Whether it is planned, supposed, in the future or of somebody else."""
        context = self._context
        cues = (cue for cue in context.tokens if cue.kind in ("plan", "aside"))
        if any(self._governs(cue, token) for cue in cues) or context.said(token).endswith("면"):
            return True
        timelines = (context.timeline(measure, token) for measure in context.table.measures)
        periods = context.cues(token, "period")
        return any(timeline.is_future(period) for timeline in timelines for period in periods)

    def _governs(self, cue: Token, token: Token) -> bool:
        """English supposes what follows, and Korean also what leads up to its verb."""
        context = self._context
        if cue.start < token.start or cue.kind == "aside":
            return cue.clause == token.clause
        between = [t for t in context.tokens if token.end <= t.start < cue.start]
        if context.is_english:
            return not between and cue.clause == token.clause
        verbs = (t for t in (token, *between) if t.kind in ("move", "beat", "extreme"))
        is_settled = any(context.said(verb).endswith(_SETTLED) for verb in verbs)
        is_parted = any(t.party or t.role == "topic" for t in between)
        return not (is_settled or is_parted) and cue.clause - token.clause < 2
