"""Each case of `cases/` must give exactly the findings that it marks.

A mark is «text|TYPE» or «text|TYPE|replacement», and `_MISMATCH` may be left off a type.
"""

import re
import unicodedata
from pathlib import Path

import pytest

from factsieve.reports.score import outcome_of
from factsieve.reports.verifier import ReportVerifier
from factsieve.rules import Rules
from factsieve.settings import load_settings
from factsieve.verifier import Toolkit
from factsieve_schemas import ReportEvent
from tests.reports.conftest import FUNDS

MARK = re.compile(r"«([^»]+?)\|([A-Z_]{3,})(?:\|([^»]+))?»")
SAVED_AS = {
    "plain": lambda text: text,
    "windows": lambda text: text.replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
}


def read(name):
    return (Path(__file__).with_name("cases") / name).read_text(encoding="utf-8")


def cases():
    for line in read("sentences.txt").splitlines()[1:]:
        yield pytest.param(f"## 점검 [출처: funds.csv]\n\n{line}\n", id=line[:50])
    for line in read("outlook.txt").splitlines()[1:]:
        yield pytest.param(line, id=line[:50])
    for case in read("layouts.txt").split("=== ")[1:]:
        title, _, text = case.partition("\n")
        yield pytest.param(text, id=title)


def unmarked(marked):
    text, expected = "", []
    for at, piece in enumerate(MARK.split(marked)[::4]):
        text += piece
        for quote, type, replacement in MARK.findall(marked)[at : at + 1]:
            expected.append((type, len(text), quote, replacement or None))
            text += quote
    return text, expected


@pytest.fixture(scope="module")
def verifier():
    return ReportVerifier(Toolkit(load_settings(datasets={"funds": FUNDS}), Rules({})))


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("marked", [*cases()])
def test_finds_exactly_the_marked_faults(verifier, marked, saved_as):
    text, expected = unmarked(SAVED_AS[saved_as](marked))
    audit = verifier.audit(ReportEvent(id="r", text=text))
    found = [
        (f.type.removesuffix("_MISMATCH"), f.span.start, f.span.quote, f.replacement)
        for f in outcome_of(audit).findings
        if f.span
    ]
    composed = [(*rest, fix and unicodedata.normalize("NFC", fix)) for *rest, fix in expected]
    assert found == composed
