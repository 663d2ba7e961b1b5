"""Takes examples from several sets, each for its share of the tokens."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from training.examples import Example, Lessons


@dataclass
class Progress:
    """Tokens by set, and draws by lesson. Sets may grow between a checkpoint and its resumption."""

    tokens: Counter[str] = field(default_factory=Counter)
    draws: Counter[str] = field(default_factory=Counter)


def mixed(
    sets: Mapping[str, tuple[float, Lessons]], progress: Progress
) -> Iterator[tuple[str, Example]]:
    """Each time an example of a least-drawn lesson, from the set that is furthest behind."""
    random, draws = Random(progress.tokens.total()), progress.draws
    queues: dict[str, list[str]] = {name: [] for name, (_, lessons) in sets.items() if lessons}
    before = progress.tokens.copy()
    while True:
        name = min(queues, key=lambda name: (progress.tokens[name] - before[name]) / sets[name][0])
        lessons, queue = sets[name][1], queues[name]
        if not queue:
            fewest = min(draws[lesson] for lesson in lessons)
            queue += [lesson for lesson in lessons if draws[lesson] == fewest]
            random.shuffle(queue)
        lesson = queue.pop()
        draws[lesson] += 1
        yield name, lessons[lesson](random)
