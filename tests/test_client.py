"""The client's promises, on real Kafka."""

import asyncio
import json
import subprocess
import sys
from contextlib import aclosing
from datetime import UTC, datetime

import pytest
from confluent_kafka.admin import NewPartitions

from factsieve import load_settings
from factsieve.client import Client, NoVerdict
from factsieve.errors import FactsieveError
from factsieve_schemas import order
from tests.feedback.records import NOW, verdict
from tests.feedback.shell import factsieve, json_lines, settings_file
from tests.support.kafka import wait_until
from tests.support.scripted import report
from tests.support.workers import SCRIPTED

DECISIONS = ("release", "rewrite", "block")


def client_of(space):
    return Client(load_settings(**space.settings()))


def publish_verdicts(space, verdicts, **options):
    space.publish([each.model_dump_json().encode() for each in verdicts], "verdicts", **options)


def sent(when, outcome):
    return verdict("a", outcome, order=order.of_checks(order.sending(when), outcome == "hold", NOW))


async def take(verdicts, count):
    async with aclosing(verdicts), asyncio.timeout(60):
        return [await anext(verdicts) for _ in range(count)]


async def test_a_thousand_concurrent_callers_each_get_their_own_verdict(space, workers):
    both = [workers.start(SCRIPTED), workers.start(SCRIPTED)]
    wait_until(
        lambda: all(len(w.ready().logged("assigned")[-1]["partitions"]) < 6 for w in both), "both"
    )
    # Ids repeat, and so do whole events, so only the correlation id tells the verdicts apart.
    events = [
        report(n % 100, decision=DECISIONS[n % 3]) | {"metadata": {"n": n % 900}}
        for n in range(1000)
    ]

    async with client_of(space) as client:
        verdicts = await asyncio.gather(*map(client.verify, events))

    assert [(v.event_id, v.metadata, v.decision) for v in verdicts] == [
        (e["id"], e["metadata"], e["script"]["decision"]) for e in events
    ]
    assert len({(v.origin.partition, v.origin.offset) for v in verdicts}) == 1000
    assert all(worker.metric("factsieve_verdicts_total") > 0 for worker in both)


async def test_a_timeout_and_a_refusal_leave_the_client_usable(space, workers):
    async with client_of(space) as client:
        with pytest.raises(NoVerdict, match="is a worker running"):
            await client.verify(report("early"), timeout_s=0.5)
        with pytest.raises(FactsieveError, match="refuses an event of 5,000,"):
            await client.verify(report("huge", "x" * 5_000_000))
        workers.start(SCRIPTED)
        signal = await client.verify({"signal_id": "s", "title": "t"}, "signal")
        broken = await client.verify(b"{not json")
    assert (signal.event_id, signal.origin.topic) == ("s", space.topics["signals"])
    assert broken.findings[0].type == "INVALID_EVENT"


async def test_the_iterator_drops_repeats_and_stale_verdicts_but_no_news(space):
    release, hold = sent(1, "release"), sent(2, "hold")
    accepted = verdict("a", order=hold.decision_order, supersedes=hold.id)
    held_again = sent(3, "hold")
    async with client_of(space) as client:
        publish_verdicts(space, [release, release, hold], partition=0)
        space.publish([b"junk"], "verdicts", partition=0)
        later = [accepted, hold, accepted, release, held_again, verdict("b")]
        publish_verdicts(space, later, partition=0)
        seen = await take(client.verdicts(from_start=True), 5)
    assert seen == [release, hold, accepted, held_again, verdict("b")]


async def test_waiting_ends_with_what_ends_the_hold_whether_it_came_before_or_after(space):
    hold = sent(2, "hold").model_copy(update={"created_at": datetime.now(UTC)})
    rejected = verdict("a", "block", order=hold.decision_order)
    async with client_of(space) as client:
        waiting = asyncio.create_task(client.wait(hold, timeout_s=60))
        publish_verdicts(space, [hold, sent(1, "release"), sent(2, "hold")], key="a")
        with pytest.raises(NoVerdict, match="a is still held"):
            await client.wait(hold, timeout_s=1)
        publish_verdicts(space, [rejected], key="a")
        assert await waiting == await client.wait(hold, timeout_s=60) == rejected


async def test_a_group_resumes_with_what_it_had_not_finished(space):
    async with client_of(space) as client:
        async with aclosing(client.verdicts(group="desk")) as verdicts:
            publish_verdicts(space, map(verdict, ("done", "interrupted", "unread")), partition=0)
            assert [(await anext(verdicts)).event_id for _ in range(2)] == ["done", "interrupted"]
        assert await take(client.verdicts(group="desk"), 1) == [verdict("interrupted")]


async def test_a_group_that_resumes_still_knows_what_stands(space):
    async with client_of(space) as client:
        publish_verdicts(space, [sent(2, "block"), verdict("b")], partition=0)
        await take(client.verdicts(group="desk"), 2)
        publish_verdicts(space, [sent(1, "release"), verdict("c")], partition=0)
        assert await take(client.verdicts(group="desk"), 2) == [verdict("b"), verdict("c")]


async def test_the_iterator_takes_up_a_partition_that_is_added(space):
    async with client_of(space) as client, aclosing(client.verdicts(from_start=True)) as verdicts:
        publish_verdicts(space, [verdict("old")])
        assert (await anext(verdicts)).event_id == "old"
        name = space.topics["verdicts"]
        space.admin.create_partitions([NewPartitions(name, 4)])[name].result()
        wait_until(lambda: len(space.producer.list_topics(name).topics[name].partitions) == 4, "4")
        publish_verdicts(space, [verdict("new")], partition=3)
        assert await take(verdicts, 1) == [verdict("new")]


def test_publish_tail_and_dead_letter_do_the_same_from_a_shell(space, workers, tmp_path):
    workers.start(SCRIPTED).ready()
    config = ("--config", settings_file(space, tmp_path))
    events, mended = tmp_path / "events.jsonl", tmp_path / "mended.json"
    events.write_text(
        '{"id": "a", "kind": "report", "text": "x"}\n{"id": "b", "kind": "\\u001b[2J"}'
    )
    mended.write_text('{"id": "b", "kind": "report", "text": "x"}')

    printed = json_lines(factsieve("publish", events, "--format=jsonl", *config, status=1))
    assert {v["event_id"]: v["decision"] for v in printed} == {"a": "release", "b": "block"}
    assert "kind must be" in factsieve("dead-letter", "list", *config)

    for letters in (2, 3):
        assert factsieve("dead-letter", "replay", "--all", *config).count("replayed") == 1
        space.records("dead_letter", letters)
    position = json_lines(factsieve("dead-letter", "list", "--format=jsonl", *config))[0][
        "position"
    ]
    factsieve("dead-letter", "replay", position, "--with", mended, *config)
    assert "no such record" in factsieve("dead-letter", "replay", "0:99", *config, status=1)

    tailed = json_lines(factsieve("tail", "--from-start", "--limit=3", "--format=jsonl", *config))
    assert [v["decision"] for v in tailed if v["event_id"] == "b"] == ["block", "release"]
    assert factsieve("publish", mended, "--no-wait", *config) == "Published 1 event.\n"


def test_publish_names_an_event_that_fails_and_goes_on(space, workers, tmp_path):
    config = ("--config", settings_file(space, tmp_path))
    (tmp_path / "huge.md").write_text("# " + "x" * 5_000_000)
    (tmp_path / "held.json").write_text(json.dumps(report("r", **{"raise": "no data"})))
    assert "is a worker running" in factsieve(
        "publish", tmp_path / "held.json", "--timeout=0.2", *config, status=2
    )
    workers.start(SCRIPTED)

    printed = factsieve("publish", tmp_path / "huge.md", tmp_path / "held.json", *config, status=2)

    assert f"factsieve review show {space.verdicts(1)[0]['id']}" in printed
    assert printed.endswith("Checked 1 event: 1 held.\n")


async def test_a_client_that_was_not_opened_says_so():
    with pytest.raises(FactsieveError, match="use it with `async with`"):
        await Client().verify(report("r"))


def test_importing_the_client_loads_no_model_or_parser():
    code = "import sys, factsieve.client; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = {"numpy", "onnxruntime", "tokenizers", "pyromark", "trafilatura", "lxml", "faststream"}
    assert "aiokafka" in loaded
    assert not loaded & {*heavy, "factsieve.text", "factsieve.engine"}
