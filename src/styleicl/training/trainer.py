"""transformers' Trainer, given a loss that is right for every model and any split of a batch."""

import math
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from torch.utils.data import Dataset
from transformers import (
    EvalPrediction,
    PrinterCallback,
    Trainer,
    TrainingArguments,
)
from transformers.integrations.integration_utils import get_available_reporting_integrations

from styleicl.errors import InputError
from styleicl.models.engine.architectures import T5_ARCHITECTURES, TREE_ATTENTION_ARCHITECTURES
from styleicl.models.engine.attention import without_cudnn_attention
from styleicl.models.engine.teacher_forcing import Target, answer_losses
from styleicl.models.hardware import (
    Processes,
    bound_cached_memory,
    choose_device,
    choose_dtype,
    to_device,
)
from styleicl.settings.groups import HardwareSettings, LoopSettings
from styleicl.training.callbacks import FiniteLoss, Progress
from styleicl.training.radam import RAdam

Batch = dict[str, Any]

_USE_ALL_WEIGHTS = {*TREE_ATTENTION_ARCHITECTURES, *T5_ARCHITECTURES} - {"gemma3"}
WARMUP_SHARE = 0.05
BETAS = (0.9, 0.98)  # with the usual 0.999, RAdam spends a short run warming up


class TargetTrainer(Trainer):
    """The loss is the mean over all answer tokens of an optimizer step.

    Trainer's own smoothing guesses the label shift from the class name, and T5's own loss ignores
    gradient accumulation, so neither is used.
    """

    def __init__(self, *, label_smoothing: float, **options: Any) -> None:
        super().__init__(data_collator=_collate, compute_metrics=_mean_loss, **options)
        self.model_accepts_loss_kwargs = True  # or Trainer divides by the accumulation steps again
        self._smoothing = label_smoothing
        self.remove_callback(PrinterCallback)
        self.add_callback(Progress())
        self._finite_loss = FiniteLoss()
        self.add_callback(self._finite_loss)

    def get_batch_samples(
        self, epoch_iterator: Iterator[Batch], num_batches: int, device: torch.device
    ) -> tuple[list[Batch], torch.Tensor]:
        batches, _ = super().get_batch_samples(epoch_iterator, num_batches, device)
        tokens = sum(len(target.labels) for batch in batches for target in batch["targets"])
        return batches, self.accelerator.reduce(to_device(tokens, device), "sum")

    def training_step(self, *given: Any, **options: Any) -> torch.Tensor:
        bound_cached_memory(self.args.device)
        with without_cudnn_attention():  # the backward pass too, which may compute layers again
            return super().training_step(*given, **options)

    def _issue_warnings_after_load(self, load_result: Any) -> None:
        """A checkpoint stores a tied weight under one name, so the other names are not missing."""
        network: Any = self.accelerator.unwrap_model(self.model)
        weights = dict(network.named_parameters(remove_duplicate=False))
        loaded = {id(weights[name]) for name in weights.keys() - load_result.missing_keys}
        missing = [n for n in load_result.missing_keys if id(weights.get(n)) not in loaded]
        super()._issue_warnings_after_load(load_result._replace(missing_keys=missing))

    def summed_loss(self, model: Any, targets: Sequence[Target]) -> torch.Tensor:
        return answer_losses(model, targets, self._smoothing).sum()

    def compute_loss(
        self,
        model: Any,
        inputs: Batch,
        return_outputs: bool = False,
        num_items_in_batch: Any = None,
    ) -> torch.Tensor:
        total = self.summed_loss(model, inputs["targets"])
        # DDP averages gradients over processes, and each of them holds a part of one sum.
        loss: torch.Tensor = total * self.accelerator.num_processes / num_items_in_batch
        self._finite_loss.watch(loss, self.state.global_step + 1)
        return loss

    def prediction_step(
        self, model: Any, inputs: Batch, prediction_loss_only: bool, ignore_keys: Any = None
    ) -> tuple[None, torch.Tensor, torch.Tensor]:
        with torch.no_grad(), without_cudnn_attention():
            losses = answer_losses(model, inputs["targets"], self._smoothing)
        return None, losses, losses.new_tensor([len(t.labels) for t in inputs["targets"]])


def build_trainer(
    network: Any,
    training: Dataset[Target],
    validation: Dataset[Target] | None,
    folder: Path,
    *,
    settings: LoopSettings,
    hardware: HardwareSettings,
    learning_rate: float,
    seed: int,
) -> TargetTrainer:
    processes = Processes(hardware)
    dtype = choose_dtype(hardware, training=True)
    on_cpu = choose_device(hardware).type == "cpu"
    eval_steps = settings.eval_steps or math.ceil(settings.max_steps / 4)
    part = batch_part(settings, processes.count)
    # Workers keep a GPU fed. They are forked, since a style's function need not pickle.
    workers = 0 if on_cpu or sys.platform != "linux" else min(3, (os.cpu_count() or 1) // 4)
    arguments = TrainingArguments(
        output_dir=str(folder),
        seed=seed,
        max_steps=settings.max_steps,
        per_device_train_batch_size=part,
        per_device_eval_batch_size=part,
        gradient_accumulation_steps=settings.gradient_accumulation_steps,
        learning_rate=learning_rate,
        weight_decay=settings.weight_decay,
        warmup_steps=round(settings.max_steps * WARMUP_SHARE),
        train_sampling_strategy="sequential",  # the targets come shuffled, nested ones together
        remove_unused_columns=False,
        dataloader_pin_memory=False,
        dataloader_num_workers=workers,
        use_cpu=on_cpu,  # without it, CPU processes would each train alone
        ddp_backend="gloo" if on_cpu and processes.count > 1 else None,
        # Others may have weights that text never reaches, such as those for images.
        ddp_find_unused_parameters=network.config.model_type not in _USE_ALL_WEIGHTS,
        bf16=dtype == torch.bfloat16,
        fp16=dtype == torch.float16,
        eval_strategy="steps" if validation else "no",
        eval_steps=eval_steps,
        metric_for_best_model="loss" if validation else None,
        save_steps=settings.save_steps or eval_steps,
        logging_steps=max(1, settings.max_steps // 50),
        logging_nan_inf_filter=False,  # it waits for the device in every step
        report_to=[name for name in settings.report_to if name != "none"],
        disable_tqdm=True,
    )
    arguments.dataloader_multiprocessing_context = "fork" if workers else None
    # Newer releases of transformers read the first name, and older ones the second.
    arguments.activation_checkpointing = settings.gradient_checkpointing
    arguments.gradient_checkpointing = settings.gradient_checkpointing
    arguments._n_gpu = min(arguments.n_gpu, 1)  # DataParallel cannot split a packed batch
    optimizer = RAdam if settings.optimizer == "radam" else torch.optim.AdamW
    return TargetTrainer(
        model=network,
        args=arguments,
        train_dataset=training,
        eval_dataset=validation,
        optimizer_cls_and_kwargs=(optimizer, {"lr": learning_rate, "betas": BETAS, "fused": True}),
        label_smoothing=settings.label_smoothing,
    )


def batch_part(settings: LoopSettings, processes: int) -> int:
    """How many targets one process computes at a time."""
    parts = settings.gradient_accumulation_steps * processes
    if settings.batch_size % parts:
        raise InputError(
            f"--batch-size {settings.batch_size} cannot be shared equally among {parts} parts "
            f"(--gradient-accumulation-steps times processes). Make it a multiple of {parts}."
        )
    return settings.batch_size // parts


def check_trackers(settings: LoopSettings) -> None:
    installed = get_available_reporting_integrations()
    if missing := set(settings.report_to) - {"none", *installed}:
        raise InputError(
            f"--report-to {min(missing)}: no such tracker is installed. Install its package, or "
            f"choose from: {', '.join(['none', *installed])}."
        )


def _collate(targets: Sequence[Target]) -> Batch:
    return {"targets": targets}


def _mean_loss(validated: EvalPrediction) -> dict[str, float]:
    losses, lengths = validated.predictions, validated.label_ids
    return {"loss": float(sum(losses) / sum(lengths))}
