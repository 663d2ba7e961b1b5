"""The one request for an event: the claims in question, and the passages that bear on them."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby, zip_longest
from typing import Any

from factsieve.files import read_text
from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.llm.reply import SCHEMA
from factsieve.packaged import CONFIG

_BASE, _FOR_EACH_CLAIM = 2400, 800  # characters of evidence
_CONTEXT = 3000  # characters of the text, and of the user's turns
_ON_TOPIC = "The text addresses what the question asks, and not some other question."
_GAP = "[…]"


def excerpt(ranked: Sequence[Iterable[Passage]], most: int) -> list[Passage]:
    """Each claim's best passages in turn, as far as there is room, in their sources' order."""
    room, chosen = min(_BASE + _FOR_EACH_CLAIM * len(ranked), most), set[Passage]()
    for passage in (passage for rank in zip_longest(*ranked) for passage in rank if passage):
        if passage not in chosen:
            room -= len(passage.own)
            if room < 0 and chosen:
                break
            chosen.add(passage)
    return sorted(chosen, key=lambda passage: (passage.source, passage.position))


def request(
    asked: Sequence[Case], cases: Sequence[Case], passages: Sequence[Passage]
) -> dict[str, Any]:
    """All that users wrote goes in as JSON strings, which nothing in them can end."""
    said = [case.text for case in cases if case.claim.kind != "reply"]
    data = {
        "evidence": [_joined(list(some)) for _, some in groupby(passages, lambda p: p.source)],
        "question": "\n".join(asked[0].corpus.turns)[-_CONTEXT:],
        "text": "\n".join(said)[:_CONTEXT] if said != [case.text for case in asked] else "",
        "claims": [_claim(number, case) for number, case in enumerate(asked, 1)],
    }
    content = json.dumps({key: value for key, value in data.items() if value}, ensure_ascii=False)
    return {
        "messages": [
            {"role": "system", "content": _instructions()},
            {"role": "user", "content": content},
        ],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "claims", "strict": True, "schema": SCHEMA},
        },
    }


@cache
def _instructions() -> str:
    return read_text(CONFIG / "grounding" / "instructions.txt").strip()


def _claim(number: int, case: Case) -> dict[str, Any]:
    if case.claim.kind == "reply":
        return {"id": number, "claim": _ON_TOPIC}
    under = {"under": case.claim.context} if case.claim.context else {}
    return {"id": number, **under, "claim": case.text}


def _joined(passages: Sequence[Passage]) -> str:
    """One source's passages, with each context said once."""
    parts, context, last = [], "", None
    for passage in passages:
        sentence = passage.sentence
        follows = last is not None and passage.position == last.position + 1
        is_same = last is not None and follows and sentence.paragraph == last.sentence.paragraph
        if last:
            parts.append(" " if is_same else "\n" if follows else f"\n{_GAP}\n")
        titles = sentence.heading, sentence.lead_in
        is_said = sentence.context == context or (last and last.sentence in titles)
        parts.append("" if is_said else passage.text.removesuffix(passage.own))
        parts.append(
            f"{sentence.step}. {passage.own}" if sentence.step and not is_same else passage.own
        )
        context, last = sentence.context, passage
    return "".join(parts)
