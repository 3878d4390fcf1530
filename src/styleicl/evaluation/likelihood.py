"""Choosing among a task's options by likelihood, instead of writing an answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from styleicl.episodes import Episode
from styleicl.models.interface import Answer, Request
from styleicl.prompts import PromptFormat
from styleicl.settings.base import Scoring
from styleicl.tasks.task import Example

CONTENT_FREE_INPUT = "N/A"


@dataclass(frozen=True)
class Option:
    text: str
    evidence: Request
    bias: Request | None = None  # its likelihood is subtracted

    def score(self, answers: Mapping[Request, Answer]) -> float:
        bias = answers[self.bias].log_probability if self.bias else 0.0
        return answers[self.evidence].log_probability - bias


def options_of(episode: Episode, template: PromptFormat, scoring: Scoring) -> Sequence[Option]:
    def likelihood(given: str, output: str, shown: Sequence[Example]) -> Request:
        asked = replace(episode, demonstrations=tuple(shown), query=Example(given, output))
        return Request(template.prompt(asked), 0, forced=template.completion(output))

    def option(text: str) -> Option:
        shown, given = episode.demonstrations, episode.query.input
        if scoring == "channel":  # how likely the input is, given the option
            return Option(
                text, likelihood(text, given, [Example(d.output, d.input) for d in shown])
            )
        bias = likelihood(CONTENT_FREE_INPUT, text, shown) if scoring == "calibrated" else None
        return Option(text, likelihood(given, text, shown), bias)

    return [option(text) for text in episode.query.options]
