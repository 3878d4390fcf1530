"""The T5-style encoder-decoder at each size."""

from typing import Any

from transformers import T5Config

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
