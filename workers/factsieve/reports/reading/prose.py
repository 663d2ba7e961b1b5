"""Reads the figures of a sentence: alone or in a series, old or new, a gain or a loss."""

from decimal import Decimal

from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.reading.equations import mark_equations
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.labels import Label, Token, link
from factsieve.reports.reading.prose_labels import ProseLabels
from factsieve.reports.reading.sentence import Sentence, Setting, Slot
from factsieve.reports.reading.subjects import Subjects

_LISTED = (("period",), ("field", "hint"), ("name",))


class ProseReader:
    """Reads one sentence."""

    def __init__(self, sentence: Sentence, setting: Setting, data: Snapshot) -> None:
        self._sentence, self._setting, self._data = sentence, setting, data
        self._subjects = Subjects(sentence, setting.subjects, data.names)
        self.figures: list[Figure] = []
        self._labels = ProseLabels(sentence, setting, data, self._subjects, self.figures)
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
        before = [token for token in run[0].before if not self._labels.is_taken(token)]
        if self._setting.in_cell and not self.figures:
            before = [*self._of_the_header(run), *before]
        ahead = self._sentence.between(run[-1].end, self._sentence.end)[:8] if run[1:] else []
        for place, slot in enumerate(run):
            label, doubt = self._labels.label(slot, before if not place else [])
            name = None
            if len(run) > 1 and (dealt := _dealt(before, ahead, place, len(run))):
                name = next((token for token in dealt if token.kind == "name"), None)
                label, doubt = self._labels.suited(slot, self._data.labels.combine(dealt)), ""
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
        if len(run) > 1 and not _dealt(before, ahead, 0, len(run)):
            self._deal_in_turn(self.figures[-len(run) :])

    def _deal_in_turn(self, figures: list[Figure]) -> None:
        """In "A와 B를 봅니다. 보수는 각각 0.4%, 0.5%", the names are further back."""
        sentence, first = self._sentence, figures[0]
        earlier = [name for name in sentence.mentions.values() if name.end <= first.start]
        names = earlier or self._setting.subjects
        is_in_turn = link("in_turn").search(sentence.text, sentence.start, sentence.end)
        are_bare = all(f.label[:2] in (("", ""), first.label[:2]) for f in figures[1:])
        if is_in_turn and are_bare and first.label.field and len(names) == len(figures):
            # The order settles whose figure it is, though not the sign of a return.
            is_settled = (
                first.doubt == "unclear" and first.label.field != self._data.labels.periodic
            )
            doubt = "" if is_settled and first.step < 1 else first.doubt
            for figure, name in zip(figures, names, strict=True):
                figure.subject, figure.rivals = name, ()
                figure.label, figure.doubt = first.label, doubt

    def _of_the_header(self, run: list[Slot]) -> list[Token]:
        """The words above a cell, without those of the places that "13.07% / -" leaves empty."""
        tokens, sentence = list(self._setting.tokens), self._sentence
        places = sentence.text[sentence.start : sentence.end].split("/")
        for kinds in _LISTED:
            listed = [token for token in tokens if token.kind in kinds]
            if len(listed) == len(places) > len(run):
                pairs = zip(listed, places, strict=True)
                empty = [token for token, place in pairs if not any(map(str.isdigit, place))]
                return [token for token in tokens if token not in empty]
        return tokens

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


def _dealt(before: list[Token], ahead: list[Token], place: int, size: int) -> list[Token]:
    """The tokens for one figure of a run, where as many periods, fields or names are listed."""
    for tokens in (before, before + ahead):
        for kinds in _LISTED:
            listed = [token for token in tokens if token.kind in kinds]
            if len(listed) == size == len({(t.value or t.start) for t in listed}):
                rest = [t for t in before if t not in listed and t.kind != "name"]
                if tokens is before or kinds == ("period",):
                    return [*rest, listed[place]]
    return []
