"""Tells what each figure of a sentence is, and whose."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby

from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.reading.blocks import Block
from factsieve.reports.reading.equations import mark_equations
from factsieve.reports.reading.figures import Doubt, Figure, suits
from factsieve.reports.reading.labels import NAMES_A_FIGURE, TELLING, Label, Token, link
from factsieve.reports.reading.mention import Mention
from factsieve.reports.reading.sentence import Sentence, Slot
from factsieve.reports.reading.subjects import Subjects

_OF_THE_FIGURE = frozenset({"supposed", "limit", "former", "difference"})
_MOVES = frozenset({"rise", "fall"})


@dataclass(frozen=True, slots=True)
class Setting:
    """What a sentence takes from its surroundings."""

    block: Block
    subjects: tuple[Mention, ...] = ()
    tokens: tuple[Token, ...] = ()
    """The words of the header, heading or lead-in that it stands under."""
    in_cell: bool = False


class ProseReader:
    """Reads one sentence."""

    def __init__(self, sentence: Sentence, setting: Setting, data: Snapshot) -> None:
        self._sentence, self._setting, self._data = sentence, setting, data
        self._subjects = Subjects(sentence, setting.subjects, data.names)
        self._taken: set[Token] = set()
        self.figures: list[Figure] = []
        for run in self._runs():
            self._read_run(run)
        self._mark_changes()
        self._pair_differences()
        mark_equations(sentence.text, self.figures)

    def _runs(self) -> list[list[Slot]]:
        """Figures in a row, as in "12%, 30% and 41%", or alone."""
        runs: list[list[Slot]] = []
        for slot in self._sentence.slots:
            listed = runs and link("series").fullmatch(self._sentence.text, slot.floor, slot.start)
            if listed and runs[-1][-1].quantity.dimension == slot.quantity.dimension:
                runs[-1].append(slot)
            else:
                runs.append([slot])
        return runs

    def _read_run(self, run: list[Slot]) -> None:
        before = [token for token in run[0].before if token not in self._taken]
        if self._setting.in_cell and not self.figures:
            before = [*self._setting.tokens, *before]
        ahead = self._sentence.between(run[-1].end, self._sentence.end)[:8] if run[1:] else []
        for place, slot in enumerate(run):
            label, doubt = self._label(slot, before if not place else [])
            name = None
            if len(run) > 1 and (dealt := _dealt(before, ahead, place, len(run))):
                name = next((token for token in dealt if token.kind == "name"), None)
                label, doubt = self._suited(slot, self._data.labels.combine(dealt)), ""
            figure = Figure(
                slot.start,
                slot.end,
                slot.quantity,
                label,
                self._setting.block,
                slot.clause,
                (self._sentence.start, self._sentence.end),
                doubt=doubt,
                scale=self._scale(slot, label),
            )
            self._subjects.assign(figure, slot, name)
            self.figures.append(figure)

    def _label(self, slot: Slot, before: list[Token]) -> tuple[Label, Doubt]:
        phrase = [t for t in before if t in slot.phrase or t in self._setting.tokens]
        if names := [at for at, token in enumerate(phrase) if token.kind == "name"]:
            early = [t for t in phrase[: names[-1]] if t.kind not in _OF_THE_FIGURE | {"weight"}]
            phrase = early + phrase[names[-1] :]
        own = self._without_stale(phrase + self._trailing(slot, phrase))
        label = self._data.labels.combine(own)
        if label.cues & NAMES_A_FIGURE:
            label = self._with_period(slot, label, before)
            return label, self._doubt(slot, label)
        far = [token for token in before if token.kind in TELLING and token not in own]
        if label.period or any(token.kind == "period" for token in far):
            return self._of_period(slot, far, own)
        if far:
            label = self._suited(slot, self._data.labels.combine([*far, *own]))
            return label, self._doubt(slot, label) or ("" if _is_exact(slot) else "unclear")
        return self._inherited(slot, label)

    def _trailing(self, slot: Slot, phrase: list[Token]) -> list[Token]:
        """The words after a figure that are about it, and not about the next."""
        said = {token.kind for token in phrase}
        taken: list[Token] = []
        for token in slot.after:
            if token.kind in ("name", "than", "anaphor", "other") or self._leads_on(token):
                break
            if token.kind == "period" and ("period" in said or self._has_no_period(phrase)):
                break
            is_second = token.kind in NAMES_A_FIGURE and said & NAMES_A_FIGURE
            if is_second and not self._refines(token, slot, said):
                break
            taken.append(token)
            said.add(token.kind)
        self._taken.update(taken)
        return taken

    def _has_no_period(self, tokens: list[Token]) -> bool:
        """Whether the last field that they name is one without periods, such as the fee."""
        named = [token for token in tokens if token.kind in NAMES_A_FIGURE]
        field = self._data.profile.fields.get(named[-1].value) if named else None
        return field is not None and not field.periodic and not field.difference

    def _leads_on(self, token: Token) -> bool:
        """Whether a word opens what follows. Only English puts a label after its figure."""
        text = self._sentence.text
        opens = {"difference"} if text[token.end - 1].isascii() else TELLING
        return text.startswith(":", token.end) or (token.kind in opens and self._is_next(token))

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
        label = self._suited(slot, label)
        if label.period or not label.field or not self._data.profile.fields[label.field].periodic:
            return label
        earlier = [f.label.period for f in self.figures[-3:] if f.label.field == label.field]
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
        last = self.figures[-1].label if self.figures else Label()
        if not label.cues & NAMES_A_FIGURE and last.period:
            carried = last.cues & (NAMES_A_FIGURE | {"supposed"})
            label = Label(last.field, label.period, label.cues | carried)
        elif not label.field and label.cues & _MOVES and not label.cues & NAMES_A_FIGURE:
            label = label._replace(field=self._data.labels.periodic)
        sure = close or _is_exact(slot) or label.cues & _MOVES
        return self._suited(slot, label), self._doubt(slot, label) or ("" if sure else "unclear")

    def _inherited(self, slot: Slot, label: Label) -> tuple[Label, Doubt]:
        """A figure with no label takes that of its like: "A의 보수는 0.4%, B는 0.5%"."""
        doubt = self._doubt(slot, label)
        gap = (self._sentence.text, slot.floor, slot.start)
        named = any(token.kind in ("name", "other") for token in (*slot.before, *slot.after[:1]))
        linked = link("change").fullmatch(*gap) or gap[0][slot.floor : slot.start] == " to "
        again = linked or doubt or (self.figures and self.figures[-1].doubt == "former")
        if self.figures and (named or again or self._subjects.is_variant(slot)):
            model = self._parallel(slot)
            cues = model.label.cues & (NAMES_A_FIGURE | {"supposed", "cumulative", "weighted"})
            like = self._suited(slot, model.label._replace(cues=label.cues | cues))
            if like.field or model.is_weight:
                sure = again or _is_exact(slot) or slot.quantity.step == model.quantity.step
                return like, doubt or ("" if sure else "unclear")
        around = self._data.labels.combine(self._setting.tokens)
        if (
            around.cues & TELLING
            and not self._setting.in_cell
            and (named or slot.floor == slot.clause[0])
        ):
            like = self._suited(slot, around._replace(cues=label.cues | around.cues))
            single = sum(token.kind in NAMES_A_FIGURE for token in self._setting.tokens) < 2
            if single and (_is_exact(slot) or not like.field):
                return like, doubt
        if label.cues & _MOVES:
            return self._suited(slot, label._replace(field=self._data.labels.periodic)), "vague"
        return label, doubt

    def _parallel(self, slot: Slot) -> Figure:
        """The figure that stands where this one does among the last entry's: first, or last."""
        _, group = next(groupby(reversed(self.figures[-6:]), key=lambda figure: figure.subject))
        alike = [f for f in group if f.quantity.dimension == slot.quantity.dimension]
        following = self._sentence.slot_after(slot.end)
        in_series = following and not following.before
        return (alike or self.figures[-1:])[-1 if in_series else 0]

    def _suited(self, slot: Slot, label: Label) -> Label:
        """The label without its field, unless the figure has that field's unit."""
        field, quantity = self._data.profile.fields.get(label.field), slot.quantity
        if quantity.symbol == "%p":
            return label._replace(cues=label.cues | {"difference"})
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
        if field and field.periodic and not label.period and slot.quantity.step >= 1:
            return "" if self._setting.in_cell else "unclear"
        if field and field.unit == "%" and label.is_hinted and not label.period:
            return "" if _is_exact(slot) else "unclear" if field.periodic else "vague"
        return ""

    def _scale(self, slot: Slot, label: Label) -> Decimal:
        if slot.quantity.symbol == "bp":
            return Decimal("0.01")
        field = self._data.profile.fields.get(label.field)
        may_fall = field is not None and (field.periodic or field.difference)
        sentence, text = self._sentence, self._sentence.text
        # "Fell to 3%" gives a level, and "fell 3%" a loss.
        to_level = text.endswith(" to ", 0, slot.start) or (
            text.startswith(("로", "으로", "까지"), slot.end)
            and any(token.kind == "fall" for token in slot.after)
        )
        # Accounts write a loss in brackets.
        brackets = text[slot.start - 1 : slot.start] + text[slot.end : slot.end + 1]
        is_bracketed = (
            self._setting.in_cell and brackets == "()" and slot.start - 1 == sentence.start
        )
        is_loss = ("fall" in label.cues and not to_level) or is_bracketed
        return Decimal(-1 if may_fall and is_loss and not slot.quantity.signed else 1)

    def _mark_changes(self) -> None:
        """In "0.42% → 0.51%" and "0.42%에서 0.51%로", the first is an old value."""
        text = self._sentence.text
        for old, new in zip(self.figures, self.figures[1:], strict=False):
            if (
                link("change").fullmatch(text, old.end, new.start)
                and old.label[:2] == new.label[:2]
            ):
                old.doubt = "former"
                new.doubt = "" if new.doubt == "former" else new.doubt

    def _pair_differences(self) -> None:
        """A gap in points, in a sentence that gives one field of two entries, is theirs."""
        stated = [f for f in self.figures if f.label.field and "difference" not in f.label.cues]
        gaps = [figure for figure in self.figures if figure.quantity.symbol == "%p"]
        if len(stated) == 2 and len(gaps) == 1 and stated[0].label[:2] == stated[1].label[:2]:
            gaps[0].operands = tuple(stated)


def _is_exact(slot: Slot) -> bool:
    """Two decimals, as data has and as weights and rules of thumb have not."""
    return slot.quantity.step <= Decimal("0.01") or not slot.quantity.dimension.startswith(
        ("percent", "count")
    )


def _dealt(before: list[Token], ahead: list[Token], place: int, size: int) -> list[Token]:
    """The tokens for one figure of a run, where as many periods, fields or names are listed."""
    for tokens in (before, before + ahead):
        for kinds in (("period",), ("field", "hint"), ("name",)):
            listed = [token for token in tokens if token.kind in kinds]
            if len(listed) == size == len({(t.value or t.start) for t in listed}):
                rest = [t for t in before if t not in listed and t.kind != "name"]
                if tokens is before or kinds == ("period",):
                    return [*rest, listed[place]]
    return []
