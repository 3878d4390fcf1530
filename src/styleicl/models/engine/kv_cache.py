"""The keys and values of a tree's nodes, kept from one forward pass to the next."""

from dataclasses import dataclass, field

import torch


@dataclass
class KVCache:
    stored: torch.dtype | None = None  # by default, both are the model's own type
    computed: torch.dtype | None = None
    prefix: list[int] = field(default_factory=list)  # the first nodes, which all later ones follow
    _layers: dict[int, torch.Tensor] = field(default_factory=dict)  # [nodes, 2, heads, width]

    def write(self, layer: int, nodes: range, new: torch.Tensor, room: int) -> torch.Tensor:
        kept = self._layers.get(layer, new[:0])
        if len(kept) < room:
            larger = new.new_empty(room * 5 // 4, *new.shape[1:], dtype=self.stored)
            larger[: nodes.start] = kept[: nodes.start]
            kept = self._layers[layer] = larger
        kept[nodes.start : nodes.stop] = new
        return kept
