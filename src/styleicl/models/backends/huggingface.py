"""The backend for a transformers model, on the hub or in a folder."""

import copy
import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
import transformers
from accelerate.utils import patch_environment
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer
from transformers.models.auto.modeling_auto import MODEL_FOR_MASKED_LM_MAPPING_NAMES

from styleicl.console import log
from styleicl.errors import InputError
from styleicl.migrations.runs import RELEASED_FINGERPRINTS
from styleicl.models.backends.adapters import (
    ADAPTER_CONFIG,
    ADAPTER_WEIGHTS,
    BASE_WEIGHTS,
    base_model_of,
    merged,
    with_adapter,
)
from styleicl.models.backends.hub import stays_offline, stored_file
from styleicl.models.backends.loading import (
    TOO_LARGE,
    explained,
    stored_quantization,
    whole_network,
)
from styleicl.models.engine.architectures import code_path
from styleicl.models.engine.int8 import weight_limit
from styleicl.models.engine.quantized import quantize
from styleicl.models.engine.selection import engine_for
from styleicl.models.hardware import advice_on_out_of_memory, choose_device, choose_dtype
from styleicl.models.interface import Model
from styleicl.models.memory import check_memory
from styleicl.prompts.templates import ChatTemplate, PromptFormat, find_template
from styleicl.prompts.tokenizer import TextTokenizer
from styleicl.runs.folder import read_document
from styleicl.settings.groups import ModelSettings

PROMPT_FORMAT = "prompt_format.json"
TRAINED_PAIRS = "trained_pairs.txt"
_LENGTH_FIELDS = ("max_position_embeddings", "n_positions", "max_seq_len")
_LENGTH_WHERE_NONE_IS_STATED = 2048


class TransformersBackend:
    def __init__(self, name: str, location: str, settings: ModelSettings) -> None:
        transformers.logging.disable_progress_bar()
        self.name, self.location, self._settings = name, location, settings
        self._offline = stays_offline(location, settings.revision)
        with explained(self.name):
            adapter = None if self._file("config.json") else self._file(ADAPTER_CONFIG)
        self.has_adapter = adapter is not None
        # Where the configuration and the whole weights are.
        self.base, self.base_revision = (
            base_model_of(name, adapter) if adapter else (location, settings.revision)
        )
        self._label = f"{self.base}, the base of {name}" if adapter else name
        self._base_offline = self._offline
        if adapter:
            builtin = name.startswith("builtin:")
            self._base_offline = stays_offline(self.base, self.base_revision, builtin=builtin)
        self._access: dict[str, Any] = {
            "local_files_only": self._base_offline,
            "trust_remote_code": settings.trust_remote_code,
            "revision": self.base_revision,
        }
        with explained(self._label):
            config = AutoConfig.from_pretrained(self.base, **self._access)
            source, access = self.base, self._access
            if adapter and self._file("tokenizer_config.json"):
                own = {"revision": settings.revision, "local_files_only": self._offline}
                source, access = location, access | own
            tokenizer = AutoTokenizer.from_pretrained(source, **access)
        self._describe(config, tokenizer)

    def _describe(self, config: Any, tokenizer: Any) -> None:
        self.config: Any = config
        self.causal = not self.config.is_encoder_decoder
        if self.causal and _reads_both_ways(self.config):
            raise InputError(
                f"{self.name} is an encoder, which cannot write text. "
                "Choose a causal or encoder-decoder model."
            )
        if not tokenizer("a", add_special_tokens=False)["input_ids"] or len(tokenizer) < 200:
            raise InputError(f"{self.name} has no tokenizer. Save one into the model's folder.")
        self.tokens = TextTokenizer(tokenizer, causal=self.causal)
        self.max_length = self._checked_length(self._settings.max_length)
        saved_format = self._file(PROMPT_FORMAT)
        self.prompt_format: Mapping[str, Any] = read_document(saved_format) if saved_format else {}

    @cached_property
    def default_template(self) -> str:
        """Some base models ship a chat template, but have never learned to end a turn."""
        if not (self.causal and self.tokens.tokenizer.chat_template):
            return "compact"
        stops = self._stop_tokens()
        if self.has_adapter:  # its training may have changed the token, but not the base's files
            stops.add(self.tokens.tokenizer.eos_token_id)
        return "chat" if not stops or self.tokens.end_of_turn in stops else "compact"

    @property
    def quantized(self) -> bool:
        return bool(self._settings.quantization_config or stored_quantization(self.config))

    def template(self, asked: PromptFormat | None) -> PromptFormat:
        """The one asked for, the one it was trained with, or else its default."""
        chats = self.causal and self.tokens.tokenizer.chat_template
        usual = self.prompt_format.get("template") or self.default_template
        template = find_template(asked or usual)
        if not isinstance(template, ChatTemplate):
            return template
        if not chats:
            raise InputError(f"{self.name} has no chat template. Choose another --template.")
        return ChatTemplate(self.tokens.render_chat)

    def template_note(self, asked: PromptFormat | None) -> str | None:
        chosen = asked or self.prompt_format.get("template")
        chats = self.causal and self.tokens.tokenizer.chat_template
        if chosen or not chats or self.default_template == "chat":
            return None
        return (
            "It is taken for a base model and prompted with the template compact, since it does "
            f"not stop at its chat template's {self.tokens.decode([self.tokens.end_of_turn])}. "
            "If it is a chat model, pass --template chat."
        )

    def can_write(self, texts: Sequence[str]) -> list[bool]:
        return self.tokens.can_write(texts)

    def count_tokens(self, text: str) -> int:
        return len(self.tokens.encode(text))

    def fits(self, prompt: str, answer_tokens: int) -> bool:
        room = self.max_length - (answer_tokens if self.causal else 0)
        # No token is shorter than a byte, so most prompts need not be tokenized to know.
        return len(prompt.encode()) + 8 <= room or len(self.tokens.prompt_ids(prompt)) <= room

    def trained_pairs(self) -> frozenset[str]:
        path = self._file(TRAINED_PAIRS) if self.prompt_format else None
        return frozenset(path.read_text(encoding="ascii").split() if path else ())

    def fingerprint(self) -> str:
        """Changes when the model does: the hub's commit, or a hash of samples of the files."""
        if Path(self.location).is_dir():
            kinds = (".safetensors", ".bin", ".json", ".model")
            own = _sampled_hash(p for p in Path(self.location).iterdir() if p.suffix in kinds)
            own = RELEASED_FINGERPRINTS.get(own, own)
        else:
            config = self._file(ADAPTER_CONFIG if self.has_adapter else "config.json")
            own = f"{self.name}@{config.parent.name if config else ''}"
        if quantization := self._settings.quantization_config:
            described = json.dumps(quantization, sort_keys=True).encode()
            return f"{own}+{hashlib.sha256(described).hexdigest()[:8]}"
        return own

    def base_weights(self) -> str | None:
        """A hash of the base model's weights, once they are downloaded."""
        folder = Path(self._base_file("config.json") or "").parent
        return _sampled_hash([*folder.glob("model*.safetensors")] or folder.glob("pytorch*.bin"))

    def hardware(self) -> dict[str, str]:
        dtype = str(choose_dtype(self._settings, training=False)).removeprefix("torch.")
        device = choose_device(self._settings).type
        return {"device": device, "dtype": "int8" if self.in_int8() else dtype}

    def code_path(self) -> str:
        return code_path(self.config)

    def load(self) -> Model:
        if self.code_path() == "plain":
            log.info("%s has no fast path, so plain transformers runs it, more slowly.", self.name)
        in_int8, dtype = self.in_int8(), choose_dtype(self._settings, training=False)
        if choose_device(self._settings).type == "cpu" and not self.quantized:
            check_memory(self.name, self._parameters() * (1 if in_int8 else dtype.itemsize))
        # Or, for FSDP's sake, only the first process would read the weights.
        with patch_environment(fsdp_cpu_ram_efficient_loading=False):
            network = self._int8_network() if in_int8 else self.load_network(dtype)
        with advice_on_out_of_memory(TOO_LARGE):
            placed = network if self.quantized else network.to(choose_device(self._settings))
            return engine_for(placed, self.tokens)

    def load_network(self, dtype: torch.dtype, changes: Mapping[str, Any] | None = None) -> Any:
        """The whole network, with any adapter merged into it."""
        network = self.load_base(dtype, changes=changes)
        if not self.has_adapter:
            return network
        if self.quantized:  # merging would round the adapter away
            return self.adapted(network).get_base_model()
        return merged(self.adapted(network)).requires_grad_()

    def adapted(self, network: Any, **options: Any) -> Any:
        """The base network with this model's adapter on it."""
        with explained(self.name):
            weights = next(filter(None, map(self._file, ADAPTER_WEIGHTS)), None)
            if not weights:
                raise InputError(f"{self.name} has no {ADAPTER_WEIGHTS[0]}.")
            may_add = self._file("tokenizer_config.json") and not self.prompt_format
            tokens = len(self.tokens.tokenizer) if may_add else 0
            return with_adapter(network, weights.parent, tokens=tokens, **options)

    def load_base(
        self,
        dtype: torch.dtype,
        *,
        weights: Path | None = None,
        changes: Mapping[str, Any] | None = None,
        quantize: bool = True,
    ) -> Any:
        """Without any adapter, with `changes` to its configuration, perhaps from a checkpoint."""
        with explained(self._label):
            config = AutoConfig.from_pretrained(self.base, **self._access, **changes or {})
        options = self._access | {"config": config, "dtype": dtype}
        if quantize and self._settings.quantization_config:
            options["quantization_config"] = self._settings.quantization_config
        if quantize and self.quantized:  # such weights cannot be moved later
            options["device_map"] = choose_device(self._settings)
        network = whole_network(self._label, self._auto, weights or self.base, **options)
        trained_on = self.prompt_format.get(BASE_WEIGHTS) if self.has_adapter else None
        if trained_on and trained_on != self.base_weights():
            raise InputError(
                f"{self.name} was trained on other weights than {self.base} has now, so its "
                "answers could not be trusted. Restore or download that model again."
            )
        return network

    def in_int8(self) -> bool:
        """Asked for or chosen. Where it was asked for and cannot serve, this says why."""
        settings = self._settings
        if settings.dtype == "int8":
            if self.quantized or self.code_path() == "plain":
                reason = "is quantized already" if self.quantized else "has no fast path"
                raise InputError(f"--dtype int8: {self.name} {reason}. Leave --dtype out.")
            return True
        # An encoder-decoder's answers in int8 would depend on their batch.
        suits = self.causal and self.code_path() == "fast" and not self.quantized
        wanted = settings.dtype == "auto" and settings.PREFERS_INT8
        return wanted and suits and choose_device(settings).type == "cpu" and weight_limit() > 0

    def _int8_network(self) -> Any:
        """In their stored type, the weights are read from the disk only as they are rounded."""
        network = self.load_base(self.config.dtype or torch.float32)
        if self.has_adapter:
            network = self.adapted(network).get_base_model()
        with advice_on_out_of_memory(TOO_LARGE), torch.no_grad():
            quantize(network)
        return network

    def _parameters(self) -> int:
        with explained(self._label), torch.device("meta"):
            trust = self._settings.trust_remote_code
            empty = self._auto.from_config(copy.deepcopy(self.config), trust_remote_code=trust)
        return int(empty.num_parameters())

    @property
    def _auto(self) -> Any:
        return AutoModelForCausalLM if self.causal else AutoModelForSeq2SeqLM

    def _checked_length(self, asked: int | None) -> int:
        limits = (getattr(self.config.get_text_config(), field, None) for field in _LENGTH_FIELDS)
        stated: int | None = next(filter(None, limits), None)
        # T5's positions are relative, so it can read more than it was trained on.
        if asked and stated and asked > stated and "t5" not in self.config.model_type:
            raise InputError(f"--max-length {asked}: {self.name} reads {stated:,} tokens at most.")
        return asked or stated or _LENGTH_WHERE_NONE_IS_STATED

    def _stop_tokens(self) -> set[int]:
        """Not the tokenizer's, which may have been copied from a chat model."""
        saved = self._base_file("generation_config.json")
        with explained(self._label):
            generation = json.loads(saved.read_bytes()) if saved else {}
        return stop_tokens(generation, vars(self.config), vars(self.config.get_text_config()))

    def _file(self, name: str) -> Path | None:
        return stored_file(self.location, self._settings.revision, name, self._offline)

    def _base_file(self, name: str) -> Path | None:
        return stored_file(self.base, self.base_revision, name, self._base_offline)


def stop_tokens(*configs: Mapping[str, Any]) -> set[int]:
    named = [config.get("eos_token_id") for config in configs]
    listed = (each if isinstance(each, list) else [each] for each in named)
    return {token for each in listed for token in each if token is not None}


def _sampled_hash(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(paths):
        size = path.stat().st_size
        with path.open("rb") as file:
            for offset in range(0, size, max(4096, size // 1024)):
                file.seek(offset)
                digest.update(file.read(4096))
    return digest.hexdigest()[:16]


def _reads_both_ways(config: Any) -> bool:
    """transformers loads BERT and its kin as causal models, although they see the answer."""
    masked = config.model_type in MODEL_FOR_MASKED_LM_MAPPING_NAMES
    return masked and not getattr(config, "is_decoder", False)
