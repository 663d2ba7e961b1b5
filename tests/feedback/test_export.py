"""Labelled cases from the verdict topic."""

import asyncio
import json

from confluent_kafka import Producer

from factsieve.feedback.decide import Ruling, decide
from factsieve.kafka.embedded import embedded_broker
from tests.answers.judging import verify
from tests.feedback.shell import factsieve, json_lines


def test_the_last_decision_on_a_draft_stays_a_case_after_a_new_draft_is_sent(tmp_path):
    faulty = "Empty the drip tray. Oil the pump."
    first = asyncio.run(verify(text=faulty))
    accepted, _ = decide(first, Ruling("accept", "dana", overrule=True))
    rejected, _ = decide(accepted, Ruling("reject", "lee", overrule=True))
    corrected = asyncio.run(verify(text="Empty the drip tray."))
    with embedded_broker() as address:
        producer = Producer({"bootstrap.servers": address})
        for verdict in (first, accepted, rejected, corrected):
            producer.produce("factsieve.verdicts", verdict.model_dump_json(), verdict.event_id)
        producer.flush()
        config = tmp_path / "settings.json"
        config.write_text(json.dumps({"kafka": {"bootstrap_servers": address}}))
        cases = json_lines(factsieve("review", "export", "--config", config))
    assert [(case["event"]["text"], case["expect"], case["reviewed_by"]) for case in cases] == [
        (faulty, "withhold", "lee")
    ]
