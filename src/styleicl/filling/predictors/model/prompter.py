"""The prompt for an input: which examples it shows, and in which order."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial

from styleicl.episodes.episode import Episode, plain_episode
from styleicl.episodes.neighbours import Neighbours
from styleicl.filling.predictors.model.constraints import Affixes
from styleicl.filling.selection import MAX_NEAREST, spread_sample, varied_first, within_budget
from styleicl.models.interface import Backend, Request
from styleicl.prompts.context import fit_to_context
from styleicl.settings.commands import FillerSettings
from styleicl.tasks.task import Example, Task

LENGTH_MARGIN = 16  # tokens
LENGTH_WITHOUT_EXAMPLES = 48
MAX_CANDIDATES = 2000  # examples looked at for the one varied set
BYTES_A_TOKEN = 4  # a server's backend counts bytes
ALL_HIDDEN_UP_TO, MAX_HIDDEN = 12, 30
MIN_PRECEDING = 6


class Prompter:
    def __init__(
        self,
        task: Task,
        backend: Backend,
        settings: FillerSettings,
        neighbours: Callable[[], Neighbours],
    ) -> None:
        self._task, self._backend, self._find_neighbours = task, backend, neighbours
        self.template = backend.template(settings.template)
        unit = 1 if backend.tokens else BYTES_A_TOKEN
        self._budget = min(unit * settings.example_tokens, backend.max_length * 3 // 4)
        self._cost = cache(self._tokens_of)
        examples = task.examples
        varied = within_budget(varied_first(examples)[:MAX_CANDIDATES], self._cost, self._budget)
        shown = list(examples) if len(varied) == len(examples) else varied
        self.by_row = settings.select == "nearest" and len(shown) < len(examples)

        size = min(MAX_HIDDEN, max(ALL_HIDDEN_UP_TO, len(examples) // 2))
        hidden = set(spread_sample(examples, size) if len(examples) > 1 else ())
        if len(examples) > ALL_HIDDEN_UP_TO:  # typed rows are often sorted by their output
            random.Random(0).shuffle(shown)
        # Hidden examples come last, so that each one's prompt is a prefix of the whole, and the
        # check costs little more than one prompt.
        self.shown = sorted(shown, key=hidden.__contains__)
        self.hidden = [e for e in dict.fromkeys([*self.shown, *examples]) if e in hidden]
        lengths = (backend.count_tokens(example.output) for example in shown)
        self._longest_output = max(lengths, default=unit * LENGTH_WITHOUT_EXAMPLES)

    def request(self, text: str, affixes: Affixes, labels: Sequence[str]) -> Request | None:
        """None if no example fits beside the input. An input's own example is never shown."""
        bare = [Example(e.input, affixes.inside(e.output)) for e in self._shown_for(text)]
        # An answer may be as long as its input, when the task is to rewrite that.
        wanted = self._longest_output + self._backend.count_tokens(text) + LENGTH_MARGIN
        limit = min(wanted, self._backend.max_length // 4)
        task = self._task
        if labels:
            listed = f"Answer with one of: {', '.join(map(affixes.inside, labels))}."
            task = replace(task, instruction=f"{task.instruction} {listed}".strip())
        episode = plain_episode(task, bare, Example(text, ""))
        return self._fitted(episode, limit)

    def _fitted(self, episode: Episode, limit: int) -> Request | None:
        fitted = fit_to_context(episode, self.template, self._backend, limit)
        if fitted is None or (episode.task.examples and not fitted[0].demonstrations):
            return None
        shown = fitted[0].demonstrations
        halved = replace(episode, demonstrations=shown[(len(shown) + 1) // 2 :])
        shorter = partial(self._fitted, halved, limit) if shown else None
        return Request(fitted[1], limit, shorter=shorter)

    def _shown_for(self, text: str) -> list[Example]:
        if self.by_row:
            nearest = self._neighbours.nearest(text, MAX_NEAREST)
            return within_budget(nearest, self._cost, self._budget)[::-1]
        inputs = [example.input for example in self.shown]
        if text in inputs and inputs.index(text) >= max(MIN_PRECEDING, len(inputs) // 3):
            return self.shown[: inputs.index(text)]
        return [example for example in self.shown if example.input != text]

    @cached_property
    def _neighbours(self) -> Neighbours:
        return self._find_neighbours()

    def _tokens_of(self, example: Example) -> int:
        def length(shown: Sequence[Example]) -> int:
            episode = plain_episode(self._task, shown, Example("", ""))
            return self._backend.count_tokens(self.template.prompt(episode))

        return length([example]) - length([])
