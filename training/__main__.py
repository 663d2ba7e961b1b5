"""Trains the judge's adapter on a CPU. Run it again to go on from its last checkpoint."""

import argparse
import json
import tempfile
from contextlib import closing
from pathlib import Path

import torch
from safetensors.torch import load_file

from factsieve import load_settings
from factsieve.models.checkpoint import Checkpoint
from factsieve.models.store import CONFIG, TOKENIZER, WEIGHTS, original
from factsieve.models.tokens import Tokens
from training.frozen import Frozen
from training.gradients import gradients
from training.loop import Trainer
from training.mix import mixed
from training.network import Network
from training.sets import gather


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("documents", type=Path, help="the folder with documents.jsonl and public/")
    parser.add_argument("output", type=Path, help="a folder for the checkpoint and the adapter")
    parser.add_argument("--spans", type=Path, help="RAGTruth, of which half the sources are used")
    parser.add_argument("--tokens", type=int, default=2_100_000, help="how many to read in all")
    parser.add_argument("--start", type=Path, help="an adapter to go on from, in a new run")
    parser.add_argument("--layers", type=int, default=8, help="how many top layers to adapt")
    parser.add_argument("--processes", type=int, default=2, help="how many cores to use")
    parser.add_argument("--config", type=Path, help="settings that name another model")
    args = parser.parse_args()

    settings = load_settings(args.config).models
    torch.set_num_threads(1)
    torch.manual_seed(0)
    sets = gather(args.documents, args.spans)

    model = original(settings.entailment, settings, CONFIG, TOKENIZER, WEIGHTS)
    config = json.loads((model / CONFIG).read_bytes())
    args.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as graphs:
        network = Network(Frozen(Checkpoint(model / WEIGHTS), config, Path(graphs)), args.layers)
        tokens = Tokens(model / TOKENIZER, settings.entailment.max_tokens)
        if args.start:
            network.start_from(load_file(args.start))
        trainer = Trainer(network, args.output)
        examples = mixed(sets, trainer.progress)
        with closing(gradients(network, tokens, examples, args.processes)) as stream:
            trainer.train(stream, args.tokens)


if __name__ == "__main__":
    main()
