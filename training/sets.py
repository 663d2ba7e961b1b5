"""The sets that the judge is trained on, each with its share of the tokens, in percent."""

from pathlib import Path

from training import drawing, public
from training.examples import Lessons
from training.lines import read_claims

_PUBLIC = {
    "klue-nli-train": (1.5, public.three_way),
    "infotabs": (1.5, public.three_way),
    "summedits": (2, public.edited),
}


def gather(folder: Path, spans: Path | None) -> dict[str, tuple[float, Lessons]]:
    """A public set is used if the folder has it."""
    path = folder / "documents.jsonl"
    documents = [document for document in read_claims(path) if not document.is_held_out]
    sets: dict[str, tuple[float, Lessons]] = {
        "claims": (57, drawing.judging(d for d in documents if not d.has_whole_answers)),
        "answers": (19, drawing.answering(d for d in documents if d.has_whole_answers)),
        "questions": (8, drawing.addressing(documents)),
        "copies": (2, drawing.copying(documents)),
    }
    for name, (share, lessons) in _PUBLIC.items():
        for file in folder.glob(f"public/{name}.jsonl*"):
            sets[name] = share, lessons(public.read_rows(file))
    if spans:
        excerpts = public.read_rows(path)
        rows = [row for row in public.read_rows(spans) if public.is_trained_on(row, excerpts)]
        sets["spans"] = 9, public.spanned(rows)
    return sets
