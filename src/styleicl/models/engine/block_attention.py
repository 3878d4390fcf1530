"""Tree attention block by block, each block of nodes over only the keys that it can see.

Time and memory then grow linearly with the batch.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np
import torch

from styleicl.models.engine.attention import Layer, additive, attention_with_total, masked_attention
from styleicl.models.engine.kv_cache import KVCache
from styleicl.models.engine.prefix_tree import PrefixTree
from styleicl.models.hardware import to_device

WASTE = 64**2  # masked pairs of nodes in a block; a CPU pays for each
WASTE_AFTER_PREFIX = 32**2  # small blocks are cheap when none has to gather the prefix
BATCHED_NODES = 256
BATCHED_BRANCHES = 16
KEY_ALIGNMENT = 16  # CUDA's kernel would otherwise pad a copy of the mask in every layer

_Part = tuple[torch.Tensor, torch.Tensor]


class _Blocks(ABC):
    """What all layers of one forward pass share."""

    def __init__(self, tree: PrefixTree, nodes: range, kv_cache: KVCache | None) -> None:
        self._tree = tree
        self._nodes = nodes
        self._kv_cache = kv_cache
        self._longest = 1 + max(tree.positions[nodes.start : nodes.stop])
        self._masks: dict[int | None, list[torch.Tensor]] = {}

    def attend(
        self, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, layer: Layer
    ) -> torch.Tensor:
        """From [1, heads, nodes, width] to [1, nodes, heads, width]."""
        memory = torch.stack([key[0].to(value.dtype).transpose(0, 1), value[0].transpose(0, 1)], 1)
        dtype = value.dtype
        if self._kv_cache:
            memory = self._kv_cache.write(layer.index, self._nodes, memory, len(self._tree))
            dtype = self._kv_cache.computed or dtype
        query = query.to(dtype)
        window = layer.window if layer.window and layer.window < self._longest else None
        if window not in self._masks:
            # Heads that share keys are stacked as further queries, so keys are never repeated.
            groups = query.shape[1] // key.shape[1]
            masks = (additive(visible, query).tile(groups, 1) for visible in self._visible(window))
            self._masks[window] = list(masks)
        return self._attend(query, memory, self._masks[window], layer).to(value.dtype)

    @abstractmethod
    def _visible(self, window: int | None) -> Iterator[torch.Tensor]:
        """For each call, [..., queries, keys]."""

    @abstractmethod
    def _attend(
        self, query: torch.Tensor, memory: torch.Tensor, masks: list[torch.Tensor], layer: Layer
    ) -> torch.Tensor:
        """`memory` is [nodes, 2, heads, width]: keys and values."""


class BlockPass(_Blocks):
    """For a CPU: small blocks with no padding, one call for each."""

    def __init__(self, tree: PrefixTree, nodes: range, kv_cache: KVCache | None) -> None:
        super().__init__(tree, nodes, kv_cache)
        self._prefix = len(kv_cache.prefix) if kv_cache else 0
        self._blocks = list(tree.blocks(nodes, WASTE_AFTER_PREFIX if self._prefix else WASTE))
        self._keys = [torch.tensor(block.keys) for block in self._blocks]
        self._query_counts = [len(block.visible) for block in self._blocks]

    def _visible(self, window: int | None) -> Iterator[torch.Tensor]:
        for block in self._blocks:
            visible = torch.from_numpy(block.visible)
            if window:
                positions = torch.tensor([self._tree.positions[key] for key in block.keys])
                visible = visible & (positions > positions[-len(visible) :, None] - window)
            yield visible

    def _attend(
        self, query: torch.Tensor, memory: torch.Tensor, masks: list[torch.Tensor], layer: Layer
    ) -> torch.Tensor:
        if self._prefix and not layer.softcap and (layer.window or self._longest) >= self._longest:
            return self._attend_to_prefix_once(query, memory, masks, layer)
        # One gather for all blocks has one scatter as its backward pass.
        memories = memory.index_select(0, torch.cat(self._keys)).split([*map(len, self._keys)])
        queries = query.split(self._query_counts, dim=2)
        outputs = []
        for asking, seen, mask in zip(queries, memories, masks, strict=True):
            output = masked_attention(*_by_key_head(asking, seen), mask, layer)
            outputs.append(output.reshape(asking.shape).transpose(1, 2))
        return torch.cat(outputs, dim=1)

    def _attend_to_prefix_once(
        self, query: torch.Tensor, memory: torch.Tensor, masks: list[torch.Tensor], layer: Layer
    ) -> torch.Tensor:
        """All nodes read the shared prefix in one call, and the blocks read only the rest."""

        def part(asking: torch.Tensor, seen: torch.Tensor, mask: torch.Tensor | None) -> _Part:
            output, log_total = attention_with_total(*_by_key_head(asking, seen), mask, layer)
            return output.reshape(asking.shape), log_total.reshape(*asking.shape[:-1], 1)

        prefix, queries = self._prefix, query.split(self._query_counts, dim=2)
        shared, shared_total = part(query, memory[:prefix], None)
        parts = [
            part(asking, memory.index_select(0, keys[prefix:]), mask[:, prefix:])
            for asking, keys, mask in zip(queries, self._keys, masks, strict=True)
        ]
        own, own_total = (torch.cat(each, dim=2) for each in zip(*parts, strict=True))
        return shared.lerp_(own, (own_total - shared_total).sigmoid().to(own.dtype)).transpose(1, 2)


def _by_key_head(
    query: torch.Tensor, memory: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Queries, keys and values, each [1, heads that have keys, places, width]."""
    keys, values = memory.to(query.dtype).permute(1, 2, 0, 3).chunk(2)
    return query.reshape(1, keys.shape[1], -1, query.shape[-1]), keys, values


class BatchedBlockPass(_Blocks):
    """For a GPU, which pays for every call: the blocks are padded to one size, for a single call.

    The work in Python grows with the new nodes only, not with all that they attend to.
    """

    def __init__(
        self, tree: PrefixTree, nodes: range, kv_cache: KVCache | None, device: torch.device
    ) -> None:
        super().__init__(tree, nodes, kv_cache)
        blocks = list(tree.branches(nodes, BATCHED_NODES, BATCHED_BRANCHES))
        paths = [[tree.path(branch[-1]) for branch in block] for block in blocks]
        seen = [np.flatnonzero(np.bincount(np.concatenate(some))) for some in paths]
        most_keys = -(-max(map(len, seen)) // KEY_ALIGNMENT) * KEY_ALIGNMENT
        most_nodes = max(sum(map(len, block)) for block in blocks)

        # Padding repeats a block's first node as a query, and is on no path as a key.
        keys, key_positions = np.zeros((2, len(blocks), most_keys), np.int64)
        queries, query_positions, branch_of = np.zeros((3, len(blocks), most_nodes), np.int64)
        on_path = np.zeros((len(blocks) * BATCHED_BRANCHES, most_keys), np.bool_)
        places = []
        for row, block in enumerate(blocks):
            own = range(block[0].start, block[-1].stop)
            keys[row, : len(seen[row])] = seen[row]
            queries[row] = own.start
            queries[row, : len(own)] = own
            query_positions[row] = tree.positions[own.start]
            query_positions[row, : len(own)] = tree.positions[own.start : own.stop]
            branch_of[row] = row * BATCHED_BRANCHES
            branch_of[row, : len(own)] += np.repeat(range(len(block)), [*map(len, block)])
            places.append(row * most_nodes + np.arange(len(own)))
            for number, path in enumerate(paths[row], row * BATCHED_BRANCHES):
                columns = np.searchsorted(seen[row], path)
                on_path[number, columns] = True
                key_positions[row, columns] = np.arange(len(path))

        self._keys = to_device(keys, device)
        self._queries = to_device(queries - nodes.start, device)
        self._places = to_device(np.concatenate(places), device)
        self._key_positions = to_device(key_positions, device)[:, None, :]
        self._query_positions = to_device(query_positions, device)[:, :, None]
        self._on_path = to_device(on_path, device)[to_device(branch_of, device)]

    def _visible(self, window: int | None) -> Iterator[torch.Tensor]:
        visible = self._on_path & (self._key_positions <= self._query_positions)
        if window:
            visible &= self._key_positions > self._query_positions - window
        yield visible[:, None]

    def _attend(
        self, query: torch.Tensor, memory: torch.Tensor, masks: list[torch.Tensor], layer: Layer
    ) -> torch.Tensor:
        _, heads, _, width = query.shape
        rows = len(self._keys)
        keys, values = memory[self._keys].permute(2, 0, 3, 1, 4)  # [rows, heads, keys, width]
        stacked = query[0][:, self._queries].transpose(0, 1).reshape(rows, keys.shape[1], -1, width)
        output = masked_attention(stacked, keys, values, masks[0], layer)
        by_node = output.reshape(rows, heads, -1, width).transpose(1, 2).flatten(0, 1)
        return by_node.index_select(0, self._places).unsqueeze(0)
