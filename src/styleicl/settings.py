"""Every option, once: its type, default, limits and help. The command line is made from these."""

import hashlib
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FilePath,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from styleicl.errors import InputError, unknown
from styleicl.styles.probes import PAPER_PROBES, find_probe
from styleicl.styles.recipes import find_recipe
from styleicl.styles.style import TokenUnit
from styleicl.styles.symbols import Pool, PoolKind
from styleicl.tasks.sources import ReadOptions
from styleicl.tasks.task import Split

T = TypeVar("T")


def _listed(value: Any) -> Any:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return [value] if isinstance(value, int) else value


def _columns(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value  # a column's name may hold a comma


Several = Annotated[
    tuple[T, ...],
    BeforeValidator(_listed),
    Field(min_length=1),
    AfterValidator(lambda items: tuple(dict.fromkeys(items))),
]
Share = Annotated[float, Field(ge=0, lt=1)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
ProbeName = Annotated[str, AfterValidator(lambda name: find_probe(name).name)]
RecipeName = Annotated[str, AfterValidator(lambda name: find_recipe(name).name)]
TemplateName = Literal["compact", "paper"]
NumberType = Literal["auto", "float32", "bfloat16", "float16"]


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        use_attribute_docstrings=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @classmethod
    def parse(cls, given: dict[str, Any]) -> Self:
        try:
            return cls(**given)
        except ValidationError as error:
            problem = error.errors()[0]
        if isinstance(cause := problem.get("ctx", {}).get("error"), InputError):
            raise cause
        name = str(problem["loc"][0])
        if problem["type"] == "extra_forbidden":
            raise unknown("option", name, cls.model_fields)
        raise InputError(f"{flag(name)} {given.get(name)}: {problem['msg']}.")


class ReadSettings(Settings):
    """Reading files"""

    input_column: Annotated[tuple[str, ...], BeforeValidator(_columns)] = ()
    """The column with the inputs, by name or number. Repeat it to join several."""
    output_column: str | None = None
    """The column with the outputs."""
    sheet: str | None = None
    """The sheet of a workbook."""
    encoding: str | None = None
    """The encoding of a text file. Detected if left out."""
    header: bool = True
    """Whether a table's first row names its columns."""


class SourceSettings(ReadSettings):
    """Reading files"""

    task_column: str | None = None
    """The column that names each row's task."""
    instruction_column: str | None = None
    """The column with the instructions."""
    instruction: str | None = None
    """What to do, in a sentence, for every task that is read from a file."""
    language: str | None = None
    """The language of the tasks, such as en or ja. Detected if left out."""

    def read_options(self) -> ReadOptions:
        return ReadOptions(**self.model_dump(include=set(SourceSettings.model_fields)))


class PromptSettings(Settings):
    """Prompts and symbols"""

    template: TemplateName | None = None
    """`paper` repeats the instruction with each example. Default: the model's own, or compact."""
    pool: PoolKind = "mixed"
    """What symbols are drawn from."""
    word_list: FilePath | None = None
    """Your own words for symbols, one a line."""

    def symbol_pool(self, *, for_test: bool) -> Pool:
        return Pool(for_test=for_test, kind=self.pool, word_list=self.word_list)


class ModelSettings(Settings):
    """Model and hardware"""

    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    """Where to compute."""
    dtype: NumberType = "auto"
    """The number type to compute in. Training keeps float32 weights whichever it is."""
    max_length: PositiveInt | None = None
    """The most tokens of a prompt and its answer. Default: the model's limit."""
    trust_remote_code: bool = False
    """Allow the model's repository to run its own Python code."""


class TrainingSettings(Settings):
    """Training"""

    max_steps: PositiveInt = 300
    """Optimizer steps."""
    batch_size: PositiveInt = 18
    """Targets in an optimizer step, over all processes and accumulation steps."""
    gradient_accumulation_steps: PositiveInt = 1
    """Compute each batch in this many parts, to save memory."""
    gradient_checkpointing: bool = False
    """Compute activations twice instead of keeping them, to save memory."""
    learning_rate: PositiveFloat | None = None
    """The peak rate. Default: 5e-4, or 5e-5 for all the weights of a causal model."""
    optimizer: Literal["adamw", "radam"] = "adamw"
    """Either warms up over the first twentieth of the steps and then decays linearly."""
    label_smoothing: Share = 0.0
    """Probability moved from the right token to all tokens."""
    dropout: Share | None = None
    """Set every dropout rate that the architecture has. Default: the model's own."""
    lora: bool = False
    """Train low-rank adapters on all linear layers, and merge them at the end."""
    lora_rank: PositiveInt = 16
    """The adapters' rank."""
    train_shots: Annotated[Several[PositiveInt], AfterValidator(lambda k: tuple(sorted(k)))] = (
        2,
        3,
        4,
    )
    """Numbers of demonstrations in training episodes."""
    validation_targets: PositiveInt = 192
    """Targets in each validation."""
    eval_steps: PositiveInt | None = None
    """Validate, and save, every so many steps. Default: four times a run."""
    save_steps: PositiveInt | None = None
    """Also save a checkpoint every so many steps."""
    report_to: Several[str] = ("none",)
    """Trackers that transformers knows, such as tensorboard or wandb."""


class ProbeSettings(Settings):
    """Evaluation"""

    probes: Several[ProbeName] = PAPER_PROBES
    """The probes to run, by name or by alias (a to d)."""
    shots: Several[NonNegativeInt] | None = None
    """Numbers of demonstrations, for every probe. Default: the paper's for each."""
    queries_per_task: PositiveInt = 10
    """Examples of each task to ask."""
    max_tasks: PositiveInt | None = None
    """Evaluate on this many tasks at most, spread over the families."""
    split: Split | None = None
    """The tasks to evaluate on. Default: test, or all where the source names no splits."""
    token_unit: TokenUnit | None = None
    """What probes c and d cut outputs into. Default: token, or word if the tokenizers differ."""


class RunSettings(SourceSettings, ModelSettings, PromptSettings):
    """Output"""

    overwrite: bool = False
    """Delete an earlier run in the output folder instead of going on with it."""

    # These do not change results, or change them only through the tasks, whose hash is recorded.
    FREE_TO_CHANGE: ClassVar[set[str]] = {
        *SourceSettings.model_fields,
        *("overwrite", "device", "trust_remote_code", "report_to", "save_steps"),
        *("gradient_accumulation_steps", "gradient_checkpointing", "eval_batch_size"),
    }

    def recorded(self) -> dict[str, Any]:
        """The settings that must stay the same for a run to go on."""
        record = self.model_dump(mode="json", exclude=self.FREE_TO_CHANGE)
        if self.word_list:
            record["word_list"] = hashlib.sha256(self.word_list.read_bytes()).hexdigest()[:16]
        return record


class TrainSettings(RunSettings, TrainingSettings):
    """Options"""

    recipe: RecipeName = "style-unified"
    """metaicl, style-unified or symbol-tuning."""
    seed: Seed = 0
    """Decides the episodes, the symbols and the dropout."""


class EvalSettings(RunSettings, ProbeSettings):
    """Options"""

    batch_size: PositiveInt = 64
    """Queries answered together."""
    seed: Seed = 0
    """Decides the demonstrations, the queries and the symbols."""

    FREE_TO_CHANGE: ClassVar[set[str]] = RunSettings.FREE_TO_CHANGE | {"batch_size"}


class EpisodesSettings(SourceSettings, PromptSettings):
    """Options"""

    recipe: RecipeName | None = None
    """Print training episodes of this recipe."""
    probe: ProbeName | None = None
    """Print test episodes of this probe."""
    split: Split | None = None
    """Default: train for a recipe, test for a probe, all where the source names no splits."""
    shots: Several[NonNegativeInt] | None = None
    """Numbers of demonstrations. Default: the paper's."""
    limit: PositiveInt | None = None
    """How many to print. Default: one a task for a recipe, all for a probe."""
    queries_per_task: PositiveInt = 10
    """Examples of each task that a probe asks."""
    seed: Seed = 0
    """Decides the examples and the symbols."""
    model: str | None = None
    """Use this model's tokenizer for c and d, and only symbols that it can write."""


class ExportSettings(SourceSettings):
    """Options"""

    split: Split | None = None
    """Print this split only."""


DEFAULT_FILL_MODEL = "HuggingFaceTB/SmolLM2-360M"


class FillerSettings(ModelSettings):
    """Predicting"""

    instruction: str | None = None
    """What to do, in a sentence."""
    labels: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    """Choose every answer from these."""
    aids: bool = True
    """Keep a frame or a set of labels that the examples share, where the check allows."""
    example_tokens: PositiveInt = 768
    """The most tokens of examples in a prompt."""
    select: Literal["varied", "nearest"] = "varied"
    """If the examples do not all fit: one varied set for all rows, or each row's nearest."""
    template: TemplateName | None = None
    """The prompt format. Default: the model's own, or compact."""
    language: str | None = None
    """The language of the prompt's labels, en or ja. Detected if left out."""
    batch_size: PositiveInt = 64
    """Rows answered together."""


class FillSettings(FillerSettings, ReadSettings):
    """Options"""

    check: bool = False
    """Stop after the leave-one-out check."""
    confidence: bool = True
    """Add a column with the model's probability for each answer."""
    overwrite: bool = False
    """Replace the output file if it exists. The input is never replaced."""


PRESETS: dict[str, dict[str, Any]] = {
    "quick": {
        "model": "google/flan-t5-small",
        "max_steps": 125,
        "batch_size": 16,
        "dropout": 0.0,
        "validation_targets": 96,
        "queries_per_task": 2,
        "max_tasks": 150,
    },
    "standard": {"model": "HuggingFaceTB/SmolLM2-135M", "lora": True},
    "paper": {
        "model": "HuggingFaceTB/SmolLM2-135M",
        "template": "paper",
        "optimizer": "radam",
        "label_smoothing": 0.1,
        "dropout": 0.1,
        "batch_size": 32,
        "max_steps": 1000,
        "validation_targets": 576,
        "seeds": (0, 1, 2),
        "train_tasks": (1500, 3231),
    },
}


class CompareSettings(RunSettings, ProbeSettings, TrainingSettings):
    """Options"""

    preset: Literal["quick", "standard", "paper"] = "quick"
    """Defaults for the model and the other options. The defaults shown here apply beneath it."""
    model: str = ""
    """The model to train, by hub name or folder. Default: the preset's."""
    recipes: Several[RecipeName] = ("metaicl", "style-unified")
    """The recipes to compare."""
    seeds: Several[Seed] = (0,)
    """Train each recipe once with each seed."""
    train_tasks: Several[PositiveInt] | None = None
    """Numbers of training tasks to compare. Default: all of them."""
    eval_batch_size: PositiveInt = 64
    """Queries answered together."""

    @model_validator(mode="before")
    @classmethod
    def _fill_from_preset(cls, given: dict[str, Any]) -> dict[str, Any]:
        return PRESETS.get(given.get("preset", "quick"), {}) | given


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
