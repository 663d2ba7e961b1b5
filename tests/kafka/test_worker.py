"""The worker's promises, on real Kafka."""

import json
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer

import psutil
from aiokafka import AIOKafkaProducer
from aiokafka.record.default_records import _DefaultRecordBatchBuilderPy
from confluent_kafka import Producer

from tests.support.kafka import wait_until
from tests.support.scripted import report
from tests.support.workers import REAL, SCRIPTED

TRACE = b"00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"


def signal(id, severity=None, **script):
    flags = [{"type": "VAGUE_SIGNAL", "severity": severity}] if severity else []
    fields = {"title": "t", "summary": "s", "url": "http://news.example/a", "flags": flags}
    return {"id": str(id), **fields, "script": script}


def test_a_verdict_carries_the_key_headers_and_metadata_of_its_event(space, workers):
    worker = workers.start(SCRIPTED).ready()
    headers = {"correlation_id": b"c-1", "traceparent": TRACE, "reply_to": space.topics["feedback"]}
    space.publish([report("r-1", "비밀 내용") | {"metadata": {"run": 2**70}}], headers=headers)

    (record,) = space.records("verdicts", 1)
    verdict, headers = json.loads(record.value()), dict(record.headers())
    assert (record.key(), verdict["decision"]) == (b"r-1", "release")
    assert verdict["metadata"] == {"run": 2**70}
    assert verdict["origin"]["topic"] == space.topics["outputs"]
    assert headers["ce_id"].decode() == verdict["id"]
    assert (headers["decision"], headers["ce_specversion"]) == (b"release", b"1.0")
    assert (headers["correlation_id"], headers["traceparent"]) == (b"c-1", TRACE)
    assert worker.get("/healthz").status_code == worker.get("/readyz").status_code == 200
    assert worker.metric("factsieve_verdicts_total", kind="report", decision="release") == 1
    assert worker.stop() == 0
    assert space.lag() == 0


def test_bad_records_are_dead_lettered_and_blocked_and_their_neighbours_untouched(space, workers):
    worker = workers.start(SCRIPTED, limits={"event_bytes": 50_000}, logging={"level": "debug"})
    worker.ready()
    bad = {
        "binary": (b"\xff\xfe\x00secret", "not UTF-8 JSON"),
        "empty": (None, "not UTF-8 JSON"),
        "list": (b'["secret"]', "not an object"),
        "shape": (b'{"kind": "report", "text": ["secret"]}', "/text"),
        "kind": (b'{"kind": "poem", "text": "secret"}', "kind must be"),
        "large": (json.dumps(report("large", "secret" * 10_000)).encode(), "limits.event_bytes"),
        "deep": (b'{"a":' * 5000 + b"1" + b"}" * 5000, "limits.nesting"),
    }
    for key, (value, _) in bad.items():
        space.publish([report(f"before-{key}")], partition=0)
        space.publish([value], key=key, partition=0, headers=[("own", b"\xff")])
    space.publish([report("odd")], partition=0, headers=[("correlation_id", b"\xff")])
    space.publish([report("foreign")], partition=0, headers=[("a", b"\xff"), ("b", None)])
    space.publish([None], partition=0)

    verdicts = {v["event_id"]: v for v in space.verdicts(2 * len(bad) + 3)}
    letters = {r.key(): r for r in space.records("dead_letter", len(bad) + 2)}
    for key, (value, cause) in bad.items():
        (finding,) = verdicts[key]["findings"]
        assert (verdicts[key]["decision"], finding["type"]) == ("block", "INVALID_EVENT")
        assert cause in finding["message"]
        assert verdicts[f"before-{key}"]["decision"] == "release"
        headers = dict(letters[key.encode()].headers())
        assert letters[key.encode()].value() == value
        assert (headers["own"], headers["factsieve_partition"]) == (b"\xff", b"0")
        assert cause in headers["factsieve_cause"].decode()
    assert "correlation_id" in verdicts["odd"]["findings"][0]["message"]
    assert verdicts["foreign"]["decision"] == "release"
    assert letters[None].value() is None
    assert "secret" not in worker.log.read_text()


async def test_every_codec_is_read_and_a_header_name_that_is_not_text_stops_nothing(space, workers):
    class Binary(str):
        def encode(self, *_):
            return b"\xff\xfe"

    space.create("outputs")
    async with AIOKafkaProducer(bootstrap_servers=space.broker.address) as producer:
        batch = producer.create_batch()
        batch._builder = _DefaultRecordBatchBuilderPy(2, 0, 0, -1, -1, 0, 99_999)
        for name in ("before", Binary("odd"), "after"):
            value = json.dumps(report(name)).encode()
            batch.append(key=None, value=value, timestamp=None, headers=[(name, b"1")])
        await (await producer.send_batch(batch, space.topics["outputs"], partition=0))
    for codec in (codecs := ("gzip", "snappy", "lz4", "zstd")):
        other = Producer(space.broker.client | {"compression.type": codec})
        other.produce(space.topics["outputs"], json.dumps(report(codec, "word " * 50_000)))
        other.flush()
    workers.start(SCRIPTED)

    released = {v["event_id"] for v in space.verdicts(7) if v["decision"] == "release"}
    assert released == {"before", "odd", "after", *codecs}


def test_events_of_an_aborted_transaction_get_no_verdict(space, workers):
    workers.start(SCRIPTED).ready()
    producer = Producer(space.broker.client | {"transactional.id": space.group})
    producer.init_transactions(60)
    for id, end in (("aborted", producer.abort_transaction), ("kept", producer.commit_transaction)):
        producer.begin_transaction()
        producer.produce(space.topics["outputs"], json.dumps(report(id)), partition=0)
        producer.flush()
        end(60)

    assert [v["event_id"] for v in space.verdicts(1)] == ["kept"]
    wait_until(lambda: space.lag() == 0, "the commit to pass the transaction's marker")


def test_traces_continue_the_publishers_and_hold_no_content(space, workers):
    spans = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            spans.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Collector) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        endpoint = f"http://127.0.0.1:{server.server_port}/v1/traces"
        worker = workers.start(SCRIPTED, tracing={"otlp_endpoint": endpoint}).ready()
        space.publish([report("r", "secret")], headers={"traceparent": TRACE})
        space.verdicts(1)
        assert worker.stop() == 0
        server.shutdown()

    _, trace_id, parent_id, _ = TRACE.decode().split("-")
    assert bytes.fromhex(trace_id) in spans[0]
    assert bytes.fromhex(parent_id) in spans[0]
    assert b"secret" not in spans[0]


def test_a_check_that_hangs_holds_its_event_and_ends_the_worker(space, workers):
    worker = workers.start(SCRIPTED, limits={"deadline_s": 0.3}).ready()
    space.publish([report("hangs", lane=3600)])

    assert space.verdicts(1)[0]["review"]
    assert worker.process.wait(60) == 1


def test_several_processes_share_the_work_replace_the_dead_and_stop_together(space, workers):
    supervisor = workers.start((*REAL, "--processes", "2"), worker={"kinds": ["report"]})
    supervisor.wait_for("serving", times=2)
    psutil.Process(supervisor.process.pid).children()[0].kill()
    supervisor.wait_for("serving", times=3)
    children = psutil.Process(supervisor.process.pid).children()
    space.publish(map(report, range(20)))

    assert len({v["event_id"] for v in space.verdicts(20)}) == 20
    assert supervisor.stop() == 0
    assert [child.is_running() for child in children] == [False, False]


def test_a_crash_or_a_timeout_in_a_check_holds_the_event(space, workers):
    worker = workers.start(SCRIPTED, limits={"deadline_s": 0.5}).ready()
    space.publish([report("slow", sleep=30), report("crash", **{"raise": "secret"})])

    verdicts = {v["event_id"]: v for v in space.verdicts(2)}
    assert {(v["decision"], v["review"]) for v in verdicts.values()} == {("block", True)}
    assert "limits.deadline_s" in verdicts["slow"]["findings"][0]["message"]
    assert "ValueError" in verdicts["crash"]["findings"][0]["message"]
    assert "secret" not in worker.log.read_text()


def test_what_the_broker_finds_too_large_still_gets_out_and_says_so(space, workers):
    space.create("verdicts", "dead_letter", max_message_bytes=20_000)
    workers.start(SCRIPTED).ready()
    neighbours = [report(number) for number in range(300)]
    space.publish([report("big", findings=3000, decision="block"), *neighbours, b"x" * 50_000])

    verdicts = {v["event_id"]: v for v in space.verdicts(302)}
    assert verdicts["big"]["decision"] == "block"
    assert verdicts["big"]["findings"]
    assert "findings" in verdicts["big"]["shortened"]
    assert not any(verdicts[event["id"]]["shortened"] for event in neighbours)
    (letter,) = space.records("dead_letter", 1)
    assert "factsieve_omitted" in dict(letter.headers())


def test_a_flood_of_slow_signals_is_held_back_and_outputs_flow_past_it(space, workers):
    worker = workers.start(
        SCRIPTED, worker={"max_in_flight": 10, "max_queued_bytes": 5_000_000}
    ).ready()
    space.publish([signal(number, sleep=50) for number in range(5000)], "signals")
    wait_until(lambda: worker.metric("factsieve_queued") > 500, "the queue to fill")
    space.publish([report(number) for number in range(2000)])

    assert {v["kind"] for v in space.verdicts(2000, timeout=40)} == {"report"}
    wait_until(lambda: worker.metric("factsieve_lag") == 5000, "the lag to show the signals")
    assert worker.metric("factsieve_in_flight") == 10
    # What the bytes allow at 8 KB a record, and the rest of the poll that filled the queue.
    assert worker.metric("factsieve_queued") <= 5_000_000 // 8000 + 500


def test_under_load_the_gravest_flags_go_first(space, workers):
    space.create("signals")
    flags = ["high", None, "low", "critical", "medium"]
    space.publish([signal(flag, flag, sleep=0.3) for flag in flags], "signals", partition=0)
    workers.start(SCRIPTED, worker={"max_in_flight": 1})

    order = [v["event_id"] for v in sorted(space.verdicts(5), key=lambda v: v["created_at"])]
    assert order == ["high", "critical", "medium", "low", "None"]


def test_each_kind_can_be_deployed_alone(space, workers):
    started = [
        workers.start(SCRIPTED, worker={"kinds": [kind]}) for kind in ("report", "answer", "signal")
    ]
    for worker in started:
        worker.ready()
    space.publish([report("r"), {"id": "a", "kind": "answer", "text": "t"}, {"id": "bad"}])
    space.publish([signal("s")], "signals")

    space.verdicts(4)
    groups = [f"{space.group}.{kind}" for kind in ("report", "answer")]
    wait_until(lambda: not any(space.lag(group=group) for group in groups), "both groups to commit")
    assert Counter(v["event_id"] for v in space.verdicts()) == {"r": 1, "a": 1, "bad": 1, "s": 1}
    assert [worker.metric("factsieve_verdicts_total") for worker in started] == [2, 1, 1]
