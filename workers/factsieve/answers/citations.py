"""Finds the citations inside a sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from factsieve.text.fold import fold
from factsieve_schemas import Chunk

_MARK = re.compile(
    r" ?(?:\[\^?(?P<square>[^\[\]]{1,300})\](?!\()|【(?P<wide>[^【】]{1,300})】"
    r"|\((?P<round>[^()]{1,300})\))"
)
_LABEL = re.compile(r"(?:sources?|ref|cite|citation|chunk|see|출처|근거|참고|참조) ?[:：] ?", re.I)
_LOOKS_LIKE_ID = re.compile(r"(?=.*[_#\d])[\w#./:-]+")
_FOOTNOTE = re.compile(r"[0-9]{1,3}(?:[-–][0-9]{1,3})?")


@dataclass(frozen=True, slots=True)
class Mark:
    """One pair of brackets, and the chunk ids in it. Footnote numbers give none."""

    start: int
    end: int
    ids: tuple[str, ...]


class Citations:
    """Tells `[care_4]` from `[Enter]` by the chunks that an answer came with."""

    def __init__(self, evidence: Sequence[Chunk]) -> None:
        self._ids = {fold(chunk.chunk_id).text.casefold(): chunk.chunk_id for chunk in evidence}
        self._numbered = any(map(str.isdigit, self._ids))
        self._bracketed = {
            mark["square"] for chunk in evidence for mark in _MARK.finditer(chunk.text)
        }

    def marks(self, sentence: str) -> list[Mark]:
        found = []
        for match in _MARK.finditer(sentence):
            inside = match["square"] or match["wide"] or match["round"]
            label = _LABEL.match(inside)
            inside = inside[label.end() if label else 0 :].strip()
            names = [inside] if inside.casefold() in self._ids else re.split(r" ?[,;] ?", inside)
            if self._cites(names, match, labelled=bool(label)):
                ids = [n for n in names if self._numbered or not _FOOTNOTE.fullmatch(n)]
                found.append(
                    Mark(*match.span(), tuple(self._ids.get(n.casefold(), n) for n in ids))
                )
        return found

    def _cites(self, names: list[str], match: re.Match[str], *, labelled: bool) -> bool:
        known = [name.casefold() in self._ids for name in names]
        if match["round"] and not labelled:
            return all(known) and not names[0].isdigit()
        if any(known) or all(map(_FOOTNOTE.fullmatch, names)):
            return True
        is_last = not any(map(str.isalnum, _MARK.sub("", match.string[match.end() :])))
        is_quoted = match["square"] is not None and match["square"] in self._bracketed
        looks_so = all(map(_LOOKS_LIKE_ID.fullmatch, names)) and (is_last or "_" in names[0])
        return not is_quoted and (looks_so or (labelled and not match["round"]))
