-- Every verdict that was heard of. `stood` is false for one that came too late to take effect.
CREATE TABLE verdicts (
    seq INTEGER PRIMARY KEY,
    event_id TEXT NOT NULL,
    place TEXT NOT NULL,
    id TEXT NOT NULL,
    digest TEXT NOT NULL,
    at_ms INTEGER NOT NULL,
    status TEXT NOT NULL,
    stood INTEGER NOT NULL,
    caller TEXT,
    headers TEXT,
    verdict BLOB NOT NULL,
    event BLOB,  -- where the verdict leaves it out
    UNIQUE (event_id, place, id)
);
CREATE INDEX verdicts_by_id ON verdicts (id, place);
CREATE INDEX verdicts_by_time ON verdicts (at_ms);
CREATE INDEX decisions ON verdicts (seq) WHERE status = 'decided';

-- The verdict that stands for each event. The key is its time, shifted left to make it unique,
-- so the search index, which shares the key, gives its matches in order of time.
CREATE TABLE standing (
    key INTEGER PRIMARY KEY,
    event_id TEXT NOT NULL UNIQUE,
    place TEXT NOT NULL,
    id TEXT NOT NULL,
    status TEXT NOT NULL,
    findings TEXT NOT NULL,  -- a JSON list of types, and '' to count the event itself
    entry BLOB NOT NULL
);
CREATE VIRTUAL TABLE search USING fts5 (tags, words, columnsize = 0);
CREATE TABLE counts (
    status TEXT, finding TEXT, events INTEGER NOT NULL, PRIMARY KEY (status, finding)
) WITHOUT ROWID;

CREATE TABLE policies (hash TEXT PRIMARY KEY, settings TEXT NOT NULL);
CREATE TABLE offsets (
    topic TEXT, partition INTEGER, next INTEGER NOT NULL, PRIMARY KEY (topic, partition)
) WITHOUT ROWID;

-- A whole batch is filed by one INSERT into this view. Each further statement would have to win
-- the interpreter back from the thread that verifies, which takes longer than the writing does.
CREATE VIEW arrivals (
    event_id, place, id, digest, at_ms, status, caller, headers, verdict, event,
    findings, entry, tags, words
) AS VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

CREATE TRIGGER arrive INSTEAD OF INSERT ON arrivals BEGIN
    INSERT INTO verdicts VALUES (
        NULL, NEW.event_id, NEW.place, NEW.id, NEW.digest, NEW.at_ms, NEW.status,
        NEW.place > coalesce((SELECT place FROM standing WHERE event_id = NEW.event_id), ''),
        NEW.caller, NEW.headers, NEW.verdict, NEW.event
    ) ON CONFLICT (event_id, place, id) DO NOTHING;
    DELETE FROM standing WHERE event_id = NEW.event_id AND place < NEW.place;
    INSERT INTO standing VALUES (
        coalesce(
            (SELECT max(key) + 1 FROM standing
             WHERE key BETWEEN NEW.at_ms << 20 AND (NEW.at_ms << 20) + 0xFFFFF),
            NEW.at_ms << 20
        ),
        NEW.event_id, NEW.place, NEW.id, NEW.status, NEW.findings, NEW.entry
    ) ON CONFLICT (event_id) DO NOTHING;
    INSERT INTO search (rowid, tags, words)
    SELECT last_insert_rowid(), NEW.tags, NEW.words WHERE changes();
END;

CREATE TRIGGER stand AFTER INSERT ON standing BEGIN
    INSERT INTO counts SELECT NEW.status, value, 1 FROM json_each(NEW.findings) WHERE true
    ON CONFLICT (status, finding) DO UPDATE SET events = events + 1;
END;

CREATE TRIGGER fall AFTER DELETE ON standing BEGIN
    DELETE FROM search WHERE rowid = OLD.key;
    UPDATE counts SET events = events - 1
    WHERE status = OLD.status AND finding IN (SELECT value FROM json_each(OLD.findings));
END;
