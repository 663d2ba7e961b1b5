"""Tells which field and period a figure in a sentence is of, and how surely."""

import re
from decimal import Decimal
from itertools import groupby

from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.reading.figures import Doubt, Figure, suits
from factsieve.reports.reading.labels import NAMES_A_FIGURE, TELLING, Label, Token, free_words, link
from factsieve.reports.reading.sentence import Sentence, Setting, Slot
from factsieve.reports.reading.subjects import Subjects
from factsieve.reports.wording import wording

_OF_THE_FIGURE = frozenset({"supposed", "limit", "former", "difference"})
_MOST_TOKENS = 60
_NOTE = re.compile(r" ?\([^()]*\)")
_REACH = 100
_LEAST_SIZE = 10**9
_MOVES = frozenset({"rise", "fall"})


class ProseLabels:
    """`figures` are those of the sentence that have been read so far."""

    def __init__(
        self,
        sentence: Sentence,
        setting: Setting,
        data: Snapshot,
        subjects: Subjects,
        figures: list[Figure],
    ) -> None:
        self._sentence, self._setting, self._data = sentence, setting, data
        self._subjects, self._figures = subjects, figures
        self._taken: set[Token] = set()

    def is_taken(self, token: Token) -> bool:
        """Whether a word belongs to the figure before it."""
        return token in self._taken

    def label(self, slot: Slot, before: list[Token]) -> tuple[Label, Doubt]:
        """`before` are the words since the last figure. The nearer a word, the surer its label."""
        label, doubt = self._read(slot, before)
        if label.period != "same":
            return label, doubt
        earlier = [self._setting.previous or Label(), *(f.label for f in self._figures[-6:])]
        period = next((each.period for each in earlier[::-1] if each.period), "dated")
        return label._replace(period=period), doubt

    def _read(self, slot: Slot, before: list[Token]) -> tuple[Label, Doubt]:
        before = [t for t in self._without_notes(slot, before) if not self._is_contrasted(t, slot)]
        phrase = [t for t in before if t in slot.phrase or t in self._setting.tokens]
        if names := [at for at, token in enumerate(phrase) if token.kind in ("name", "than")]:
            early = [t for t in phrase[: names[-1]] if t.kind not in _OF_THE_FIGURE | {"weight"}]
            phrase = early + phrase[names[-1] :]
        own = self._without_stale(phrase + self._trailing(slot, phrase))
        label = self._data.labels.combine(own)
        if label.cues & NAMES_A_FIGURE:
            label = self._with_period(slot, label, before)
            return label, self._doubt(slot, label)
        far = [token for token in before if token not in own and _reaches(token, slot, label)]
        if label.period or any(token.kind == "period" for token in far):
            return self._of_period(slot, far, own)
        if far:
            label = self.suited(slot, self._data.labels.combine([*far, *own]))
            return label, self._doubt(slot, label) or ("" if _is_exact(slot) else "unclear")
        return self._inherited(slot, label)

    def _is_contrasted(self, token: Token, slot: Slot) -> bool:
        """Whether it is a period that a "but" parts from the figure."""
        if token.kind != "period" or token.end < 0:
            return False
        start = max(token.end, slot.start - _REACH)
        return link("contrast").search(self._sentence.text, start, slot.start) is not None

    def _without_notes(self, slot: Slot, before: list[Token]) -> list[Token]:
        """Drops what brackets after a label say, as in "total fee (with the sales fee) of"."""
        first = next((token for token in before if token.kind == "field" and token.end > 0), None)
        note = first and _NOTE.match(self._sentence.text, first.end, slot.start)
        if not note:
            return before
        return [t for t in before if t.kind != "absent" or not note.start() < t.start < note.end()]

    def _trailing(self, slot: Slot, phrase: list[Token]) -> list[Token]:
        """The words after a figure that are about it, and not about the next."""
        said = {token.kind for token in phrase}
        taken: list[Token] = []
        for token in slot.after:
            if token.kind in ("name", "than", "anaphor", "other") or self._leads_on(token):
                break
            if token.kind == "period" and ("period" in said or self._has_no_period(phrase)):
                break
            is_labelled = said & {"field", "period", "name"}
            if is_labelled and token.kind in _OF_THE_FIGURE and self._is_remark(token, slot):
                break
            gap = self._sentence.text[slot.end : token.start]
            if token.kind in _MOVES and (said & _MOVES or " after " in gap):
                break
            is_second = token.kind in NAMES_A_FIGURE and said & NAMES_A_FIGURE
            if is_second and not self._refines(token, slot, said):
                break
            taken.append(token)
            said.add(token.kind)
        self._taken.update(taken)
        return taken

    def _is_remark(self, token: Token, slot: Slot) -> bool:
        """Whether a word after a plainly labelled figure only comments on it.

        "12.34%로 예상을 웃돌았다" states a return, where "5%로 예상된다" supposes one.
        """
        text = self._sentence.text
        if token.kind == "former" and token.start == slot.end:
            return self._sentence.slot_after(slot.end) is None  # A mere past tense.
        if text[token.start].isascii() or (token.kind == "limit" and token != slot.after[0]):
            return _is_exact(slot)
        is_outcome = token.kind == "difference" and text.startswith(("로", "으로"), slot.end)
        return is_outcome or text.startswith(("을", "를", "보다", "에", "치를"), token.end)

    def _has_no_period(self, tokens: list[Token]) -> bool:
        """Whether the last field that they name is one without periods, such as the fee."""
        named = [token for token in tokens if token.kind in NAMES_A_FIGURE]
        field = self._data.profile.fields.get(named[-1].value) if named else None
        return field is not None and not field.periodic and not field.difference

    def _leads_on(self, token: Token) -> bool:
        """Whether a word opens what follows. Only English puts a label after its figure."""
        text = self._sentence.text
        is_bracketed = text.endswith("(", 0, token.start)
        opens = {"difference"} if text[token.end - 1].isascii() and not is_bracketed else TELLING
        is_owner = token.kind == "portfolio" and text.startswith("의 ", token.end)
        return (
            is_owner
            or text.startswith(":", token.end)
            or (token.kind in opens and self._is_next(token))
        )

    def _refines(self, token: Token, slot: Slot, said: set[str]) -> bool:
        """Whether a second label betters the first, as in "returned 3% after fees"."""
        if token.kind == "weight":
            return not _is_exact(slot) and "field" not in said
        field = self._data.profile.fields.get(token.value)
        is_english = self._sentence.text[token.start].isascii()
        return bool(field and field.difference and is_english and not self._is_next(token))

    def _is_next(self, token: Token) -> bool:
        """Whether a word after a figure opens the phrase of the next figure."""
        following = self._sentence.slot_after(token.start)
        attached = self._sentence.text[token.start - 2 : token.start] == "의 "
        return following is not None and token in following.phrase and not attached

    def _without_stale(self, tokens: list[Token]) -> list[Token]:
        """Drops the period of a field that has none, as in "1년 수익률 대비 총보수"."""
        if self._has_no_period(tokens):
            return [token for token in tokens if token.kind != "period"]
        return tokens

    def _with_period(self, slot: Slot, label: Label, before: list[Token]) -> Label:
        """A return with no period beside it takes the one before it, or that of its setting."""
        label = self.suited(slot, label)
        if label.period or not label.field or not self._data.profile.fields[label.field].periodic:
            return label
        earlier = [f.label.period for f in self._figures[-3:] if f.label.field == label.field]
        stated = [token.value for token in before if token.kind == "period"]
        around = {token.value for token in self._setting.tokens if token.kind == "period"}
        return label._replace(
            period=next(reversed([*(around if len(around) == 1 else ()), *earlier, *stated]), "")
        )

    def _of_period(self, slot: Slot, far: list[Token], own: list[Token]) -> tuple[Label, Doubt]:
        """A figure that only a period labels: "3년 30%", "rose 12% over the year"."""
        label = self._data.labels.combine([*far, *own])
        close = any(token.kind == "period" for token in own)
        field = self._data.profile.fields.get(label.field)
        if close and field and not field.periodic and not field.difference:
            label = self._data.labels.combine(own)
        last = self._figures[-1].label if self._figures else Label()
        if not label.cues & NAMES_A_FIGURE and last.period:
            carried = last.cues & (NAMES_A_FIGURE | {"supposed"})
            label = Label(last.field, label.period, label.cues | carried)
        elif not label.field and label.cues & _MOVES and not label.cues & NAMES_A_FIGURE:
            label = label._replace(field=self._data.labels.periodic)
        sure = close or _is_exact(slot) or label.cues & _MOVES
        return self.suited(slot, label), self._doubt(slot, label) or ("" if sure else "unclear")

    def _inherited(self, slot: Slot, label: Label) -> tuple[Label, Doubt]:
        """A figure with no label takes that of its like: "A의 보수는 0.4%, B는 0.5%"."""
        doubt = self._doubt(slot, label)
        named = any(token.kind in ("name", "other") for token in (*slot.before, *slot.after[:1]))
        if found := self._like_an_earlier(slot, label, doubt, named):
            return found
        if like := self._from_the_lead(slot, label, named):
            return like, doubt
        if label.cues & _MOVES:
            return self.suited(slot, label._replace(field=self._data.labels.periodic)), "vague"
        if label.cues <= {"name"} and (size := self._size(slot)):
            return size, "" if any(f.is_firm for f in self._figures[-3:]) else "vague"
        is_bare = label.cues <= {"name", "annual", "than"} and _is_exact(slot)
        is_open = named or (slot.quantity.symbol == "%" and not self._figures)
        if is_bare and is_open and (topic := self._topic(slot)):
            return self.suited(slot, topic), "vague"
        return label, doubt

    def _size(self, slot: Slot) -> Label | None:
        """A large amount that stands by itself, as in "small (KRW 2bn)", is the entry's size."""
        if slot.quantity.value < _LEAST_SIZE or slot.quantity.unit is None:
            return None
        text, (start, end) = self._sentence.text, slot.clause
        names = (token.end for token in slot.before if token.kind == "name")
        before = text[max(start, slot.start - _REACH, *names) : slot.start]
        if link("into").match(before):
            return None
        before = before.rpartition(" (")[2] if before.isascii() else before
        after = text[slot.end : min(end, slot.end + _REACH)].partition(")")[0]
        fields = [name for name, f in self._data.profile.fields.items() if suits(slot.quantity, f)]
        return (
            Label(fields[0]) if len(fields) == 1 and not free_words(f"{before} {after}") else None
        )

    def _like_an_earlier(
        self, slot: Slot, label: Label, doubt: Doubt, named: bool
    ) -> tuple[Label, Doubt] | None:
        """The same field for another entry, or its new value after an old one."""
        if not self._figures:
            return None
        gap = self._sentence.text[slot.floor : slot.start]
        is_change = gap == " to " or link("change").fullmatch(gap)
        is_again = is_change or doubt or self._figures[-1].doubt == "former"
        if not (named or is_again or self._subjects.is_variant(slot)):
            return None
        model = self._parallel(slot)
        cues = model.label.cues & (NAMES_A_FIGURE | {"supposed", "cumulative", "weighted"})
        like = self.suited(slot, model.label._replace(cues=label.cues | cues))
        is_sure = is_again or _is_exact(slot) or slot.quantity.step == model.quantity.step
        is_labelled = like.field or model.is_weight
        return (like, doubt or ("" if is_sure else "unclear")) if is_labelled else None

    def _from_the_lead(self, slot: Slot, label: Label, named: bool) -> Label | None:
        """The one field that a heading or a lead-in gives for the whole list."""
        tokens = self._setting.tokens
        if not tokens or self._setting.in_cell or not (named or slot.floor == slot.clause[0]):
            return None
        around = self._data.labels.combine(tokens)
        like = self.suited(slot, around._replace(cues=label.cues | around.cues))
        is_single = around.cues & TELLING and sum(t.kind in NAMES_A_FIGURE for t in tokens) < 2
        return like if is_single and (_is_exact(slot) or not like.field) else None

    def _topic(self, slot: Slot) -> Label | None:
        """The one field that the sentence names, or else the last of the sentence before.

        What stands beside the next figure is that figure's own.
        """
        following = self._sentence.slot_after(slot.end)
        is_apart = following and following.phrase and following.phrase[0].start >= slot.clause[1]
        end = slot.clause[1] if is_apart else self._sentence.end
        tokens = self._sentence.between(self._sentence.start, end)[:_MOST_TOKENS]
        named = {token[2:] for token in tokens if token.kind in NAMES_A_FIGURE}
        periods = {token.value for token in tokens if token.kind == "period"}
        if not named and not periods:
            return self._setting.previous
        if len(named) != 1 or (found := named.pop())[0] != "field":
            return None
        is_periodic = found[1] == self._data.labels.periodic and len(periods) == 1
        return Label(found[1], periods.pop() if is_periodic else "")

    def _parallel(self, slot: Slot) -> Figure:
        """The figure that stands where this one does among the last entry's: first, or last."""
        _, group = next(groupby(reversed(self._figures[-6:]), key=lambda figure: figure.subject))
        alike = [f for f in group if f.quantity.dimension == slot.quantity.dimension]
        following = self._sentence.slot_after(slot.end)
        in_series = following and not following.before
        return (alike or self._figures[-1:])[-1 if in_series else 0]

    def suited(self, slot: Slot, label: Label) -> Label:
        """The label without its field, unless the figure has that field's unit."""
        field, quantity = self._data.profile.fields.get(label.field), slot.quantity
        is_gap = quantity.dimension != "rank" and link("gap").match(self._sentence.text, slot.end)
        if quantity.symbol == "%p" or is_gap:
            return label._replace(cues=label.cues | {"difference"})
        text = self._sentence.text
        if link("threshold").match(text, slot.end) or link("criteria").match(
            text, self._sentence.start
        ):
            return label._replace(cues=label.cues | {"limit"})
        if field is None:
            return label
        bare = quantity.unit is None and quantity.scale == 1 and not self._setting.in_cell
        if suits(quantity, field) and not (bare and field.unit == "%" and quantity.step == 1):
            return label
        return label._replace(field="")

    def _doubt(self, slot: Slot, label: Label) -> Doubt:
        if "former" in label.cues:
            return "former"
        if "portfolio" in label.cues and "name" not in label.cues and self._sentence.mentions:
            return "unclear"
        field = self._data.profile.fields.get(label.field)
        if "annual" in label.cues and label.period.endswith("m") and not self._setting.in_cell:
            return "unclear"  # Part of a year may or may not have been scaled up to a whole one.
        if field and not label.period and not self._setting.in_cell and not _is_exact(slot):
            clause = (self._sentence.text, max(slot.floor, slot.start - _REACH), slot.start)
            is_round = field.periodic and slot.quantity.step >= 1
            if is_round or wording("sources", "conditions").search(*clause):
                return "unclear"
        if field and field.unit == "%" and label.is_hinted and not label.period:
            return "" if _is_exact(slot) else "unclear" if field.periodic else "vague"
        return ""


def _reaches(token: Token, slot: Slot, label: Label) -> bool:
    """Whether a word that other words part from a figure may still label it."""
    if token.kind in ("field", "hint", "period"):
        return True
    is_passed = any(other.kind == "name" and other.start > token.start for other in slot.before)
    is_outweighed = token.kind == "weight" and label.period
    return token.kind in NAMES_A_FIGURE and not is_passed and not is_outweighed


def _is_exact(slot: Slot) -> bool:
    """Two decimals, as data has and as weights and rules of thumb have not."""
    return slot.quantity.step <= Decimal("0.01") or not slot.quantity.dimension.startswith(
        ("percent", "count")
    )
