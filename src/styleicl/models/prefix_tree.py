"""Token sequences merged where they start alike, so that a shared prefix is computed once."""

from collections.abc import Sequence

import numpy as np
import torch

ROOT = -1


class PrefixTree:
    """Nodes are tokens, numbered as they are added. A node attends to its ancestors only."""

    def __init__(self, trunk: "PrefixTree | None" = None) -> None:
        """An empty tree, or one that goes on from a trunk that has been computed."""
        self.tokens: list[int] = list(trunk.tokens) if trunk else []
        self.positions: list[int] = list(trunk.positions) if trunk else []
        self.computed = len(self.tokens)  # the nodes before this one have keys and values
        self._ancestry: list[int] = list(trunk._ancestry) if trunk else []  # a bit for each node
        self._children: dict[tuple[int, int], int] = {}
        # By layer: [2, key-value heads, room for nodes, head size]. A trunk's has no room to spare,
        # so the first write copies it.
        self._memory: dict[int, torch.Tensor] = (
            {layer: kept[:, :, : self.computed] for layer, kept in trunk._memory.items()}
            if trunk
            else {}
        )

    def __len__(self) -> int:
        return len(self.tokens)

    def child(self, parent: int, token: int) -> int | None:
        return self._children.get((parent, token))

    def grow(self, parent: int, token: int) -> int:
        node = self._children[parent, token] = len(self.tokens)
        self.tokens.append(token)
        self.positions.append(0 if parent == ROOT else self.positions[parent] + 1)
        self._ancestry.append((0 if parent == ROOT else self._ancestry[parent]) | 1 << node)
        return node

    def add(self, tokens: Sequence[int], parent: int = ROOT) -> list[int]:
        """The path of these tokens, growing the nodes that are missing."""
        path = []
        for token in tokens:
            node = self.child(parent, token)
            parent = self.grow(parent, token) if node is None else node
            path.append(parent)
        return path

    def visibility(self) -> torch.Tensor:
        """[nodes not yet computed, all nodes]: True where the first may attend to the second."""
        width = (len(self) + 7) // 8
        rows = b"".join(bits.to_bytes(width, "little") for bits in self._ancestry[self.computed :])
        packed = np.frombuffer(rows, np.uint8).reshape(-1, width)
        return torch.from_numpy(np.unpackbits(packed, 1, len(self), "little").view(bool))

    def remember(self, layer: int, new: torch.Tensor) -> torch.Tensor:
        """Store the new nodes' keys and values, and return those of all nodes."""
        kept = self._memory.get(layer)
        if kept is None or kept.shape[2] < len(self):
            larger = new.new_empty(2, new.shape[1], len(self) * 5 // 4 + 16, new.shape[3])
            if kept is not None:
                larger[:, :, : self.computed] = kept[:, :, : self.computed]
            kept = self._memory[layer] = larger
        kept[:, :, self.computed : len(self)] = new
        return kept[:, :, : len(self)]


def plant(
    sequences: Sequence[Sequence[int]], size: int, trunk: PrefixTree | None = None
) -> list[tuple[PrefixTree, list[int]]]:
    """Each sequence's tree, and its path there after the trunk, with which all must start.

    Attention costs the square of a tree's size, so trees are closed at about `size` new nodes, at
    a point where little would have to be computed again.
    """
    start = len(trunk) if trunk else 0
    size = max(size, start)
    planted = {}
    tree = PrefixTree(trunk)
    previous: Sequence[int] = ()
    for index in sorted(range(len(sequences)), key=lambda index: list(sequences[index])):
        rest = sequences[index][start:]
        shared = shared_length(previous, rest)
        if len(tree) - start >= size + 12 * shared:
            tree = PrefixTree(trunk)
        planted[index] = (tree, tree.add(rest, parent=start - 1))
        previous = rest
    return [planted[index] for index in range(len(sequences))]


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    differences = (i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
