"""Every name must be that of exactly one entry of the data."""

from collections import defaultdict

from factsieve.reports.audit import Audit
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.mention import Mention
from factsieve_schemas import Evidence

_MOST_LISTED = 5


def check_names(audit: Audit) -> None:
    """Reports each faulty name once, where it first stands."""
    figures: dict[int, list[Figure]] = defaultdict(list)
    for figure in audit.reading.figures:
        if figure.subject and (figure.label.field or figure.is_weight):
            figures[figure.subject.start].append(figure)
    seen: set[str] = set()
    for name in audit.reading.names:
        if len(name.records) == 1 and not name.inaccurate:
            continue
        written = audit.quote((name.start, name.end))
        if written not in seen and _report(audit, name, written, figures[name.start]):
            seen.add(written)


def _is_meant_as_entry(audit: Audit, name: Mention, figures: list[Figure]) -> bool:
    """An unknown name may be a company or an index, unless its figures are those of an entry."""
    names = audit.reading.data.names
    is_category = names.is_common(names.spelling.key(audit.reading.text[name.start : name.end]))
    if name.certain or (name.listed and any(f.label.field or not is_category for f in figures)):
        return True
    fields = audit.reading.data.profile.fields
    return any(
        (figure.cites_data or not fields[figure.label.field].periodic)
        and not figure.cites_elsewhere
        for figure in figures
        if figure.label.field and _is_stated(figure)
    )


def _is_stated(figure: Figure) -> bool:
    has_period = figure.label.period not in ("", "dated") and not figure.doubt
    return (figure.is_firm or has_period) and "supposed" not in figure.label.cues


def _is_left_open(figure: Figure) -> bool:
    """Whether it is of one of several candidates, and not said of them all."""
    return bool(figure.subject and figure.subject.records[1:]) and "both" not in figure.label.cues


def _report(audit: Audit, name: Mention, written: str, figures: list[Figure]) -> bool:
    data, place = audit.reading.data, (name.start, name.end)
    types = data.profile.findings
    listed = [record.name for record in name.records[:_MOST_LISTED]]
    words = {"written": written, "names": ", ".join(listed), "count": len(name.records)}
    evidence = [Evidence(source=r.file, quote=r.name) for r in name.records[:_MOST_LISTED]]
    if not name.records:
        if not _is_meant_as_entry(audit, name, figures):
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
    elif any(map(_is_left_open, figures)):
        audit.report(types.ambiguous, place, audit.say("ambiguous", **words), evidence=evidence)
    else:
        return False
    return True
