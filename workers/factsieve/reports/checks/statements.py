"""What a report derives from its table must be so, and what cannot be established holds it."""

import re

from factsieve.reports.audit import Audit
from factsieve.reports.checks.refutation import Refutation
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.tags import Tag
from factsieve.reports.statements.query import Formula, Lookup
from factsieve.reports.statements.reader import Statements
from factsieve.reports.statements.statement import Statement
from factsieve.reports.wording import says
from factsieve.text.document import Block

_REACH = 150
_STOP = re.compile(r"[.!?] ")
# What the rules of funds pass over, or check against the report's own weights.
_NOT_OF_THE_TABLE = frozenset({"supposed", "adjusted", "limit", "former", "other", "absent"}) | {
    "unrelated", "weight", "weighted", "portfolio", "cumulative",
}  # fmt: skip


def check_statements(audit: Audit) -> None:
    reading, is_general = audit.reading, audit.reading.data.profile.general
    if cause := reading.data.missing.get("data"):
        for figure in reading.figures if is_general else ():
            audit.hold(figure, cause)
        return
    statements = Statements(reading, audit.evaluator)
    if is_general:
        reading.drop_figures(statements.labels)
    judge = _Judge(audit, Refutation(audit))
    for block, statement in statements.all:
        judge.conclude(block, statement)


class _Judge:
    def __init__(self, audit: Audit, refutation: Refutation) -> None:
        self._audit, self._refutation, reading = audit, refutation, audit.reading
        self._is_general = reading.data.profile.general
        self._in_sums = {each for f in reading.figures if f.is_equated for each in (f, *f.operands)}
        self._named = {record for name in reading.names for record in name.records}
        self._strangers: set[str] = set()

    def conclude(self, block: Block, statement: Statement) -> None:
        audit, token, start = self._audit, statement.token, statement.place[0]
        figures = audit.reading.figures_in(token.start, token.end) if token.quantity else []
        figure, tags = next(iter(figures), None), audit.reading.tags
        cited = tags.inline(block.start, start, start, block.end) or tags.around(block)
        if figure in self._in_sums and not (self._is_general and statement.state == "true"):
            return
        if not self._is_general and self._is_left_to_values(block, statement, figure, cited):
            return
        if statement.state != "true" and _is_of_something_else(statement, cited):
            if figure is None and token.quantity:
                audit.leave_unchecked(statement.place, audit.say("not_about_data"))
            return
        audit.settled.update(figures)
        if statement.state == "unknown":
            self._hold(statement, figures)
            return
        audit.checked.update(figures)
        if statement.state == "stranger":
            self._report_stranger(statement)
        elif statement.reading and statement.party:
            self._refutation.record(statement, statement.reading, statement.party)

    def _hold(self, statement: Statement, figures: list[Figure]) -> None:
        audit, why = self._audit, self._audit.say(f"lacks_{statement.lacks}")
        text = audit.say("unestablished", stated=audit.quote(statement.place), why=why)
        if audit.report("STATEMENT_UNVERIFIED", statement.place, text):
            audit.holds[audit.say("some_unestablished")] = None
        for figure in figures:
            audit.pass_over(figure, why)

    def _report_stranger(self, statement: Statement) -> None:
        audit = self._audit
        if (written := audit.quote(statement.place)) not in self._strangers:
            self._strangers.add(written)
            type = audit.reading.data.profile.findings.not_found
            audit.report(type, statement.place, audit.say("not_found", written=written))

    def _is_left_to_values(
        self, block: Block, statement: Statement, figure: Figure | None, cited: list[Tag]
    ) -> bool:
        """A fund's own figure is compared by the rules of funds, which know classes and bases."""
        is_true, token = statement.state == "true", statement.token
        if statement.state == "stranger" and figure and figure.subject and figure.is_firm:
            return figure.subject.start >= figure.sentence[0] or not cited
        is_ours = any(tag.ours for tag in cited) or (
            not cited and figure is None and _is_of_entry(statement)
        )
        if not statement.is_plain or not (is_true or is_ours):
            return True
        if figure is None:
            return statement.state == "unknown" and not token.quantity and token.kind != "beat"
        if figure.label.cues & _NOT_OF_THE_TABLE or figure.doubt == "former" or figure.operands:
            return True
        query, party = statement.reading and statement.reading.query, statement.party
        is_cell = isinstance(query, Lookup) and party is not None and len(party.records) == 1
        if figure.subject is None:
            is_unseen = party and is_cell and party.records[0] not in self._named
            is_of_several = not isinstance(query, Lookup) or figure.label.cues & {
                "average",
                "total",
            }
            return not (
                is_true
                or is_unseen
                or (query and not is_cell and (is_of_several or figure.quantity.symbol != "%"))
            )
        is_gap = "difference" in figure.label.cues or token.role == "by"
        is_read = bool(figure.label.field) and not is_gap
        if is_true:
            is_same = party and party.records == figure.subject.records
            is_beside = figure.sentence[0] <= figure.subject.start < figure.sentence[1]
            is_averaged = "average" in figure.label.cues or token.bound in ("nearly", "barely")
            return bool((is_read or is_cell) and (is_same or is_beside) and not is_averaged)
        before = self._audit.reading.text[max(block.start, token.start - _REACH) : token.end + 3]
        if is_read or says("conditions", _STOP.split(before)[-1]):
            return True
        return not (isinstance(query, Formula) or (is_gap and query is None))


def _is_of_entry(statement: Statement) -> bool:
    """Whether it ranks or compares one entry, which needs no tag to be about the data."""
    is_single = statement.party is not None and len(statement.party.records) == 1
    return is_single and statement.token.kind in ("extreme", "adjective", "beat")


def _is_of_something_else(statement: Statement, cited: list[Tag]) -> bool:
    """Whether it is supposed, or names another source, or nothing of the data and no source."""
    if statement.state == "aside" or any(tag.ours for tag in cited):
        return statement.state == "aside"
    return bool(cited) or statement.lacks == "subject"
