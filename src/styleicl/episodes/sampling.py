"""Drawing demonstrations and queries. Every draw is a pure function of its arguments."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from typing import TypeVar

from styleicl.episodes.demonstrations import PairedTask
from styleicl.episodes.episode import EpisodeGroup, plain_episode
from styleicl.tasks.task import Task

T = TypeVar("T")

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
    task: Task, shots: Sequence[int], queries: int, seed: int, *, most_shots: int
) -> list[EpisodeGroup]:
    """Ask up to `queries` examples once at each number of shots.

    Queries come in groups, and a group's demonstrations are the examples that follow it. The
    groups depend on `most_shots`, not on `shots`, so that every probe of a run gets the same ones.
    A paired task shows one draw from its other split to all its queries.
    """
    examples = list(task.examples)
    random.Random(f"{seed}/{task.name}").shuffle(examples)
    asked = min(queries, len(examples))
    paired = isinstance(task, PairedTask)
    size = QUERIES_PER_PREFIX if paired else min(QUERIES_PER_PREFIX, len(examples) - most_shots)
    fixed = list(task.shown.examples) if isinstance(task, PairedTask) else []
    if len(fixed) > most_shots:  # a file with just enough keeps its order
        fixed = random.Random(f"{seed}/{task.name}/shown").sample(fixed, most_shots)
    groups = []
    for start in range(0, asked, size):
        end = min(start + size, asked)
        shown = fixed or [examples[(end + offset) % len(examples)] for offset in range(most_shots)]
        episodes = [
            plain_episode(task, shown[:k], query) for k in shots for query in examples[start:end]
        ]
        groups.append(EpisodeGroup(f"{seed}/{task.name}/{start}", episodes))
    return groups


@lru_cache(maxsize=512)
def _epoch_order(size: int, seed: int, epoch: int) -> list[int]:
    return random.Random(f"order/{seed}/{epoch}").sample(range(size), size)
