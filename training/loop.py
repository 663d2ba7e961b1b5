"""The training loop, with its checkpoints."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import torch
from safetensors.torch import save_file

from training.gradients import Gradient
from training.mix import Progress
from training.network import Network

ADAPTER = "adapter.safetensors"

_RATE, _WARM_UP, _DECAY = 8e-4, 20_000, 0.7  # The rate falls to 0 over this last share.
_STEP_TOKENS, _CHECKPOINT_TOKENS = 1600, 40_000


class Trainer:
    """Goes on from the checkpoint in `folder`, if there is one."""

    def __init__(self, network: Network, folder: Path) -> None:
        self._network, self._folder = network, folder
        self._optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), fused=True)
        self._checkpoint, self.progress = folder / "checkpoint.pt", Progress()
        if self._checkpoint.exists():
            state = torch.load(self._checkpoint)
            network.load_state_dict(state["network"])
            self._optimiser.load_state_dict(state["optimiser"])
            self.progress = Progress(Counter(state["tokens"]), Counter(state["draws"]))

    def train(self, gradients: Iterator[Gradient], budget: int) -> None:
        """Trains until `budget` tokens have been read, those before the checkpoint included."""
        read = self.progress.tokens
        while (before := read.total()) < budget:
            began, losses = time.monotonic(), defaultdict[str, list[float]](list)
            while (done := read.total()) < min(before + _CHECKPOINT_TOKENS, budget):
                while read.total() < done + _STEP_TOKENS:
                    gradient = next(gradients)
                    read[gradient.name] += gradient.tokens
                    if gradient.loss is not None:
                        losses[gradient.name].append(gradient.loss)
                self._step(min(read.total() / _WARM_UP, (1 - done / budget) / _DECAY, 1))
            self._save()
            speed = (read.total() - before) / (time.monotonic() - began)
            means = ", ".join(f"{name} {fmean(losses[name]):.2f}" for name in sorted(losses))
            print(f"{read.total():,} tokens, {speed:.0f} a second; loss: {means}", flush=True)

    def _step(self, rate: float) -> None:
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        self._optimiser.param_groups[0]["lr"] = _RATE * rate
        self._optimiser.step()
        self._optimiser.zero_grad()

    def _save(self) -> None:
        state = {"network": self._network.state_dict(), "optimiser": self._optimiser.state_dict()}
        state |= {name: dict(counts) for name, counts in vars(self.progress).items()}
        draft = self._folder / "draft"
        torch.save(state, draft)
        draft.replace(self._checkpoint)
        save_file(self._network.adapter(), draft)
        draft.replace(self._folder / ADAPTER)
