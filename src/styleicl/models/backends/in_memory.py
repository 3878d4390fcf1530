"""The backend for a transformers or PEFT model that the caller has loaded already."""

import copy
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from accelerate.utils import extract_model_from_parallel
from transformers import AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase

from styleicl.errors import InputError
from styleicl.models.backends.adapters import with_adapter
from styleicl.models.backends.huggingface import TransformersBackend, stop_tokens
from styleicl.models.backends.loading import explained
from styleicl.models.engine.base import Engine
from styleicl.models.engine.selection import engine_for
from styleicl.models.interface import Answer, Model, Request
from styleicl.prompts.tokenizer import TextTokenizer
from styleicl.settings.groups import ModelSettings

_ADAPTER_STATE = ("active_adapters", "disable_adapters", "scaling")


class InMemoryBackend(TransformersBackend):
    """Inference uses the model where it lies, in its own number type. Training uses a copy."""

    def __init__(self, model: Any, tokenizer: Any, settings: ModelSettings) -> None:
        if isinstance(model, torch.nn.Module):
            model = extract_model_from_parallel(model, keep_torch_compile=False)
        self._model = model
        self.has_adapter = hasattr(self._model, "get_base_model")
        self._network: Any = self._model.get_base_model() if self.has_adapter else self._model
        kind = type(self._network).__name__
        if not (isinstance(self._network, PreTrainedModel) and self._network.can_generate()):
            raise InputError(
                f"A {kind} cannot write text. Give a name, a folder, or a model that "
                "AutoModelForCausalLM or AutoModelForSeq2SeqLM loaded."
            )
        self.base = self.location = self._network.name_or_path or ""
        self.name = self._label = f"{self.base or kind} (in memory)"
        if self.has_adapter and self._model.active_peft_config.is_prompt_learning:
            raise InputError(
                f"The adapter of {self.name} adds tokens and not weights. "
                "Only adapters such as LoRA can be used."
            )
        if settings.revision or settings.quantization_config:
            raise InputError(f"{self.name} is loaded, so it takes no revision or quantization.")
        self._settings, self.base_revision = settings, None
        self._describe(self._network.config, self._own_copy(tokenizer))

    def fingerprint(self) -> str:
        """Of every weight, as training may have changed only a few."""
        tokenizer = self.tokens.tokenizer
        adapters = [
            [getattr(module, field, None) for field in _ADAPTER_STATE]
            for module in self._network.modules()
            if hasattr(module, "adapter_layer_names")
        ]
        vocabulary = sorted(tokenizer.get_vocab().items())
        facts = [self.config.to_json_string(), vocabulary, tokenizer.chat_template, adapters]
        return _tensors_hash(self._network.state_dict(), repr(facts))

    def base_weights(self) -> None:
        """Unknown, since they may have changed after they were loaded."""

    def hardware(self) -> dict[str, str]:
        dtype = str(self._network.dtype).removeprefix("torch.")
        return {"device": self._network.device.type, "dtype": dtype}

    def load(self) -> Model:
        for option, actual in self.hardware().items():
            if (asked := getattr(self._settings, option)) not in ("auto", actual):
                raise InputError(
                    f"{option}={asked!r}: {self.name} has {actual}, and is used as it is. "
                    f"Leave {option} out, or convert the model first."
                )
        return _BorrowedModel(self._network, self.tokens)

    def load_base(
        self,
        dtype: torch.dtype,
        *,
        weights: Path | None = None,
        changes: Mapping[str, Any] | None = None,
        quantize: bool = True,
    ) -> Any:
        config = copy.deepcopy(self.config)
        config.update(dict(changes or {}))
        state = None
        if not weights:
            duplicate = copy.deepcopy(self._model)
            plain = duplicate.unload() if self.has_adapter else duplicate
            if self.quantized:  # its weights cannot be loaded anew
                return plain
            state = plain.state_dict()
        network = type(self._network).from_pretrained(
            weights, config=config, state_dict=state, dtype=dtype
        )
        network.name_or_path = network.config.name_or_path = self.base
        network.generation_config = copy.deepcopy(self._network.generation_config)
        return network

    def adapted(self, network: Any, **options: Any) -> Any:
        active = self._model.active_adapter
        with TemporaryDirectory() as folder:
            self._model.save_pretrained(folder, selected_adapters=[active])
            saved = Path(folder, "" if active == "default" else active)
            return with_adapter(network, saved, **options)

    def _own_copy(self, tokenizer: Any) -> Any:
        """Calling a tokenizer resets its padding and truncation."""
        tokenizer = getattr(tokenizer, "tokenizer", tokenizer)  # a processor holds one
        if isinstance(tokenizer, PreTrainedTokenizerBase):
            return copy.deepcopy(tokenizer)
        if tokenizer is not None or not self.base:
            raise InputError(f"Give tokenizer= the transformers tokenizer of {self.name}.")
        with explained(self.base):
            trust = self._settings.trust_remote_code
            return AutoTokenizer.from_pretrained(self.base, trust_remote_code=trust)

    def _stop_tokens(self) -> set[int]:
        return stop_tokens(vars(self._network.generation_config), vars(self.config))

    def _file(self, name: str) -> Path | None:
        path = Path(self.base, name)
        return path if self.base and path.is_file() else None


class _BorrowedModel:
    """Between calls the network is as its owner left it, who may even train it then."""

    def __init__(self, network: Any, tokens: TextTokenizer) -> None:
        self._network, self._tokens = network, tokens
        with self._engine() as engine:
            self._batching_key = engine.batching_key

    def generate(self, requests: Sequence[Request]) -> list[Answer]:
        with self._engine() as engine:
            return engine.generate(requests)

    def score(self, completions: Sequence[tuple[str, str]]) -> list[float]:
        with self._engine() as engine:
            return engine.score(completions)

    def batching_key(self, request: Request) -> Any:
        return self._batching_key(request)

    @contextmanager
    def _engine(self) -> Iterator[Engine]:
        """An engine swaps modules, the attention, the mode and the generation settings."""
        network = self._network
        modules = list(network.modules())
        configs = [module.config for module in modules if isinstance(module, PreTrainedModel)]
        tables = [*(module._modules for module in modules), *map(vars, configs)]
        contents = [dict(table) for table in tables]
        modes = [module.training for module in modules]
        generation = network.generation_config
        own = vars(network)
        forward = own.get("forward")
        try:
            if "_original_forward" in own:  # accelerate's mixed precision wraps it in autocast
                own["forward"] = own["_original_forward"]
            with torch.autocast(network.device.type, enabled=False):
                yield engine_for(network, self._tokens, borrowed=True)
        finally:
            if forward:
                own["forward"] = forward
            network.generation_config = generation
            for module, mode in zip(modules, modes, strict=True):
                module.training = mode
            for table, content in zip(tables, contents, strict=True):
                table.clear()
                table.update(content)


def _tensors_hash(state: Mapping[str, Any], facts: str) -> str:
    digest = hashlib.sha256(facts.encode())
    for tensor in filter(torch.is_tensor, state.values()):
        digest.update(tensor.cpu().flatten().contiguous().view(torch.uint8).numpy())
    return digest.hexdigest()[:16]
