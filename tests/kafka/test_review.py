"""Review and the feedback loop, with the real signal verifier on real Kafka."""

import asyncio
import json
import threading
from contextlib import aclosing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from confluent_kafka.admin import ConfigResource

from factsieve import load_settings
from factsieve.client import Client
from tests.feedback.shell import factsieve, json_lines, settings_file
from tests.support.kafka import wait_until

TITLE = "Norvik opens a battery recycling plant in Tarsk"
SUMMARY = "Norvik opened a plant in Tarsk that recycles 40,000 tonnes of car batteries a year."
ARTICLE = f"""<html><head><title>{TITLE}</title></head><body><article><h1>{TITLE}</h1>
<p>{SUMMARY}</p><p>The site stands on the grounds of a former brickworks beside the river, and the
company has hired most of its staff from the surrounding villages over the past winter.</p>
<p>Town councillors welcomed the opening, and said that the access road would be widened so that
lorries no longer have to pass through the market square on their way to the motorway.</p>
</article></body></html>"""


class Proxy(BaseHTTPRequestHandler):
    """Serves the article everywhere but under /invented, and refuses while the server is walled."""

    def do_GET(self):
        search = self.path.startswith("/search")
        status = (
            200
            if search
            else 403
            if self.server.walled
            else 404
            if "/invented" in self.path
            else 200
        )
        body = (
            '{"results": [], "unresponsive_engines": []}' if search else ARTICLE * (status == 200)
        )
        self.send_response(status)
        self.send_header("Content-Type", "application/json" if search else "text/html")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def web():
    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as server:
        server.walled, address = False, f"http://127.0.0.1:{server.server_port}"
        server.settings = {
            "fetch": {"proxy": address, "failure_cache_s": 0},
            "search": {"searxng_url": address},
            "sources": {"tiers": {"tide.example": 2, "ledger.example": 1}},
            "feedback": {"advice": {"every_s": 0.2}},
            "worker": {"kinds": ["signal"]},
        }
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def signal(id, domain="tide.example", **fields):
    url = f"http://{domain}/{id}"
    return {"id": id, "kind": "signal", "title": TITLE, "summary": SUMMARY, "url": url} | fields


def verified(space, event, **options):
    count = len(space.verdicts())
    space.publish([event], "signals", **options)
    return space.verdicts(count + 1)[count]


async def test_a_signal_held_on_a_403_is_accepted_and_a_subscriber_sees_the_release(
    space, workers, web, tmp_path
):
    web.walled = True
    workers.start(**web.settings).ready()
    config = ("--config", settings_file(space, tmp_path))

    async def review(*arguments, **options):
        return await asyncio.to_thread(factsieve, "review", *arguments, *config, **options)

    async with Client(load_settings(config[1])) as client:
        hold = await client.verify(signal("s-1", title=f"{TITLE} [red]\x1b[2J"))
        assert hold.review
        assert hold.id in await review("list")
        shown = await review("show", hold.id[:8])
        assert all(part in shown for part in (SUMMARY, "403", "[red]␛[2J", "not read"))

        await review("accept", hold.id, "--reviewer=night-desk", "--note=Read it in a browser.")

        async with aclosing(client.verdicts(from_start=True)) as verdicts:
            _, release = await anext(verdicts), await anext(verdicts)
    assert (release.decision, release.supersedes, release.reviewed_by) == (
        "release",
        hold.id,
        "night-desk",
    )
    assert release.event == hold.event
    assert len({dict(r.headers())["correlation_id"] for r in space.records("verdicts", 2)}) == 1
    assert await review("list") == "0 held.\n"
    assert "is a release by night-desk" in await review("reject", hold.id, status=2)
    assert "decided by night-desk" in await review("show", release.id)
    assert "at least 6" in await review("accept", " " * 6, status=2)
    assert "holds no verdict" in await review("accept", "0" * 32, status=2)
    assert (
        json.loads(await asyncio.to_thread(factsieve, "feedback", "--format=json", *config))[
            "reviews"
        ]
        == 1
    )


def test_a_held_event_is_verified_again_once_its_cause_has_passed(space, workers, web, tmp_path):
    web.walled = True
    # So small a limit leaves the event out of the verdict, and the retry must fetch it.
    workers.start(kafka={"max_verdict_bytes": 20_000}, **web.settings).ready()
    config = ("--config", settings_file(space, tmp_path))
    hold = verified(space, signal("s-1", padding="x" * 30_000))
    assert (hold["review"], hold["event"]) == (True, None)
    assert SUMMARY in factsieve("review", "show", hold["id"], *config)
    factsieve("review", "retry", hold["id"], *config, status=1)

    web.walled = False
    (release,) = json_lines(factsieve("review", "retry", "--all", "--format=jsonl", *config))

    assert (release["decision"], release["supersedes"]) == ("release", hold["id"])
    assert factsieve("review", "list", *config) == "0 held.\n"


def start_two(workers, web):
    """Returns a partition of the signals topic that each has."""
    pair = [workers.start(**web.settings), workers.start(**web.settings)]

    def shared():
        owned = [worker.ready().logged("assigned")[-1]["partitions"] for worker in pair]
        return sum(map(len, owned)) == 3 and all(owned) and [int(o[0][-1]) for o in owned]

    return pair, wait_until(shared, "both workers to have partitions")


def tiers(space, partitions, domain):
    verdicts = [verified(space, signal(f"probe-{p}", domain), partition=p) for p in partitions]
    return [verdict["signal"]["sources_checked"][0]["tier"] for verdict in verdicts]


def test_confirmed_faults_drop_a_tier_on_both_workers_for_good(space, workers, web, tmp_path):
    pair, partitions = start_two(workers, web)
    config = ("--config", settings_file(space, tmp_path))
    assert tiers(space, partitions, "tide.example") == [2, 2]

    for n in range(3):
        invented = verified(space, signal(f"invented-{n}", "ledger.example"))
        assert (invented["decision"], invented["review"]) == ("block", False)
        factsieve(
            "review", "reject", invented["id"], "--overrule", "--source-fault", *config, status=2
        )
        hold = verified(space, signal(f"false-{n}", flags=["SIGNAL_FABRICATION_RISK"]))
        factsieve("review", "reject", hold["id"], "--source-fault", *config)

    wait_until(lambda: tiers(space, partitions, "tide.example") == [3, 3], "the tier to drop", 10)
    assert [worker.stop() for worker in pair] == [0, 0]
    _, partitions = start_two(workers, web)
    assert tiers(space, partitions, "tide.example") == [3, 3]
    assert tiers(space, partitions, "ledger.example") == [1, 1]


def test_outcomes_count_once_reach_a_new_worker_and_are_published_as_advice(space, workers, web):
    space.partitions = 1
    first = workers.start(**web.settings).ready()
    for _ in range(3):
        verified(space, signal("s-1", flags=["SOURCE_HALLUCINATION"]))
    space.publish([b"junk"], "feedback", key="junk")
    assert first.stop() == 0

    second = workers.start(**web.settings).ready()
    reworded = verified(space, signal("s-2", title="Battery recycling plant opened by Norvik"))

    def advice():
        records = [r for r in space.records("feedback") if r.key() == b"advice"]
        return next((a for r in records if (a := json.loads(r.value()))["outcomes"] == 2), None)

    assert second.wait_for("state_rebuilt")["outcomes"] == 1
    assert reworded["signal"]["duplicate_of"] == "s-1"
    assert wait_until(advice, "the advice")["flags"]["SOURCE_HALLUCINATION"]["false_alarms"] == 1
    for topic in (space.topics["feedback"], space.topics["feedback"] + ".outcomes"):
        (configs,) = space.admin.describe_configs([ConfigResource("topic", topic)]).values()
        assert configs.result()["cleanup.policy"].value == "compact,delete"
