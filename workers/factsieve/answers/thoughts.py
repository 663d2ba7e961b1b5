"""Finds a reasoning model's thoughts, which come before its answer and are no part of it."""

import re

from factsieve.text.traced import Range, Traced

_NAMES = "think|thinking|thought|reasoning|scratchpad|analysis"
_OPENED = re.compile(rf"\s*+<({_NAMES})>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_OPENED_BY_THE_PROMPT = re.compile(r"(?:(?!<think>).)*?(?:^</think>|</think>$)", re.S | re.M)
_WRAPPER = re.compile(
    r"^\s*+<(?:final_)?(?:answer|response)>|</(?:final_)?(?:answer|response)>\s*$"
)


def without_thoughts(original: str) -> tuple[Traced, Range | None]:
    """The answer itself, and where the thoughts before it stand."""
    end = 0
    while thought := _OPENED.match(original, end):
        end = thought.end()
    if not end and "</think>" in original and (thought := _OPENED_BY_THE_PROMPT.match(original)):
        end = thought.end()
    answer = Traced(original).part(end, len(original))
    tags = _WRAPPER.finditer(answer.text)
    return answer.changed((*tag.span(), "") for tag in tags), (0, end) if end else None
