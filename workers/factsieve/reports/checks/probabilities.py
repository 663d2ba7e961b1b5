"""A report must not put a percentage on a scenario: nobody can measure one."""

from collections import defaultdict
from collections.abc import Iterator

from factsieve.reports.audit import Audit
from factsieve.reports.checks.certainty import is_anothers, sides
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.report import Reading
from factsieve.reports.wording import wording
from factsieve.text.document import Block, Range

_REACH = 60
_LEAST_LIKELY = 25
_OTHER_MEANINGS = frozenset({"field", "rise", "fall", "absent", "unrelated", "limit"})


def check_probabilities(audit: Audit) -> None:
    """A sentence, or a table, is reported once."""
    found: dict[Range, list[Figure]] = defaultdict(list)
    reading = audit.reading
    for figure in {*_named(reading), *_in_columns(reading), *_beside_scenarios(reading)}:
        block = figure.block
        found[(block.start, block.end) if block.rows else figure.sentence].append(figure)
        audit.outlook.add(figure)
    for whole, figures in sorted(found.items()):
        audit.outlook.update(() if figures[0].header else reading.figures_in(*whole))
        figures.sort(key=lambda figure: figure.start)
        stated = ", ".join(audit.quote(figure.place) for figure in figures[:5])
        place = (figures[0].start, figures[-1].end)
        audit.report("PROBABILITY_USED", place, audit.say("probability", stated=stated))


def _may_be_one(figure: Figure) -> bool:
    quantity = figure.quantity
    return quantity.symbol == "%" and not quantity.signed and quantity.value <= 100


def _named(reading: Reading) -> Iterator[Figure]:
    """Percentages that a word such as "probability" leads to, or follows."""
    text = reading.text
    for match, block, sentence in reading.passages(wording("probabilities", "words")):
        before, rest = sides(reading, match, sentence)
        if is_anothers(before, rest):
            continue
        start, end = match.start() - len(before), match.start() + len(rest)
        for figure in reading.figures_in(start, match.start())[-1:]:
            link = wording("probabilities", "follows").fullmatch(text, figure.end, match.start())
            if link and _is_own(figure):
                yield figure
        if block.rows and len(rest) < _REACH and not reading.figures_in(start, end):
            yield from _in_row(reading, block, end)
        edge = match.end()
        for figure in reading.figures_in(edge, end):
            if not _is_own(figure) or not _leads_to(text[edge : figure.start], figure):
                break
            yield figure
            edge = figure.end


def _is_own(figure: Figure) -> bool:
    """One that a cited page gives is that page's view."""
    return _may_be_one(figure) and not any(tag.urls for tag in figure.tags)


def _leads_to(gap: str, figure: Figure) -> bool:
    if len(gap) > _REACH or wording("probabilities", "breaks").search(gap):
        return False
    return "field" not in figure.label.cues and not (gap.isascii() and figure.is_weight)


def _in_row(reading: Reading, table: Block, start: int) -> Iterator[Figure]:
    """The cells of a row that is labelled as probabilities."""
    for figure in reading.figures_in(start, min(table.end, start + 4 * _REACH)):
        is_in_row = (
            figure.sentence[0] < start and "|" not in reading.text[figure.sentence[0] : start - 1]
        )
        if is_in_row and figure.header and _is_own(figure) and not figure.label.field:
            yield figure


def _in_columns(reading: Reading) -> Iterator[Figure]:
    """A column that is headed as probabilities, or that shares 100% among scenarios."""
    text = reading.text
    for sheet in reading.sheets:
        for column, (start, end) in enumerate(sheet.block.rows[0] if sheet.block.rows else ()):
            cells = [row.cells[column] for row in sheet.rows if column in row.cells]
            if wording("probabilities", "words").search(text, start, end):
                is_bare = "%" in text[start:end]
                yield from (cell for cell in cells if _is_own(cell) or is_bare)
            elif _share_all(cells) and not _says_what(reading, text[start:end]):
                rows = (text[cell.sentence[0] : cell.start] for cell in cells)
                if all(wording("probabilities", "scenarios").search(row) for row in rows):
                    yield from cells


def _says_what(reading: Reading, header: str) -> bool:
    """Whether a header names something else than the scenarios' own weights."""
    caption = reading.data.labels.of(header)
    cues = caption.label.cues
    return bool(
        caption.label.field or "unrelated" in cues or (caption.is_free and "weight" in cues)
    )


def _share_all(figures: list[Figure]) -> bool:
    are_shares = len(figures) > 1 and all(map(_may_be_one, figures))
    return are_shares and 99 <= sum(figure.value for figure in figures) <= 101


def _beside_scenarios(reading: Reading) -> Iterator[Figure]:
    """Bare percentages after the names of scenarios, as in "bull case (30%)"."""
    sections: dict[Block | None, list[Figure]] = defaultdict(list)
    for match, block, (_, end) in reading.passages(wording("probabilities", "scenarios")):
        for figure in reading.figures_in(match.end(), min(end, match.end() + _REACH))[:1]:
            gap = reading.text[match.end() : figure.start]
            is_bare = _is_own(figure) and not figure.label.cues & _OTHER_MEANINGS
            section = sections[block.heading]
            if is_bare and wording("probabilities", "beside").fullmatch(gap):
                section += [figure] if figure not in section[-1:] else []
    for figures in sections.values():
        if _share_all(figures) or _are_likelihoods(reading, figures):
            yield from figures


def _are_likelihoods(reading: Reading, figures: list[Figure]) -> bool:
    """Whether figures that fall short of 100% are round, large, and called nothing else."""
    is_round = all(figure.value % 5 == 0 and figure.step == 1 for figure in figures)
    if not is_round or not _LEAST_LIKELY <= sum(figure.value for figure in figures) <= 100:
        return False
    for figure in figures:
        start, end = figure.sentence
        text = reading.text[max(start, figure.start - _REACH) : min(end, figure.end + _REACH)]
        tokens = reading.data.labels.of(f"{reading.lead(figure.block)} {text}").tokens
        is_named = wording("probabilities", "cases").search(text)
        if not is_named or any(t.kind in _OTHER_MEANINGS | {"weight", "hint"} for t in tokens):
            return False
    return True
