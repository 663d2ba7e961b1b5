"""Refits the weights of the pSRT components to how signals turned out."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from factsieve_schemas.feedback import Weights

Array = NDArray[np.float64]

_FOLDS = 5
_RIDGE = 0.1
_NEWTON_STEPS = 15


class Example(NamedTuple):
    components: dict[str, float]
    psrt: float
    sound: bool


def refit(examples: list[Example], at_least: int) -> Weights | None:
    """Weights for the commonest set of components, given enough signals of both fates."""
    by_names = defaultdict(list)
    for example in examples:
        if len(example.components) > 1:
            by_names[tuple(sorted(example.components))].append(example)
    names = max(sorted(by_names), key=lambda names: len(by_names[names]), default=())
    # Sorted by fate, so that every fold has both.
    chosen = sorted(by_names[names], key=lambda example: example.sound)
    sound = np.array([example.sound for example in chosen], dtype=float)
    if len(chosen) < at_least or min(sound.sum(), (1 - sound).sum()) < _FOLDS:
        return None
    parts = np.array([[example.components[name] for name in names] for example in chosen]) / 100
    parts = np.nan_to_num(parts).clip(0, 1)
    folds = np.arange(len(chosen)) % _FOLDS
    held_out = np.empty(len(chosen))
    for fold in range(_FOLDS):
        held_out[folds == fold] = parts[folds == fold] @ _fit(
            parts[folds != fold], sound[folds != fold]
        )
    return Weights(
        weights=dict(zip(names, _fit(parts, sound).round(3).tolist(), strict=True)),
        outcomes=len(chosen),
        auroc_upstream=_auroc(np.array([example.psrt for example in chosen]), sound),
        auroc_refitted=_auroc(held_out, sound),
    )


def _fit(parts: Array, sound: Array) -> Array:
    """Logistic regression, refitted without any component that comes out negative."""
    weights = np.zeros(parts.shape[1])
    kept = list(range(parts.shape[1]))
    while kept:
        slopes = _logistic(parts[:, kept], sound)
        if slopes.min() > 0:
            weights[kept] = slopes / slopes.sum()
            return weights
        del kept[int(slopes.argmin())]
    return weights + 1 / len(weights)


def _logistic(parts: Array, sound: Array) -> Array:
    design = np.column_stack([np.ones(len(parts)), parts - parts.mean(axis=0)])
    slopes = np.zeros(design.shape[1])
    ridge = _RIDGE * np.eye(len(slopes))
    for _ in range(_NEWTON_STEPS):
        chance = (1 + np.tanh(design @ slopes / 2)) / 2
        curvature = (design.T * (chance * (1 - chance))) @ design + ridge
        slopes += np.linalg.solve(curvature, design.T @ (sound - chance) - ridge @ slopes)
    return slopes[1:]


def _auroc(scores: Array, sound: Array) -> float:
    """The chance that a sound signal outscores a faulty one, ties counting half."""
    faulty = np.sort(scores[sound == 0])
    below = np.searchsorted(faulty, scores[sound == 1], "left")
    up_to = np.searchsorted(faulty, scores[sound == 1], "right")
    return round(float((below + up_to).mean() / 2 / len(faulty)), 3)
