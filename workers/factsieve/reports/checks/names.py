"""Every name must be that of exactly one entry of the data."""

from factsieve.reports.audit import Audit
from factsieve.reports.reading.mentions import Mention
from factsieve_schemas import Evidence

_MOST_LISTED = 5


def check_names(audit: Audit) -> None:
    """Reports each faulty name once, where it first stands."""
    with_figures = {
        figure.subject.start
        for figure in audit.reading.figures
        if figure.subject and (figure.label.field or figure.is_weight)
    }
    seen: set[str] = set()
    for name in sorted(audit.reading.names, key=lambda name: name.start):
        if len(name.records) == 1 and not name.inaccurate:
            continue
        written = audit.quote((name.start, name.end))
        if written not in seen and _report(audit, name, written, name.start in with_figures):
            seen.add(written)


def _report(audit: Audit, name: Mention, written: str, has_figures: bool) -> bool:
    data, place = audit.reading.data, (name.start, name.end)
    types = data.profile.findings
    listed = [record.name for record in name.records[:_MOST_LISTED]]
    words = {"written": written, "names": ", ".join(listed), "count": len(name.records)}
    evidence = [Evidence(source=r.file, quote=r.name) for r in name.records[:_MOST_LISTED]]
    if not name.records:
        if not (name.certain or (name.listed and has_figures)):
            return False
        if cause := data.missing.get("data"):
            audit.holds[cause] = None
            audit.leave_unchecked(place, cause)
        else:
            audit.report(types.not_found, place, audit.say("not_found", **words))
    elif name.inaccurate:
        expected = listed[0] if len(name.records) == 1 else None
        text = audit.say("inaccurate", **words)
        audit.report(types.inaccurate, place, text, expected=expected, evidence=evidence)
    elif has_figures:
        audit.report(types.ambiguous, place, audit.say("ambiguous", **words), evidence=evidence)
    else:
        return False
    return True
