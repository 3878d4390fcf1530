"""Drawing demonstrations and queries. Every draw is a pure function of its arguments."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, islice
from typing import Literal, TypeVar

from styleicl.episodes.demonstrations import PairedTask
from styleicl.episodes.episode import EpisodeGroup, plain_episode
from styleicl.tasks.task import Example, Task

T = TypeVar("T")
# The last is for stored runs whose demonstrations followed the queries asked, and not their group.
Selection = Literal["random", "nearest", "after-the-asked"]

QUERIES_PER_PREFIX = 5


def task_at(tasks: Sequence[T], seed: int, index: int) -> T:
    """The task of the `index`th draw: each epoch visits every task once, in a new order."""
    epoch, place = divmod(index, len(tasks))
    return tasks[_epoch_order(len(tasks), seed, epoch)[place]]


def nested_episodes(task: Task, shots: Sequence[int], key: str, queries: int = 1) -> EpisodeGroup:
    """For each number of shots, `queries` episodes that have the same demonstrations.

    The first one's query is the next demonstration, and the others ask the remaining examples.
    """
    rng = random.Random(key)
    chain = rng.sample(task.examples, max(shots) + 1)
    rest = [example for example in task.examples if example not in chain] if queries > 1 else []
    rng.shuffle(rest)
    further = cycle(rest or chain[-1:])
    episodes = [
        plain_episode(task, chain[:k], query)
        for k in shots
        for query in (chain[k], *islice(further, queries - 1))
    ]
    return EpisodeGroup(key, episodes)


def episode_showing_its_answer(task: Task, shots: int, key: str) -> EpisodeGroup:
    """An episode in which a demonstration has the query's output. Outputs must repeat."""
    rng = random.Random(key)
    uses = Counter(example.output for example in task.examples)
    query = rng.choice([example for example in task.examples if uses[example.output] > 1])
    others = [example for example in task.examples if example is not query]
    rng.shuffle(others)
    twin = next(example for example in others if example.output == query.output)
    shown = [twin]
    # Without a second label in sight, copying the only symbol would always be right.
    shown += [example for example in others if example.output != query.output][:1]
    shown = [*shown, *(example for example in others if example not in shown)][:shots]
    rng.shuffle(shown)
    return EpisodeGroup(key, [plain_episode(task, shown, query)])


def evaluation_episodes(
    task: Task,
    shots: Sequence[int],
    queries: int,
    seed: int,
    most_shots: int,
    select: Selection = "random",
) -> list[EpisodeGroup]:
    """Ask up to `queries` examples once at each number of shots.

    Queries come in groups, and a group's demonstrations are the examples that follow it. The
    groups depend on neither `shots` nor `queries`, so a larger run repeats a smaller one's prompts.
    A paired task shows one draw from its other split to all its queries.
    """
    key = f"{seed}/{task.name}"
    examples = list(task.examples)
    random.Random(key).shuffle(examples)
    if select == "nearest":
        return _retrieved(task, examples[:queries], shots, seed)
    asked = min(queries, len(examples))
    paired = isinstance(task, PairedTask)
    size = QUERIES_PER_PREFIX if paired else min(QUERIES_PER_PREFIX, len(examples) - most_shots)
    fixed = list(task.shown.examples) if isinstance(task, PairedTask) else []
    if len(fixed) > most_shots:  # a file with just enough keeps its order
        fixed = random.Random(f"{key}/shown").sample(fixed, most_shots)
    groups = []
    for start in range(0, asked, size):
        end = min(start + size, asked if select == "after-the-asked" else len(examples))
        shown = fixed or [examples[(end + offset) % len(examples)] for offset in range(most_shots)]
        draw = str(seed) if paired else f"{seed}/{start}"
        episodes = [
            replace(plain_episode(task, shown[:k], query), draw=draw if k else str(seed))
            for k in shots
            for query in examples[start : min(end, asked)]
        ]
        groups.append(EpisodeGroup(f"{key}/{start}", episodes, examples[asked:end]))
    return groups


def _retrieved(
    task: Task, queries: Sequence[Example], shots: Sequence[int], seed: int
) -> list[EpisodeGroup]:
    """Each query follows the examples whose inputs are most like its own, the nearest last."""
    from styleicl.episodes.neighbours import Neighbours  # numpy is slow to import

    neighbours = Neighbours((task.shown if isinstance(task, PairedTask) else task).examples)
    groups = []
    for place, query in enumerate(queries):
        nearest = neighbours.nearest(query.input, max(shots))
        episodes = [plain_episode(task, nearest[:k][::-1], query) for k in shots]
        episodes = [replace(episode, draw=str(seed)) for episode in episodes]
        groups.append(EpisodeGroup(f"{seed}/{task.name}/{place}", episodes))
    return groups


@lru_cache(maxsize=512)
def _epoch_order(size: int, seed: int, epoch: int) -> list[int]:
    return random.Random(f"order/{seed}/{epoch}").sample(range(size), size)
