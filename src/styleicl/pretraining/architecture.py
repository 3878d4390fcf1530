"""The T5-style encoder-decoder at each size."""

from typing import Any

import torch
from transformers import T5Config, T5ForConditionalGeneration

from styleicl.pretraining.vocabulary import sentinel

# The paper gives the depths and 0.6B parameters. The widths are ours.
_SHAPES: dict[str, dict[str, Any]] = {
    "tiny": {"num_layers": 2, "num_decoder_layers": 1, "d_model": 64, "d_ff": 128},
    "small": {"num_layers": 4, "num_decoder_layers": 2, "d_model": 256, "d_ff": 768},
    "paper": {"num_layers": 24, "num_decoder_layers": 12, "d_model": 1024, "d_ff": 3072},
}
_HEAD_WIDTH = 64


def configuration(size: str, tokenizer: Any, dropout: float) -> T5Config:
    shape = _SHAPES[size] | {"decoder_start_token_id": tokenizer.convert_tokens_to_ids(sentinel(0))}
    return T5Config(
        vocab_size=len(tokenizer),
        d_kv=_HEAD_WIDTH,
        num_heads=shape["d_model"] // _HEAD_WIDTH,
        feed_forward_proj="gated-gelu",
        dropout_rate=dropout,
        pad_token_id=tokenizer.pad_token_id,
        eos_token_id=tokenizer.eos_token_id,
        **shape,
    )


def new_network(config: T5Config) -> Any:
    """T5 starts its embeddings at size 1, which suits Adafactor but leaves Adam too far to go.

    These start small, and the last norm makes up for T5's scaling down of the logits.
    """
    network = T5ForConditionalGeneration(config)
    with torch.no_grad():
        network.shared.weight.mul_(config.d_model**-0.5)
        network.decoder.final_layer_norm.weight.mul_(config.d_model**0.5)
    return network
