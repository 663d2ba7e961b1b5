"""Works out gradients in several processes, which share the weights as they change."""

import multiprocessing
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from typing import NamedTuple

import torch
from torch.nn import ParameterList

from factsieve.errors import Undecidable
from factsieve.models.tokens import Tokens
from training.examples import Example
from training.loss import loss
from training.network import Network

_inherited: tuple[Network, Tokens, list[ParameterList]]


class Gradient(NamedTuple):
    """Of one example of the set `name`. One that does not fit a pass has no `loss`."""

    name: str
    tokens: int
    loss: float | None
    slot: int


def gradients(
    network: Network, tokens: Tokens, examples: Iterator[tuple[str, Example]], processes: int
) -> Generator[Gradient]:
    """Adds each to the weights' `grad` as soon as it is ready, so that no process waits."""
    global _inherited
    weights = list(network.share_memory().parameters())
    slots = [
        ParameterList(map(torch.zeros_like, weights)).share_memory() for _ in range(2 * processes)
    ]
    _inherited = network, tokens, slots
    with ProcessPoolExecutor(processes, multiprocessing.get_context("fork")) as pool:
        running = {pool.submit(_gradient, *next(examples), slot) for slot in range(len(slots))}
        while True:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for gradient in (future.result() for future in done):
                if gradient.loss is not None:
                    for weight, part in zip(weights, slots[gradient.slot], strict=True):
                        weight.grad = part.data + (0 if weight.grad is None else weight.grad)
                running.add(pool.submit(_gradient, *next(examples), gradient.slot))
                yield gradient


def _gradient(name: str, example: Example, slot: int) -> Gradient:
    network, tokens, slots = _inherited
    try:
        [window] = tokens.pair(example.premise, example.text)
    except ValueError, Undecidable:
        return Gradient(name, 1, None, slot)
    odds, marks = network(window)
    total = loss(example, tokens.words(example.text), marks, odds)
    parts = torch.autograd.grad(total, list(network.parameters()))
    for shared, part in zip(slots[slot], parts, strict=True):
        shared.data.copy_(part)
    return Gradient(name, len(window.array()), total.item() / max(len(example.claims), 1), slot)
