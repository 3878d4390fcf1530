"""Every model that the results page needs, and the suites that each one is evaluated on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Any

import styleicl
from experiments import mix, narrow, paper, shipped
from styleicl.styles.recipes import EXAMPLE_DRIVEN_TASKS
from styleicl.tasks.task import Split, Task

Options = Mapping[str, Any]

ROOT = Path(__file__).parents[1]
RESULTS = ROOT / "experiments" / "results"
COMPARISONS = ROOT / "experiments" / "comparisons"
SMOL = "HuggingFaceTB/SmolLM2-135M"
FLAN = "google/flan-t5-small"
UNTUNED = "untuned"
RECIPES = ("metaicl", "style-unified", "symbol-tuning")

_EVERY_SUITE = {"queries_per_task": 5}
_BEYOND_THE_PAPER = "json,upper,new-template,no-instruction"
# Words, because the models' tokenizers differ.
_OUTSIDE = _EVERY_SUITE | {"queries_per_task": 20, "shots": 4, "token_unit": "word"}
# A suite is a set of evaluation options, and a folder of results.
SUITES: dict[str, Options] = {
    "test": _EVERY_SUITE | {"probes": f"paper,{_BEYOND_THE_PAPER}"},
    "function_vectors": _OUTSIDE | {"probes": "original,a,b,c,d"},
    "relations": _OUTSIDE | {"probes": "original,a,b,c,d"},
}
OUTSIDE = ("function_vectors", "relations")
_OF_SHIPPED: dict[str, dict[str, Any]] = {
    "programs": {"tasks": "builtin:programs", "probes": "original", "shots": 5, "max_tasks": 120},
    "en": {"shots": 4},
}
SHIPPED_SUITES = {f"shipped-{name}": _EVERY_SUITE | own for name, own in _OF_SHIPPED.items()}
_ON_VALIDATION = {"split": "validation", "queries_per_task": 3}
TRIAL_SUITES = {f"trials-{name}": own | _ON_VALIDATION for name, own in _OF_SHIPPED.items()}
SUITES |= TRIAL_SUITES | SHIPPED_SUITES

_BARE = {"probes": "no-instruction", "shots": 8, "queries_per_task": 10}
_KNOWLEDGE = {"shots": 4, "token_unit": "word"}
SUITES |= {
    "superni": _BARE,
    "superni-validation": _BARE,
    "knowledge": _KNOWLEDGE | {"probes": "original", "queries_per_task": 10},
    "knowledge-styled": _KNOWLEDGE | _EVERY_SUITE | {"probes": "a,b,c,d"},
    "programs": SHIPPED_SUITES["shipped-programs"] | {"max_tasks": 60},
    "columns": _BARE | _EVERY_SUITE | {"tasks": "builtin:columns", "probes": "original"},
}
LARGE_SUITES = (
    *("superni-validation", "knowledge", "superni"),
    *("knowledge-styled", "columns", "programs"),
)


def _knowledge_tasks(data: Path) -> list[Task]:
    return styleicl.read_tasks([data / suite for suite in OUTSIDE])


# The tasks of these suites are in a folder that the user names.
FROM_OUTSIDE: dict[str, Callable[[Path], Any]] = {
    **{suite: methodcaller("joinpath", suite) for suite in OUTSIDE},
    "superni": partial(mix.outside_tasks, split="test"),
    "superni-validation": partial(mix.outside_tasks, split="validation"),
    "knowledge": _knowledge_tasks,
    "knowledge-styled": _knowledge_tasks,
}


_AFTER_NARROW = _EVERY_SUITE | {"shots": 4, "max_tasks": 86}
_ON_THE_TASK = {"template": narrow.TEMPLATE, "probes": "original", "shots": 0}
NARROW_SUITES: dict[str, Options] = {
    "narrow": _AFTER_NARROW | {"probes": "original,a,b,c,d"},
    "narrow-task": _ON_THE_TASK | {"tasks": narrow.held_out},
    # The episodes in the mix have the default template, which would flatter them.
    "narrow-new-template": _AFTER_NARROW | {"probes": "new-template"},
}
SUITES |= NARROW_SUITES | {
    "paper": _EVERY_SUITE
    | {"tasks": partial(paper.open_ended, "test"), "split": "test", "template": "paper"},
    "paper-replaced": _EVERY_SUITE
    | {"tasks": paper.with_repeated_answers, "template": "paper", "probes": "replaced", "shots": 4},
}
ARROW = "-arrow"  # ends the name of a model that gets plain outputs as `input -> output`

# Each recipe's best of four settings (LoRA or all weights, two rates each) in 100 steps on
# validation tasks.
TUNING: dict[str, Options] = {
    "metaicl": {"lora": True, "learning_rate": 1.5e-3},
    "style-unified": {"lora": True, "learning_rate": 5e-4},
    "symbol-tuning": {"lora": False, "learning_rate": 5e-5},
}


def _reading(*sources: str) -> Callable[[Split], list[Task]]:
    return lambda split: styleicl.read_tasks(sources, split=split)


@dataclass(frozen=True)
class Model:
    name: str
    base: str
    suites: tuple[str, ...]
    training: Options = field(default_factory=dict)  # untuned, if empty
    tasks: Callable[[Split], list[Task]] = _reading("builtin:en")  # noqa: RUF009
    train: Callable[..., Path] = styleicl.train
    dtype: str | None = None  # in which it is scored
    stages: Sequence[Options] = ()  # in place of `training`


def result_path(suite: str, model: str) -> Path:
    return RESULTS / suite / f"{model}.json"


def seeds_of(recipe: str) -> list[str]:
    """The names of the main models of a recipe."""
    if recipe == UNTUNED:
        return [UNTUNED]
    return [f"{recipe}-seed{seed}" for seed in range(1 if recipe == "symbol-tuning" else 3)]


def models() -> Iterator[Model]:
    yield from _main_models()
    yield from _shipped_models()
    yield from _papers_conditions()
    yield from _narrow_fine_tunes()


def _chosen(recipe: str) -> dict[str, Any]:
    return {"recipe": recipe, **TUNING[recipe]}


def _main_models() -> Iterator[Model]:
    yield Model(UNTUNED, SMOL, ("test",))
    for recipe in RECIPES:
        for seed, name in enumerate(seeds_of(recipe)):
            yield Model(name, SMOL, ("test",), _chosen(recipe) | {"seed": seed})
    yield Model(f"flan-{UNTUNED}", FLAN, ("test",))
    for recipe in paper.RECIPES:
        yield Model(
            f"flan-{recipe}", FLAN, ("test",), {"recipe": recipe, "lora": False, "dropout": 0.0}
        )


def _shipped_models() -> Iterator[Model]:
    yield Model("trial-untuned", SMOL, tuple(TRIAL_SUITES))
    for name, changes in shipped.TRIALS.items():
        tasks = ("builtin:en",) if name == "no-new-tasks" else EXAMPLE_DRIVEN_TASKS
        yield Model(
            f"trial-{name}",
            SMOL,
            tuple(TRIAL_SUITES),
            shipped.TRIAL | changes,
            tasks=_reading(*tasks),
        )
    yield Model("SmolLM2-1.7B", shipped.BASES["1.7b"], LARGE_SUITES, dtype="int8")
    yield Model("builtin-1.7b", "builtin:1.7b", LARGE_SUITES, dtype="int8")
    yield Model(
        shipped.CONTROL,
        shipped.BASES["1.7b"],
        LARGE_SUITES,
        dtype="int8",
        stages=shipped.CONTROL_STAGES,
    )
    yield Model("builtin-360m", "builtin:360m", (*SHIPPED_SUITES, *OUTSIDE))
    yield Model("builtin-135m", "builtin:135m", tuple(SHIPPED_SUITES))
    yield Model("SmolLM2-360M", shipped.BASES["360m"], (*SHIPPED_SUITES, *OUTSIDE))
    yield Model(f"SmolLM2-360M{ARROW}", shipped.BASES["360m"], tuple(SHIPPED_SUITES))
    for ending in ("", ARROW):  # its scores on builtin:en are those of the suite `test`
        yield Model(f"SmolLM2-135M{ending}", SMOL, ("shipped-programs",))


def _papers_conditions() -> Iterator[Model]:
    suites = ("paper", "paper-replaced")
    yield Model(paper.BASE, SMOL, suites)
    for recipe in paper.RECIPES:
        training = paper.ONE_PASS | {"recipe": recipe}
        yield Model(paper.one_pass_of(recipe), SMOL, suites, training, tasks=paper.open_ended)


def _narrow_fine_tunes() -> Iterator[Model]:
    def model(rate: float, recipe: str = "metaicl", share: float = 0) -> Model:
        training = narrow.SETTINGS | {"learning_rate": rate, "recipe": recipe, "share": share}
        return Model(
            narrow.name_of(rate, recipe, share), SMOL, suites, training, train=narrow.train
        )

    suites = tuple(NARROW_SUITES)
    yield Model(f"narrow-{UNTUNED}", SMOL, suites)
    yield from map(model, narrow.RATES)
    for recipe in paper.RECIPES:
        yield from (model(narrow.MIXED_RATE, recipe, share) for share in narrow.SHARES)
