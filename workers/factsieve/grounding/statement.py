"""One sentence of a claim or a source, taken apart into words, values and clauses."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from factsieve.grounding.lexicon import Word, grammar, lexicon, listed, listed_senses
from factsieve.grounding.values import Value, find_idioms, find_values
from factsieve.text.language import Language, language_of
from factsieve.text.negation import find_negations
from factsieve.text.patterns import is_hangul
from factsieve.text.words import find_words

_BREAK = re.compile(r"[;:()]|\s[-–—]{1,2}\s|—|[.!?]\s")
_ON = frozenset({"#on"})
_SWITCHED_ON = Word("on", senses=_ON, offers=_ON, seeks=_ON)


@dataclass(slots=True, eq=False)
class Token:
    """A word where it stands. `ending` is its Korean particle or inflection."""

    word: Word
    start: int
    end: int
    text: str
    ending: str = ""

    @property
    def is_action(self) -> bool:
        return not self.word.senses.isdisjoint(_doings())

    @property
    def is_broad(self) -> bool:
        return not self.word.senses.isdisjoint(listed_senses("broad"))

    @property
    def is_vague(self) -> bool:
        return not self.word.senses.isdisjoint(listed_senses("vague"))

    def within(self, keys: frozenset[str] | set[str]) -> bool:
        return not self.word.seeks.isdisjoint(keys)


@dataclass(eq=False)
class Clause:
    """`role` is main, condition, earlier, later or other. `head` is what a negation denies."""

    tokens: list[Token]
    terms: list[Token]
    role: str
    negated: bool = False
    head: Token | None = None
    denied_from: int = 0
    verb: Token | None = None
    """What it tells the reader to do, if it is an instruction."""

    @cached_property
    def offers(self) -> frozenset[str]:
        return offered(self.tokens)

    def denies(self, token: Token) -> bool:
        return self.negated and token.start >= self.denied_from

    def has(self, *words: str) -> bool:
        return any(token.text.lower() in words for token in self.tokens)


def offered(tokens: Iterable[Token]) -> frozenset[str]:
    return frozenset().union(*(token.word.offers for token in tokens))


class Statement:
    """A folded sentence. Each part of the analysis is made when first asked for."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def tokens(self) -> list[Token]:
        return _tokens(self.text)

    @cached_property
    def offers(self) -> frozenset[str]:
        return offered(self.tokens)

    @cached_property
    def language(self) -> Language:
        return language_of(self.text)

    @cached_property
    def values(self) -> list[Value]:
        return find_values(self.text)

    @cached_property
    def terms(self) -> list[Token]:
        """The content words, other than those that spell a value."""
        spans = find_idioms(self.text)
        for value in self.values:
            limit = korean_ending("bound").match(self.text, value.end)
            spans.append((value.start, limit.end() if limit else value.end))
        spans.sort()

        def spells_value(token: Token) -> bool:
            before = bisect_right(spans, token.start, key=lambda span: span[0])
            return before > 0 and token.start < spans[before - 1][1]

        return [
            token
            for token in self.tokens
            if token.word.role == "content"
            and not spells_value(token)
            and not _is_negation(token.text.lower())
        ]

    @cached_property
    def stems(self) -> list[str]:
        return [token.word.stem for token in self.tokens]

    @cached_property
    def pairs(self) -> frozenset[str]:
        """Each two content words that follow one another."""
        content = (token.word.stem for token in self.tokens if token.word.role == "content")
        return frozenset(map(" ".join, pairwise(content)))

    @cached_property
    def triples(self) -> frozenset[str]:
        """Each three words in a row."""
        return frozenset(" ".join(self.stems[at - 3 : at]) for at in range(3, len(self.stems) + 1))

    @cached_property
    def names(self) -> list[Token]:
        """The terms that have no synonym: proper names, part numbers, commands."""
        first = self.tokens[0] if self.tokens else None
        korean = self.language == "ko"
        return [
            term
            for term in self.terms
            if not is_hangul(term.text[0])
            and (
                korean
                or any(map(str.isupper, term.text[1:]))
                or (len(term.text) == 1 and term.text.isupper())
                or (any(map(str.isdigit, term.text)) and not term.text.rstrip("s").isdigit())
                or (term.text[0].isupper() and term is not first and not self._opens(term))
                or self.text.count("`", 0, term.start) % 2
            )
        ]

    @cached_property
    def clauses(self) -> list[Clause]:
        terms = set(self.terms)
        return [
            self._clause(tokens, [token for token in tokens if token in terms], role)
            for tokens, role in self._parted()
            if tokens
        ]

    def clause_at(self, offset: int) -> Clause:
        after = bisect_right(self.clauses, offset, key=lambda clause: clause.tokens[0].start)
        return self.clauses[max(after - 1, 0)]

    def wording(self, tokens: list[Token]) -> str:
        return self.text[tokens[0].start : tokens[-1].end]

    def _opens(self, token: Token) -> bool:
        return self.text[max(token.start - 3, 0) : token.start].rstrip(' "“*').endswith((":", "."))

    def _parted(self) -> Iterator[tuple[list[Token], str]]:
        run: list[Token] = []
        role = "main"
        for token, following in zip(self.tokens, [*self.tokens[1:], None], strict=False):
            opened = _markers("clauses").get(token.text.lower())
            if opened and any(value.start == token.start for value in self.values):
                opened = None  # `once a year`
            if run and (opened or self._breaks(run, token, following, role)):
                if any(earlier.word.role == "content" for earlier in run):
                    yield run, role
                    run = []
                role = "main"
            role = opened or role
            run.append(token)
            if closed := _closed_by(token, following):
                yield run, closed
                run, role = [], "main"
        yield run, role

    def _breaks(self, run: list[Token], token: Token, following: Token | None, role: str) -> bool:
        gap = self.text[run[-1].end : token.start]
        if _BREAK.search(gap) and gap != ":":
            return True
        if token.text.lower() in ("and", "or"):
            opener = following
        elif "," in gap:
            opener = token
        else:
            return False
        if "," in gap and role != "main":
            return True
        if opener is None or is_hangul(opener.text[0]):
            return False
        if any(_is_negation(earlier.text.lower()) for earlier in run):
            return token.text == "and" or opener.text.lower() in listed("predicates")
        return _is_predicate(opener)

    def _clause(self, tokens: list[Token], terms: list[Token], role: str) -> Clause:
        clause = Clause(tokens, terms, role)
        start = tokens[0].start
        text = self.wording(tokens)
        cues = [cue for cue in find_negations(text) if text[cue.start : cue.end].lower() != "nor"]
        clause.negated = len(cues) % 2 == 1
        if clause.negated:
            at = start + cues[0].start
            before = [term for term in terms if term.start < at]
            after = [term for term in terms if term.start >= at]
            follows = text[cues[0].start].isascii() or text[cues[0].start] in "안못"
            order = [*after, *reversed(before)] if follows else [*reversed(before), *after]
            clause.head = next(iter(order), None)
            # `no` and `without` deny what follows them, and `is not` its subject as well.
            clause.denied_from = at if text[cues[0].start : cues[0].end] in ("no", "without") else 0
        if terms and role != "condition":
            clause.verb = _verb(tokens, terms)
        return clause


def overlap(text: str, other: str) -> float:
    """The share of one folded text's content words that another has, in either language."""
    words = [token for token in _tokens(text) if token.word.role == "content"]
    offers = offered(_tokens(other))
    return sum(word.within(offers) for word in words) / len(words) if words else 0.0


def _tokens(text: str) -> list[Token]:
    words = lexicon()
    tokens: list[Token] = []
    last: Token | None = None
    for found in find_words(text):
        word = words.word(found.text.lower().replace("’", "'"))
        if last and (phrase := words.phrase(last.word, word)) and _joins(text, last, found.start):
            while tokens.pop() is not last:
                continue
            last = Token(phrase, last.start, found.end, text[last.start : found.end], phrase.ending)
            tokens.append(last)
        elif tokens and word.role == "empty" and tokens[-1].end == found.start:
            tokens[-1].ending = found.text
        else:
            tokens.append(Token(word, found.start, found.end, found.text, word.ending))
            last = last if word.role == "empty" and found.text != "and" else tokens[-1]
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if token.text.lower() == "on" and _ends_phrase(text, token, following):
            token.word = _SWITCHED_ON
        elif following and (token.text, following.text) == ("no", "longer"):
            following.word = Word("longer", "function")
    return tokens


def _joins(text: str, last: Token, start: int) -> bool:
    return start - last.end < 8 and not any(mark in text[last.end : start] for mark in ",.;:")


def _ends_phrase(text: str, token: Token, following: Token | None) -> bool:
    """Whether `on` is a state, as in `the switch is on`, and not a preposition."""
    if following is None or text[token.end : token.end + 1] in ",.;":
        return True
    return following.text in ("and", "again") or following.text in _markers("clauses")


@cache
def _doings() -> frozenset[str]:
    return lexicon().actions | listed_senses("doings")


@cache
def _markers(name: str) -> dict[str, str]:
    return {word: role for role, words in grammar(name).items() for word in words.split()}


@cache
def korean_ending(name: str) -> re.Pattern[str]:
    return re.compile(grammar("korean_endings")[name])


def _closed_by(token: Token, following: Token | None) -> str | None:
    """The role of the Korean clause that ends with this token, if one does."""
    if not is_hangul(token.text[-1]) or following is None:
        return None
    if role := _markers("korean_clauses").get(token.text):
        return role
    if korean_ending("auxiliary").match(following.text):
        return None
    inflected = token.ending or (token.text if token.word.role != "content" else "")
    if _is_negation(token.text) or token.word.stem.endswith("다"):
        inflected = token.text
    return next((r for r in ("condition", "other") if korean_ending(r).search(inflected)), None)


@lru_cache(50_000)
def _is_negation(word: str) -> bool:
    """Whether a word does nothing but negate, as `avoid`, 않습니다 and 마세요 do."""
    return any(cue.start == 2 for cue in find_negations(f"지 {word}"))


def _is_predicate(token: Token) -> bool:
    """Whether a word after `and` or a comma begins a new clause."""
    word = token.text.lower()
    if word in listed("predicates") or _is_negation(word):
        return True
    is_noun = word.endswith(("ing", "ion", "ions")) or token.word.senses & lexicon().parts
    return token.is_action and not is_noun


def _describes(term: Token) -> bool:
    return term.word.stem.endswith("다") or bool(korean_ending("adnominal").search(term.ending))


def _verb(tokens: list[Token], terms: list[Token]) -> Token | None:
    if is_hangul(tokens[-1].text[-1]) or tokens[-1].ending:
        # In `청소 작업` a bare noun is the verb, but in `끊어진 오류` a verb describes the noun.
        last = [term for term in terms[-2:] if term is terms[-1] or not _describes(term)]
        verbs = [term for term in last if term.is_action and is_hangul(term.text[0])]
        if (
            not verbs
            and terms[-1] is tokens[-1]
            and korean_ending("request").search(terms[-1].text)
        ):
            return terms[-1]
        is_possible = any(token.text == "수" for token in tokens[-2:])
        is_report = is_possible or korean_ending("past").search(tokens[-1].text)
        return verbs[-1] if verbs and not is_report else None
    first = terms[0]
    before = {token.text.lower() for token in tokens if token.start < first.start}
    is_bare = not first.text.lower().partition(" ")[0].endswith("ed")
    is_noun = not before.isdisjoint(("the", "a", "an")) or _is_subject(first, tokens)
    return first if first.is_action and is_bare and not is_noun else None


def _is_subject(first: Token, tokens: list[Token]) -> bool:
    """Whether a clause says what its first word does: `Grease on the disc lowers the grip`."""
    rest = [token for token in tokens if token.start > first.start]
    if not rest or rest[0].text not in ("on", "in", "of"):
        return False
    return any(
        (one.is_action and one.text.endswith("s") and other.text in ("the", "a", "an"))
        or (one.text == "is" and all(token.text != "that" for token in rest))
        for one, other in pairwise(rest)
    )
