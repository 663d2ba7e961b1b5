"""The cells of a table as text, under one line of headers."""

import re

from factsieve.reports.reading.labels import TELLING, Labels
from factsieve.text.document import Block


class Grid:
    """A second row that continues the header, as periods beneath "Return" do, is joined to it."""

    def __init__(self, table: Block, text: str, labels: Labels) -> None:
        self.width = len(table.rows[0])
        self.places = [row[: self.width] for row in table.rows]
        self.texts = [[text[start:end].strip() for start, end in row] for row in self.places]
        for texts in self.texts:
            texts += [""] * (self.width - len(texts))
        self.titles = self.texts[0]
        self.body = range(1, len(self.texts))
        if len(self.texts) > 2 and (
            table.header_rows > 1 or _continues_header(self.texts[1], labels)
        ):
            self.titles, self.body = _joined(*self.texts[:2]), self.body[1:]
        self.headers = [labels.of(title) for title in self.titles]


def _continues_header(cells: list[str], labels: Labels) -> bool:
    captions = [labels.of(text) for text in cells[1:] if text]
    has_figure = any(re.search(r"[0-9](?:%|\.[0-9]|$)", text) for text in cells)
    are_labels = all(caption.label.cues & TELLING for caption in captions)
    return not cells[0] and len(captions) > 1 and are_labels and not has_figure


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """An empty upper cell belongs to the one on its left."""
    titles, over = [], ""
    for top, bottom in zip(upper, lower, strict=True):
        over = top or over
        titles.append(f"{over} {bottom}" if bottom not in ("", top) else top)
    return titles
