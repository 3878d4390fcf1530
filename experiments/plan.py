"""Every model that the results page needs, and the exams that each one sits."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from experiments.attempts import ATTEMPTS
from styleicl.settings.commands import PRESETS

Options = Mapping[str, Any]

ROOT = Path(__file__).parents[1]
FILL_RESULTS = ROOT / "docs" / "results" / "fill.json"
SMOL = "HuggingFaceTB/SmolLM2-135M"
FLAN = "google/flan-t5-small"
OTHER_MODELS = {
    "SmolLM2-135M-Instruct": "HuggingFaceTB/SmolLM2-135M-Instruct",
    "SmolLM2-360M": "HuggingFaceTB/SmolLM2-360M",
    "flan-t5-base": "google/flan-t5-base",
}
UNTUNED = "untuned"
RECIPES = ("metaicl", "style-unified", "extended", "symbol-tuning")

_EVERY_EXAM = {"queries_per_task": 5}
_VALIDATION = _EVERY_EXAM | {"split": "validation", "max_tasks": 105, "shots": 4}
_BEYOND_THE_PAPER = "json,upper,new-template,no-instruction"
# Words, because the models' tokenizers differ.
_OUTSIDE = _EVERY_EXAM | {"queries_per_task": 20, "shots": 4, "token_unit": "word"}
EXAMS: dict[str, Options] = {
    "rates": _VALIDATION | {"probes": "original,a,b"},
    "attempts": _VALIDATION | {"probes": f"paper,{_BEYOND_THE_PAPER}"},
    "test": _EVERY_EXAM | {"probes": f"paper,{_BEYOND_THE_PAPER}"},
    "ablations": _EVERY_EXAM | {"shots": 4},
    "function_vectors": _OUTSIDE | {"probes": "original,a,b,c,d"},
    "relations": _OUTSIDE | {"probes": "original,a,b,c,d"},
}
OUTSIDE = ("function_vectors", "relations")

RATES: dict[str, Options] = {
    "lora-5e-4": {"lora": True, "learning_rate": 5e-4},
    "lora-1.5e-3": {"lora": True, "learning_rate": 1.5e-3},
    "all-5e-5": {"learning_rate": 5e-5},
    "all-1.5e-4": {"learning_rate": 1.5e-4},
}
# The best in the exam `rates`, but for extended, which keeps the rate that its mix was chosen at.
CHOSEN = {
    "metaicl": "lora-1.5e-3",
    "style-unified": "lora-5e-4",
    "extended": "lora-5e-4",
    "symbol-tuning": "all-5e-5",
}
_PAPERS_OPTIMIZER = ("optimizer", "label_smoothing", "dropout", "batch_size")


@dataclass(frozen=True)
class Model:
    name: str
    base: str
    exams: tuple[str, ...]
    training: Options = field(default_factory=dict)  # untuned, if empty
    train_tasks: int | None = None


def result_path(exam: str, model: str) -> Path:
    return ROOT / "docs" / "results" / exam / f"{model}.json"


def seeds_of(recipe: str) -> list[str]:
    """The names of the main models of a recipe."""
    if recipe == UNTUNED:
        return [UNTUNED]
    return [f"{recipe}-seed{seed}" for seed in range(1 if recipe == "symbol-tuning" else 3)]


def models() -> Iterator[Model]:
    yield from _search()
    yield from _main_models()
    yield from _ablations()
    for name, base in OTHER_MODELS.items():
        yield Model(name, base, OUTSIDE)


def _chosen(recipe: str) -> dict[str, Any]:
    return {"recipe": recipe, **RATES[CHOSEN[recipe]]}


def _search() -> Iterator[Model]:
    for recipe in RECIPES:
        for rate, options in RATES.items():
            short = {"recipe": recipe, **options, "max_steps": 100, "eval_steps": 100}
            yield Model(f"{recipe}-{rate}", SMOL, ("rates",), short)
    for attempt in ATTEMPTS:
        yield Model(attempt.name, SMOL, ("attempts",), _chosen("extended") | {"recipe": attempt})


def _main_models() -> Iterator[Model]:
    yield Model(UNTUNED, SMOL, ("attempts", "test", *OUTSIDE))
    for recipe in CHOSEN:
        first, *others = seeds_of(recipe)
        searched = ("attempts",) if recipe in ("style-unified", "extended") else ()
        yield Model(first, SMOL, (*searched, "test", *OUTSIDE), _chosen(recipe))
        for seed, name in enumerate(others, start=1):
            yield Model(name, SMOL, ("test",), _chosen(recipe) | {"seed": seed})
    yield Model(f"flan-{UNTUNED}", FLAN, ("test",))
    for recipe in RECIPES:
        yield Model(f"flan-{recipe}", FLAN, ("test",), {"recipe": recipe, "dropout": 0.0})


def _ablations() -> Iterator[Model]:
    exams = ("ablations",)
    papers = {name: PRESETS["paper"][name] for name in _PAPERS_OPTIMIZER}
    for recipe in ("metaicl", "style-unified"):
        all_weights = {"recipe": recipe, **RATES["all-1.5e-4"]}
        yield Model(f"{recipe}-paper", SMOL, exams, all_weights | papers)
        yield Model(f"{recipe}-1500", SMOL, exams, _chosen(recipe), train_tasks=1500)
    for option, value in (("pool", "integers"), ("pool", "words"), ("positions", "before")):
        changed = _chosen("style-unified") | {option: value}
        yield Model(f"style-unified-{value}", SMOL, exams, changed)
