"""Works out gradients in several processes, which share the weights as they change."""

import multiprocessing
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from itertools import islice
from typing import NamedTuple

import torch

from factsieve.errors import Undecidable
from factsieve.models.checkpoint import Array
from factsieve.models.tokens import Tokens
from training.examples import Example, loss
from training.network import Network

_inherited: tuple[Network, Tokens]


class Gradient(NamedTuple):
    """Of one example of the set `name`. One that does not fit a pass has no `parts`."""

    name: str
    tokens: int
    loss: float
    parts: list[Array]


def gradients(
    network: Network, tokens: Tokens, examples: Iterator[tuple[str, Example]], processes: int
) -> Generator[Gradient]:
    """Each as soon as it is ready, so that a slow process holds up no other."""
    global _inherited
    _inherited = network.share_memory(), tokens
    with ProcessPoolExecutor(processes, multiprocessing.get_context("fork")) as pool:
        running = {pool.submit(_gradient, *each) for each in islice(examples, processes + 1)}
        while running:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {pool.submit(_gradient, *each) for each in islice(examples, len(done))}
            yield from (future.result() for future in done)


def _gradient(name: str, example: Example) -> Gradient:
    network, tokens = _inherited
    try:
        [window] = tokens.pair(example.premise, example.text)
    except ValueError, Undecidable:
        return Gradient(name, 1, 0, [])
    odds, marks = network(window)
    total = loss(example, tokens.words(example.text), marks, odds)
    parts = [part.numpy() for part in torch.autograd.grad(total, list(network.parameters()))]
    return Gradient(name, len(window.array()), total.item() / max(len(example.claims), 1), parts)
