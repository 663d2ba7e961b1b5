"""Tells whom a statement is about: an entry, a list, a category, the rest, or the whole table."""

from factsieve.reports.data.table import NAMES, Party, union
from factsieve.reports.statements.context import Context, Subject, distinct
from factsieve.reports.statements.token import Token, is_actor

_PLURALS = ("whole", "total", "average", "rest", "all", "they")


def subjects_of(context: Context, anchor: Token) -> list[Subject]:
    """Each that it may be said of, the likeliest first."""
    named, owner = context.naming(anchor), anchor.owner
    found = [_scoped(context, name, anchor) for name in named]
    is_own = _is_own(named, anchor)
    if described := context.described.get(anchor.clause):
        found.insert(len(found) if is_own else 0, described)
    found += [] if named else _described_before(context, anchor)[-1:]
    is_second = anchor.role == "than" or (anchor.role == "to" and context.is_english)
    if is_second and not owner and context.before(anchor, _is_number):
        rivals = [t.parties for t in context.tokens if t.party and t.role == "than"][-1:]
        found = rivals + found if anchor.role == "than" else found + rivals  # "50 versus 70"
    if owner and owner.role == "owner" and anchor.sort == "percent" and not context.is_english:
        topics = context.up_to(anchor, lambda t: is_actor(t) and t is not owner)
        found += (_scoped(context, name, anchor) for name in topics[:1])  # "A는 B의 38%"
    plurals = [t for t in context.cues(anchor, *_PLURALS) if t.role != "than" or t is owner]
    is_amount = anchor.sort == "amount"
    if plurals and not is_own:
        found = _plural(context, anchor) + found
    elif (is_amount and context.cues(anchor, "whole")) or (owner and owner.kind == "average"):
        found += _plural(context, anchor)
    elif is_amount and not owner and _is_a_whole(context, anchor):
        found += [(party,) for party in scopes(context, anchor)]  # "40% of the $100,000"
    if not any(_settles(name, anchor) for name in named):
        found += _carried(context, anchor)
    return distinct(found)


def likeliest_subjects(context: Context, anchor: Token) -> list[Subject]:
    """Words are right by chance half the time, so fewer subjects are tried than for a figure."""
    named, found = context.naming(anchor), subjects_of(context, anchor)
    if _is_own(named, anchor):
        return found[: len(named)]
    for token, hit in context.hits.items():
        if token.clause == anchor.clause and "than" not in (
            token.role,
            token.owner and token.owner.role,
        ):
            return [hit.subject]
    is_open = anchor.kind == "extreme" and not context.cues(anchor, "it")
    return found[: 2 if named or is_open or context.cues(anchor, "whole", "total") else 1]


def _is_number(token: Token) -> bool:
    return token.kind == "number"


def _is_a_whole(context: Context, anchor: Token) -> bool:
    last = context.beside(anchor, -1)
    return anchor.role == "among" or (anchor.role == "of" and last is not None and _is_number(last))


def _is_own(named: list[Token], anchor: Token) -> bool:
    return any(
        not n.is_weak and (n.clause == anchor.clause or n is anchor.owner) for n in named[:1]
    )


def _settles(name: Token, anchor: Token) -> bool:
    """Whether a name leaves no room for the subject of the sentence before."""
    is_subject = name.clause == anchor.clause and name.role in ("", "topic", "by")
    return not name.is_weak and (name.start < anchor.start or name is anchor.owner or is_subject)


def _described_before(context: Context, anchor: Token) -> list[Subject]:
    return [each for clause, each in context.described.items() if clause < anchor.clause and each]


def _scope_tokens(context: Context, anchor: Token) -> list[Token]:
    return context.up_to(anchor, lambda token: token.is_scope)


def _scoped(context: Context, name: Token, anchor: Token) -> Subject:
    parties = (name.party,) if name.party and name is anchor.owner else name.parties
    for token in [each for each in _scope_tokens(context, anchor) if each is not name][:2]:
        inner = tuple(party.within(union(token.parties)) for party in parties)
        is_stated = token.clause == name.clause and not token.is_weak and token.role != "at"
        parties = inner if is_stated or all(party.records for party in inner) else parties
    return parties


def scope_of(context: Context, anchor: Token) -> Party:
    """The entries that its sentence confines itself to."""
    stated = _scope_tokens(context, anchor)
    scope = union(stated[0].parties) if stated else context.focus.universe
    excepted = tuple(t.party for t in context.tokens if t.party and t.role == "except")
    return scope.without(union(excepted)) if excepted else scope


def scopes(context: Context, anchor: Token) -> list[Party]:
    """The sets that may be under discussion: the table, a category, or the report's own table."""
    scope, focus = scope_of(context, anchor), context.focus
    if scope is not focus.universe:
        return [scope]
    categories = context.earlier(anchor, lambda t: t.party and t.party.column != NAMES)
    found = [scope, *(token.party for token in categories[:1]), focus.scope, focus.listed]
    if context.up_to(anchor, lambda token: token.kind == "rest"):
        found = [*others(context, anchor), *found]
    pointers = [t for t in context.tokens if t.kind == "they" or (t.whole_number and _is_among(t))]
    if pointers and (sets := [*map(union, groups(context, anchor))]):
        is_only = any(_is_among(t) and t.whole_number in (None, 2) for t in pointers)
        found = [*sets[:2]] if is_only else [*found, *sets]  # "Of the two"
    found += (union(each) for each in _described_before(context, anchor) if len(each) > 1)
    return distinct(party for party in found if party and party.records) or [scope]


def _is_among(token: Token) -> bool:
    return token.role in ("of", "among")


def _named_before(context: Context, anchor: Token) -> list[Party]:
    return distinct(
        p for token in context.tokens if token.start < anchor.start for p in token.parties
    )


def others(context: Context, anchor: Token) -> list[Party]:
    """What "the rest" may be: all but those named before."""
    focus, own = context.focus, _named_before(context, anchor)
    named = [own or focus.named, *focus.subjects[:1], own + focus.named]
    wholes = distinct([scope_of(context, anchor), focus.scope or focus.universe])
    sets = distinct(tuple(each) for each in named if each)
    rests = (whole.without(union(each)) for each in sets for whole in wholes)
    return [rest for rest in rests if rest.records]


def groups(context: Context, anchor: Token) -> list[Subject]:
    """What "they" or "the two" may be."""
    focus, own = context.focus, _named_before(context, anchor)
    named = distinct(focus.named + own)
    found = [own, *focus.subjects, named[-2:], named[-3:], focus.named]
    return distinct(tuple(subject) for subject in found if len(subject) > 1)


def _plural(context: Context, anchor: Token) -> list[Subject]:
    wholes: list[Subject] = [(party,) for party in scopes(context, anchor)]
    own = [_scoped(context, name, anchor) for name in context.naming(anchor)]
    sets, is_pointed = groups(context, anchor), context.cues(anchor, "it")
    if any(t.kind == "they" or t.sort == "two" for t in context.cues(anchor, "they", "all")):
        return own + sets + context.focus.subjects + wholes
    if context.cues(anchor, "whole", "rest", "all") and not is_pointed:
        return wholes + sets[:1]
    carried = _carried(context, anchor) if is_pointed else []
    return own + carried + wholes + sets[:2] + context.focus.subjects[:1]


def _carried(context: Context, anchor: Token) -> list[Subject]:
    focus = context.focus
    pointers = context.up_to(anchor, lambda token: token.kind in ("it", "former", "latter"))
    if pointers and pointers[0].kind != "it" and (pairs := groups(context, pointers[0])):
        return [(pairs[0][0 if pointers[0].kind == "former" else -1],)]
    wholes: list[Subject] = [(party,) for party in scopes(context, anchor)]
    if focus.is_fresh and not pointers:
        return focus.heading + wholes + focus.subjects
    is_compared = focus.subjects and any(token.party for token in context.rivals(anchor))
    return focus.subjects + focus.heading + ([] if is_compared else wholes)


def rival_parties(context: Context, rival: Token) -> list[Party]:
    """Those that "than X" may stand for. Several names are compared with together."""
    actors = [token for token in context.tokens if is_actor(token)]
    if rival.party:
        scope, party = scope_of(context, rival), union(rival.parties)
        if actors and scope.column and scope.column == party.column != actors[0].parties[0].column:
            return [union(actors[0].parties).within(party)]  # "…in the South than in the North"
        return [party.within(scope) if party.within(scope).records else party]
    if rival.kind == "rest":
        return others(context, rival)
    if rival.kind in ("former", "latter"):
        return [pair[0 if rival.kind == "former" else -1] for pair in groups(context, rival)[:1]]
    if rival.kind in ("it", "they"):
        named = [actor.parties for actor in actors[:1] if actor.clause < rival.clause]
        return [*map(union, named or context.focus.subjects[:1])]
    return scopes(context, rival)
