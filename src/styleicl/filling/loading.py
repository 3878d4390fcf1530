"""The models that predictors need, each loaded on first use, so that a rule waits for none."""

import gc
import os
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

import regex

from styleicl.errors import InputError
from styleicl.models.backends.factory import AnyModel, check_model, open_backend
from styleicl.models.backends.resident import (
    embedders,
    file_stamps,
    language_models,
    resident_model,
)
from styleicl.models.interface import Backend, Model
from styleicl.settings.commands import FillerSettings

if TYPE_CHECKING:
    from styleicl.filling.predictors.classifier.embeddings import Embedder
    from styleicl.models.backends.huggingface import TransformersBackend

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISIONS = {
    ENGLISH: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
# Frequent in German, Dutch, French, Spanish, Portuguese, Italian or Indonesian, and not in English.
_FOREIGN = regex.compile(
    r"(?V1)[\p{L}--\p{ASCII}]|\b(?:der|das|und|ist|nicht|ich|eine?|meine?|het|een|niet|mijn|ik|"
    r"je|les?|une?|est|pas|pour|que|por|para|una|mi|um|uma|com\s|il|che|di|sono|yang|dan|saya)\b"
)
FOREIGN_SHARE = 0.3  # of the texts


class Models:
    def __init__(self, model: AnyModel, settings: FillerSettings, tokenizer: Any = None) -> None:
        if not settings.base_url:
            check_model(model)
        elif str(model).startswith("builtin:"):
            raise InputError("--base-url needs --model, the name of a model on that server.")
        self._given, self._settings, self._tokenizer = model, settings, tokenizer

    @property
    def name(self) -> str:
        """Of the language model, and of the embedding model if the user chose it."""
        named = isinstance(self._given, str | os.PathLike)
        name = str(self._given) if named else "a model in memory"
        name += " on a server" if self._settings.base_url else ""
        return " and ".join(filter(None, (name, self._settings.embedding_model)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Models, (self._given, self._settings, self._tokenizer)  # without what is loaded

    @cached_property
    def backend(self) -> Backend:
        if language_models:  # an earlier call's tokenizer, of 30 MB or more, waits in a cycle
            gc.collect()
        return open_backend(self._given, self._settings, self._tokenizer)

    @cached_property
    def model(self) -> Model:
        if self._settings.base_url or not isinstance(self._given, str | os.PathLike):
            return self.backend.load()
        return resident_model(cast("TransformersBackend", self.backend))

    def fingerprint(self) -> str:
        tokens = self.backend.tokens
        return f"{self.backend.fingerprint()} {tokens and tokens.tokenizer.chat_template}"

    def embedder(self, texts: Sequence[str]) -> "Embedder":
        from styleicl.filling.predictors.classifier.embeddings import Embedder

        name = self._settings.embedding_model or embedding_model_for(texts, self._settings.language)
        key = file_stamps(name), self._settings.device
        found = embedders.get(key, lambda: Embedder(name, self._settings, REVISIONS.get(name)))
        return cast(Embedder, found)


def embedding_model_for(texts: Sequence[str], language: str | None) -> str:
    if language:
        return ENGLISH if language.lower().startswith("en") else MULTILINGUAL
    foreign = sum(bool(_FOREIGN.search(text[:1].lower() + text[1:300])) for text in texts)
    return MULTILINGUAL if foreign > FOREIGN_SHARE * len(texts) else ENGLISH
