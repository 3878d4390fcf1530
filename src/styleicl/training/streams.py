"""Streams of episodes beside a recipe's own: held-out rows, bare queries, and a mix of two."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from styleicl.episodes.demonstrations import PairedTask
from styleicl.episodes.episode import Episode, plain_episode
from styleicl.prompts.templates import PromptFormat
from styleicl.styles.recipes import RECIPES, Recipe
from styleicl.tasks.task import Task


class Stream(Protocol):
    """Episodes by index, so that a resumed run meets the same ones."""

    @property
    def recipe(self) -> Recipe: ...
    def __getitem__(self, index: int) -> Episode: ...
    def unstyled(self, index: int) -> Episode: ...
    def template(self, index: int, usual: PromptFormat) -> PromptFormat: ...


class HeldOutRows:
    """Each held-out row is the query once, after plain demonstrations from the training rows."""

    recipe = RECIPES["metaicl"]

    def __init__(self, tasks: Sequence[PairedTask], shots: int) -> None:
        self._rows = [(task, example) for task in tasks for example in task.examples]
        Random(0).shuffle(self._rows)
        self._shots = shots

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Episode:
        task, query = self._rows[index]
        shown = Random(task.name).sample(task.shown.examples, self._shots)
        return plain_episode(task, shown, query)

    unstyled = __getitem__

    def template(self, index: int, usual: PromptFormat) -> PromptFormat:
        return usual


class WithBareQueries:
    """Every third episode has no demonstrations, so that the model learns the task itself.

    That takes a task which the prompt still tells apart: the only one with its instruction.
    """

    def __init__(self, stream: Stream, tasks: Sequence[Task]) -> None:
        self.recipe = stream.recipe
        self._stream = stream
        self._uses = Counter(task.instruction for task in tasks)

    def __getitem__(self, index: int) -> Episode:
        return self._bare(index) or self._stream[index]

    def unstyled(self, index: int) -> Episode:
        return self._bare(index) or self._stream.unstyled(index)

    def template(self, index: int, usual: PromptFormat) -> PromptFormat:
        return self._stream.template(index, usual)

    def _bare(self, index: int) -> Episode | None:
        if index % 3:
            return None
        episode = self._stream.unstyled(index)  # only a demonstration could show a style
        told_apart = self._uses[episode.task.instruction] == 1
        return replace(episode, demonstrations=()) if told_apart else None


@dataclass(frozen=True)
class Mixture:
    """`share` of the draws come from `other`, evenly spread. A draw is `block` episodes."""

    main: Stream
    other: Stream
    share: float
    block: int

    @property
    def recipe(self) -> Recipe:
        return self.main.recipe

    def __getitem__(self, index: int) -> Episode:
        stream, place = self._source(index)
        return stream[place]

    def unstyled(self, index: int) -> Episode:
        stream, place = self._source(index)
        return stream.unstyled(place)

    def template(self, index: int, usual: PromptFormat) -> PromptFormat:
        stream, place = self._source(index)
        return stream.template(place, usual)

    def _source(self, index: int) -> tuple[Stream, int]:
        draw, offset = divmod(index, self.block)
        others = math.floor(draw * self.share)
        if math.floor((draw + 1) * self.share) > others:
            return self.other, others * self.block + offset
        return self.main, (draw - others) * self.block + offset
