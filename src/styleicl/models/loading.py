"""Loading a model for inference, with the fastest engine that was tested on its architecture."""

from typing import Any

from styleicl.models import encoder_decoder
from styleicl.models.causal import CausalModel
from styleicl.models.hardware import advice_on_out_of_memory, choose_device, choose_dtype
from styleicl.models.interface import Model
from styleicl.models.kernels import fuse_activations, use_onednn
from styleicl.models.local import LocalModel
from styleicl.models.served import ServedSource
from styleicl.models.source import TOO_LARGE, ModelSource
from styleicl.models.tree_attention import use_tree_attention
from styleicl.settings.groups import ModelSettings
from styleicl.tokens import Tokens

Source = ModelSource | ServedSource


def load_model(source: Source, settings: ModelSettings) -> Model:
    if isinstance(source, ServedSource):
        return source.connect()
    network = source.load(choose_dtype(settings, training=False))
    with advice_on_out_of_memory(TOO_LARGE):
        return engine_for(network.to(choose_device(settings)), source.tokens)


def engine_for(network: Any, tokens: Tokens) -> LocalModel:
    engine: type[LocalModel]
    if network.config.model_type in encoder_decoder.TESTED_ARCHITECTURES:
        engine = encoder_decoder.EncoderDecoderModel
    elif use_tree_attention(network):
        engine = CausalModel
    else:
        return LocalModel(network, tokens)
    fuse_activations(network)
    use_onednn(network)
    return engine(network, tokens)
