"""`serve --kafka` and `factsieve review`, on real Kafka with a scripted worker."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from confluent_kafka import TopicPartition

from factsieve import BlockingClient
from factsieve.errors import FactsieveError
from factsieve.feedback.refusals import Superseded
from tests.feedback.shell import factsieve, json_lines, settings_file
from tests.serve.running import SECRETS, TOKENS, http, on_thread, own_settings
from tests.support.kafka import wait_until
from tests.support.scripted import report
from tests.support.workers import SCRIPTED

HELD = {"raise": "no data"}


@pytest.fixture
def gateway(space, tmp_path):
    def start(name, **serve):
        sections = space.settings(serve={"tokens": TOKENS} | serve)
        return on_thread(own_settings(tmp_path / name, **sections), kafka=True)

    return start


def expire(space, topic):
    ends = enumerate(space.ends(topic))
    wanted = [TopicPartition(space.topics[topic], number, end) for number, end in ends]
    for deleted in space.admin.delete_records(wanted).values():
        deleted.result()


def seen(client, event_id):
    def look():
        try:
            return client.standing(event_id)
        except FactsieveError:
            return None

    return wait_until(look, event_id)


def test_rival_decisions_through_two_gateways_and_the_command_have_one_winner(
    space, workers, gateway, tmp_path
):
    workers.start(SCRIPTED).ready()
    config = settings_file(space, tmp_path)
    with (
        gateway("one") as one,
        gateway("two") as two,
        BlockingClient(one, SECRETS["bot"]) as sender,
        BlockingClient(two, SECRETS["bot"]) as waiter,
        BlockingClient(one, SECRETS["dana"]) as dana,
        BlockingClient(two, SECRETS["minsu"]) as minsu,
        ThreadPoolExecutor() as pool,
    ):
        winners = []
        for number in range(3):
            hold = sender.verify(report(number, **HELD))
            waiting = pool.submit(waiter.wait, hold)
            rivals = [
                pool.submit(dana.decide, hold.id, "accept", note="dana's"),
                pool.submit(minsu.decide, hold.id, "reject", note="minsu's"),
            ]
            (winner,) = [rival.result() for rival in rivals if not rival.exception()]
            assert any(isinstance(rival.exception(), Superseded) for rival in rivals)
            assert waiting.result() == dana.standing(hold.event_id) == winner
            first, decided = [s for s in minsu.audit(hold.event_id).steps if s.took_effect]
            assert (first.sent_by, decided.verdict.note) == ("bot", f"{winner.reviewed_by}'s")
            winners.append(winner.reviewed_by)
        refusal = factsieve("review", "accept", hold.id, "--config", config, status=2)
        assert f"by {winner.reviewed_by}" in refusal

        hold = sender.verify(report("edited", **HELD))
        (draft := tmp_path / "draft.json").write_text(json.dumps(report("edited")))
        factsieve("review", "edit", hold.id, draft, "--reviewer=night", "--config", config)
        assert sender.wait(hold).fixed == report("edited")
        on_topic = json_lines(factsieve("review", "export", "--config", config))
        assert len(on_topic) == 5
        assert sorted(map(str, on_topic)) == sorted(map(str, dana.export()))
    assert "release" not in [v["decision"] for v in space.verdicts() if v["event_id"] == "edited"]
    space.partitions = 1  # of the feedback topic
    reviews = [json.loads(r.value()) for r in space.records("feedback", 4) if r.key() != b"advice"]
    assert [review["reviewer"] for review in reviews] == [*winners, "night"]


def test_the_index_outlives_the_topics_and_an_expired_event_is_no_outage(
    space, workers, gateway, tmp_path
):
    # So small a limit leaves the event out of its verdict.
    workers.start(SCRIPTED, kafka={"max_verdict_bytes": 20_000}).ready()
    config = settings_file(space, tmp_path)
    space.publish([report("long", "x" * 30_000, **HELD), report("redrafted", **HELD)])
    with gateway("one") as url, BlockingClient(url, SECRETS["dana"]) as dana:
        hold = seen(dana, "long")
        dana.verify(report("redrafted"))
        assert factsieve("review", "list", "--config", config).endswith("\n1 held.\n")
    space.publish([report("meanwhile")])
    space.verdicts(4)
    expire(space, "outputs")
    assert "has expired" in factsieve("review", "show", hold.id, "--config", config)

    with gateway("one") as url, BlockingClient(url, SECRETS["dana"]) as dana:
        release = seen(dana, "meanwhile")
        expire(space, "verdicts")
        assert dana.case(hold.id).event["text"] == "x" * 30_000
        assert "has expired" in dana.case(release.id).no_event
        assert dana.decide(hold.id, "retry").review
        assert dana.decide(hold.id, "accept").supersedes == hold.id
    with (
        pytest.raises(FactsieveError, match="add --kafka"),
        on_thread(own_settings(tmp_path / "one")),
    ):
        pass


def test_without_a_worker_the_caller_is_told_so(gateway):
    with gateway("one", timeout_s=0.5) as url, http(url, "bot") as web:
        response = web.post("/v1/verify", json=report("lonely"))
        assert (response.status_code, web.get("/readyz").status_code) == (504, 200)
        assert "is a worker running" in response.json()["detail"]


@pytest.fixture
def no_broker():
    """An address that is ours, and at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield {"bootstrap_servers": f"127.0.0.1:{held.getsockname()[1]}"}


def test_without_kafka_the_console_still_opens_and_says_so(tmp_path, no_broker):
    with on_thread(own_settings(tmp_path, kafka=no_broker), kafka=True) as url, http(url) as web:
        response = web.post("/v1/verify", json=report("early"))
        assert (response.status_code, response.headers["Retry-After"]) == (503, "5")
        assert "cannot reach Kafka" in web.get("/").text
        assert (web.get("/healthz").status_code, web.get("/readyz").status_code) == (200, 503)
