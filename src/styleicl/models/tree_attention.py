"""Running a causal model over prefix trees, through transformers' attention interface.

The new nodes of all trees form one row with no padding. Attention is computed tree by tree, so
time and memory grow linearly with the batch.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from styleicl.models.prefix_tree import PrefixTree

TREE_ATTENTION = "styleicl_tree"
# The tests compare each of these with plain `generate`. Others take the plain path.
TESTED_ARCHITECTURES = ("gpt2", "gpt_neox", "llama", "qwen2", "qwen3")


def use_tree_attention(network: Any) -> bool:
    """Switch the network to tree attention, if its architecture is known to allow that."""
    config = network.config
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type", "default")
    if (
        config.model_type not in TESTED_ARCHITECTURES
        or getattr(config, "use_sliding_window", False)
        or rope not in ("default", "linear", "llama3")  # the others depend on the row's length
    ):
        return False
    AttentionInterface.register(TREE_ATTENTION, _attention)
    network.set_attn_implementation(TREE_ATTENTION)
    return True


def tree_size(device: torch.device) -> int:
    """A CPU pays for every masked pair of nodes; a GPU pays for every call."""
    return 128 if device.type == "cpu" else 2048


def tree_logits(
    network: Any,
    wanted: Sequence[tuple[PrefixTree, int]],
    device: torch.device,
    *,
    remember: bool,
) -> torch.Tensor:
    """Compute the trees' new nodes, and return the logits after the wanted ones: [wanted, vocab]."""
    trees = list(dict.fromkeys(tree for tree, _ in wanted))
    tokens: list[int] = []
    positions: list[int] = []
    offsets = {}
    for tree in trees:
        offsets[tree] = len(tokens) - tree.computed
        tokens += tree.tokens[tree.computed :]
        positions += tree.positions[tree.computed :]
    logits: torch.Tensor = network(
        input_ids=torch.tensor([tokens], device=device),
        position_ids=torch.tensor([positions], device=device),
        logits_to_keep=torch.tensor([offsets[tree] + node for tree, node in wanted], device=device),
        use_cache=False,
        forest=_Forest(trees, remember=remember),
    ).logits[0]
    for tree in trees:
        tree.computed = len(tree)
    return logits


class _Forest:
    """The trees of one forward pass."""

    def __init__(self, trees: Iterable[PrefixTree], *, remember: bool) -> None:
        self._trees = list(trees)
        self._visible = [tree.visibility() for tree in self._trees]
        self._sizes = [len(visible) for visible in self._visible]
        self._masks: list[torch.Tensor] = []
        self._remember = remember

    def attend(
        self,
        layer: int,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        **options: Any,
    ) -> torch.Tensor:
        _, heads, _, width = query.shape  # [1, heads, nodes, width]
        groups = heads // key.shape[1]
        if not self._masks:
            self._masks = [_additive(visible, value).repeat(groups, 1) for visible in self._visible]
        queries = query.to(value.dtype).split(self._sizes, dim=2)
        memories = torch.cat([key.to(value.dtype), value]).split(self._sizes, dim=2)
        outputs = []
        for tree, asking, memory, mask in zip(
            self._trees, queries, memories, self._masks, strict=True
        ):
            keys, values = (tree.remember(layer, memory) if self._remember else memory).chunk(2)
            # Heads that share keys are stacked as further queries, so keys are never repeated.
            stacked = asking.reshape(1, heads // groups, -1, width)
            output = scaled_dot_product_attention(stacked, keys, values, mask, **options)
            outputs.append(output.reshape(1, heads, -1, width).transpose(1, 2))
        return torch.cat(outputs, dim=1)  # [1, nodes, heads, width]


def _additive(visible: torch.Tensor, like: torch.Tensor) -> torch.Tensor:
    return like.new_zeros(visible.shape).masked_fill_(~visible.to(like.device), -torch.inf)


def _attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    forest: _Forest,
    dropout: float = 0.0,
    scaling: float | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    output = forest.attend(module.layer_idx, query, key, value, dropout_p=dropout, scale=scaling)
    return output, None
