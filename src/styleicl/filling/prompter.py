"""Asking a model about inputs, with the user's examples and a choice of aids."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import islice

from scipy.special import softmax

from styleicl.episodes import plain_episode
from styleicl.filling.aids import Aids, Frame
from styleicl.filling.selection import MAX_NEAREST, Neighbours, varied_first, within_budget
from styleicl.models.interface import Answer, Model, Request
from styleicl.models.source import ModelSource
from styleicl.prompts import unescape
from styleicl.settings.commands import FillerSettings
from styleicl.tasks.task import Example, Task

LENGTH_MARGIN = 16  # tokens
MAX_CANDIDATES = 2000  # examples looked at for the one varied set


@dataclass(frozen=True)
class Prediction:
    """`output` is None if there is no answer, and then `note` says why."""

    output: str | None
    confidence: float = 0.0
    note: str = ""


class Prompter:
    def __init__(
        self, task: Task, source: ModelSource, model: Model, settings: FillerSettings
    ) -> None:
        self._task = task
        self._source = source
        self._model = model
        self._settings = settings
        self._template = source.template(settings.template)
        self._budget = min(settings.example_tokens, source.max_length * 3 // 4)
        self._cost = cache(self._tokens_of)
        varied = within_budget(
            varied_first(task.examples)[:MAX_CANDIDATES], self._cost, self._budget
        )
        self.shown = task.examples if len(varied) == len(task.examples) else tuple(varied)
        self._longest_output = max((source.count_tokens(e.output) for e in self.shown), default=0)

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours(self._task.examples)

    def predict(self, asked: Sequence[tuple[str, Aids]]) -> list[Prediction]:
        """An input's own example, if it has one, is never shown."""
        frames = [aids.frame if aids.frame.suits(text) else Frame() for text, aids in asked]
        rows = [
            (self._request(text, frame), frame, aids.labels)
            for (text, aids), frame in zip(asked, frames, strict=True)
        ]
        free = [request for request, _, labels in rows if request and not labels]
        choices = [
            (request.prompt, self._template.completion(frame.inside(label)))
            for request, frame, labels in rows
            if request
            for label in labels
        ]
        answers, scores = iter(self._model.generate(free)), iter(self._model.score(choices))

        predictions = []
        for request, frame, labels in rows:
            if request is None:
                predictions.append(Prediction(None, note="too long for the model"))
            elif labels:
                predictions.append(self._chosen(labels, list(islice(scores, len(labels)))))
            else:
                predictions.append(_written(next(answers), frame))
        return predictions

    def _request(self, text: str, frame: Frame) -> Request | None:
        if self._settings.select == "nearest" and len(self.shown) < len(self._task.examples):
            nearest = self.neighbours.nearest(text, MAX_NEAREST)
            shown = within_budget(nearest, self._cost, self._budget)[::-1]
        else:
            shown = [example for example in self.shown if example.input != text]
        bare = [Example(example.input, frame.inside(example.output)) for example in shown]
        # An answer may be as long as its input, when the task is to rewrite that.
        wanted = self._longest_output + self._source.count_tokens(text) + LENGTH_MARGIN
        limit = min(wanted, self._source.max_length // 4)
        episode = self._template.shorten(
            plain_episode(self._task, bare, Example(text, "")),
            partial(self._source.fits, answer_tokens=limit),
        )
        if episode is None or not episode.demonstrations:
            return None
        return Request(self._template.prompt(episode), limit)

    def _chosen(self, labels: Sequence[str], scores: Sequence[float]) -> Prediction:
        score, label = max(zip(scores, labels, strict=True))
        # Labels that were only inferred may be incomplete, so they must compete with all answers.
        return Prediction(
            label, float(max(softmax(scores))) if self._settings.labels else math.exp(score)
        )

    def _tokens_of(self, example: Example) -> int:
        def length(shown: Sequence[Example]) -> int:
            episode = plain_episode(self._task, shown, Example("", ""))
            return self._source.count_tokens(self._template.prompt(episode))

        return length([example]) - length([])


def _written(answer: Answer, frame: Frame) -> Prediction:
    if not answer.stopped:
        return Prediction(None, note="the model's answer did not end")
    inside = frame.without_repeat(unescape(answer.text.strip()))
    if not inside:
        return Prediction(None, note="the model's answer was empty")
    return Prediction(frame.around(inside), math.exp(answer.log_probability))
