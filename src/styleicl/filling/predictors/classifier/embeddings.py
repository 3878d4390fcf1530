"""Sentence embeddings, made as the model's sentence-transformers configuration says."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from safetensors.torch import load_file

from styleicl.errors import InputError
from styleicl.models.backends.hub import stays_offline, stored_file
from styleicl.models.backends.loading import explained, from_pretrained
from styleicl.models.hardware import bound_cached_memory, choose_device
from styleicl.settings.groups import ModelSettings

TEXTS_TOGETHER = 32
TOKENS_TOGETHER = 8192
_MODULES, _READING = "modules.json", "sentence_bert_config.json"
_PROMPTS, _USUAL_POOLING = "config_sentence_transformers.json", "1_Pooling/config.json"

# Of states [texts, places, width], and a mask [texts, places, 1] of the places that count.
Pooling = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]


def _places(mask: torch.Tensor) -> torch.Tensor:
    return mask * torch.arange(1, mask.shape[1] + 1, device=mask.device)[:, None]


def _mean(states: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    return (states * weights).sum(1) / weights.sum(1).clamp(min=1)


def _at_largest(states: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    return states.take_along_dim(weights.argmax(1, keepdim=True), 1)[:, 0]


# By name, with the switch that older configurations have, in the order in which they are joined.
_POOLINGS: dict[str, tuple[str, Pooling]] = {
    "cls": ("cls_token", _at_largest),
    "max": ("max_tokens", lambda states, mask: states.masked_fill(mask == 0, -1e9).amax(1)),
    "mean": ("mean_tokens", _mean),
    "mean_sqrt_len_tokens": ("mean_sqrt_len_tokens", lambda s, m: _mean(s, m) * m.sum(1).sqrt()),
    "weightedmean": ("weightedmean_tokens", lambda states, mask: _mean(states, _places(mask))),
    "lasttoken": ("lasttoken", lambda states, mask: _at_largest(states, _places(mask))),
}


class Embedder:
    """A plain encoder, with no such configuration, is pooled by the mean."""

    def __init__(self, name: str, settings: ModelSettings, revision: str | None = None) -> None:
        transformers.logging.disable_progress_bar()
        self.name, self._revision = name, revision
        self._offline = stays_offline(
            name, revision, also=(_MODULES, _READING, _PROMPTS, _USUAL_POOLING)
        )
        self._device = choose_device(settings)
        with explained(name, option="--embedding-model"):
            self._load(settings.trust_remote_code)
            self._read_modules()

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """At length one."""
        given = [self._prompt + (text.lower() if self._lowers else text) for text in texts]
        ids = self._tokenizer(given, truncation=True, max_length=self._limit)["input_ids"]
        order = np.argsort([-len(each) for each in ids], kind="stable")  # for less padding
        parts, start = [], 0
        while start < len(order):
            size = min(TEXTS_TOGETHER, TOKENS_TOGETHER // (len(ids[order[start]]) + 1) + 1)
            parts.append(self._together([ids[index] for index in order[start : start + size]]))
            start += size
        return torch.cat(parts).numpy()[np.argsort(order)]

    @torch.inference_mode()
    def _together(self, ids: list[list[int]]) -> torch.Tensor:
        batch = self._tokenizer.pad({"input_ids": ids}, return_tensors="pt").to(self._device)
        states = self._network(**batch).last_hidden_state
        mask = batch["attention_mask"][..., None]
        mask = mask * (mask.cumsum(1) > self._unpooled)
        pooled = torch.cat([pool(states, mask) for pool in self._poolings], dim=-1)
        bound_cached_memory(self._device)
        return torch.nn.functional.normalize(self._head(pooled), dim=-1).cpu()

    def _load(self, trust_remote_code: bool) -> None:
        access: dict[str, Any] = {"revision": self._revision, "local_files_only": self._offline}
        access["trust_remote_code"] = trust_remote_code
        self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(self.name, **access)
        self._tokenizer.deprecation_warnings["Asking-to-pad-a-fast-tokenizer"] = True
        config = transformers.AutoConfig.from_pretrained(self.name, **access)
        encoder_only = "t5" in config.model_type
        auto = transformers.AutoModelForTextEncoding if encoder_only else transformers.AutoModel
        network = from_pretrained(auto, self.name, dtype=torch.float32, **access)
        self._network = network.eval().to(self._device)

        reading, prompts = self._document(_READING), self._document(_PROMPTS)
        positions = getattr(config, "max_position_embeddings", None) or 512
        self._limit = reading.get("max_seq_length") or min(
            positions, self._tokenizer.model_max_length
        )
        self._lowers = reading.get("do_lower_case", False)
        usual = prompts.get("default_prompt_name")
        self._prompt: str = prompts["prompts"][usual] if usual else ""

    def _read_modules(self) -> None:
        self._poolings: list[Pooling] = [_mean]
        self._unpooled = 0  # tokens at the start
        self._head = torch.nn.Sequential()
        for module in self._document(_MODULES):
            kind, folder = module["type"].rpartition(".")[2], module["path"]
            if kind == "Pooling":
                self._read_pooling(self._document(f"{folder}/config.json"))
            elif kind == "Dense":
                self._head.extend(self._dense(folder))
            elif kind not in ("Transformer", "Normalize"):
                raise InputError(
                    f"The embedding model {self.name} has a {kind} module, which styleicl cannot "
                    "run. Choose another --embedding-model."
                )
        self._head.to(self._device)

    def _read_pooling(self, config: dict[str, Any]) -> None:
        switched = [
            name for name, (old, _) in _POOLINGS.items() if config.get(f"pooling_mode_{old}")
        ]
        modes = config.get("pooling_mode") or switched or "mean"
        self._poolings = [_POOLINGS[m][1] for m in ([modes] if isinstance(modes, str) else modes)]
        if self._prompt and not config.get("include_prompt", True):
            ids = self._tokenizer(self._prompt)["input_ids"]
            self._unpooled = len(ids) - (ids[-1] in self._tokenizer.all_special_ids)

    def _dense(self, folder: str) -> torch.nn.Sequential:
        config = self._document(f"{folder}/config.json")
        if safe := self._file(f"{folder}/model.safetensors"):
            weights = load_file(safe)
        else:
            pickled = self._file(f"{folder}/pytorch_model.bin") or f"{folder}/model.safetensors"
            weights = torch.load(pickled, map_location="cpu", weights_only=True)
        linear = torch.nn.Linear(config["in_features"], config["out_features"], config["bias"])
        linear.load_state_dict({key.removeprefix("linear."): w for key, w in weights.items()})
        activation = getattr(torch.nn, config["activation_function"].rpartition(".")[2])
        return torch.nn.Sequential(linear, activation())

    def _document(self, name: str) -> Any:
        return json.loads(path.read_bytes()) if (path := self._file(name)) else {}

    def _file(self, name: str) -> Path | None:
        return stored_file(self.name, self._revision, name, self._offline)
