"""Topics are made with the right properties or not at all, and those that exist are checked."""

import pytest

from factsieve import Client, load_settings
from factsieve.errors import FactsieveError
from factsieve.kafka import topics
from factsieve.kafka.state import feedback_topics
from tests.support.scripted import report
from tests.support.workers import SCRIPTED


def test_new_topics_keep_within_the_limits_of_confluent_cloud():
    settings = load_settings()
    for topic in [*topics.event_topics(settings), *feedback_topics(settings)]:
        assert int(topic.topic_configs.get("max.message.bytes", 0)) <= 8_388_608
        assert int(topic.topic_configs.get("segment.bytes", 2**30)) >= 52_428_800
        assert int(topic.topic_configs.get("segment.ms", 2**30)) >= 14_400_000


async def test_no_client_has_the_broker_create_a_topic_by_naming_it(space, monkeypatch):
    monkeypatch.setattr(topics, "_APPEARS_WITHIN_S", 0.2)
    async with Client(load_settings(**space.settings(kafka={"create_topics": False}))) as client:
        event = report("r")
        for use in (client.publish(event), client.verify(event), anext(client.verdicts(group="g"))):
            with pytest.raises(FactsieveError, match=f"Kafka has no topic {space.group}"):
                await use
    assert not set(space.topics.values()) & set(space.admin.list_topics(timeout=30).topics)


def test_a_worker_names_each_property_that_does_harm_and_no_other(space, workers):
    space.create("feedback", "signals")
    space.create("verdicts", cleanup_policy="compact", max_message_bytes=500_000)
    worker = workers.start(SCRIPTED).ready()

    assert {(e["topic"], e["needs"]) for e in worker.logged("topic_misconfigured")} == {
        (space.topics["feedback"], f"retention.ms={365 * 86_400_000}"),
        (space.topics["signals"], "message.timestamp.type=LogAppendTime"),
        (space.topics["signals"], "max.message.bytes=4065536"),
        (space.topics["verdicts"], "cleanup.policy=delete"),
        (space.topics["verdicts"], "max.message.bytes=1065536"),
    }
    assert worker.metric("factsieve_topic_faults") == 5
