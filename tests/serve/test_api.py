"""Verifying and deciding over HTTP, through the blocking client."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from factsieve import BlockingClient, Unanswered
from factsieve.errors import FactsieveError
from factsieve.feedback.refusals import (
    Conflict,
    DraftWithheld,
    NeedsOverrule,
    NotFound,
    Refusal,
    Superseded,
)
from tests.feedback.shell import factsieve, json_lines
from tests.serve.running import FUNDS, answer, http, report
from tests.support.kafka import wait_until

SOUND = "The motor is covered for 10 years."


@pytest.mark.parametrize("id", ["plain", "보고서/1 월?x=#", "..", "two\nlines\n", "50%2F"])
def test_a_verdict_is_found_by_its_id_and_by_its_events(client, id):
    verdict = client.verify(report(id, "0.54"))
    assert verdict.fixed["text"] == report(id)["text"]
    assert client.verdict(verdict.id[:8]) == client.standing(id) == verdict


def test_what_is_not_there_is_said_to_be_so(client):
    for look in (client.verdict, client.standing, client.audit):
        with pytest.raises(NotFound):
            look("0000000")
    with pytest.raises(Refusal, match="at least 6"):
        client.verdict("a")


@pytest.mark.parametrize("body", [b"", b"\xff", b"[1]", b'{"id": "x", "kind": "poem"}'])
def test_a_body_that_is_no_event_gets_a_verdict_that_nobody_can_accept(client, body):
    verdict = client.verify(body)
    assert (verdict.outcome, verdict.unreadable) == ("block", True)
    with pytest.raises(Conflict, match="no event"):
        client.decide(verdict.id, "accept", overrule=True)


def test_a_body_past_the_limit_gets_413_whether_or_not_it_says_its_length(start):
    body = json.dumps(report("large", padding="x" * 2000)).encode()
    with http(start(limits={"event_bytes": 1000})) as web:
        for content in (body, iter([body[:900], body[900:]])):
            response = web.post("/v1/verify", content=content)
            assert response.status_code == 413
            assert "limits.event_bytes" in response.json()["detail"]


def test_overload_gets_429_for_its_own_kind_only_and_the_client_waits_it_out(start):
    url = start(serve={"max_pending": 1})
    with http(url) as web, BlockingClient(url) as client, ThreadPoolExecutor() as pool:
        assert client.verify(report("warm")).decision == "release"
        slow = pool.submit(client.verify, answer("slow", SOUND, sleep=1))
        wait_until(lambda: "factsieve_http_pending 1" in web.get("/metrics").text, "one to wait")
        refused = web.post("/v1/verify", json=answer("next", SOUND))
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        assert web.post("/v1/verify", json=report("other")).status_code == 200
        assert client.verify(answer("next", SOUND)).decision == slow.result().decision == "release"


def test_of_many_reviewers_at_once_exactly_one_decides(client):
    hold = client.verify(answer("rivals", "unsure"))

    def decide(number):
        try:
            return client.decide(hold.id, ("accept", "reject")[number % 2], reviewer=f"r{number}")
        except Superseded as refusal:
            return refusal

    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(decide, range(8)))
    (winner,) = [result for result in results if not isinstance(result, Superseded)]
    assert client.standing("rivals") == winner
    assert {loser.verdict.reviewed_by for loser in results if loser is not winner} == {
        winner.reviewed_by
    }
    effective = [step.verdict for step in client.audit("rivals").steps if step.took_effect]
    assert effective == [hold, winner]


def test_a_known_wrong_figure_is_released_only_by_overruling(client):
    verdict = client.verify(report("wrong", "0.54"))
    with pytest.raises(NeedsOverrule, match=r"0\.45%, not 0\.54%"):
        client.decide(verdict.id, "accept")
    assert client.decide(verdict.id, "accept", overrule=True).decision == "release"


def test_an_accepted_fix_leaves_the_queue_and_cannot_be_accepted_twice(client):
    verdict = client.verify(report("fixable", "0.54"))
    decision = client.decide(verdict.id, "accept-fix", reviewer="dana")
    assert (decision.decision, decision.fixed) == ("rewrite", verdict.fixed)
    assert not [*client.queue(q="fixable")]
    for action in ("accept-fix", "reject"):
        with pytest.raises(Conflict, match="by dana"):
            client.decide(verdict.id, action)


def test_a_corrected_draft_closes_the_old_hold(client):
    hold = client.verify(answer("redrafted", "unsure"))
    assert [entry.id for entry in client.queue(q="redrafted")] == [hold.id]
    client.verify(answer("redrafted", SOUND))
    assert not [*client.queue(q="redrafted")]
    with pytest.raises(Superseded, match="of a later draft"):
        client.decide(hold.id, "accept")


def test_an_edit_counts_only_if_it_passes_and_then_is_the_fix(client):
    hold = client.verify(answer("edited", "unsure"))
    with pytest.raises(DraftWithheld) as refusal:
        client.decide(hold.id, "edit", event=answer("edited", "It is 12 years."))
    assert refusal.value.verdict.findings[0].type == "CONTRADICTED_CLAIM"
    assert client.standing("edited") == hold
    assert not [*client.queue(status="all", q="factsieve draft")]
    with pytest.raises(Refusal, match="id"):
        client.decide(hold.id, "edit", event=answer("another", SOUND))

    decision = client.decide(hold.id, "edit", event=answer("edited", SOUND))
    assert (decision.decision, decision.supersedes) == ("rewrite", hold.id)
    assert decision.fixed == answer("edited", SOUND)


def test_a_waiting_caller_hears_how_a_hold_ends(client, outage):
    hold = client.verify(answer("awaited", SOUND))
    with pytest.raises(Unanswered, match="still held"):
        client.wait(hold, timeout_s=0.05)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.wait, hold)
        assert client.decide(hold.id, "retry").review
        outage.clear()
        release = client.decide(hold.id, "retry")
        assert waiting.result() == release
    assert (release.decision, release.supersedes) == ("release", hold.id)


def test_waiting_never_takes_an_earlier_verdict_for_the_end_of_a_hold(client):
    release = client.verify(answer("lagging", SOUND))
    unheard = release.model_copy(update={"review": True, "order": release.decision_order})
    with pytest.raises(Unanswered):
        client.wait(unheard, timeout_s=0.05)


def test_a_signal_that_names_no_kind_is_retried_as_it_came(client):
    hold = client.verify({"id": "kindless", "title": "t", "script": {"raise": "no page"}})
    assert (hold.kind, client.decide(hold.id, "retry").id) == ("signal", hold.id)


def test_the_audit_says_what_when_by_whom_why_and_under_which_settings(start):
    url = start(rules={"FEE_MISMATCH": "critical"}, search={"searxng_url": "http://u:hunter2@h"})
    with BlockingClient(url) as client:
        hold = client.verify(report("audited", dataset="unknown"))
        client.decide(hold.id, "reject", reviewer="민수", note="자료가 없음")
        audit = client.audit("audited")
    first, last = (step.verdict for step in audit.steps)
    assert (first, last.id) == (hold, audit.standing)
    assert (last.decision, last.reviewed_by, last.note) == ("block", "민수", "자료가 없음")
    assert last.created_at > first.created_at
    assert audit.policies[last.versions["policy"]]["rules"] == {"FEE_MISMATCH": "critical"}
    assert "hunter2" not in audit.model_dump_json()


def test_the_review_commands_work_on_a_server_and_export_cases_for_eval(start, tmp_path):
    url, text = start(), tmp_path / "mended.md"

    def review(*arguments, **options):
        return factsieve("review", *arguments, "--server", url, **options)

    with BlockingClient(url) as client:
        fixed, edited, waved = (client.verify(report(id, "0.54")) for id in "abc")
        hold = client.verify(report("d", dataset="unknown"))
    assert hold.id in review("list")
    assert "Harbor Global Equity" in review("show", hold.id)
    assert "1 still held" in review("retry", "--all", status=1)
    assert "Blocked d" in review("reject", hold.id)
    assert "Corrected a" in review("accept", "--fix", fixed.id)
    text.write_text(report("b", "0.99")["text"])
    assert "not 0.99%" in review("edit", edited.id, text, status=1)
    text.write_text(report("b", "0.450")["text"])
    assert "Corrected b" in review("edit", edited.id, text)
    assert "add --overrule" in review("accept", waved.id, status=2)
    assert "released with a known fault" in review("accept", waved.id, "--overrule")

    (cases := tmp_path / "cases.jsonl").write_text(review("export"))
    labels = [(case["event"]["id"], case["expect"]) for case in json_lines(cases.read_text())]
    corrected = [(id, expect) for id in "ab" for expect in ("withhold", "release")]
    assert labels == [("d", "withhold"), *corrected, ("c", "release")]
    assert "5 of 6 as expected" in factsieve("eval", cases, "--config", FUNDS)


def test_the_client_names_a_bad_address():
    with pytest.raises(FactsieveError, match="http://HOST:PORT"):
        BlockingClient("verify.example")
