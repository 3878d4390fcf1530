"""Sentence embeddings: the mean of an encoder's last states, at length one."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray

from styleicl.errors import InputError
from styleicl.models.hardware import choose_device
from styleicl.settings.groups import ModelSettings

MAX_TOKENS = 256
TEXTS_TOGETHER = 32


class Embedder:
    def __init__(self, name: str, settings: ModelSettings) -> None:
        transformers.logging.disable_progress_bar()
        self.name = name
        trust: dict[str, Any] = {"trust_remote_code": settings.trust_remote_code}
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(name, **trust)
            network = transformers.AutoModel.from_pretrained(name, dtype=torch.float32, **trust)
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot load the embedding model {name}: {str(error).splitlines()[0]} "
                "Check the network, or give --embedding-model a folder."
            ) from error
        self._network = network.eval().to(choose_device(settings))

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        order = np.argsort([len(text) for text in texts], kind="stable")  # for less padding
        parts = [
            self._together([texts[index] for index in order[start : start + TEXTS_TOGETHER]])
            for start in range(0, len(texts), TEXTS_TOGETHER)
        ]
        return torch.cat(parts).numpy()[np.argsort(order)]

    @torch.inference_mode()
    def _together(self, texts: list[str]) -> torch.Tensor:
        limit = min(MAX_TOKENS, self._tokenizer.model_max_length)
        batch = self._tokenizer(
            texts, padding=True, truncation=True, max_length=limit, return_tensors="pt"
        ).to(self._network.device)
        states = self._network(**batch).last_hidden_state
        sums = (states * batch["attention_mask"][..., None]).sum(1)
        return torch.nn.functional.normalize(sums, dim=-1).cpu()
