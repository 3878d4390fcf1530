"""Loading a network whole, or saying why it cannot be."""

import gc
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from weakref import WeakSet

from huggingface_hub.errors import HFValidationError, LocalEntryNotFoundError, RevisionNotFoundError
from safetensors import SafetensorError
from transformers.quantizers.auto import AutoHfQuantizer, AutoQuantizationConfig

from styleicl.console import count, first_few
from styleicl.errors import InputError
from styleicl.models.backends.hub import download_weights
from styleicl.models.hardware import advice_on_out_of_memory

TOO_LARGE = "The model does not fit: choose a smaller one, or try --dtype bfloat16."
_WORTH_COLLECTING = 10**7  # parameters
_loaded: WeakSet[Any] = WeakSet()


def whole_network(name: str, auto: Any, source: Any, **options: Any) -> Any:
    """transformers fills missing weights with random numbers, and only warns."""
    if _loaded:  # a network that is no longer used waits for the cycle collector
        gc.collect()
    quantization = options.get("quantization_config") or stored_quantization(options["config"])
    with (
        _quantizer_explained(name, quantization),
        advice_on_out_of_memory(TOO_LARGE),
        explained(name),
        _without_warning("we will NOT tie them"),
    ):
        if given := options.get("quantization_config"):
            options["quantization_config"] = AutoQuantizationConfig.from_dict(dict(given))
        elif quantization and not AutoHfQuantizer.supports_quant_method(quantization):
            raise NotImplementedError("transformers does not know that method.")
        network, found = from_pretrained(
            auto, source, output_loading_info=True, ignore_mismatched_sizes=True, **options
        )
    if absent := sorted({*found["missing_keys"], *(key for key, *_ in found["mismatched_keys"])}):
        others = first_few(sorted(found["unexpected_keys"]), limit=2)
        raise InputError(
            f"{name} lacks {count(len(absent), 'weight')} of the name and shape that its "
            f"config.json calls for ({first_few(absent, limit=3)}), so they would be random. "
            + (f"It has {others} instead. " if others else "")
            + "Save the unwrapped model again with save_pretrained."
        )
    if network.num_parameters() > _WORTH_COLLECTING:
        _loaded.add(network)
    return network


def from_pretrained(auto: Any, source: Any, **options: Any) -> Any:
    if options.get("local_files_only"):  # or an Auto class asks the hub whether it is an adapter
        options["adapter_kwargs"] = {"local_files_only": True}
    elif not Path(source).is_dir():
        download_weights(source, options.get("revision"))
    return auto.from_pretrained(source, **options)


def stored_quantization(config: Any) -> Any:
    parts = (config, config.get_text_config(decoder=True))
    return next(filter(None, (getattr(part, "quantization_config", None) for part in parts)), None)


@contextmanager
def explained(name: str, option: str = "--model") -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        expected = isinstance(error, ImportError | OSError | ValueError | SafetensorError)
        if not (expected or _is_from_the_network(error)):
            raise
        raise InputError(f"Cannot load the model {name}: {_cause(error, option)}") from error


@contextmanager
def _quantizer_explained(name: str, quantization: Mapping[str, Any] | None) -> Iterator[None]:
    """Each quantizer reports a missing package or device with an error of its own kind."""
    try:
        yield
    except Exception as error:
        original = error.__cause__ if isinstance(error, InputError) else error
        if not quantization or isinstance(original, MemoryError | OSError):
            raise
        method = quantization.get("quant_method", "these settings")
        cause = " ".join(str(original).split())
        raise InputError(f"Cannot load the model {name} quantized by {method}: {cause}") from error


@contextmanager
def _without_warning(words: str) -> Iterator[None]:
    """Every Flan-T5 checkpoint draws a warning that users can do nothing about."""

    def passes(record: logging.LogRecord) -> bool:
        return words not in record.getMessage()

    logger = logging.getLogger("transformers.modeling_utils")
    logger.addFilter(passes)
    try:
        yield
    finally:
        logger.removeFilter(passes)


def _is_from_the_network(error: BaseException) -> bool:
    """The hub's client has used several HTTP libraries, whose errors have no common base."""
    return type(error).__module__.startswith("httpx")


def _cause(error: BaseException, option: str) -> str:
    chain = [error]
    while following := chain[-1].__cause__ or chain[-1].__context__:
        chain.append(following)
    if any(isinstance(link, RevisionNotFoundError) for link in chain):
        return "it has no such branch, tag or commit. Check --revision."
    statuses = {getattr(getattr(link, "response", None), "status_code", None) for link in chain}
    if statuses & {401, 403, 404} or any(isinstance(link, HFValidationError) for link in chain):
        return (
            "it is not a folder here, and the hub has no such model or will not give it to you. "
            "Check the spelling; for a private or gated model, run `hf auth login`."
        )
    if any(isinstance(link, LocalEntryNotFoundError) for link in chain):
        return (
            "the hub cannot be reached, and the model is not in the local cache. "
            f"Check the network and HF_HUB_OFFLINE, or give {option} a folder."
        )
    if any(map(_is_from_the_network, chain)):
        return "the connection to the hub broke off. Check the network and run the same command."
    if isinstance(error, ImportError):
        return f"it needs a package that is not installed. {' '.join(str(error).split())}"
    if "trust_remote_code" in str(error):
        return "it comes with Python code of its own. If you trust it, pass --trust-remote-code."
    kind = "causal or encoder-decoder" if option == "--model" else "sentence-transformers"
    return f"{str(error).splitlines()[0]} It must be a whole {kind} model."
