"""What is asked of the store. Each runs on a thread, with a connection of that thread's."""

import json
from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection

from pydantic_core import from_json

from factsieve.feedback.desk import Case, id_prefix
from factsieve.feedback.refusals import NotFound, Refusal
from factsieve.serve.shapes import Audit, Entry, Page, Selection, Step
from factsieve.serve.store.arrival import match_of, milliseconds
from factsieve.summary.tally import Tally, bounds
from factsieve_schemas import Json, Verdict

_LAST_KEY = 2**63 - 1
_DECISIONS_AT_ONCE = 50


def standing(database: Connection, event_id: str) -> Verdict:
    query = "SELECT verdict FROM standing JOIN verdicts USING (event_id, place, id)"
    if row := database.execute(f"{query} WHERE event_id = ?", (event_id,)).fetchone():
        return Verdict.model_validate_json(row[0])
    raise NotFound("there is no verdict on that event, or no longer")


def first_at(database: Connection, event_id: str, place: str) -> Verdict | None:
    """The first verdict to arrive that has this place or a later one."""
    query = "SELECT verdict FROM verdicts WHERE event_id = ? AND place >= ? ORDER BY +seq LIMIT 1"
    row = database.execute(query, (event_id, place)).fetchone()
    return Verdict.model_validate_json(row[0]) if row else None


def case(database: Connection, id: str) -> Case:
    prefix = id_prefix(id)
    beginning = "FROM verdicts WHERE id >= ?1 AND id < ?1 || '~' ORDER BY"
    row = database.execute(
        f"SELECT verdict, headers, (SELECT id {beginning} id LIMIT 1) {beginning}"
        " id DESC, place DESC LIMIT 1",
        (prefix,),
    ).fetchone()
    if row is None:
        raise NotFound(f"there is no verdict {prefix[:32]}, or no longer")
    verdict = Verdict.model_validate_json(row[0])
    if row[2] != verdict.id:
        raise Refusal(f"several verdicts' ids begin with {prefix}")
    now = standing(database, verdict.event_id)
    return Case(verdict, now, json.loads(row[1] or "{}"), kept_event(database, verdict))


def kept_event(database: Connection, verdict: Verdict) -> Json | None:
    if verdict.event is not None:
        return None
    query = "SELECT event FROM verdicts WHERE event_id = ? AND digest = ? AND event NOT NULL"
    row = database.execute(query, (verdict.event_id, verdict.event_digest)).fetchone()
    return from_json(row[0]) if row else None


def was_sent_by(database: Connection, verdict: Verdict, caller: str) -> bool:
    """Whether the caller has sent in the very content that the verdict is about."""
    query = "SELECT 1 FROM verdicts WHERE event_id = ? AND digest = ? AND caller = ?"
    found = database.execute(query, (verdict.event_id, verdict.event_digest, caller))
    return found.fetchone() is not None


def page(database: Connection, selection: Selection) -> Page:
    beyond, order, start = (">", "ASC", -1) if selection.oldest_first else ("<", "DESC", _LAST_KEY)
    after = min(int(selection.after, 16), _LAST_KEY) if selection.after else start
    rows = database.execute(
        "SELECT key, entry FROM search CROSS JOIN standing ON key = search.rowid"
        f" WHERE search MATCH ? AND search.rowid {beyond} ? ORDER BY search.rowid {order} LIMIT ?",
        (match_of(selection), after, selection.limit + 1),
    ).fetchall()
    entries = [Entry(**from_json(entry), cursor=f"{key:x}") for key, entry in rows]
    more = len(entries) > selection.limit
    return Page(entries=entries[: selection.limit], next=entries[-2].cursor if more else None)


def counts(database: Connection) -> dict[tuple[str, str], int]:
    """Events by status and finding. The finding "" counts all of a status."""
    rows = database.execute("SELECT status, finding, events FROM counts WHERE events")
    return {(status, finding): events for status, finding, events in rows}


def audit(database: Connection, event_id: str, most: int = -1) -> Audit:
    """`most` keeps only the latest steps."""
    now = standing(database, event_id)
    rows = database.execute(
        "SELECT verdict, caller, stood FROM verdicts WHERE event_id = ?"
        " ORDER BY place DESC, seq DESC LIMIT ?",
        (event_id, most),
    ).fetchall()
    steps = [
        Step(verdict=Verdict.model_validate_json(verdict), sent_by=caller, took_effect=stood)
        for verdict, caller, stood in reversed(rows)
    ]
    hashes = json.dumps([step.verdict.versions.get("policy") for step in steps])
    query = "SELECT * FROM policies WHERE hash IN (SELECT value FROM json_each(?))"
    policies = {hash: json.loads(text) for hash, text in database.execute(query, (hashes,))}
    return Audit(event_id=event_id, standing=now.id, steps=steps, policies=policies)


def decisions(database: Connection, after: int) -> list[tuple[int, Case]]:
    """The next few of people's last words on each draft, each with the `after` that follows it."""
    rows = database.execute(
        """SELECT seq, verdict FROM verdicts AS v WHERE status = 'decided' AND seq > ? AND stood
        AND NOT EXISTS (
            SELECT 1 FROM verdicts WHERE event_id = v.event_id AND place > v.place
            AND digest = v.digest AND status = 'decided' AND stood
        ) ORDER BY seq LIMIT ?""",
        (after, _DECISIONS_AT_ONCE),
    ).fetchall()
    verdicts = [(seq, Verdict.model_validate_json(verdict)) for seq, verdict in rows]
    return [(seq, Case(v, v, kept=kept_event(database, v))) for seq, v in verdicts]


def tally(database: Connection, day: date) -> Tally:
    """As `factsieve summary` counts: each event once, by its last verdict of that day."""

    def verdicts() -> Iterator[Verdict]:
        for (verdict,) in database.execute(
            """SELECT json_remove(CAST(verdict AS TEXT), '$.event', '$.fixed', '$.report',
                '$.answer', '$.unchecked', '$.metadata', '$.versions')
            FROM verdicts WHERE seq IN (
                SELECT max(seq) FROM verdicts INDEXED BY verdicts_by_time
                WHERE at_ms >= ? AND at_ms < ? AND stood AND status != 'draft' GROUP BY event_id
            )""",
            [*map(milliseconds, bounds(day))],
        ):
            yield Verdict.model_validate_json(verdict)

    return Tally(verdicts(), day)


def offsets(database: Connection) -> dict[str, dict[int, int]]:
    """Where the index goes on reading, by topic and partition."""
    found: dict[str, dict[int, int]] = {}
    for topic, partition, offset in database.execute("SELECT * FROM offsets"):
        found.setdefault(topic, {})[partition] = offset
    return found
