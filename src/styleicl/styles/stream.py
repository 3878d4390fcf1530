"""The endless stream of episodes that a recipe trains on."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from styleicl.episodes.episode import Episode, EpisodeGroup
from styleicl.episodes.sampling import episode_showing_its_answer, nested_episodes, task_at
from styleicl.errors import InputError
from styleicl.prompts.random_templates import random_template
from styleicl.prompts.templates import PromptFormat
from styleicl.styles.recipes import Recipe
from styleicl.styles.style import Style, Styler
from styleicl.tasks.splits import by_family
from styleicl.tasks.task import Task, outputs_mostly_repeat

Groups = list[list[Task]]


class EpisodeStream:
    """A recipe's episodes by index, so that a resumed run meets the same ones.

    With `nested`, neighbouring episodes extend each other, `queries` for each number of shots, and
    a causal model reads what they share once. Otherwise, and where one episode has loss on every
    answer anyway, each draws its own task and shots.
    """

    def __init__(
        self,
        recipe: Recipe,
        tasks: Sequence[Task],
        styler: Styler,
        *,
        shots: Sequence[int],
        seed: int,
        nested: bool = False,
        queries: int = 1,
    ) -> None:
        fitted = recipe.fitted_to(tasks)
        if fitted is None:
            raise InputError(
                f"{recipe.name} needs tasks whose outputs mostly repeat, as in classification, "
                "and none here does. Add such tasks, or choose another recipe."
            )
        self.recipe = fitted
        self._styler = styler
        self._shots = shots
        self._seed = seed
        self._nested = nested and not fitted.loss_on_every_answer
        self._queries = queries if self._nested else 1
        labelled = list(filter(outputs_mostly_repeat, tasks))
        if fitted.example_defined:
            # A program's outputs can repeat by chance, as years do, without being labels.
            labelled = [task for task in labelled if task.examples[0].options] or labelled
        self._tasks, self._label_tasks = self._pools(tasks), self._pools(labelled)

    def __getitem__(self, index: int) -> Episode:
        style, group, place = self._draw(index)
        episode = self._styler.apply(style, group)[place]
        if self._random("instruction", index).random() < self.recipe.without_instruction:
            return replace(episode, instruction="")
        return episode

    def unstyled(self, index: int) -> Episode:
        _, group, place = self._draw(index)
        return group.episodes[place]

    def template(self, index: int, usual: PromptFormat) -> PromptFormat:
        rng = self._random("template", index)
        return random_template(rng) if rng.random() < self.recipe.varied_templates else usual

    def _draw(self, index: int) -> tuple[Style, EpisodeGroup, int]:
        draw, place = self._position(index)
        key = f"{self._seed}/{draw}"
        mix = self.recipe.mix
        (style,) = self._random("style", index).choices(list(mix), list(mix.values()))
        shots = self._shots if self._nested else [self._random("shots", index).choice(self._shots)]
        if style.replaces_answer:
            task = self._task(self._label_tasks, index)
            # Few of a short episode's labels have been shown before, and only those carry loss.
            every_answer = self.recipe.loss_on_every_answer
            most = max(self._shots) if every_answer else shots[place // self._queries]
            return style, episode_showing_its_answer(task, most, f"{key}/{place}"), 0
        task = self._task(self._tasks, draw)
        shots = [min(number, len(task.examples) - 1) for number in shots]
        return style, nested_episodes(task, shots, key, self._queries), place

    def _position(self, index: int) -> tuple[int, int]:
        """The number of the draw, and the episode's place in it."""
        return divmod(index, len(self._shots) * self._queries) if self._nested else (index, 0)

    def _random(self, purpose: str, index: int) -> Random:
        """A generator for each choice, so that recipes differ only where they mean to."""
        return Random(f"{purpose}/{self._seed}/{self._position(index)[0]}")

    def _pools(self, tasks: Sequence[Task]) -> tuple[Groups, Groups]:
        """The groups that are drawn in turn: the usual ones, and those of example-defined tasks."""
        apart = self.recipe.example_defined > 0
        usual = [task for task in tasks if task.instruction or not apart]
        groups = by_family(usual) if self.recipe.balance_families else [[task] for task in usual]
        defined = [[task] for task in tasks if apart and not task.instruction]
        return groups or defined, defined or groups

    def _task(self, pools: tuple[Groups, Groups], draw: int) -> Task:
        groups = pools[Random(f"pool/{self._seed}/{draw}").random() < self.recipe.example_defined]
        return task_at(task_at(groups, self._seed, draw), self._seed, draw // len(groups))
