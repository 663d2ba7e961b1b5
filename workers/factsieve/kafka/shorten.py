"""Makes a verdict fit a record. Its ids, decision and `review` always survive."""

from collections.abc import Iterator
from typing import get_args

from factsieve_schemas import Severity, Verdict


def encode(verdict: Verdict, limit: int) -> bytes:
    """The verdict as JSON: whole if it fits in `limit` bytes, else the fullest form that does."""
    data = _json(verdict)
    forms = _shorter(verdict) if len(data) > limit else iter(())
    while len(data) > limit and (form := next(forms, None)):
        data = _json(form)
    return data


def is_heavy(verdict: Verdict) -> bool:
    """Whether encoding it could hold up the event loop."""
    return len(verdict.findings) >= 100


def _json(verdict: Verdict) -> bytes:
    return verdict.__pydantic_serializer__.to_json(verdict)


def _shorter(verdict: Verdict) -> Iterator[Verdict]:
    """Ever shorter forms, giving up first what the event's topic still holds and `fixed` late."""
    whole = verdict
    yield (verdict := _with(verdict, event=None))
    for keep in (100, 10):
        yield (verdict := _trimmed(verdict, keep))
    verdict = _with(whole, event=None, fixed=None)
    for keep in (1000, 100, 10, 1):
        yield (verdict := _trimmed(verdict, keep))
    yield (verdict := _with(verdict, metadata=None))
    findings = [
        finding.model_copy(
            update={"message": finding.message[:200], "evidence": [], "follow_ups": []}
            | dict.fromkeys(("span", "expected", "replacement"))
        )
        for finding in verdict.findings
    ]
    yield (verdict := _with(verdict, findings=findings, unchecked=[]))
    yield _with(verdict, report=None, answer=None, signal=None)


def _trimmed(verdict: Verdict, keep: int) -> Verdict:
    """Keeps the gravest findings, and the start of the other long lists."""
    changes: dict[str, object] = {"unchecked": verdict.unchecked[:keep]}
    if len(verdict.findings) > keep:
        order = get_args(Severity)
        changes["findings"] = sorted(verdict.findings, key=lambda f: order.index(f.severity))[:keep]
    for name in ("report", "answer", "signal"):
        if section := getattr(verdict, name):
            # An answer's warnings go out with it, so they are never cut.
            lists = {k: v[:keep] for k, v in section if isinstance(v, list) and k != "warnings"}
            changes[name] = section.model_copy(update=lists)
    return _with(verdict, **changes)


def _with(verdict: Verdict, **changes: object) -> Verdict:
    cut = [name for name, value in changes.items() if getattr(verdict, name) != value]
    return verdict.model_copy(update=changes | {"shortened": sorted({*verdict.shortened, *cut})})
