"""The store by itself."""

import sqlite3
import unicodedata
from contextlib import closing
from datetime import timedelta
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from factsieve.errors import FactsieveError
from factsieve.feedback.decide import Ruling, decide
from factsieve.serve.shapes import Selection
from factsieve.serve.store import Arrival, Store, queries, schema
from factsieve_schemas import Verdict, latest, order
from tests.feedback.records import NOW, verdict

STORED = Path(__file__).parents[1] / "stored/verdicts_v1.jsonl"


@pytest.fixture
async def store(tmp_path):
    async with Store(tmp_path / "s.db") as opened:
        yield opened


async def add(store, *verdicts):
    await store.add(*(Arrival(each, to_json(each)) for each in verdicts))


async def listed(store, **selection):
    return [e.event_id for e in (await store.read(queries.page, Selection(**selection))).entries]


@st.composite
def some_verdict(draw):
    outcome = draw(st.sampled_from(["hold", "release", "rewrite"]))
    place = order.of_checks(order.sending(draw(st.integers(0, 2))), outcome == "hold", NOW)
    made = verdict(draw(st.sampled_from("abc")), outcome, order=place)
    action = draw(st.sampled_from([None, "accept", "reject"]))
    return decide(made, Ruling(action, "dana", overrule=True))[0] if action else made


@settings(max_examples=30)
@given(st.lists(some_verdict(), min_size=1, max_size=12))
async def test_what_stands_is_the_latest_in_any_order_with_any_repeats(verdicts):
    ids = {each.event_id for each in verdicts}
    expected = {id: reduce(latest, (v for v in verdicts if v.event_id == id)) for id in ids}
    with TemporaryDirectory() as folder:
        async with Store(Path(folder, "s.db")) as store:
            await add(store, *verdicts, *verdicts)
            assert {id: await store.read(queries.standing, id) for id in ids} == expected
            assert sorted(await listed(store, status="all")) == sorted(ids)
            holds = sorted(id for id in ids if expected[id].review)
            assert sorted(await listed(store, status="hold")) == holds
            counts = await store.read(queries.counts)
            assert (sum(counts.values()), counts.get(("hold", ""), 0)) == (len(ids), len(holds))


async def test_pages_give_each_event_once_in_order_of_time_even_at_one_instant(store):
    times = {f"e{n}": NOW + timedelta(seconds=n // 3) for n in range(10)}
    await add(store, *(verdict(id, "hold", created_at=at) for id, at in reversed(times.items())))
    seen, after = [], None
    while not seen or after:
        page = await store.read(queries.page, Selection(limit=4, after=after))
        seen, after = seen + page.entries, page.next
    assert sorted(entry.event_id for entry in seen) == sorted(times)
    assert [entry.created_at for entry in seen] == sorted(times.values())


@pytest.mark.parametrize(
    ("selection", "found"),
    [
        ({"q": "환불"}, ["k-1"]),
        ({"q": unicodedata.normalize("NFD", "환불")}, ["k-1"]),
        ({"q": "MOTOR cover"}, ["e-2"]),
        ({"q": "k-1"}, ["k-1"]),
        ({"q": "0.45"}, ["e-2"]),
        ({"q": 'motor" OR tags: hold'}, []),
        ({"q": "hold"}, []),
        ({"q": "* ("}, ["k-1", "e-2"]),
        ({"kind": "answer"}, ["k-1"]),
        ({"finding": "FEE_MISMATCH"}, ["e-2"]),
        ({"finding": "FEE"}, []),
        ({"status": "rewrite", "kind": "answer"}, []),
    ],
)
async def test_filters_and_search(store, selection, found):
    finding = {"type": "FEE_MISMATCH", "severity": "high", "message": "It is 0.45%."}
    await add(
        store,
        verdict("k-1", "hold", "answer", event={"text": "환불은 14일 안에 됩니다."}),
        verdict("e-2", "rewrite", event={"text": "The motor is covered."}, findings=[finding]),
    )
    assert await listed(store, **selection) == found


async def test_retention_spares_open_holds_and_keeps_decisions_for_longer(store):
    decided = verdict("decided", "hold")
    decision = decide(decided, Ruling("accept", "dana"))[0].model_copy(update={"created_at": NOW})
    plain = [verdict(f"plain{n}") for n in range(250)]
    await add(store, *plain, verdict("open", "hold"), decided, decision)

    assert await store.expire(NOW + timedelta(days=9999), None, None) == 0
    assert await store.expire(NOW + timedelta(days=29), 30, 90) == 0
    assert await store.expire(NOW + timedelta(days=31), 30, 90) == 250
    assert len((await store.read(queries.audit, "decided")).steps) == 2
    assert await store.expire(NOW + timedelta(days=91), 30, 90) == 1
    assert await listed(store, status="all") == ["open"]
    assert await store.read(queries.counts) == {("hold", ""): 1}
    with pytest.raises(FactsieveError, match="no longer"):
        await store.read(queries.case, decided.id)


async def test_verdicts_of_the_first_release_are_filed_whole(store):
    lines = STORED.read_bytes().splitlines()
    await store.add(*(Arrival(Verdict.model_validate_json(line), line) for line in lines))
    for stored in map(Verdict.model_validate_json, lines):
        assert (await store.read(queries.case, stored.id)).verdict == stored


async def test_a_migration_keeps_the_data_or_else_changes_nothing(tmp_path, monkeypatch):
    path, step, released = tmp_path / "s.db", tmp_path / "next.sql", schema.MIGRATIONS
    async with Store(path) as store:
        await add(store, verdict("kept", "hold"))
    assert path.stat().st_mode & 0o077 == 0
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, step])

    step.write_text("CREATE TABLE added (a); DELETE FROM standing; SELECT broken;")
    with pytest.raises(FactsieveError, match="cannot open"):
        await Store(path).__aenter__()
    step.write_text("CREATE TABLE added (a);")
    for _ in range(2):
        async with Store(path) as store:
            assert await listed(store) == ["kept"]

    monkeypatch.setattr(schema, "MIGRATIONS", released)
    with pytest.raises(FactsieveError, match="from a newer factsieve"):
        await Store(path).__aenter__()


async def test_another_file_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs.db")) as theirs:
        theirs.execute("CREATE TABLE accounts (a)")
    (tmp_path / "notes.txt").write_text("These are notes, and no database at all.")
    for name, cause in (("theirs.db", "another program's"), ("notes.txt", "not a database")):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(FactsieveError, match=cause):
            await Store(tmp_path / name).__aenter__()
        assert (tmp_path / name).read_bytes() == before
