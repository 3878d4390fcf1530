"""Opening a model by name. A backend's packages are imported only once it is chosen."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from styleicl.errors import InputError, unknown
from styleicl.models.backends.adapters import ADAPTER_CONFIG
from styleicl.models.backends.server import ServerBackend
from styleicl.models.interface import Backend
from styleicl.runs.folder import RECORD, read_document
from styleicl.settings.groups import ModelSettings, ServerSettings

if TYPE_CHECKING:
    from torch.nn import Module

    from styleicl.models.backends.huggingface import TransformersBackend

ModelName = str | os.PathLike[str]
AnyModel: TypeAlias = "ModelName | Module"  # or a transformers or PEFT model in memory

BUILTIN_MODELS = {
    f"builtin:{config.parent.name}": config.parent
    for config in sorted(Path(__file__).parents[1].glob(f"builtin/*/{ADAPTER_CONFIG}"))[::-1]
}


def open_backend(model: AnyModel, settings: ModelSettings, tokenizer: Any = None) -> Backend:
    if isinstance(settings, ServerSettings) and settings.base_url:
        if tokenizer is not None or not isinstance(model, str | os.PathLike):
            raise InputError("With base_url, give the model's name, and no tokenizer.")
        if settings.revision or settings.quantization_config:
            raise InputError("A server chooses --revision and --quantization-config itself.")
        return ServerBackend(os.fspath(model), settings, settings.max_length)
    return open_transformers(model, settings, tokenizer)


def open_transformers(
    model: AnyModel, settings: ModelSettings, tokenizer: Any = None
) -> "TransformersBackend":
    """For work that needs the weights or the tokenizer, such as training."""
    if not isinstance(model, str | os.PathLike):
        from styleicl.models.backends.in_memory import InMemoryBackend

        return InMemoryBackend(model, tokenizer, settings)
    if tokenizer is not None:
        raise InputError(f"tokenizer= is for a model in memory, and {model} has its own.")
    location = _locate(name := os.fspath(model))
    if settings.revision and Path(location).is_dir():
        raise InputError(f"--revision is for a model on the hub, and {name} is not one.")
    from styleicl.models.backends.huggingface import TransformersBackend

    return TransformersBackend(name, location, settings)


def open_backends(
    models: Sequence[AnyModel], settings: ModelSettings, tokenizer: Any = None
) -> list[Backend]:
    """The tokenizer serves those in memory. Such models that share a name are numbered."""
    named = [isinstance(model, str | os.PathLike) for model in models]
    backends = [
        open_backend(model, settings, None if has_name and not all(named) else tokenizer)
        for model, has_name in zip(models, named, strict=True)
    ]
    uses: Counter[str] = Counter()
    for backend in backends:
        uses[backend.name] += 1
        if uses[backend.name] > 1:
            backend.name += f" {uses[backend.name]}"
    return backends


def keep_default_template(backend: "TransformersBackend", folder: Path) -> None:
    """Version 0.1 used any chat template, and a run that began so must go on so."""
    if (folder / RECORD).is_file() and backend.causal and backend.tokens.tokenizer.chat_template:
        earlier = read_document(folder / RECORD).get("settings", {})
        if earlier.get("model") == backend.fingerprint():
            backend.default_template = earlier.get("default_template", "chat")


def check_model(model: AnyModel) -> None:
    """Refuse a wrong path now, for work that opens its model late or never."""
    if isinstance(model, str | os.PathLike):
        _locate(os.fspath(model))


def _locate(name: str) -> str:
    if name.startswith("builtin:"):
        if name not in BUILTIN_MODELS:
            raise unknown("built-in model", name, BUILTIN_MODELS)
        return str(BUILTIN_MODELS[name])
    path = Path(name).expanduser()
    if (path / RECORD).is_file() and (path / "model").is_dir():
        path /= "model"
    if (path / "config.json").is_file() or (path / ADAPTER_CONFIG).is_file():
        return str(path)
    if path.exists():
        raise InputError(
            f"{name} is not a model's folder: it has no config.json or {ADAPTER_CONFIG}. "
            "A finished `styleicl train` leaves its model in OUTPUT_DIR/model."
        )
    if name.startswith((".", "/", "~")) or name.count("/") > 1:
        raise InputError(f"There is no folder {name}. Check the path given to --model.")
    return name
