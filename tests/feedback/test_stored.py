"""`stored_v1.jsonl` is what users' topics hold. Never edit it: add a file for a new version."""

import json
from datetime import timedelta
from pathlib import Path

from pydantic import TypeAdapter

from factsieve.feedback.duplicates import RecentSignals, fingerprint
from factsieve_schemas import SignalEvent
from factsieve_schemas.feedback import FeedbackRecord
from tests.feedback.records import history

LINES = Path(__file__).with_name("stored_v1.jsonl").read_text().splitlines()
read = TypeAdapter(FeedbackRecord).validate_json


def test_stored_records_open_and_mean_what_they_did():
    known = history(map(read, LINES))
    assert known.tier_shift("tide.example") == 1
    assert known.advice.flags["OVERINTERPRETATION"].confirmed == 1
    assert known.advice.psrt.weights.keys() == {"source", "noise", "hype"}
    (outcome,) = known.outcomes.records.values()
    signal = SignalEvent(
        id="first",
        title="Norvik opens battery recycling plant in Tarsk",
        summary="Norvik opened a plant in Tarsk that recycles 40,000 tonnes of batteries a year.",
    )
    recent = RecentSignals(known.settings.duplicates, capacity=2)
    recent.add(outcome.event_id, outcome.fingerprint, outcome.at)
    recent.add("again", fingerprint(signal), outcome.at + timedelta(hours=1))
    assert recent.original_of("again") == "first"


def test_no_stored_field_is_lost_and_a_newer_one_is_kept():
    for line in LINES:
        stored = json.loads(line) | {"added_later": 1}
        record = read(json.dumps(stored))
        assert record.model_extra == {"added_later": 1}
        assert stored.items() <= record.model_dump(mode="json").items()
