"""The sets that the judge is trained on, each with its share of the tokens, in percent."""

from pathlib import Path

from training import drawing, public
from training.examples import Lessons
from training.lines import read_claims

_PUBLIC = {
    "klue-nli-train": (2.5, public.three_way),
    "infotabs": (2.5, public.three_way),
    "summedits": (4, public.edited),
}


def gather(folder: Path, spans: Path | None) -> dict[str, tuple[float, Lessons]]:
    """A public set is used if the folder has it."""
    path = folder / "documents.jsonl"
    documents = [document for document in read_claims(path) if not document.is_held_out]
    sets: dict[str, tuple[float, Lessons]] = {
        "claims": (68, drawing.judging(documents)),
        "questions": (7, drawing.addressing(documents)),
        "copies": (2, drawing.copying(documents)),
    }
    for name, (share, lessons) in _PUBLIC.items():
        for file in folder.glob(f"public/{name}.jsonl*"):
            sets[name] = share, lessons(public.read_rows(file))
    if spans:
        excerpts = public.read_rows(path)
        rows = [row for row in public.read_rows(spans) if public.is_trained_on(row, excerpts)]
        sets["spans"] = 14, public.spanned(rows)
    return sets
