"""The script that refits the scorer, on a small set of its own."""

import yaml

from factsieve.grounding.scorer import Scorer, packaged_scorer
from tests.benchmarks.grounding_fit import as_yaml, examine, fit
from tests.grounding.judging import DOUBTS, SETTINGS, ScriptedModels

SOURCE = (
    "The {0} factory opened beside the river in spring. Its workers assemble bicycles from steel "
    "frames. The owners export most bicycles by rail. A canteen serves lunch to all workers."
)
SOUND = (
    "In spring the {0} factory notably opened beside the river. From steel frames, its workers "
    "notably assemble bicycles. By rail, the owners export most bicycles. All workers get lunch "
    "that a canteen serves. "
)
INVENTED = "The factory workers assemble gilded luxury scooters."


def rows():
    for name in ("red", "old", "new", "big", "east", "west"):
        sound = SOUND.format(name)
        row = {"id": name, "group": name, "question": None, "evidence": [SOURCE.format(name)]}
        yield row | {"text": sound, "label": "supported", "spans": []}
        spans = [[len(sound), len(sound) + len(INVENTED)]]
        yield row | {"text": sound + INVENTED, "label": "unsupported", "spans": spans}


def test_a_refit_learns_from_spans_and_writes_what_the_product_reads(monkeypatch):
    monkeypatch.setattr("factsieve.grounding.prose.WORTH_READING", -99)
    scorer = fit([examine(row, SETTINGS) for row in rows()], ScriptedModels(DOUBTS))
    assert scorer.words["notably"] < 1 < scorer.words["luxury"]
    assert scorer.weights["novel_share"] > 0
    assert scorer.weights.keys() == packaged_scorer().weights.keys()
    assert Scorer(**yaml.safe_load(as_yaml(scorer))) == scorer
