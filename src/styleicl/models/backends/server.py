"""The backend for a model behind an OpenAI-compatible server."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from styleicl.errors import InputError
from styleicl.models.interface import Model
from styleicl.prompts.templates import TEMPLATES, ChatTemplate, PromptFormat
from styleicl.settings.commands import FillerSettings
from styleicl.settings.groups import ServerSettings


class ServerBackend:
    """Its tokenizer is unknown, so bytes stand for tokens."""

    tokens = None

    def __init__(self, name: str, settings: ServerSettings, max_length: int | None) -> None:
        self.name = name
        self.max_length = max_length or 2**30
        self.prompt_format: Mapping[str, Any] = {}
        self._settings = settings

    def template(self, asked: PromptFormat | None) -> PromptFormat:
        chat = self._settings.api == "chat"
        if isinstance(asked, ChatTemplate) and not chat:
            raise InputError("A server applies its chat template itself. Use --api chat.")
        return asked or TEMPLATES["chat" if chat else "compact"]

    def template_note(self, asked: PromptFormat | None) -> None:
        return None

    def count_tokens(self, text: str) -> int:
        return len(text.encode())

    def fits(self, prompt: str, answer_tokens: int) -> bool:
        return self.count_tokens(prompt) + answer_tokens <= self.max_length

    def can_write(self, texts: Sequence[str]) -> list[bool]:
        return [True] * len(texts)

    def trained_pairs(self) -> frozenset[str]:
        return frozenset()

    def fingerprint(self) -> str:
        address = f"{self._settings.base_url} {self._settings.api}"
        if extra := self._settings.extra_body:
            address += json.dumps(extra, sort_keys=True)
        return f"{self.name}@{hashlib.sha256(address.encode()).hexdigest()[:12]}"

    def code_path(self) -> None:
        return None

    def hardware(self) -> None:
        return None

    def load(self) -> Model:
        try:
            from styleicl.models.backends.openai_client import ServerModel
        except ImportError as error:
            raise InputError(
                f"--base-url needs the package {error.name}. Install styleicl with its extra "
                "`server`: pip install '.[server]'."
            ) from None
        for_confidence = isinstance(self._settings, FillerSettings)
        return ServerModel(self.name, self._settings, logprobs=for_confidence)
