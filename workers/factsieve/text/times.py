"""Finds clock times."""

import re
from datetime import time, timedelta, timezone
from functools import cache
from typing import NamedTuple

from factsieve.packaged import packaged
from factsieve.text.patterns import WORD_END, any_of

_HOUR = re.compile(r"[0-9](?<![0-9.:][0-9])(?=[0-9]?(?::[0-9]|시| ?[AaPp]\.?[Mm]))")
_HALF_BEFORE = len("오전 ")


class Time(NamedTuple):
    start: int
    end: int
    time: time
    """Has a `tzinfo` if the text names a zone."""


@cache
def _pattern() -> re.Pattern[str]:
    words = packaged("text/dates.yaml")
    half = any_of(words["morning"] + words["afternoon"])
    return re.compile(
        rf"(?:(?P<before>{half}) ?)?(?P<hour>[0-9]{{1,2}})"
        r"(?P<clock>:(?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2})(?:[.,][0-9]{1,9})?)?(?![0-9])"
        r"|시(?!간|즌|리즈|장)(?: ?(?P<korean_minute>[0-9]{1,2})분"
        r"(?: ?(?P<korean_second>[0-9]{1,2})초)?| ?(?P<thirty>반))?)?"
        rf"(?: ?(?P<after>(?=[AaPp])(?ai:{half})){WORD_END})?"
        rf"(?: ?(?P<zone>{any_of(words['zones'])}){WORD_END})?"
        r"(?: ?(?P<offset>[-+](?:0[0-9]|1[0-4]):?(?:00|30|45))(?![0-9]))?"
    )


def time_at(text: str, at: int, *, in_timestamp: bool = False) -> Time | None:
    """The time that begins at `at`. In a timestamp, a trailing "-05:00" is a zone and no range."""
    match = _pattern().match(text, at)
    if match is None or not (match["clock"] or match["after"]):
        return None
    words = packaged("text/dates.yaml")
    hour = int(match["hour"])
    minute = 30 if match["thirty"] else int(match["minute"] or match["korean_minute"] or 0)
    second = int(match["second"] or match["korean_second"] or 0)
    if hour > 24 or minute > 59 or second > 59:
        return None
    if (half := match["before"] or match["after"]) and hour <= 12:
        hour = hour % 12 + 12 * (half.lower() in words["afternoon"])
    end, offset = match.end(), match["offset"]
    zone = timezone(timedelta(hours=words["zones"][match["zone"]])) if match["zone"] else None
    if offset and (
        offset[0] == "+" or zone or (in_timestamp and (match["second"] or text[at - 1] == "T"))
    ):
        shift = timedelta(hours=int(offset[1:3]), minutes=int(offset[-2:]))
        zone = timezone(shift if offset[0] == "+" else -shift)
    elif offset:
        end = match.start("offset") - (text[match.start("offset") - 1] == " ")
    return Time(at, end, time(hour % 24, minute, second, tzinfo=zone))


def find_times(text: str) -> list[Time]:
    """The clock times of a folded text: "14:30", "2 p.m.", "오후 2시 30분"."""
    found: list[Time] = []
    for hour in _HOUR.finditer(text):
        at = hour.start()
        floor = found[-1].end if found else 0
        for start in range(max(at - _HALF_BEFORE, floor), at + 1):
            if (start == at or not text[start].isascii()) and (clock := time_at(text, start)):
                found.append(clock)
                break
    return found
