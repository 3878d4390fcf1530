"""PEFT adapters: finding their base model, and putting them on it."""

import json
import os
import warnings
from pathlib import Path
from typing import Any

from styleicl.errors import InputError

ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = ("adapter_model.safetensors", "adapter_model.bin")
BASE_WEIGHTS = "base_weights"  # in prompt_format.json: a hash of those that it was trained on
_PARTS_BY_TOKEN = ("weight", "base_layer.weight", "lora_embedding_A", "lora_B.weight")


def base_model_of(name: str, config: Path) -> tuple[str, str | None]:
    """Its name and revision."""
    fields = json.loads(config.read_text(encoding="utf-8"))
    if fields.get("num_virtual_tokens"):
        raise InputError(
            f"{name} is a {fields.get('peft_type')} adapter, which adds tokens and not weights. "
            "Only adapters that can be merged, such as LoRA, can be used."
        )
    if not fields.get("base_model_name_or_path"):
        raise InputError(f"{config} names no base model. Set its base_model_name_or_path.")
    return str(fields["base_model_name_or_path"]), fields.get("revision")


def merged(adapted: Any) -> Any:
    """PEFT marks T5Gemma's head as untied although it is not, so saving would lose it."""
    tied = getattr(adapted.config, "tie_word_embeddings", False)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*no longer tied")
        network = adapted.merge_and_unload()
    head = network.get_output_embeddings().weight
    if tied and sum(p is head for _, p in network.named_parameters(remove_duplicate=False)) > 1:
        network.config.tie_word_embeddings = True
    return network


def with_adapter(network: Any, folder: Path, *, tokens: int = 0, **options: Any) -> Any:
    """`tokens` is the size of the tokenizer that was saved with the adapter."""
    from peft import PeftModel  # slow to import

    device = str(network.device)  # or PEFT would read the weights into any GPU that there is
    path = os.fspath(folder)
    _resize_vocabulary(network, path, tokens)
    with warnings.catch_warnings():
        warnings.filterwarnings("error", ".*missing adapter keys")
        try:
            return PeftModel.from_pretrained(network, path, torch_device=device, **options)
        except (UserWarning, RuntimeError) as error:
            cause = " ".join(str(error).split())[:300]
            raise InputError(f"The adapter {path} does not fit its base model: {cause}") from error


def _resize_vocabulary(network: Any, path: str, tokens: int) -> None:
    """To the size that the adapter was trained with, which may be padded beyond its tokenizer's."""
    from peft import load_peft_weights

    tables = (network.get_input_embeddings(), network.get_output_embeddings())
    names = tuple(f".{name}." for name, module in network.named_modules() if module in tables)
    rows = tables[0].weight.shape[0]
    saved = (
        weight.shape[-1 if "lora_embedding_A" in key else 0]
        for key, weight in load_peft_weights(path, device="cpu").items()
        if key.endswith(tuple(name + part for name in names for part in _PARTS_BY_TOKEN))
    )
    if (size := next(saved, max(tokens, rows))) != rows:
        network.resize_token_embeddings(size)
