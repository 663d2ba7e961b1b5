"""Finds the names that announce themselves: by their legal form, or by being a code."""

import re
from collections.abc import Iterator

from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.data.names import NameIndex
from factsieve.reports.data.spelling import Parts
from factsieve.reports.reading.mention import Mention

LONGEST_NAME = 120
MOST_WORDS = 8
_WORD_START = re.compile(r"(?<![^\s|:,\"'“‘\[(→/])[\w&]")
_BREAK = re.compile(r"[\n|:,\"“→]|\. | - ")


def find_full_names(text: str, data: Snapshot) -> list[Mention]:
    return sorted([*_formal(text, data.names), *_coded(text, data)], key=lambda name: name.start)


def _coded(text: str, data: Snapshot) -> Iterator[Mention]:
    if pattern := data.profile.code:
        for code in re.finditer(f"(?:{pattern})(?![a-z0-9])", text):
            record = data.names.by_code.get(code[0])
            if record or not text[code.start() - 1 : code.start()].isalnum():
                yield Mention(*code.span(), (record,) if record else ())


def _formal(text: str, names: NameIndex) -> Iterator[Mention]:
    floor = 0
    while form := names.spelling.form.search(text, floor):
        left = max(floor, form.start() - LONGEST_NAME)
        left = max([left, *(found.end() for found in _BREAK.finditer(text, left, form.start()))])
        starts = [word.start() for word in _WORD_START.finditer(text, left, form.start())]
        tail, floor = names.spelling.read_tail(text, form.start())
        floor = max(floor, form.end())
        readings = {
            start: names.spelling.joined(text[start : form.start()], tail)
            for start in starts[-MOST_WORDS:]
        }
        if readings and (mention := _best(readings, floor, names)):
            yield (mention := _to_the_letter(text, mention))
            floor = mention.end


def _to_the_letter(text: str, mention: Mention) -> Mention:
    """Of several candidates, the one whose name is copied exactly, however odd its class."""
    sizes = {
        record: len(name)
        for record in mention.records
        for name in record.names
        if len(name) >= mention.end - mention.start and text.startswith(name.lower(), mention.start)
    }
    if len(mention.records) < 2 or not sizes:
        return mention
    longest = max(sizes.values())
    records = tuple(record for record, size in sizes.items() if size == longest)
    return Mention(mention.start, mention.start + longest, records)


def _best(readings: dict[int, Parts], end: int, names: NameIndex) -> Mention | None:
    """A name begins at a maker, if one of the words before its form is one, or else at the last."""
    starts = [start for start, parts in readings.items() if names.is_led(parts.stem)]
    if not starts:
        starts = [max(readings)]
        if names.is_common(readings[starts[0]].stem):
            return None
    for start in starts:
        if match := names.resolve(readings[start], True):
            return Mention(start, end, match.records, match.inaccurate)
    return Mention(starts[-1], end)
