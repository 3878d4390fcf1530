"""The questions of an evaluation. Every model gets the same ones, so differences are paired."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from styleicl.console import count, first_few, log
from styleicl.episodes.demonstrations import paired_tasks
from styleicl.episodes.episode import Episode
from styleicl.errors import InputError
from styleicl.prompts.tokenizer import TextTokenizer
from styleicl.settings.commands import EvalSettings
from styleicl.settings.groups import ProbeSettings
from styleicl.styles.probes import Probe, probe_episodes
from styleicl.styles.style import Styler, TokenUnit
from styleicl.tasks.splits import large_enough, spread_over_families
from styleicl.tasks.task import Task


@dataclass(frozen=True)
class Question:
    probe: Probe
    episode: Episode
    multi_token: bool | None  # for per-token styles: whether the answer has several pieces
    seed: int = 0


def shots_by_probe(settings: ProbeSettings) -> dict[Probe, Sequence[int]]:
    return {p: sorted(settings.shots or p.shots) for p in settings.probes}


def evaluation_tasks(
    tasks: Sequence[Task], everything: Sequence[Task], settings: ProbeSettings
) -> list[Task]:
    """Those of `tasks` that can be asked. `everything` holds their other splits."""
    if settings.scoring != "generate":
        tasks = _with_options(tasks, settings.scoring)
    shots, split = _most_shots(settings), settings.demonstrations_from
    tasks = paired_tasks(tasks, everything, split, shots) if split else large_enough(tasks, shots)
    return spread_over_families(tasks, settings.max_tasks)


def token_unit(tokenizers: Sequence[TextTokenizer | None], asked: TokenUnit | None) -> TokenUnit:
    """Tokens are a fair unit only where all the models share one tokenizer."""
    if asked:
        return asked
    first, *others = [tokens and tokens.tokenizer.get_vocab() for tokens in tokenizers]
    return "token" if first and all(other == first for other in others) else "word"


def draw_questions(
    tasks: Sequence[Task], settings: EvalSettings, styler: Styler, *, released_draw: bool = False
) -> list[Question]:
    as_released = released_draw and settings.select == "random"
    episodes = partial(
        probe_episodes,
        most_shots=_most_shots(settings),
        queries=settings.queries_per_task,
        select="after-the-asked" if as_released else settings.select,
    )

    def several_pieces(episode: Episode) -> bool:
        return len(styler.pieces(episode.reference.output, episode.task.language)) > 1

    return [
        Question(probe, episode, several_pieces(episode) if probe.style.per_token else None, seed)
        for seed in settings.draws
        for probe, shots in shots_by_probe(settings).items()
        for episode in episodes(probe, tasks, styler, shots=shots, seed=seed)
    ]


def _with_options(tasks: Sequence[Task], scoring: str) -> list[Task]:
    """The tasks whose every row has a choice that includes its answer."""

    def usable(task: Task) -> bool:
        return all(len(e.options) > 1 and set(e.answers) & set(e.options) for e in task.examples)

    if not any(map(usable, tasks)):
        raise InputError(
            f"--scoring {scoring} needs tasks with `options` that include each row's output, and "
            "none here has them. Add that column, or leave --scoring out."
        )
    if skipped := [task.name for task in tasks if not usable(task)]:
        log.warning(
            "Skipping %s without options: %s.", count(len(skipped), "task"), first_few(skipped, 3)
        )
    return list(filter(usable, tasks))


def _most_shots(settings: ProbeSettings) -> int:
    return max(max(shots) for shots in shots_by_probe(settings).values())
