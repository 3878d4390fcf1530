"""Probes: the styles that a model is tested on."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from styleicl.episodes.episode import Episode
from styleicl.episodes.sampling import Selection, evaluation_episodes
from styleicl.errors import unknown
from styleicl.prompts.templates import HELD_OUT_TEMPLATE, PromptFormat
from styleicl.styles import catalog
from styleicl.styles.style import Style, Styler
from styleicl.tasks.task import Task, closed_labels

EVERY_SHOT = (1, 2, 3, 4)


@dataclass(frozen=True)
class Probe:
    """A style to test on. `applies` sees each styled episode, and may pass it over."""

    name: str
    style: Style = catalog.PLAIN
    _: KW_ONLY
    description: str = ""
    alias: str = ""
    shots: tuple[int, ...] = (4,)
    template: PromptFormat | None = None  # in place of the model's own
    applies: Callable[[Episode], bool] = lambda _: True

    @property
    def kind(self) -> Literal["style", "labels", "context"]:
        """What it changes: the answer's form, its very label, or only what surrounds it."""
        if self.style.replaces_answer:
            return "labels"
        return "style" if self.style.rewrite else "context"


def was_trained_on(probe: Probe, styles: Collection[str]) -> bool:
    """Whether a recipe with these styles showed the model what the probe asks."""
    sides = ("before", "after") if probe.style == catalog.BEFORE_OR_AFTER else ()
    return probe.template is None and any(name in styles for name in (probe.style.name, *sides))


def _has_labels(episode: Episode) -> bool:
    return bool(closed_labels(episode.task))


def _shows_capitals(episode: Episode) -> bool:
    changed = episode.query.output != episode.reference.output
    return changed and any(shown.output.isupper() for shown in episode.demonstrations)


_PAPERS = (
    Probe("original", description="New York", shots=EVERY_SHOT),
    Probe(
        "before-or-after",
        catalog.BEFORE_OR_AFTER,
        description="s New York, or New York s",
        alias="a",
    ),
    Probe("both-sides", catalog.BOTH_SIDES, description="s New York s", alias="b"),
    Probe("after-each-token", catalog.AFTER_EACH_TOKEN, description="New s York s", alias="c"),
    Probe("before-each-token", catalog.BEFORE_EACH_TOKEN, description="s New s York", alias="d"),
    Probe("replaced", catalog.REPLACED, description="s", shots=EVERY_SHOT),
)
_OURS = (
    Probe("json", catalog.JSON, description='{"answer": "New York"}'),
    Probe("upper", catalog.UPPER, description="NEW YORK", applies=_shows_capitals),
    Probe("quoted", catalog.QUOTED, description='"New York"'),
    Probe("tag", catalog.TAG, description="<answer>New York</answer>"),
    Probe("key-value", catalog.KEY_VALUE, description="answer=New York"),
    Probe(
        "flipped", catalog.FLIPPED, description="another of the task's labels", applies=_has_labels
    ),
    Probe(
        "random",
        catalog.RANDOM_LABELS,
        description="unchanged, after examples with random labels",
        applies=_has_labels,
    ),
    Probe(
        "no-instruction",
        catalog.NO_INSTRUCTION,
        description="unchanged, without the instruction",
        applies=lambda episode: bool(episode.task.instruction),
    ),
    Probe(
        "shuffled",
        catalog.SHUFFLED,
        description="unchanged, with the examples in another order",
        applies=lambda episode: len(episode.demonstrations) > 1,
    ),
    Probe("new-template", description="unchanged, as input -> output", template=HELD_OUT_TEMPLATE),
)
PROBES = {probe.name: probe for probe in _PAPERS + _OURS}
PROBE_SETS = {"paper": _PAPERS, "all": _PAPERS + _OURS}
# The "styled" score is the mean of these.
STYLED_PROBES = ("before-or-after", "both-sides", "after-each-token", "before-each-token")


def find_probe(given: Probe | Style | str) -> Probe:
    if isinstance(given, Probe):
        return given
    if isinstance(given, Style):
        return Probe(given.name, given)
    by_any_name = PROBES | {probe.alias: probe for probe in PROBES.values() if probe.alias}
    if given not in by_any_name:
        raise unknown("probe", given, by_any_name)
    return by_any_name[given]


def probe_episodes(
    probe: Probe,
    tasks: Sequence[Task],
    styler: Styler,
    *,
    shots: Sequence[int],
    most_shots: int,
    queries: int,
    seed: int,
    select: Selection = "random",
) -> Iterator[Episode]:
    for task in tasks:
        groups = evaluation_episodes(task, shots, queries, seed, most_shots, select)
        for group in groups:
            yield from filter(probe.applies, styler.apply(probe.style, group))
