"""Reads one sentence: its figures first, and then what it says in words, in the light of those."""

from dataclasses import replace

from factsieve.reports.data.table import NAMES, union
from factsieve.reports.statements.amounts import readings_of
from factsieve.reports.statements.comparisons import COMPARING, in_words, measures_of
from factsieve.reports.statements.context import Context, Reading, Subject, distinct
from factsieve.reports.statements.counts import Counts
from factsieve.reports.statements.places import Places
from factsieve.reports.statements.query import Formula, Lookup, lookups
from factsieve.reports.statements.rounding import LIMITS
from factsieve.reports.statements.stated import Stated
from factsieve.reports.statements.statement import Findings, Statement, settle
from factsieve.reports.statements.strangers import strangers_among_names
from factsieve.reports.statements.subjects import groups, likeliest_subjects, subjects_of
from factsieve.reports.statements.token import Token, is_actor, is_base
from factsieve.reports.statements.unread import unread_claims

_PLAIN = ("name", "field", "period", "total", "whole", "noun")
_CLAIMING = ("number", "extreme", "next", "ordered", "move", "beat", "adjective")
_LEAST_FIGURE = 10


def read_sentence(context: Context) -> list[Statement]:
    findings = Findings(context)
    places, counts = Places(context, findings), Counts(context, findings)
    _deal(context)
    places.describe()
    marked = {token.clause for token in context.tokens if token.kind == "mark"}
    for is_marked in (False, True):  # "…above that" needs the figure that it points to.
        clauses = [each for at, each in context.clauses.items() if (at in marked) == is_marked]
        for clause in clauses:
            counts.read(clause)
        numbers = [t for each in clauses for t in each if t.kind == "number" and t.sort != "rank"]
        for token in sorted(numbers, key=lambda t: (t.sort != "amount", t.sort != "percent")):
            if token not in context.used and not counts.read_size(token):
                _read_figure(context, findings, token)
    places.read()
    for token in sorted(context.tokens, key=lambda token: token.kind not in COMPARING):
        if token not in context.used and (readings := in_words(context, token)) is not None:
            _read_words(context, findings, token, readings)
    _read_membership(context, findings)
    for word in unread_claims(context, {each.token.clause for each in findings.statements}):
        findings.add(settle(context, word, [], []), is_firm=True)
    if any(token.kind in _CLAIMING for token in context.tokens):
        words = strangers_among_names(context)
        findings.statements += (
            Statement(t, (t.start, t.end), "stranger", is_plain=True) for t in words
        )
    _remember(context)
    return findings.statements


def _deal(context: Context) -> None:
    """Figures in a row go to as many names, periods or fields, in turn."""
    runs = (tuple(t.members) for t in context.tokens if t.kind == "number" and t.members)
    for run in distinct(runs):
        others = (token.members for token in context.tokens if token.kind != "number")
        lists = [members for members in others if len(members) == len(run)]
        if lists:
            members = min(lists, key=lambda members: abs(members[0].start - run[0].start))
        else:
            parties = next((each for each in groups(context, run[0]) if len(each) == len(run)), ())
            members = [Token(0, 0, "name", party=p, clause=run[0].clause) for p in parties]
        for number, member in zip(run, members, strict=False):
            alone = replace(member, members=[], is_weak=False)
            if member.kind == "period":
                number.when = alone
            else:
                number.owner = alone


def _read_figure(context: Context, findings: Findings, token: Token) -> None:
    if token.quantity is None:
        return
    figure = Stated(context, token, token.quantity)
    readings, subjects = readings_of(figure), _subjects(context, token, figure.is_wide)
    is_each = token.bound in LIMITS or context.cues(token, "all")
    order = 1 if is_each and not context.cues(token, "total", "share") else -1
    is_apart = order > 0 and _binds_each(context, token, readings)
    ways = (way for each in subjects for way in (each, (union(each),))[::order][: 2 - is_apart])
    statement = settle(context, token, distinct(ways), readings)
    if statement.hit:
        context.hits[token] = statement.hit
    elif _may_be_a_pronoun(context, token) and not figure.direction:
        return
    is_named = context.is_named(token)
    findings.add(statement, figure.is_firm or (is_named and token.sort != "amount"))
    if statement.state == "unknown" and not (figure.is_firm or is_named):
        statement.lacks = "subject"
    statement.is_certain = _is_certain(context, token, subjects, readings)
    if statement.reading and (word := figure.direction):
        last = context.beside(token, -1)
        is_object = context.is_english and word is last and not token.role  # "Added 9,000"
        if is_object or _has_a_direction(statement.reading):
            context.used.add(word)
            context.used.update([last] if last and last.kind == "move" else ())


def _binds_each(context: Context, token: Token, readings: list[Reading]) -> bool:
    """Whether a bound is on every entry of a list, and never on their sum or their mean."""
    if token.bound not in LIMITS or context.cues(token, "average"):
        return False
    is_rate = any(isinstance(q, Lookup) and not q.measure.adds_up for q, _ in readings[:1])
    is_said = any(not each.role for each in context.cues(token, "none", "all"))
    return is_rate or (is_said and context.is_english)


def _subjects(context: Context, token: Token, is_wide: bool) -> list[Subject]:
    """A rough figure would fit the whole table by chance, where an entry is under discussion."""
    subjects, focus = subjects_of(context, token), context.focus
    is_theirs = token.sort != "amount" or token.bound in LIMITS
    if is_theirs and not token.owner and token.clause in context.described:
        return [each for each in subjects if each[0] is not focus.universe] or subjects
    has_entry = context.is_named(token) or (focus.subjects and not focus.is_fresh)
    is_plural = context.cues(token, "whole", "total", "average", "they", "rest", "all")
    if is_wide and has_entry and not is_plural:
        return [subject for subject in subjects if subject[0] is not focus.universe] or subjects
    return subjects


def _may_be_a_pronoun(context: Context, token: Token) -> bool:
    """As "one" and "the other two" are."""
    count = token.whole_number if token.quantity and token.quantity.spelled else None
    has_field = context.around(token, lambda t: t.kind == "field" and not t.is_weak)
    return count is not None and (count == 1 or (count < _LEAST_FIGURE and not has_field))


def _has_a_direction(reading: Reading) -> bool:
    """A plain value leaves the word for its direction to be checked by itself."""
    if isinstance(reading.query, Formula):
        return reading.query.operation not in ("share", "multiple")
    return any(each.measure.kind == "change" for each in lookups(reading.query))


def _is_certain(
    context: Context, token: Token, subjects: list[Subject], readings: list[Reading]
) -> bool:
    """Whether its clause gives the entry, the field and the period, and has no other word."""
    others = context.around(token, bool)
    queries = {r.query for r in readings if not (isinstance(r.query, Lookup) and r.query.weight)}
    measures = {each.measure for query in queries for each in lookups(query)}
    return (
        len(queries) == len(subjects) == 1
        and not token.bound
        and all(other.kind in _PLAIN and not other.is_weak for other in others)
        and any(other.kind == "field" for other in others)
        and any(other.party or other.kind in ("total", "whole") for other in others)
        and any(len(measure.periods) == 1 or context.cues(token, "period") for measure in measures)
    )


def _read_words(
    context: Context, findings: Findings, token: Token, readings: list[Reading]
) -> None:
    subjects = likeliest_subjects(context, token)
    if context.cues(token, "total"):
        subjects = [(union(subject),) for subject in subjects]
    statement = settle(context, token, subjects, readings)
    is_firm = measures_of(context, token)[1] or context.is_named(token)
    if statement.state == "true" or is_firm or context.rivals(token):
        findings.add(statement, is_firm)


def _read_membership(context: Context, findings: Findings) -> None:
    """ "A is a bond fund" needs A among the bond funds."""
    for category in (t for t in context.tokens if t.is_scope and t.sort == "noun" and not t.role):
        members = union(category.parties)
        names = context.before(category, is_actor)[:1]
        if any(not party.within(members).records for name in names for party in name.parties):
            place = (names[0].listed[0].start, category.end)
            findings.add(Statement(category, place, "unknown", lacks="value"), is_firm=True)


def _remember(context: Context) -> None:
    """What the next sentence may leave unsaid."""
    focus, tokens = context.focus, context.tokens
    actors = [token for token in tokens if is_actor(token)]
    actors = [token for token in actors if not token.is_weak] or actors
    described = [subject for subject in context.described.values() if subject]
    kinds = {token.kind for token in tokens}
    if actors or described:
        focus.subjects = (
            distinct(each.parties for each in actors[:1] + actors[-1:]) or described[:1]
        )
        focus.is_fresh = False
    elif kinds & {"whole", "total"} and "it" not in kinds:
        focus.is_fresh = True
    if named := distinct(party for token in tokens for party in token.parties):
        focus.named = distinct(focus.named[-1:] * (len(named) == 1) + named)
    sides = distinct(p for t in (*actors, *tokens) if not t.is_scope for p in t.parties)
    is_pair = len(sides) == 2 and sides[0].column == sides[1].column
    focus.pair = tuple(sides) if is_pair else focus.pair * (set(sides) <= set(focus.pair))
    if categories := [t for t in tokens if t.party and t.party.column not in (NAMES, "")]:
        focus.scope = union(categories[-1].parties)
    elif focus.is_fresh:
        focus.scope = None
    hits = [context.hits[token] for token in tokens if token in context.hits]
    fields = [t for t in tokens if t.kind == "field" and not t.is_weak and t.role != "than"]
    measures = [hit.lookup.measure for hit in hits[::-1]] + [t.measures[0] for t in fields[::-1]]
    focus.measures, focus.hits = (
        tuple(distinct(measures)[:3]) or focus.measures,
        hits[-4:] or focus.hits,
    )
    periods = [t for t in tokens if t.kind == "period" and not is_base(t)]
    periods = [token for token in periods[::-1] if token.sort not in ("prior", "year_ago", "span")]
    years = (token.moments[-1].year for token in periods if token.moments)
    focus.periods, focus.year = periods[:3] or focus.periods, next(filter(None, years), focus.year)
    focus.base = next(filter(is_base, tokens), None if periods else focus.base)
