"""Records what stock transformers gives for `sentences.yaml`, for the parity tests.

uv run --isolated --no-project --with torch --with transformers python -m tests.models.record
"""

import json
from pathlib import Path

import yaml

from tests.models.stock import Stock, StockEmbedder

HERE = Path(__file__).parent


def main():
    settings = yaml.safe_load((HERE.parents[1] / "config/settings/models.yaml").read_bytes())
    sentences = yaml.safe_load((HERE / "sentences.yaml").read_bytes())
    classifier = Stock(settings["models"]["entailment"]["name"])
    vectors = StockEmbedder(settings["models"]["embedding"]["name"]).embed(sentences["texts"])
    recorded = {
        "probabilities": [classifier.entail([pair])[0] for pair in sentences["pairs"]],
        "cosines": (vectors @ vectors.T).tolist(),
    }
    lines = (
        f"{name}:\n" + "".join(f"  - {json.dumps([f'{x:.6f}' for x in row])}\n" for row in rows)
        for name, rows in recorded.items()
    )
    header = "# Written by record.py, from transformers in fp32.\n"
    (HERE / "recorded.yaml").write_text(header + "".join(lines).replace('"', ""))


if __name__ == "__main__":
    main()
