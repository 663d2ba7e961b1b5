"""Whether an upstream flag was right, and where its threshold should lie."""

import math
from typing import NamedTuple

from factsieve.packaged import packaged
from factsieve.settings.feedback import Advising
from factsieve_schemas.feedback import FlagRecord


class Raised(NamedTuple):
    """One flag on one signal. `confirmed` is None while nothing settles it."""

    confirmed: bool | None
    psrt: float | None


def is_confirmed(verdict: str | None, accepted: bool | None = None) -> bool | None:
    """Whether a flag was right: by its verdict or, if that holds, by a reviewer's decision."""
    if (row := packaged("signals/verdicts.yaml").get(verdict)) is None:
        return None
    asks_for, _, action = row
    if asks_for == "hold":
        return None if accepted is None else not accepted
    return bool(asks_for != "release" and action != "enriched")


def flag_record(raised: list[Raised], advising: Advising) -> FlagRecord:
    confirmed = sum(each.confirmed is True for each in raised)
    false_alarms = sum(each.confirmed is False for each in raised)
    settled = confirmed + false_alarms
    record = FlagRecord(
        flagged=len(raised),
        confirmed=confirmed,
        false_alarms=false_alarms,
        false_alarm_rate=round(false_alarms / settled, 3) if settled else None,
    )
    right = sorted(psrt for was_right, psrt in raised if was_right and psrt is not None)
    wrong = [psrt for was_right, psrt in raised if was_right is False and psrt is not None]
    if right and len(right) + len(wrong) >= advising.min_flag_outcomes:
        threshold = right[math.ceil(len(right) * advising.keep_confirmed) - 1]
        record.advised_threshold = threshold
        record.false_alarms_avoided = sum(psrt > threshold for psrt in wrong)
    return record
