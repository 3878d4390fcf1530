"""The options of each command, and the presets of `compare`."""

import hashlib
import math
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from styleicl.errors import InputError
from styleicl.settings.base import (
    AnyProbe,
    AnyRecipe,
    AnyTemplate,
    Columns,
    Labels,
    Recipes,
    RegularExpression,
    Seed,
    Several,
    Share,
    Templates,
)
from styleicl.settings.groups import (
    FREE_IN_TRAINING,
    ModelSettings,
    ProbeSettings,
    PromptSettings,
    QuestionSettings,
    RecipeSettings,
    ServerSettings,
    SourceSettings,
    SymbolSettings,
    TableSettings,
    TrainingSettings,
)
from styleicl.styles.recipes import RECIPES, STYLE_UNIFIED
from styleicl.styles.symbols import PoolKind
from styleicl.tasks.task import Split

WHOLE_EPISODE_SHOTS = (5, 7, 9, 32)


class RunSettings(SourceSettings, ModelSettings, SymbolSettings):
    """Output"""

    overwrite: bool = False
    """Delete an earlier run in the output folder instead of resuming it."""

    # These do not change results, or change them only through the tasks, whose hash is recorded.
    FREE_TO_CHANGE: ClassVar[set[str]] = {
        *SourceSettings.model_fields,
        *FREE_IN_TRAINING,
        *("trust_remote_code", "eval_batch_size", "metrics"),
    }

    def recorded(self) -> dict[str, Any]:
        """The settings that must stay the same for a run to resume."""
        record = self.model_dump(mode="json", exclude=self.FREE_TO_CHANGE)
        if self.word_list:
            record["word_list"] = hashlib.sha256(self.word_list.read_bytes()).hexdigest()[:16]
        return record


class TrainSettings(RunSettings, PromptSettings, RecipeSettings, TrainingSettings):
    """Options"""

    recipe: AnyRecipe = STYLE_UNIFIED
    """style-unified, metaicl, symbol-tuning or example-driven."""
    builtin_share: Share | None = None
    """The share of built-in episodes to mix in. Default: half, with few tasks and no --recipe."""
    hold_out: Literal["auto", "tasks", "rows", "nothing"] = "auto"
    """What to validate on, if the tasks name no such split. auto takes rows where tasks are few."""
    check: bool = True
    """Score the model before and after, and fail if it is clearly worse."""
    seed: Seed = 0
    """Decides the episodes, the symbols and the dropout."""
    merge: bool = True
    """Merge the adapter into the model. --no-merge writes the adapter alone."""
    epochs: PositiveFloat | None = None
    """In place of --max-steps: train on this many times as many answers as the tasks have."""
    export_dtype: Literal["float32", "bfloat16", "float16", "base"] = "float32"
    """The number type of the written weights. base is that of the base model."""
    push_to_hub: str | None = None
    """Upload the result to this repository on the hub. A new one is private."""

    FREE_TO_CHANGE: ClassVar[set[str]] = RunSettings.FREE_TO_CHANGE | {"push_to_hub", "check"}

    def for_whole_episodes(self, processes: int, *, on_cpu: bool) -> Self:
        """Other defaults, for when a target is a whole episode with loss on every answer."""
        given = self.model_fields_set
        parts = self.gradient_accumulation_steps * processes
        batch_size = self.batch_size if "batch_size" in given else math.ceil(4 / parts) * parts
        defaults = {
            "train_shots": WHOLE_EPISODE_SHOTS,
            "batch_size": batch_size,
            "validation_targets": 48,
        }
        if on_cpu and batch_size % processes == 0:
            # One episode at a time: a few long ones together can fill a laptop's memory.
            defaults["gradient_accumulation_steps"] = batch_size // processes
        return self.model_copy(update={name: defaults[name] for name in defaults.keys() - given})

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        if not (self.merge or self.lora):
            raise InputError("--no-merge keeps an adapter apart, so leave --no-lora out.")
        if (self.lora_alpha or self.lora_target_modules) and not self.lora:
            raise InputError("--lora-alpha and --lora-target-modules contradict --no-lora.")
        if self.epochs and "max_steps" in self.model_fields_set:
            raise InputError("Give either --epochs or --max-steps.")
        return self


class EvalSettings(RunSettings, ServerSettings, ProbeSettings):
    """Options"""

    batch_size: PositiveInt | None = None
    """Queries answered together. Default: 64, and up to 256 on a large GPU."""
    seed: Seed = 0
    """Decides the demonstrations, the queries and the symbols."""
    seeds: Several[Seed] | None = None
    """In place of --seed: several draws, whose spread the intervals then cover."""
    template: Templates = ()
    """compact, paper, chat, or a pattern. Repeat it to see the spread. Default: the model's own."""
    baseline: Annotated[str, BeforeValidator(str)] | None = None
    """A model to compare the others with."""
    max_drop: Annotated[float, Field(ge=0)] | None = None
    """Exit with 1 if a model is more than this many points below the baseline on any probe."""
    escape_line_breaks: bool = False
    """Write line breaks as \\n in chat turns too, as other templates and `train` do."""

    FREE_TO_CHANGE: ClassVar[set[str]] = RunSettings.FREE_TO_CHANGE | {
        *("batch_size", "baseline", "max_drop", "concurrency", "timeout", "retries")
    }

    @property
    def draws(self) -> tuple[int, ...]:
        return self.seeds or (self.seed,)

    def recorded(self) -> dict[str, Any]:
        record = super().recorded()
        templates = record["template"]  # one is recorded as `train` records it
        template = templates if len(templates) > 1 else next(iter(templates), None)
        return record | {"template": template, "seed": self.draws[0], "seeds": list(self.draws)}

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        if self.seeds and "seed" in self.model_fields_set:
            raise InputError("Give either --seed or --seeds.")
        if self.max_drop is not None and not self.baseline:
            raise InputError("--max-drop needs --baseline, the model to compare with.")
        if self.extra_body and not self.base_url:
            raise InputError("--extra-body is sent to a server, so it needs --base-url.")
        if self.base_url and self.scoring != "generate":
            raise InputError("A server gives no likelihoods of given answers. Leave --scoring out.")
        if self.base_url and self.token_unit == "token":
            raise InputError("A server's tokenizer is unknown. Use --token-unit word.")
        return self


class EpisodesSettings(SourceSettings, RecipeSettings, PromptSettings):
    """Options"""

    recipe: AnyRecipe | None = None
    """Print training episodes of this recipe."""
    probe: AnyProbe | None = None
    """Print test episodes of this probe."""
    split: Split | None = None
    """Default: train for a recipe, test for a probe, all where the source names no splits."""
    shots: Several[NonNegativeInt] | None = None
    """Numbers of demonstrations. Default: those of `train` or `eval`."""
    limit: PositiveInt | None = None
    """How many to print. Default: one a task for a recipe, all for a probe."""
    queries_per_task: PositiveInt = 10
    """Examples of each task that a probe asks."""
    seed: Seed = 0
    """Decides the examples and the symbols."""
    model: Annotated[str, BeforeValidator(str)] | None = None
    """Use this model's template and tokenizer. A recipe's episodes are then those of `train`."""
    tokenize: bool = False
    """Add the model's input_ids, and labels that are -100 where `train` takes no loss."""
    every_row: bool = False
    """With a recipe, make each row the query of one episode, instead of drawing tasks in turn."""

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        if self.tokenize and not self.model:
            raise InputError("--tokenize needs --model, whose tokenizer it uses.")
        if self.every_row and self.probe:
            raise InputError("--every-row is for a recipe. For a probe, raise --queries-per-task.")
        return self


class HarnessSettings(SourceSettings, PromptSettings, QuestionSettings):
    """Options"""

    model: Annotated[str, BeforeValidator(str)] | None = None
    """Ask exactly what `eval` asks this model. Default: questions that suit any model."""
    seed: Seed = 0
    """Decides the demonstrations, the queries and the symbols."""
    overwrite: bool = False
    """Replace an earlier export in the output folder."""

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        chat = self.template and self.template.name == "chat"
        if not self.model and (chat or self.token_unit == "token"):
            raise InputError("--template chat and --token-unit token need --model's tokenizer.")
        return self


class ExportSettings(SourceSettings):
    """Options"""

    split: Split | None = None
    """Print this split only."""


DEFAULT_FILL_MODEL = "builtin:1.7b"


class FillerSettings(ModelSettings, ServerSettings):
    """Predicting"""

    PREFERS_INT8: ClassVar[bool] = True

    predictor: Literal["auto", "rule", "classifier", "model"] = "auto"
    """What fills the rows. auto chooses by checking each on your examples."""
    instruction: str | None = None
    """What to do, in a sentence."""
    labels: Labels = ()
    """Choose every answer from these."""
    pattern: RegularExpression | None = None
    """A regular expression that every answer must match whole."""
    blank: Annotated[str, Field(pattern=r"\S")] = "(blank)"
    """What you type in an example whose right answer is an empty cell."""
    skip_check: bool = False
    """Do not check the language model on your examples. Its confidence is then rougher."""
    embedding_model: Annotated[str, BeforeValidator(str)] | None = None
    """A sentence-embedding model, by hub name or folder. Default: a MiniLM for your language."""
    aids: bool = True
    """Hold the model to the examples' frame, labels, or copying from the input."""
    example_tokens: PositiveInt = 768
    """The most tokens of examples in a prompt."""
    select: Literal["varied", "nearest"] = "varied"
    """If the examples do not all fit: one varied set for all rows, or each row's nearest."""
    template: AnyTemplate | None = None
    """compact, paper, chat, or a pattern with {input} and {output}. Default: the model's own."""
    language: str | None = None
    """The language of the prompt's labels, en or ja. Detected if left out."""
    batch_size: PositiveInt = 64
    """Rows answered together."""


class FillSettings(FillerSettings, TableSettings):
    """Options"""

    output_column: Columns = ()
    """The column to fill, by name or number. Repeat it to fill several."""
    check: bool = False
    """Stop after the check."""
    confidence: bool = True
    """Add a column with the chance that each answer is right. It also marks them as guesses."""
    min_confidence: Annotated[float, Field(ge=0, le=1)] | None = None
    """Leave a row empty if its confidence is lower than this."""
    save: Path | None = None
    """Write the fitted plan to this JSON file, for --load and export-rule."""
    load: Path | None = None
    """Fill by a saved plan, with no typed row."""
    fail_under: Annotated[float, Field(ge=0, le=1)] | None = None
    """Exit with 1 if the check is right on less than this share, such as 0.8."""
    report: Path | None = None
    """Write the check and the counts to this JSON file."""
    overwrite: bool = False
    """Replace the output file if it exists. The input is never replaced."""

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        if self.check and self.skip_check:
            raise InputError("--check and --skip-check contradict each other. Give one.")
        if self.fail_under and self.skip_check:
            raise InputError("--fail-under needs the check that --skip-check leaves out.")
        if len(self.output_column) > 1 and (self.labels or self.pattern):
            raise InputError(
                "--labels and --pattern describe one column. Fill each in its own run."
            )
        return self


PRESETS: dict[str, dict[str, Any]] = {
    "quick": {
        "model": "google/flan-t5-small",
        "lora": False,
        "max_steps": 125,
        "batch_size": 16,
        "dropout": 0.0,
        "validation_targets": 96,
        "queries_per_task": 2,
        "max_tasks": 150,
    },
    "standard": {"model": "HuggingFaceTB/SmolLM2-135M"},
    "paper": {
        "model": "HuggingFaceTB/SmolLM2-135M",
        "lora": False,
        "template": "paper",
        "optimizer": "radam",
        "label_smoothing": 0.1,
        "dropout": 0.1,
        "batch_size": 32,
        "learning_rate": 1e-4,  # at 3e-4, a whole pass loses on validation tasks
        "max_steps": 1010,  # one pass over the paper's 32,310 samples
        "validation_targets": 576,
        "seeds": (0, 1, 2),
        "train_tasks": (1500, 3231),
    },
}


class CompareSettings(RunSettings, PromptSettings, ProbeSettings, RecipeSettings, TrainingSettings):
    """Options"""

    preset: Literal["quick", "standard", "paper"] = "quick"
    """Defaults for the model and the other options. The defaults shown here apply beneath it."""
    model: str = ""
    """The model to train, by hub name or folder. Default: the preset's."""
    recipes: Recipes = (RECIPES["metaicl"], STYLE_UNIFIED)
    """The recipes to compare."""
    seeds: Several[Seed] = (0,)
    """Train each recipe once with each seed."""
    train_tasks: Several[PositiveInt] | None = None
    """Numbers of training tasks to compare. Default: all of them."""
    probe_pool: PoolKind | None = None
    """What the probes' symbols are drawn from. Default: the same kind as in training."""
    eval_batch_size: PositiveInt | None = None
    """Queries answered together. Default: 64, and up to 256 on a large GPU."""

    @model_validator(mode="before")
    @classmethod
    def _fill_from_preset(cls, given: dict[str, Any]) -> dict[str, Any]:
        return PRESETS.get(given.get("preset", "quick"), {}) | given
