"""Options that several commands share. A class's docstring heads its panel in `--help`."""

import json
import re
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, FilePath, NonNegativeInt, PositiveFloat, PositiveInt

from styleicl.errors import InputError
from styleicl.settings.base import (
    AnyTemplate,
    Columns,
    JsonObject,
    Metrics,
    NumberType,
    Probes,
    Scoring,
    Settings,
    Several,
    Share,
)
from styleicl.styles.probes import PROBE_SETS
from styleicl.styles.recipes import STYLE_UNIFIED, Position, Recipe, style_unified
from styleicl.styles.style import TokenUnit
from styleicl.styles.symbols import Pool, PoolKind
from styleicl.tasks.sources import ReadOptions
from styleicl.tasks.task import Split

# So that what version 0.1 stored still matches.
_UNRECORDED_IF_UNSET = Field(exclude_if=lambda value: value is None)


_NO_KEYS = (
    "{} is saved with the results. Put the key in STYLEICL_API_KEY, or OpenAI's in OPENAI_API_KEY."
)


def _ascending(numbers: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(numbers))


def _server_address(url: str) -> str:
    parts = urlsplit(url)
    if "@" in (parts.netloc or url) or parts.query or parts.fragment:
        raise InputError(_NO_KEYS.format("--base-url"))
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise InputError(f"--base-url {url} is no address such as http://localhost:8000/v1.")
    return url


def _without_key(body: dict[str, Any] | None) -> dict[str, Any] | None:
    if re.search(r'(?i)(api.?key|authorization|access.?token|secret)": "', json.dumps(body)):
        raise InputError(_NO_KEYS.format("--extra-body"))
    return body


class TableSettings(Settings):
    """Reading files"""

    input_column: Columns = ()
    """The column with the inputs, by name or number. Repeat it to join several."""
    sheet: str | None = None
    """The sheet of a workbook."""
    encoding: str | None = None
    """The encoding of a text file. Detected if left out."""
    header: bool = True
    """Whether a table's first row names its columns."""


class ReadSettings(TableSettings):
    """Reading files"""

    output_column: str | None = None
    """The column with the outputs."""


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


class SymbolSettings(Settings):
    """Prompts and symbols"""

    pool: PoolKind = "mixed"
    """What symbols are drawn from. A long symbol joins three others."""
    word_list: FilePath | None = None
    """Your own words for symbols, one a line."""

    def symbol_pool(self, *, for_test: bool) -> Pool:
        return Pool(for_test=for_test, kind=self.pool, word_list=self.word_list)


class PromptSettings(SymbolSettings):
    """Prompts and symbols"""

    template: AnyTemplate | None = None
    """compact, paper, chat, or a pattern with {input} and {output}. Default: the model's own."""


class RecipeSettings(Settings):
    """The style-unified recipe"""

    positions: Several[Position] = ("before", "after")
    """Where a styled episode's symbol may go."""
    styled_share: Annotated[float, Field(ge=0, le=1)] = 0.5
    """The share of episodes that are styled."""

    def refuse_unused(self, recipes: Sequence[Recipe | None]) -> None:
        if self.adjusted(STYLE_UNIFIED) != STYLE_UNIFIED and STYLE_UNIFIED not in recipes:
            raise InputError("--positions and --styled-share belong to the recipe style-unified.")

    def adjusted(self, recipe: Recipe) -> Recipe:
        return (
            style_unified(self.positions, self.styled_share) if recipe == STYLE_UNIFIED else recipe
        )


class ServerSettings(Settings):
    """A model on a server"""

    base_url: Annotated[str, AfterValidator(_server_address)] | None = None
    """An OpenAI-compatible server that has the models. Its key is read from STYLEICL_API_KEY."""
    api: Literal["completions", "chat"] = "completions"
    """Which of the server's interfaces to use."""
    concurrency: PositiveInt = 8
    """Requests in flight at once."""
    timeout: PositiveFloat = 60
    """Seconds to wait for one reply."""
    retries: NonNegativeInt = 5
    """Further tries of a request that failed."""
    extra_body: Annotated[JsonObject | None, AfterValidator(_without_key)] = None
    """A JSON object of further fields for each request. A null leaves one of ours out."""
    thinking_tokens: NonNegativeInt = 2048
    """Room for the thought of a model whose thinking cannot be switched off."""


class HardwareSettings(Settings):
    """Model and hardware"""

    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    """Where to compute."""
    dtype: NumberType = "auto"
    """The number type to compute in. On a CPU, fill takes int8, and eval float32."""

    PREFERS_INT8: ClassVar[bool] = False  # where speed matters more than the last point


class ModelSettings(HardwareSettings):
    """Model and hardware"""

    max_length: PositiveInt | None = None
    """The most tokens of a prompt and its answer. Default: the model's limit."""
    trust_remote_code: bool = False
    """Allow the model's repository to run its own Python code."""
    revision: Annotated[str | None, _UNRECORDED_IF_UNSET] = None
    """The branch, tag or commit of a model on the hub."""
    quantization_config: Annotated[JsonObject | None, _UNRECORDED_IF_UNSET] = None
    """Quantization settings for transformers, as JSON, such as {"load_in_4bit": true}."""


# These do not change what a run computes, so it may resume with other values.
FREE_IN_TRAINING = {
    *("overwrite", "device", "report_to", "save_steps"),
    *("gradient_accumulation_steps", "gradient_checkpointing"),
}


class LoopSettings(Settings):
    """Training"""

    max_steps: PositiveInt = 300
    """Optimizer steps."""
    batch_size: PositiveInt = 18
    """Targets in an optimizer step, over all parts. example-driven takes 4 whole episodes."""
    gradient_accumulation_steps: PositiveInt = 1
    """Compute each batch in this many parts, to save memory."""
    gradient_checkpointing: bool = False
    """Compute activations twice instead of keeping them, to save memory."""
    learning_rate: PositiveFloat | None = None
    """The peak rate. Default: 5e-4, or 5e-5 for all the weights of a causal model."""
    optimizer: Literal["adamw", "radam"] = "adamw"
    """Either warms up over the first twentieth of the steps and then decays linearly."""
    weight_decay: Annotated[float, Field(ge=0)] = 0.0
    """Decoupled weight decay, for all but biases and norms."""
    label_smoothing: Share = 0.0
    """Probability moved from the right token to all tokens."""
    dropout: Share | None = None
    """Set every dropout rate: Llama has only attention's. Default: the model's own."""
    validation_targets: PositiveInt = 192
    """Targets in each validation."""
    eval_steps: PositiveInt | None = None
    """Validate, and save, every so many steps. Default: four times a run."""
    save_steps: PositiveInt | None = None
    """Also save a checkpoint every so many steps."""
    report_to: Several[str] = ("none",)
    """Trackers that transformers knows, such as tensorboard or wandb."""


class TrainingSettings(LoopSettings):
    """Training"""

    lora: bool = True
    """Train a low-rank adapter, or continue the model's own. --no-lora trains all weights."""
    lora_rank: PositiveInt = 16
    """The adapters' rank."""
    lora_alpha: PositiveInt | None = None
    """The adapters' scale is this over the rank. Default: twice the rank."""
    lora_target_modules: Several[str] | None = None
    """The layers to adapt, such as q_proj,v_proj. Default: all linear ones."""
    train_shots: Annotated[Several[PositiveInt], AfterValidator(_ascending)] = (2, 3, 4)
    """Numbers of demonstrations in training episodes. example-driven takes 5, 7, 9 and 32."""
    queries_per_prefix: PositiveInt = 1
    """Targets that share their demonstrations in a causal model: faster, but less varied."""


class QuestionSettings(Settings):
    """Evaluation"""

    probes: Probes = PROBE_SETS["paper"]
    """The probes to run, by name or by alias (a to d), or `all`."""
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
    demonstrations_from: Split | None = None
    """Show examples from this split of each task. Default: from the split that is asked."""
    select: Literal["random", "nearest"] = "random"
    """Draw the demonstrations at random, or retrieve those nearest to each query."""
    max_new_tokens: PositiveInt | None = None
    """The most tokens of an answer. Default: six more than the task's longest output."""


class ProbeSettings(QuestionSettings):
    """Evaluation"""

    scoring: Scoring = "generate"
    """Write each answer, or choose among a task's options by one of three likelihoods."""
    metrics: Metrics = ()
    """Further scores for long answers: style, token-f1, rouge-l or chrf."""
