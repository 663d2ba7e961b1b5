"""What was understood of a dataset, as a profile under a few lines of comment."""

from collections.abc import Iterable
from itertools import islice

import yaml

from factsieve.reports.data.dataset import Snapshot

_MOST_SHOWN = 6


def describe(name: str, data: Snapshot) -> str:
    table = data.vocabulary.table
    notes = [f"{name}: {', '.join(data.versions)}"]
    for column, parties in table.columns.items():
        notes.append(f"{len(parties):,} in {column}: {_some(parties)}")
    for measure in table.measures:
        meant = f", read as {' '.join(measure.gloss.meanings)}" * bool(measure.gloss.meanings)
        periods = f", for {_some(measure.periods)}" * any(measure.periods)
        notes.append(f"{measure.title['en']}{meant}{periods}")
    notes += (f"also {measure.name} = {measure.title['en']}" for measure in table.implied)
    profile = data.profile.model_dump(mode="json", exclude_defaults=True)
    for field in profile["fields"].values():
        field["title"] = (
            field["title"] if len({*field["title"].values()}) > 1 else field["title"]["en"]
        )
    body = yaml.safe_dump(profile, allow_unicode=True, sort_keys=False, default_flow_style=None)
    return "".join(f"# {' '.join(note.split())}\n" for note in notes) + body


def _some(labels: Iterable[str]) -> str:
    first = [*islice(labels, _MOST_SHOWN + 1)]
    return ", ".join(first[:_MOST_SHOWN] + ["…"] * (len(first) > _MOST_SHOWN))
