"""The judge as it is trained: the frozen model, low-rank changes to its top layers, and a head."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from factsieve.models import deberta
from factsieve.models.checkpoint import WITNESS
from factsieve.models.tokens import Window
from training.frozen import Frozen

_RANK = 16


class Dense(nn.Module):
    """A frozen linear layer, to which `up @ down` is added if it is `adapted`."""

    def __init__(self, frozen: Frozen, name: str, norm: str | None, *, adapted: bool) -> None:
        super().__init__()
        weight, bias = frozen.weights.layer(name)
        self.name, self.adapted = name, adapted
        self._product, self._bias = frozen.product(weight, norm), torch.tensor(bias)
        if adapted:
            self.down = nn.Parameter(torch.randn(_RANK, weight.shape[1]) * weight.shape[1] ** -0.5)
            self.up = nn.Parameter(torch.zeros(len(weight), _RANK))

    def forward(self, x: Tensor) -> Tensor:
        y = self._product(x).add_(self._bias)
        return y.addmm_(x @ self.down.T, self.up.T) if self.adapted else y


class Layer(nn.Module):
    """One encoder layer, as `factsieve.models.deberta` builds it."""

    def __init__(self, frozen: Frozen, number: int) -> None:
        super().__init__()
        weights, config, name = frozen.weights, frozen.config, f"encoder.layer.{number}"
        before = f"encoder.layer.{number - 1}.output" if number else "embeddings"
        before, middle = f"{before}.LayerNorm", f"{name}.attention.output.LayerNorm"
        self.query = Dense(frozen, f"{name}.attention.self.query_proj", before, adapted=True)
        self.key = Dense(frozen, f"{name}.attention.self.key_proj", before, adapted=False)
        self.value = Dense(frozen, f"{name}.attention.self.value_proj", before, adapted=True)
        self.mix = Dense(frozen, f"{name}.attention.output.dense", None, adapted=False)
        self.widen = Dense(frozen, f"{name}.intermediate.dense", middle, adapted=True)
        self.narrow = Dense(frozen, f"{name}.output.dense", None, adapted=True)
        self._norms = [
            tuple(map(torch.tensor, weights.layer(norm)))
            for norm in (middle, f"{name}.output.LayerNorm")
        ]
        self._heads, self._epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        self._scale = (3 * config["hidden_size"] // self._heads) ** -0.5
        self._for_queries, self._for_keys = (
            torch.tensor(deberta.distance_table(weights, config, dense.name)) * self._scale
            for dense in (self.key, self.query)
        )

    def forward(self, x: Tensor, buckets: Tensor, rows: Tensor | None) -> Tensor:
        asking, buckets = (x, buckets) if rows is None else (x[rows], buckets[rows])
        query, key, value = (
            y.view(len(y), self._heads, -1).transpose(0, 1)
            for y in (self.query(asking), self.key(x), self.value(x))
        )
        near = slice(int(buckets.min()), int(buckets.max()) + 1)
        places = (buckets - near.start).expand(self._heads, -1, -1)
        terms = (query @ self._for_queries[:, near].mT).gather(2, places)
        terms.add_((self._for_keys[:, near] @ key.mT).gather(1, places))
        scores = terms.baddbmm_(query, key.mT, alpha=self._scale)
        attended = (scores.softmax(-1) @ value).transpose(0, 1).flatten(1)
        x = self._norm(self.mix(attended) + asking, 0)
        return self._norm(self.narrow(functional.gelu(self.widen(x))) + x, 1)

    def _norm(self, x: Tensor, which: int) -> Tensor:
        gain, shift = self._norms[which]
        return functional.layer_norm(x, gain.shape, gain, shift, self._epsilon)


class Network(nn.Module):
    def __init__(self, frozen: Frozen, adapted_layers: int) -> None:
        super().__init__()
        config: dict[str, Any] = frozen.config
        depth = config["num_hidden_layers"]
        first = max(depth - adapted_layers, 0)
        self._labels = {name.lower(): int(at) for at, name in config["id2label"].items()}
        self._bottom = frozen.bottom(first)
        self.layers = nn.ModuleList(Layer(frozen, number) for number in range(first, depth))
        self.marks = nn.Linear(config["hidden_size"], 1)
        nn.init.zeros_(self.marks.weight)
        nn.init.constant_(self.marks.bias, -3)
        self._pooler, self._classifier = (
            tuple(map(torch.tensor, frozen.weights.layer(name)))
            for name in ("pooler.dense", "classifier")
        )
        table = deberta.distance_buckets(
            config["max_position_embeddings"], config["position_buckets"]
        )
        self._buckets = torch.tensor(table.astype(np.int64))

    def forward(self, window: Window) -> tuple[dict[str, Tensor], Tensor]:
        """Each label's log-probability, and the log-odds that each claim token is unbacked."""
        ids, rows = torch.from_numpy(window.array()), torch.from_numpy(window.rows())
        x, buckets = self._bottom(ids[None])[0], self._buckets[: len(ids), : len(ids)]
        for layer in self.layers:
            x = layer(x, buckets, rows if layer is self.layers[-1] else None)
        pooled = functional.gelu(functional.linear(x[0], *self._pooler))
        odds = functional.linear(pooled, *self._classifier).log_softmax(0)
        return {label: odds[at] for label, at in self._labels.items()}, self.marks(x[1:])[:, 0]

    def adapter(self) -> dict[str, Tensor]:
        """What has been learnt, under the names that the graph builder reads."""
        halved = {name: x.detach().half() for name, x in self._learnt().items()}
        return halved | {WITNESS: self._classifier[0]}

    def start_from(self, adapter: dict[str, Tensor]) -> None:
        for name, weight in self._learnt().items():
            weight.data.copy_(adapter.get(name, weight.data))

    def _learnt(self) -> dict[str, nn.Parameter]:
        learnt = {f"{deberta.MARKS}.{name}": x for name, x in self.marks.named_parameters()}
        for dense in self.modules():
            if isinstance(dense, Dense):
                learnt |= {f"{dense.name}.{name}": x for name, x in dense.named_parameters()}
        return learnt
