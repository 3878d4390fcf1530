"""Choosing the fastest engine that was tested on a network's architecture."""

from typing import Any

from styleicl.models.engine.architectures import T5_ARCHITECTURES, short_rope_length
from styleicl.models.engine.base import Engine
from styleicl.models.engine.causal import CausalEngine
from styleicl.models.engine.encoder_decoder import EncoderDecoderEngine
from styleicl.models.engine.kernels import fuse_activations, use_onednn
from styleicl.models.engine.long_rope import LongRopeEngine
from styleicl.models.engine.tree_attention import use_tree_attention
from styleicl.prompts.tokenizer import TextTokenizer


def engine_for(network: Any, tokens: TextTokenizer, *, borrowed: bool = False) -> Engine:
    engine: type[Engine]
    if network.config.model_type in T5_ARCHITECTURES:
        engine = EncoderDecoderEngine
    elif use_tree_attention(network):
        engine = LongRopeEngine if short_rope_length(network.config) else CausalEngine
    else:
        return Engine(network, tokens)
    fuse_activations(network)
    use_onednn(network, borrowed=borrowed)
    return engine(network, tokens)
