"""The logits at every token of known answers. Training and scoring both rest on this."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import torch
from accelerate.utils import extract_model_from_parallel
from torch.nn.utils.rnn import pad_sequence

from styleicl.models.prefix_tree import PrefixTree
from styleicl.models.tree_attention import TREE_ATTENTION, tree_logits

# Their positions are relative, so a prompt reads the same wherever in a row it stands.
PACKED_ENCODERS = ("t5", "mt5")


@dataclass(frozen=True)
class Target:
    prompt: list[int]
    answer: list[int]


def answer_logits(network: Any, targets: Sequence[Target]) -> torch.Tensor:
    """[answer tokens, vocabulary]: what predicts each token, target after target."""
    bare = extract_model_from_parallel(network)
    if bare.config.is_encoder_decoder:
        return _encoder_decoder_logits(network, bare, targets)
    sequences = [target.prompt + target.answer[:-1] for target in targets]
    if bare.config._attn_implementation == TREE_ATTENTION:
        tree = PrefixTree()
        paths = zip(tree.add_all(sequences), targets, strict=True)
        wanted = [node for path, target in paths for node in path[-len(target.answer) :]]
        return tree_logits(network, tree, range(len(tree)), wanted, bare.device)
    ids, real = padded(sequences, bare.device)
    starts = torch.tensor([len(target.prompt) - 1 for target in targets], device=bare.device)
    answering = real & (torch.arange(ids.shape[1], device=bare.device) >= starts[:, None])
    logits: torch.Tensor = network(input_ids=ids, attention_mask=real, use_cache=False).logits
    return logits[answering]


def answer_losses(network: Any, targets: Sequence[Target], smoothing: float = 0.0) -> torch.Tensor:
    """[targets]: the cross-entropy of each answer, summed over its tokens."""
    logits = answer_logits(network, targets).float()
    labels = torch.tensor([token for target in targets for token in target.answer])
    losses = torch.nn.functional.cross_entropy(
        logits, labels.to(logits.device), reduction="none", label_smoothing=smoothing
    )
    return torch.stack([part.sum() for part in losses.split([len(t.answer) for t in targets])])


def padded(
    rows: Sequence[Sequence[int]], device: torch.device, side: str = "right"
) -> tuple[torch.Tensor, torch.Tensor]:
    """Ids and where they are real, both [rows, longest]. Padding is told by place, never by id."""
    ids = pad_sequence([torch.tensor(row) for row in rows], True, -1, side).to(device)
    return ids.clamp(min=0), ids >= 0


def _encoder_decoder_logits(network: Any, bare: Any, targets: Sequence[Target]) -> torch.Tensor:
    start = bare.generation_config.decoder_start_token_id
    prompts = [target.prompt for target in targets]
    ids, real = padded(prompts, bare.device)
    decoder_ids, answering = padded([[start, *t.answer[:-1]] for t in targets], bare.device)
    packs = bare.config.model_type in PACKED_ENCODERS
    with _packing(bare.get_encoder(), prompts) if packs else nullcontext():
        logits: torch.Tensor = network(
            input_ids=ids, attention_mask=real, decoder_input_ids=decoder_ids, use_cache=False
        ).logits
    return logits[answering]


@contextmanager
def _packing(encoder: Any, prompts: Sequence[Sequence[int]]) -> Iterator[None]:
    """Let the encoder read short prompts side by side in one row, instead of reading padding.

    Hooks do this inside the model's own forward pass, where autocast and DDP expect it.
    """
    lengths = [len(prompt) for prompt in prompts]
    rows = _fill_rows(lengths)
    ids, _ = padded([[t for i in row for t in prompts[i]] for row in rows], encoder.device)
    owners, _ = padded([[i + 1 for i in row for _ in prompts[i]] for row in rows], encoder.device)
    apart = (owners[:, :, None] != owners[:, None, :])[:, None]  # [rows, 1, length, length]
    mask = apart.to(encoder.dtype) * torch.finfo(torch.float16).min
    places = [torch.nonzero(owners.flatten() == i + 1).flatten() for i in range(len(prompts))]

    def pack(_: Any, args: Any, kwargs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        return args, kwargs | {"input_ids": ids, "attention_mask": mask}

    def unpack(_: Any, args: Any, output: Any) -> None:
        flat = output.last_hidden_state.flatten(0, 1)
        output.last_hidden_state = flat[pad_sequence(places, batch_first=True)]

    with (
        encoder.register_forward_pre_hook(pack, with_kwargs=True),
        encoder.register_forward_hook(unpack),
    ):
        yield


def _fill_rows(lengths: Sequence[int]) -> list[list[int]]:
    """First-fit decreasing, at the row length that leaves the least padding."""
    longest_first = sorted(range(len(lengths)), key=lambda index: -lengths[index])

    def fill(room: int) -> list[list[int]]:
        rows: list[list[int]] = []
        for index in longest_first:
            fitting = (row for row in rows if used(row) + lengths[index] <= room)
            if (row := next(fitting, None)) is None:
                rows.append(row := [])
            row.append(index)
        return rows

    def used(row: list[int]) -> int:
        return sum(lengths[index] for index in row)

    candidates = (fill(max(lengths) * eighths // 8) for eighths in range(8, 13))
    return min(candidates, key=lambda rows: len(rows) * max(map(used, rows)))
