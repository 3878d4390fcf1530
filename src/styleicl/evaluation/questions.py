"""The questions of an evaluation. Every model gets the same ones, so differences are paired."""

from collections.abc import Sequence
from dataclasses import dataclass

from styleicl.episodes import Episode, evaluation_episodes
from styleicl.settings import ProbeSettings
from styleicl.styles.probes import Probe, find_probe
from styleicl.styles.style import Styler, TokenUnit
from styleicl.tasks.splits import large_enough, spread_over_families
from styleicl.tasks.task import Task
from styleicl.tokens import Tokens


@dataclass(frozen=True)
class Question:
    probe: Probe
    episode: Episode
    multi_token: bool | None  # for per-token styles: whether the answer has several pieces


def shots_by_probe(settings: ProbeSettings) -> dict[Probe, Sequence[int]]:
    return {p: sorted(settings.shots or p.shots) for p in map(find_probe, settings.probes)}


def evaluation_tasks(tasks: Sequence[Task], settings: ProbeSettings) -> list[Task]:
    return spread_over_families(large_enough(tasks, _most_shots(settings)), settings.max_tasks)


def token_unit(tokenizers: Sequence[Tokens], asked: TokenUnit | None) -> TokenUnit:
    """Tokens are a fair unit only where all the models share one tokenizer."""
    if asked:
        return asked
    vocabularies = [tokens.tokenizer.get_vocab() for tokens in tokenizers]
    shared = vocabularies and all(other == vocabularies[0] for other in vocabularies)
    return "token" if shared else "word"


def draw_questions(
    tasks: Sequence[Task], settings: ProbeSettings, styler: Styler, seed: int
) -> list[Question]:
    most_shots = _most_shots(settings)
    return [
        Question(
            probe,
            episode,
            len(styler.pieces(episode.reference.output)) > 1 if probe.style.per_token else None,
        )
        for probe, shots in shots_by_probe(settings).items()
        for task in tasks
        for group in evaluation_episodes(
            task, shots, settings.queries_per_task, seed, most_shots=most_shots
        )
        for episode in styler.apply(probe.style, group)
    ]


def _most_shots(settings: ProbeSettings) -> int:
    return max(max(shots) for shots in shots_by_probe(settings).values())
