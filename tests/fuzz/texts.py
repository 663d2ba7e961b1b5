"""Turns a fuzzer's bytes into edits of a sample, since raw bytes hardly ever spell a figure."""

import re
import struct

from factsieve.packaged import CONFIG

_LISTS = " ".join(file.read_text(encoding="utf-8") for file in sorted(CONFIG.rglob("*.yaml")))
_WORDS = sorted(set(re.findall(r"[^\W\d]{1,14}", _LISTS)))
_MARKS = [
    *" \n\t\r.,;:!?%$₩~-–—−+*/\\|#>`_=&^@'\"()[]{}<>0123456789",
    *"０９％．，（）。\u00a0\u200b\u202e\u0000\u0301\u1112\u1161\u11ab½²İßﬁ😀",
    *["1,234.5", "0.0", "1e999", "9" * 40, "2026-02-30", "12:30", "http://", "a.example/"],
    *["\n\n", "|---|", "**", "```", "[출처: ", "null", "[]", "{}", "<p>", "</div>", "<table>"],
]
_LONGEST = 30_000


def compose(data, samples):
    """The first byte picks a sample. Each five after it insert, delete, copy or repeat."""
    text, at = samples[data[0] % len(samples)] if data else "", 0
    for action, place, choice in struct.iter_unpack("<BHH", data[1 : 1 + (len(data) - 1) // 5 * 5]):
        if action & 1:
            at = place % (len(text) + 1)
        before, after = text[:at], text[at:]
        match action >> 1 & 15:
            case 0:
                after = after[choice % 40 :]
            case 1:
                before += text[choice % (len(text) + 1) :][:60]
            case 2 if action >= 128:
                before += before[-1 - choice % 12 :] * 2000
            case kind if kind < 9:
                before += _WORDS[choice % len(_WORDS)] + " " * (action >> 7)
            case _:
                before += _MARKS[choice % len(_MARKS)]
        text, at = (before + after)[:_LONGEST], min(len(before), _LONGEST)
    return text
