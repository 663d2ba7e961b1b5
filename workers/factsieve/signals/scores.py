"""Joins a file of scores to its signals."""

from factsieve_schemas import Json
from factsieve_schemas.signal_shapes import SCORE_BLOCKS, at, flags_of, listed, pointer_to


def with_scores(signals: list[Json], scores: list[Json]) -> list[Json]:
    """The signals, each with the score and flags that stand under its id and its URL.

    Real score files reuse ids for other URLs. A score without a URL is joined by its id alone.
    """
    by_key = {_key(score): score for score in scores if isinstance(score, dict)}
    joined = []
    for signal in signals:
        key = _key(signal) if isinstance(signal, dict) else ("", "")
        score = by_key.get(key) or by_key.get((key[0], "")) if key[0] else None
        joined.append(_scored(signal, score) if score else signal)
    return joined


def _key(entry: Json) -> tuple[str, str]:
    id_, url = (str(at(entry, pointer_to(entry, name)) or "").strip() for name in ("id", "url"))
    return id_, url.rstrip("/")


def _scored(signal: Json, score: Json) -> Json:
    """The score replaces the signal's own, but no flag is lost."""
    names = ("psrt", *SCORE_BLOCKS)
    given = {name: score[name] for name in names if name in score}
    scored = {k: v for k, v in signal.items() if not given or k not in names} | given
    kept = flags_of(scored)
    if more := [flag for flag in flags_of(signal) + flags_of(score) if flag not in kept]:
        scored["flags"] = listed(scored.get("flags")) + more
    return scored
