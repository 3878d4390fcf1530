"""The public functions' keyword options, as editors and type checkers see them.

Each class mirrors the settings class of the same name, which has the help and the defaults. A test
keeps the two in step. A list may also be given as text, as in `shots="1,4"`.
"""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

from styleicl.prompts.templates import PromptFormat
from styleicl.settings.base import NumberType, Scoring
from styleicl.styles.probes import Probe
from styleicl.styles.recipes import Recipe
from styleicl.styles.style import Style, TokenUnit
from styleicl.styles.symbols import PoolKind
from styleicl.tasks.task import Split

Numbers = int | str | Iterable[int]
Names = str | Iterable[str]
AnyProbe = Probe | Style | str
JsonObject = Mapping[str, Any] | str
AnyMetric = str | Callable[[str, Sequence[str]], float]
PathName = str | os.PathLike[str]


class TableOptions(TypedDict, total=False):
    input_column: str | int | Iterable[str | int]
    sheet: str | None
    encoding: str | None
    header: bool


class ReadOptions(TableOptions, total=False):
    output_column: str | int | None


class SourceOptions(ReadOptions, total=False):
    task_column: str | int | None
    instruction_column: str | int | None
    instruction: str | None
    language: str | None


class SymbolOptions(TypedDict, total=False):
    pool: PoolKind
    word_list: PathName | None


class PromptOptions(SymbolOptions, total=False):
    template: PromptFormat | str | None


class RecipeOptions(TypedDict, total=False):
    positions: Names
    styled_share: float


class ServerOptions(TypedDict, total=False):
    base_url: str | None
    api: Literal["completions", "chat"]
    concurrency: int
    timeout: float
    retries: int
    extra_body: JsonObject | None
    thinking_tokens: int


class HardwareOptions(TypedDict, total=False):
    device: Literal["auto", "cpu", "cuda", "mps"]
    dtype: NumberType


class ModelOptions(HardwareOptions, total=False):
    max_length: int | None
    trust_remote_code: bool
    revision: str | None
    quantization_config: JsonObject | None


class LoopOptions(TypedDict, total=False):
    max_steps: int
    batch_size: int
    gradient_accumulation_steps: int
    gradient_checkpointing: bool
    learning_rate: float | None
    optimizer: Literal["adamw", "radam"]
    weight_decay: float
    label_smoothing: float
    dropout: float | None
    validation_targets: int
    eval_steps: int | None
    save_steps: int | None
    report_to: Names


class TrainingOptions(LoopOptions, total=False):
    lora: bool
    lora_rank: int
    lora_alpha: int | None
    lora_target_modules: Names | None
    train_shots: Numbers
    queries_per_prefix: int


class QuestionOptions(TypedDict, total=False):
    probes: AnyProbe | Iterable[AnyProbe]
    shots: Numbers | None
    queries_per_task: int
    max_tasks: int | None
    split: Split | None
    token_unit: TokenUnit | None
    demonstrations_from: Split | None
    select: Literal["random", "nearest"]
    max_new_tokens: int | None


class ProbeOptions(QuestionOptions, total=False):
    scoring: Scoring
    metrics: AnyMetric | Iterable[AnyMetric]


class RunOptions(SourceOptions, ModelOptions, SymbolOptions, total=False):
    overwrite: bool


class TrainOptions(RunOptions, PromptOptions, RecipeOptions, TrainingOptions, total=False):
    recipe: Recipe | str
    builtin_share: float | None
    hold_out: Literal["auto", "tasks", "rows", "nothing"]
    check: bool
    seed: int
    merge: bool
    epochs: float | None
    export_dtype: Literal["float32", "bfloat16", "float16", "base"]
    push_to_hub: str | None


class EvalOptions(RunOptions, ServerOptions, ProbeOptions, total=False):
    batch_size: int | None
    seed: int
    seeds: Numbers | None
    template: PromptFormat | str | Iterable[PromptFormat | str] | None
    baseline: PathName | None
    max_drop: float | None
    escape_line_breaks: bool


class CompareOptions(
    RunOptions, PromptOptions, ProbeOptions, RecipeOptions, TrainingOptions, total=False
):
    preset: Literal["quick", "standard", "paper"]
    recipes: Recipe | str | Iterable[Recipe | str]
    seeds: Numbers
    train_tasks: Numbers | None
    probe_pool: PoolKind | None
    eval_batch_size: int | None


class EpisodesOptions(SourceOptions, RecipeOptions, PromptOptions, total=False):
    recipe: Recipe | str | None
    probe: AnyProbe | None
    split: Split | None
    shots: Numbers | None
    limit: int | None
    queries_per_task: int
    seed: int
    model: PathName | None
    tokenize: bool
    every_row: bool


class HarnessOptions(SourceOptions, PromptOptions, QuestionOptions, total=False):
    model: PathName | None
    seed: int
    overwrite: bool


class CallbackOptions(SourceOptions, PromptOptions, ProbeOptions, total=False):
    batch_size: int
    max_length: int | None
    seed: int


class ExportOptions(SourceOptions, total=False):
    split: Split | None


class FillerOptions(ModelOptions, ServerOptions, total=False):
    predictor: Literal["auto", "rule", "classifier", "model"]
    instruction: str | None
    labels: Names
    pattern: str | None
    blank: str
    skip_check: bool
    embedding_model: PathName | None
    aids: bool
    example_tokens: int
    select: Literal["varied", "nearest"]
    template: PromptFormat | str | None
    language: str | None
    batch_size: int


class FillOptions(FillerOptions, TableOptions, total=False):
    output_column: str | int | Iterable[str | int] | None
    check: bool
    confidence: bool
    min_confidence: float | None
    save: PathName | None
    load: PathName | None
    fail_under: float | None
    report: PathName | None
    overwrite: bool


class PretrainOptions(LoopOptions, HardwareOptions, total=False):
    size: Literal["tiny", "small", "paper"]
    vocab_size: int
    text_length: int
    text_column: str
    encoding: str | None
    seed: int
    overwrite: bool
