"""Setting a network up for training, and turning a checkpoint back into a plain model."""

from pathlib import Path
from typing import Any

import torch
from transformers import set_seed
from transformers.pytorch_utils import Conv1D

from styleicl.console import log
from styleicl.errors import InputError, unknown
from styleicl.models.backends.adapters import merged, with_adapter
from styleicl.models.backends.huggingface import TransformersBackend
from styleicl.models.backends.loading import stored_quantization
from styleicl.models.engine.architectures import T5_ARCHITECTURES
from styleicl.models.engine.kernels import fuse_activations
from styleicl.models.engine.tree_attention import use_tree_attention
from styleicl.models.hardware import choose_device, choose_dtype
from styleicl.settings.commands import TrainSettings
from styleicl.settings.groups import HardwareSettings
from styleicl.training.frozen_int8 import freeze_in_int8


def dropout_fields(backend: TransformersBackend, rate: float | None) -> dict[str, float]:
    """The configuration's dropout rates, which each architecture names in its own way."""
    if rate is None:
        return {}
    fields = {
        name: rate
        for name, value in backend.config.to_dict().items()
        if ("dropout" in name or name.endswith("pdrop"))
        and not name.startswith(("classifier", "summary"))
        and type(value) in (int, float)
    }
    if not fields:
        log.warning("--dropout has no effect: %s has no dropout rate to set.", backend.name)
    return fields


def speed_up_training(network: Any, hardware: HardwareSettings) -> None:
    use_tree_attention(network)
    fuse_activations(network)
    if network.config.model_type in T5_ARCHITECTURES and choose_device(hardware).type == "cpu":
        # The fused kernel cannot train T5's position bias, and falls back to float32.
        network.set_attn_implementation("eager")


def trainable_network(
    backend: TransformersBackend, settings: TrainSettings, dropout: dict[str, float]
) -> Any:
    set_seed(settings.seed)
    # Weights that are trained stay in float32, or small updates would be rounded away.
    dtype = choose_dtype(settings, training=True) if settings.lora else torch.float32
    load = backend.load_base if settings.lora else backend.load_network
    network = load(dtype, changes=dropout)
    speed_up_training(network, settings)
    if not settings.lora:
        return network

    from peft.tuners.lora import LoraLayer  # slow to import

    if backend.has_adapter:
        adapted = backend.adapted(network, is_trainable=True)
    else:
        adapted = _with_new_adapter(network, backend, settings)
    for module in adapted.modules():
        if dtype == torch.bfloat16 and isinstance(module, LoraLayer):
            module.cast_input_dtype_enabled = False  # autocast would only cast the copy back
    if settings.dtype == "int8":
        freeze_in_int8(adapted)
    return adapted


def _with_new_adapter(network: Any, backend: TransformersBackend, settings: TrainSettings) -> Any:
    from peft import LoraConfig, get_peft_model

    paths = [path for path, _ in network.named_modules()]
    names = {path.rpartition(".")[2] for path in paths}
    asked = settings.lora_target_modules
    if asked == ("all-linear",):
        asked = None
    for target in asked or ():  # PEFT objects only if none of them is found
        if target.rpartition(".")[2] not in names:
            raise unknown("module", target, sorted(n for n in names if n and not n.isdigit()))
    # Mamba reads the weights of these layers without calling them.
    unfit = [path for path in paths if path.endswith((".mixer.out_proj", ".mamba.out_proj"))]
    adapters = LoraConfig(
        r=settings.lora_rank,
        lora_alpha=settings.lora_alpha or 2 * settings.lora_rank,
        target_modules=list(asked) if asked else "all-linear",
        exclude_modules=unfit if unfit and not asked else None,
        fan_in_fan_out=any(isinstance(module, Conv1D) for module in network.modules()),
    )
    try:
        return get_peft_model(network, adapters, revision=backend.base_revision)
    except ValueError as error:
        raise InputError(
            f"PEFT cannot adapt {backend.name}: {' '.join(str(error).split())[:300]} "
            "Choose other --lora-target-modules, or pass --no-lora."
        ) from error


def check_weights(backend: TransformersBackend, settings: TrainSettings) -> None:
    """Refuse what would fail only after the download, or after the training."""
    if not (settings.merge or backend.base):
        raise InputError(f"An adapter must name its base, so save {backend.name} first.")
    if backend.has_adapter and (settings.lora_alpha or settings.lora_target_modules):
        raise InputError(f"{backend.name} is an adapter, and keeps its own alpha and modules.")
    if backend.in_int8() and not settings.lora:
        raise InputError("--dtype int8 rounds a frozen base, so leave --no-lora out.")
    if backend.quantized and not settings.lora:
        raise InputError(f"The weights of {backend.name} are quantized, so leave --no-lora out.")
    if stored_quantization(backend.config) and settings.merge:
        raise InputError(
            f"{backend.name} has only quantized weights, which would round a merged adapter away. "
            "Use `styleicl train` with --no-merge."
        )


def trained_network(backend: TransformersBackend, checkpoint: Path, settings: TrainSettings) -> Any:
    """A checkpoint's weights, under the base model's own configuration.

    Loading afresh undoes what training changed there: the dropout, the attention and `use_cache`.
    """
    asked = settings.export_dtype
    dtype = (backend.config.dtype or torch.float32) if asked == "base" else getattr(torch, asked)
    if not settings.lora:
        return backend.load_base(dtype, weights=checkpoint)
    # Merged in float32, so that the sum is rounded only once.
    base = backend.load_base(torch.float32, quantize=not settings.merge)
    adapted = with_adapter(base, checkpoint)
    if settings.merge:
        return merged(adapted).to(dtype)
    for name, weight in adapted.named_parameters():
        if "lora_" in name:
            weight.data = weight.data.to(dtype)
    if backend.base and (folder := Path(backend.base)).is_dir():  # to be found from anywhere
        adapted.active_peft_config.base_model_name_or_path = str(folder.resolve())
    return adapted


def described_weights(backend: TransformersBackend, settings: TrainSettings) -> str:
    if not settings.lora:
        return "all"
    adapter = f"LoRA of rank {settings.lora_rank}"
    if backend.has_adapter:
        adapter = f"The adapter {backend.name}, trained further"
    return adapter + (", merged" if settings.merge else "")
