"""No record wedges a worker, no thawed worker speaks, and what waits holds nothing up."""

import json
import signal
from pathlib import Path

from confluent_kafka import Producer

from tests.support.kafka import wait_until
from tests.support.scripted import report
from tests.support.workers import SCRIPTED


def peak_bytes(worker):
    status = Path(f"/proc/{worker.process.pid}/status").read_text()
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


def test_a_record_that_expands_past_all_limits_is_refused_in_little_memory(space, workers):
    worker = workers.start(SCRIPTED).ready()
    before = peak_bytes(worker)
    options = {"compression.type": "zstd", "message.max.bytes": 200_000_000}
    producer = Producer(space.broker.client | options)
    for event in (report("before"), report("huge", "x" * 110_000_000), report("after")):
        sent = {"partition": 0, "headers": {"correlation_id": event["id"]}}
        producer.produce(space.topics["outputs"], json.dumps(event), **sent)
    assert producer.flush(60) == 0

    verdicts = {dict(r.headers())["correlation_id"]: r for r in space.records("verdicts", 3)}
    refusal = json.loads(verdicts.pop(b"huge").value())
    assert (refusal["event_id"], refusal["decision"]) == ("huge", "block")
    assert "limits.event_bytes" in refusal["findings"][0]["message"]
    assert {json.loads(r.value())["decision"] for r in verdicts.values()} == {"release"}
    notes = dict(space.records("dead_letter", 1)[0].headers())
    assert (notes["factsieve_offset"], "factsieve_omitted" in notes) == (b"1", True)
    assert worker.wait_for("dead_letter")["offset"] == 1
    assert peak_bytes(worker) - before < 80_000_000


def test_a_record_whose_verdict_or_copy_always_fails_is_got_past(space, workers):
    space.create("dead_letter", cleanup_policy="compact")  # which refuses a record without a key
    worker = workers.start(SCRIPTED).ready()
    space.publish([b"no event", report("odd", unwritable=True), report("sound")], partition=0)

    wait_until(lambda: space.verdicts(3) and not space.lag(), "the commit to pass all three")
    outcomes = {v["origin"]["offset"]: (v["decision"], v["review"]) for v in space.verdicts()}
    assert outcomes == {0: ("block", False), 1: ("block", True), 2: ("release", False)}
    assert worker.wait_for("dead_letter_not_copied")["offset"] == 0


def test_a_worker_that_gets_nowhere_says_so(space, workers):
    space.create("verdicts", max_message_bytes=100)
    worker = workers.start(SCRIPTED).ready()
    space.publish([report("r")], partition=1)

    wait_until(lambda: worker.get("/healthz").status_code == 503, "liveness to fail")
    assert f"{space.topics['outputs']} 1:0" in worker.get("/healthz").text
    assert worker.wait_for("no_progress")["offset"] == 0
    assert worker.metric("factsieve_stuck") == 1
    space.configure("verdicts", max_message_bytes=100_000)
    assert space.verdicts(1)[0]["decision"] == "release"
    wait_until(lambda: worker.get("/healthz").status_code == 200, "liveness to return")


def test_a_thawed_worker_publishes_nothing_of_what_it_lost_and_rejoins(space, workers, tmp_path):
    page = tmp_path / "page"
    frozen = workers.start(SCRIPTED, kafka={"session_timeout_ms": 3000}).ready()
    space.publish(report(n, awaits=str(page), within=4 if n % 2 else 60) for n in range(200))
    wait_until(lambda: frozen.metric("factsieve_in_flight") == 200, "all to be in mid-fetch")
    frozen.process.send_signal(signal.SIGSTOP)
    page.touch()
    other = workers.start(SCRIPTED)
    wait_until(lambda: space.verdicts(200) and not space.lag(), "the other to do them all")
    assert other.stop() == 0
    frozen.process.send_signal(signal.SIGCONT)
    frozen.wait_for("assigned", times=2)
    space.publish([report("later")])

    assert [v["decision"] for v in space.verdicts(201)] == ["release"] * 201


def test_thousands_that_wait_hold_up_none_that_need_not(space, workers):
    def news(id, **script):
        return {"id": id, "title": "t", "script": script}

    space.create("outputs", "signals")
    space.publish((news(f"slow-{n}", turn=50) for n in range(5000)), "signals")
    space.publish(report(f"slow-{n}", lane=50) | {"kind": "answer"} for n in range(5000))
    space.publish((news(f"quick-{n}") for n in range(20)), "signals")
    space.publish(report(f"small-{n}") for n in range(20))
    worker = workers.start(SCRIPTED)

    assert not any(v["event_id"].startswith("slow") for v in space.verdicts(40, timeout=45))
    wait_until(lambda: worker.metric("factsieve_queued") == 10_000, "all the others to wait")
    assert worker.metric("factsieve_in_flight") == 2
