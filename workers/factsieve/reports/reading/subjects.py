"""Tells whose figure it is: the entry named before it, after it, or above the sentence."""

import re

from factsieve.reports.data.names import NameIndex
from factsieve.reports.data.spelling import Parts
from factsieve.reports.reading.figures import Doubt, Figure
from factsieve.reports.reading.labels import NOT_AN_ENTRY, Token, free_words, link, subject_words
from factsieve.reports.reading.mention import Mention
from factsieve.reports.reading.sentence import Sentence, Slot
from factsieve.reports.wording import says

_BRACKET = re.compile(r"[()]")
_OWNER = re.compile(r"(?P<owner>[\w&]{0,40})(?:의|'s) (?:(?:지난|최근|현재|과거) )?$")
_TOPIC = re.compile(r"(?P<words>(?:[\w&]{1,20} ){0,2}?(?P<last>[\w&]{2,30}))[은는] ")
_RELATIVE = re.compile(r"(?: ?\([^()]*\))?, (?:which|whose)")
_ITS_FIGURE = re.compile(r" ?(?:\([^()]*\)|의 (?:(?![은는] )[^,()])*[0-9%원억급])? ?")
_NO_ENTRY = NOT_AN_ENTRY - {"total"}
_REACH = 40


class Subjects:
    """Follows the subject through one sentence."""

    def __init__(self, sentence: Sentence, above: tuple[Mention, ...], names: NameIndex) -> None:
        self._sentence, self._above, self._names = sentence, above, names
        self._text = sentence.text
        self._current: list[Mention | None] = []
        """The entries last named, or [None] after something that is no entry."""
        self._outer: list[list[Mention | None]] = []
        self._owners: set[Token] = set()
        self._has_strayed = bool(above) and self._opens_with_another()
        """Since the last name, the sentence has turned to something that we cannot tell."""
        named = [token for token in sentence.tokens if token.kind == "name"]
        self._main = [sentence.mentions[t.start] for t in named[:9] if not self._is_compared(t)]

    def assign(self, figure: Figure, slot: Slot, dealt: Token | None) -> None:
        """Sets the figure's subject and rivals, and its doubt where the subject is a guess."""
        self._advance(slot)
        candidates = self._current
        if name := dealt or self._owner_after(slot):
            candidates = [self._sentence.mentions[name.start]]
        elif compared := self._compared(slot):
            candidates = compared
        elif not candidates and self._above and self._refers_back(slot):
            candidates = [*self._above]
        elif not candidates:
            candidates = [*(self._main[:1] or self._above)]
            candidates += [*self._main[1:], *self._above] if self._main else []
        if not candidates or (subject := candidates[0]) is None:
            return
        figure.subject = self._variant(subject, slot)
        figure.rivals = tuple(m for m in candidates[1:] if m and m.records != subject.records)
        both = any(token.kind == "both" for token in (*slot.before, *slot.after))
        figure.shared = both and bool(figure.rivals)
        if not name and figure.doubt in ("", "vague") and figure.label.field:
            # One figure for "A and B" may be their sum, their mean or their gap.
            is_joint = candidates is self._current and figure.rivals and not both
            is_shared_out = is_joint and self._are_listed()
            doubt = "unclear" if is_shared_out else self._doubt(figure, slot, subject)
            figure.doubt = doubt or figure.doubt

    def _opens_with_another(self) -> bool:
        """Whether the topic is an entry that is only described, as in "리츠 펀드는"."""
        topic = _TOPIC.match(self._text, self._sentence.start, self._sentence.end)
        if topic is None or self._sentence.between(*topic.span("last")):
            return False
        words, last = topic["words"].split(), topic["last"]
        if any(self._is_nickname(word, name) for word in words for name in self._above):
            return False
        if any(
            token.kind in ("anaphor", "name") for token in self._sentence.between(*topic.span())
        ):
            return False
        stem = self._names.spelling.key(last)
        is_part_of_a_name = len(stem) > 3 and self._names.resolve(Parts(stem), False)
        return bool(
            free_words(topic["words"]) and (link("entry").search(last) or is_part_of_a_name)
        )

    def _refers_back(self, slot: Slot) -> bool:
        """Whether "this fund" or "its" comes before the figure, and before any name."""
        kinds = (t.kind for t in self._sentence.between(self._sentence.start, slot.start)[:_REACH])
        return next((kind for kind in kinds if kind in ("anaphor", "name")), "") == "anaphor"

    def _are_listed(self) -> bool:
        last, earlier = self._current[:2]
        return bool(
            last and earlier and not free_words(self._text[earlier.end : last.start][:_REACH])
        )

    def is_variant(self, slot: Slot) -> bool:
        """Whether a variant alone stands for the name, as in "H는 85%, UH는 90%"."""
        return bool(self._variant_said(slot))

    def _variant_said(self, slot: Slot) -> str:
        names = [token.end for token in slot.before if token.kind == "name"]
        start = max(slot.floor, slot.clause[0], slot.start - _REACH, *names)
        return self._names.spelling.variant_as_subject(self._text[start : slot.start])

    def _variant(self, subject: Mention, slot: Slot) -> Mention:
        variant = self._variant_said(slot)
        return subject.meaning(
            self._names.with_variant(subject.records, variant) if variant else ()
        )

    def _advance(self, slot: Slot) -> None:
        """Takes in the names and brackets between the figure before and this one."""
        at, fresh = slot.floor, True
        for token in slot.before:
            self._follow_brackets(at, min(token.start, slot.start))
            at = max(at, token.end)
            if token.kind == "name" and not self._is_compared(token) and token not in self._owners:
                mention = self._sentence.mentions[token.start]
                if mention.records or mention.certain or self._takes_over(token, slot):
                    is_alone = fresh or self._stands_alone(token, slot)
                    self._current = [mention, *(() if is_alone else self._current[:8])]
                    fresh = self._has_strayed = False
            elif token.kind in _NO_ENTRY and self._takes_over(token, slot):
                self._current = [None]
            elif self._current == [None] and self._returns(token):
                self._current = []
        self._follow_brackets(at, slot.start)

    def _returns(self, token: Token) -> bool:
        """Whether the sentence comes back to its entry: with "it", or after "평균 0.3%보다"."""
        return token.kind == "anaphor" or (
            token.kind == "than" and not self._text[token.start].isascii()
        )

    def _stands_alone(self, name: Token, slot: Slot) -> bool:
        """Whether a name is right beside the figure's label, and not the last of a list."""
        earlier = [t.end for t in slot.before if t.kind == "name" and t.start < name.start]
        return name in slot.phrase and bool(free_words(self._text[earlier[-1] : name.start]))

    def _follow_brackets(self, start: int, end: int) -> None:
        for bracket in _BRACKET.findall(self._text, start, end):
            if bracket == "(":
                self._outer.append(self._current)
            elif self._outer:
                self._current = self._outer.pop()

    def _takes_over(self, token: Token, slot: Slot) -> bool:
        """Whether a benchmark or the like is what the figure is about, and no mere aside."""
        if self._is_compared(token):
            return False
        later = [t for t in slot.before if t.start > token.start]
        if any(t.kind == "name" or t.kind == "anaphor" for t in later) and token.kind != "name":
            return False
        is_topic = self._text.startswith(("은 ", "는 ", "도 "), token.end)
        is_object = self._text.startswith(("을 ", "를 "), token.end)
        opens = token.start - slot.clause[0] <= len("the ") and not (self._current or is_object)
        return token in slot.phrase or is_topic or (opens and token.kind != "portfolio")

    def _is_compared(self, token: Token) -> bool:
        """Whether it only serves for comparison: "B보다", "B(1.07%)보다", "than B"."""
        for near in self._sentence.between(token.start - 20, token.end + _REACH):
            if near.kind == "than" and self._text[near.start].isascii():
                if near.end <= token.start and not free_words(self._text[near.end : token.start]):
                    return not self._sentence.between(near.end, token.start)
            elif near.kind == "than" and near.start >= token.end:
                gap = self._text[token.end : near.start]
                return _ITS_FIGURE.fullmatch(gap) is not None
        return False

    def _compared(self, slot: Slot) -> list[Mention | None]:
        """The thing compared with, if the figure is its own: "B(1.07%)보다", "than B's 1.07%"."""
        for token in reversed(self._sentence.between(slot.start - 3 * _REACH, slot.start)):
            if token.kind == "than" and not self._text[token.start].isascii():
                return []
            if token.kind == "name" or token.kind in _NO_ENTRY:
                gap = self._text[token.end : slot.start]
                inside = gap.lstrip().startswith("(") and ")" not in gap
                near = token in slot.phrase or _RELATIVE.match(gap)
                if self._is_compared(token) and (inside or near):
                    return [self._sentence.mentions.get(token.start)]
                return []
        return []

    def _owner_after(self, slot: Slot) -> Token | None:
        """The name that follows its figure: "0.42% for A", "총보수 0.42%인 A"."""
        following = self._sentence.slot_after(slot.end)
        ahead = self._sentence.between(
            slot.end, following.start if following else self._sentence.end
        )
        name = next((token for token in ahead if token.kind == "name"), None)
        if name is None or name.start - slot.end > _REACH:
            return None
        label_end = max([slot.end, *(t.end for t in slot.after if t.end <= name.start)])
        gaps = {self._text[start : name.start] for start in (slot.end, label_end)}
        if not any(link("owner").fullmatch(gap) for gap in gaps):
            return None
        closes = self._text.startswith(")", name.end) or not self._text.endswith("(", 0, name.start)
        if not closes:
            return None
        if self._text[slot.end : name.start].isascii():
            self._owners.add(name)
        return name

    def _doubt(self, figure: Figure, slot: Slot, subject: Mention) -> Doubt:
        """Whether an unknown noun may be the subject, as in "엔비디아는 1년간 150% 올랐다"."""
        if any(token.kind == "anaphor" for token in slot.before) or self._variant_said(slot):
            return ""
        first = next((t.start for t in slot.phrase if t.start >= subject.end), slot.start)
        start = max(slot.clause[0], slot.floor, subject.end if subject.end <= first else 0)
        start = max(start, first - 2 * _REACH)
        lead = self._text[start:first]
        if owner := _OWNER.search(lead):
            if self._is_nickname(owner["owner"], subject):
                return ""
            is_count = self._text.endswith(("개", "종"), 0, start + owner.end("owner"))
            self._has_strayed |= is_count or bool(free_words(owner["owner"]))
        is_inherited = subject.end <= self._sentence.start == slot.floor
        if is_inherited:
            up_to_figure = self._text[start : slot.start]
            has_actor = up_to_figure.isascii() and bool(subject_words(up_to_figure))
            is_described = link("described").match(self._text, self._sentence.start) is not None
            self._has_strayed |= has_actor or is_described
            if says("generic", up_to_figure):
                return "unclear"
        if self._has_strayed:
            return "unclear"
        figure.is_distant = bool(free_words(lead))
        has_noun = not lead.isascii() and bool(subject_words(lead))
        has_english_subject = is_inherited and lead.isascii() and free_words(lead.split(":")[-1])
        if "field" in figure.label.cues and (slot.phrase or not has_noun):
            return "vague" if is_inherited and (has_noun or has_english_subject) else ""
        return "unclear" if has_noun or has_english_subject else ""

    def _is_nickname(self, word: str, subject: Mention) -> bool:
        """Whether a word is a part of the entry's name, and more than its maker."""
        nickname = self._names.spelling.bare(word)
        is_telling = bool(free_words(nickname)) and nickname not in self._names.makers
        return is_telling and any(nickname in record.name.lower() for record in subject.records)
