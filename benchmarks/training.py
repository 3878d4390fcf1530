"""Training contenders. All read the same targets in the same optimizer steps."""

import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
import transformers

from benchmarks.device import device
from benchmarks.racing import Work
from styleicl import read_tasks
from styleicl.models.backends.factory import open_transformers
from styleicl.models.backends.huggingface import TransformersBackend
from styleicl.models.engine.teacher_forcing import Target
from styleicl.models.hardware import choose_dtype
from styleicl.prompts.templates import COMPACT
from styleicl.settings.base import NumberType
from styleicl.settings.commands import TrainSettings
from styleicl.styles.recipes import EXAMPLE_DRIVEN, STYLE_UNIFIED, Recipe
from styleicl.styles.stream import EpisodeStream
from styleicl.styles.style import Styler
from styleicl.styles.symbols import Pool
from styleicl.tasks.task import Split
from styleicl.training.network import dropout_fields, trainable_network
from styleicl.training.targets import EpisodeTargets
from styleicl.training.trainer import BETAS, build_trainer

RATE = 1e-4


@dataclass(frozen=True)
class Workload:
    recipe: Recipe = STYLE_UNIFIED
    shots: tuple[int, ...] = (2, 3, 4)
    batch: int = 18
    steps: int = 5
    tasks: str = "builtin:en"
    our_dtype: NumberType = "auto"


FEW_SHOTS = Workload()
# No task of builtin:en has enough examples for 32 shots.
EVERY_ANSWER = Workload(EXAMPLE_DRIVEN, shots=(32,), batch=2, steps=3, tasks="builtin:programs")
IN_INT8 = replace(EVERY_ANSWER, shots=(9,), steps=1, tasks="builtin:columns", our_dtype="int8")


def ours(model: str, *, lora: bool, load: Workload = FEW_SHOTS) -> Work:
    settings, source, targets = _job(model, lora, 1, load)
    settings = settings.model_copy(update={"dtype": load.our_dtype})
    network = trainable_network(source, settings, dropout_fields(source, 0.0))
    return _training(our_trainer(network, targets, settings, RATE))


def our_trainer(network: Any, targets: EpisodeTargets, settings: TrainSettings, rate: float) -> Any:
    trainer = build_trainer(
        *(network, targets, None, Path(tempfile.gettempdir())),
        settings=settings,
        hardware=settings,
        learning_rate=rate,
        seed=0,
    )
    trainer.args.save_strategy = "no"
    return trainer


def trl(model: str, *, lora: bool, parts: int, load: Workload = FEW_SHOTS) -> Work:
    from datasets import Dataset
    from peft import LoraConfig
    from trl.trainer.sft_config import SFTConfig
    from trl.trainer.sft_trainer import SFTTrainer

    settings, source, targets = _job(model, lora, parts, load)
    rows = [
        {
            "input_ids": t.prompt + t.answer,
            "completion_mask": [int(i in t.earlier) for i in range(len(t.prompt))]
            + [1] * len(t.answer),
        }
        for t in _by_length(targets)
    ]
    adapters = LoraConfig(r=16, lora_alpha=32, target_modules="all-linear", task_type="CAUSAL_LM")
    trainer = SFTTrainer(
        source.load_network(choose_dtype(settings, training=True) if lora else torch.float32),
        SFTConfig(
            max_length=None,
            completion_only_loss=True,
            gradient_checkpointing=False,
            **_arguments(settings),
        ),
        train_dataset=Dataset.from_list(rows),
        processing_class=source.tokens.tokenizer,
        peft_config=adapters if lora else None,
    )
    return _training(trainer)


def plain_trainer(model: str, *, lora: bool, parts: int, load: Workload = FEW_SHOTS) -> Work:
    settings, source, targets = _job(model, lora, parts, load)
    network = source.load_network(torch.float32, changes=dropout_fields(source, 0.0))
    rows: Any = [{"input_ids": t.prompt, "labels": t.answer} for t in _by_length(targets)]
    if source.causal:
        source.tokens.tokenizer.pad_token = source.tokens.tokenizer.eos_token
        for row in rows:
            prompt, answer = row["input_ids"], row["labels"]
            row.update(input_ids=prompt + answer, labels=[-100] * len(prompt) + answer)
    elif device() == "cpu":
        network.set_attn_implementation("eager")  # T5 trains faster with it there
    trainer = transformers.Seq2SeqTrainer(
        network,
        transformers.Seq2SeqTrainingArguments(**_arguments(settings)),
        data_collator=transformers.DataCollatorForSeq2Seq(source.tokens.tokenizer, network),
        train_dataset=rows,
    )
    return _training(trainer)


def episode_targets(
    source: TransformersBackend,
    split: Split,
    size: int,
    *,
    nested: bool,
    load: Workload = FEW_SHOTS,
) -> EpisodeTargets:
    styler = Styler(Pool(for_test=False), [source.tokens])
    tasks = read_tasks(load.tasks, split=split)
    stream = EpisodeStream(load.recipe, tasks, styler, shots=load.shots, seed=0, nested=nested)
    targets = EpisodeTargets(stream, size, source, COMPACT)
    targets.fingerprint()  # reads the word lists
    return targets


def _job(
    model: str, lora: bool, parts: int, load: Workload = FEW_SHOTS
) -> tuple[TrainSettings, TransformersBackend, EpisodeTargets]:
    settings = TrainSettings(
        max_steps=load.steps,
        batch_size=load.batch,
        lora=lora,
        gradient_accumulation_steps=parts,
        device=device(),
    )
    source = open_transformers(model, settings)
    size = load.steps * load.batch
    return settings, source, episode_targets(source, "train", size, nested=source.causal, load=load)


def _by_length(targets: EpisodeTargets) -> list[Target]:
    """The peers get their targets tokenized and fully sorted: grouping by length at its best."""
    return sorted(
        map(targets.__getitem__, range(len(targets))), key=lambda t: -len(t.prompt + t.answer)
    )


def _arguments(settings: TrainSettings) -> dict[str, Any]:
    return {
        "output_dir": tempfile.gettempdir(),
        "max_steps": settings.max_steps,
        "per_device_train_batch_size": settings.batch_size // settings.gradient_accumulation_steps,
        "gradient_accumulation_steps": settings.gradient_accumulation_steps,
        "train_sampling_strategy": "sequential",
        "learning_rate": RATE,
        "optim": "adamw_torch_fused",
        "adam_beta2": BETAS[1],
        "bf16": choose_dtype(settings, training=True) == torch.bfloat16,
        "use_cpu": device() == "cpu",
        "save_strategy": "no",
        "report_to": "none",
        "disable_tqdm": True,
    }


def _training(trainer: Any) -> Work:
    return lambda: range(
        trainer.train().global_step * trainer.get_total_train_batch_size(trainer.args)
    )
