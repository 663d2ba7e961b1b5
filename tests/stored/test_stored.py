"""What users' topics hold opens whole. Never edit a sample: add a file for a new version."""

import json
from pathlib import Path

import pytest

from factsieve import load_settings
from factsieve.intake import Received, read_record
from factsieve_schemas import Verdict, verdict_id

LINES = Path(__file__).with_name("verdicts_v1.jsonl").read_text(encoding="utf-8").splitlines()
STORED = {verdict["event_id"]: verdict for verdict in map(json.loads, LINES)}


@pytest.mark.parametrize("id", STORED)
def test_a_stored_verdict_loses_no_field_and_keeps_a_newer_one(id):
    stored = STORED[id] | {"added_later": 1}
    verdict = Verdict.model_validate(stored)
    assert verdict.model_dump(mode="json", exclude_unset=True) == stored


@pytest.mark.parametrize("id", [id for id, verdict in STORED.items() if verdict["event"]])
def test_a_stored_event_still_opens_and_gets_the_same_verdict_id(id):
    stored = STORED[id]
    reading = read_record(stored["event"], load_settings().limits, stored["kind"])
    assert isinstance(reading, Received)
    assert verdict_id(reading.digest, stored["decision"], stored["review"]) == stored["id"]
