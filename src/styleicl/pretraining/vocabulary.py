"""A SentencePiece vocabulary that loses nothing, as a tokenizer that plain transformers loads."""

import io
import re
import string
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any

from tokenizers import Tokenizer, decoders, models, processors
from transformers import PreTrainedTokenizerFast

from styleicl.errors import InputError

MODE_TOKENS = {"R": "[R]", "X": "[X]", "S": "[S]"}
PAD, EOS, UNKNOWN = "<pad>", "</s>", "<unk>"

_ASCII = string.ascii_letters + string.digits + string.punctuation
_SPACE_MARK = "▁"
# Spelling `<0x41>` or `</s>` out in ASCII always scores higher, so such text stays text.
_NEVER_CHOSEN = -1e4


def sentinel(number: int) -> str:
    return f"<extra_id_{number}>"


def train_tokenizer(passages: Sequence[str], size: int, sentinels: int) -> Any:
    """It wraps any text as the S denoiser's input, which asks the model to continue that text."""
    specials = [*MODE_TOKENS.values(), *map(sentinel, range(sentinels))]
    pieces = _learn_pieces(passages, size - len(specials), size)
    core = Tokenizer(models.Unigram(pieces, unk_id=2, byte_fallback=True))
    core.decoder = decoders.Sequence([decoders.ByteFallback(), decoders.Fuse()])
    core.add_special_tokens([PAD, EOS, UNKNOWN, *specials])
    wrapping = (MODE_TOKENS["S"], sentinel(0), EOS)
    core.post_processor = processors.TemplateProcessing(
        single=[wrapping[0], "$A", *wrapping[1:]],
        special_tokens=[(token, core.token_to_id(token)) for token in wrapping],
    )
    return PreTrainedTokenizerFast(
        tokenizer_object=core,
        pad_token=PAD,
        eos_token=EOS,
        unk_token=UNKNOWN,
        extra_special_tokens=specials,
        model_input_names=["input_ids", "attention_mask"],
        clean_up_tokenization_spaces=False,
    )


def _learn_pieces(passages: Sequence[str], wanted: int, size: int) -> list[tuple[str, float]]:
    try:
        import sentencepiece
    except ImportError:
        raise InputError(
            "pretrain needs SentencePiece. Add the extra: pip install '.[pretrain]'"
        ) from None

    model = io.BytesIO()
    try:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter([*_sentences(passages, wanted // 2), " ".join(_ASCII)]),
            model_writer=model,
            vocab_size=wanted,
            byte_fallback=True,
            normalization_rule_name="identity",  # NFKC would turn ３０ into 30
            remove_extra_whitespaces=False,
            add_dummy_prefix=False,
            split_digits=True,
            character_coverage=1.0,
            max_sentence_length=2**14,
            pad_id=0,
            eos_id=1,
            unk_id=2,
            bos_id=-1,
            num_threads=4,  # a fixed number, as the scores depend on it
            minloglevel=2,
        )
    except RuntimeError as error:
        raise _size_error(str(error), size, size - wanted) from error

    learned = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())

    def is_text(piece: int) -> bool:
        return not (
            learned.is_byte(piece) or learned.is_control(piece) or learned.is_unknown(piece)
        )

    # With real spaces in the pieces, no normalizer is needed, and a `▁` in a text survives too.
    return [
        (
            learned.id_to_piece(piece).replace(_SPACE_MARK, " "),
            learned.get_score(piece) if is_text(piece) else _NEVER_CHOSEN,
        )
        for piece in range(wanted)
    ]


def _sentences(passages: Sequence[str], most_characters: int) -> list[str]:
    """The lines, once each, cut at rare characters. Those will be spelled in bytes."""
    lines = dict.fromkeys(line for passage in passages for line in passage.splitlines())
    counts = Counter(chain.from_iterable(lines))
    common = {letter for letter, number in counts.most_common(most_characters) if number > 1}
    breaks = dict.fromkeys(map(ord, counts.keys() - common), "\n")
    return [part for line in lines for part in line.translate(breaks).splitlines() if part.strip()]


def _size_error(complaint: str, size: int, reserved: int) -> InputError:
    if most := re.search(r"value <= (\d+)", complaint):
        return InputError(
            f"The corpus is too small for a vocabulary of {size:,} pieces: it has enough for "
            f"{int(most[1]) + reserved:,}. Add text, or lower --vocab-size."
        )
    return InputError(f"SentencePiece cannot learn a vocabulary from this corpus: {complaint}")
