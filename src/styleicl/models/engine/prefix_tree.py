"""Token sequences merged where they start alike, so that a shared prefix is computed once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

ROOT = -1


@dataclass(frozen=True)
class Block:
    """Consecutive nodes, and the nodes that any of them attends to."""

    keys: list[int]
    visible: NDArray[np.bool_]  # [nodes, keys]


class PrefixTree:
    """Nodes are tokens, numbered as they are added. A node attends to itself and its ancestors."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.positions: list[int] = []
        self._parents: list[int] = []
        self._children: dict[tuple[int, int], int] = {}
        self._paths: dict[int, NDArray[np.int64]] = {}

    def __len__(self) -> int:
        return len(self.tokens)

    def child(self, parent: int, token: int) -> int | None:
        return self._children.get((parent, token))

    def grow(self, parent: int, token: int) -> int:
        node = self._children[parent, token] = len(self)
        self.tokens.append(token)
        self.positions.append(0 if parent == ROOT else self.positions[parent] + 1)
        self._parents.append(parent)
        return node

    def add(self, tokens: Sequence[int], parent: int = ROOT) -> list[int]:
        """The path of these tokens from `parent` on, growing the nodes that are missing."""
        path = []
        for token in tokens:
            node = self._children.get((parent, token))
            parent = self.grow(parent, token) if node is None else node
            path.append(parent)
        return path

    def add_all(self, sequences: Sequence[list[int]]) -> list[list[int]]:
        """Their paths. They are added in sorted order, which keeps relatives close together."""
        order = sorted(range(len(sequences)), key=sequences.__getitem__)
        paths = {index: self.add(sequences[index]) for index in order}
        return [paths[index] for index in range(len(sequences))]

    def leaf_paths(self) -> list[NDArray[np.int64]]:
        return [self.path(leaf) for leaf in sorted(set(range(len(self))) - set(self._parents))]

    def path(self, node: int) -> NDArray[np.int64]:
        """The nodes from the root to this one. It is remembered until a descendant extends it."""
        end, newer = node, []
        while node != ROOT and node not in self._paths:
            newer.append(node)
            node = self._parents[node]
        older = self._paths.pop(node, np.empty(0, np.int64))
        self._paths[end] = np.concatenate([older, np.array(newer[::-1], np.int64)])
        return self._paths[end]

    def branches(self, nodes: range, most_nodes: int, most_branches: int) -> Iterator[list[range]]:
        """Cut the nodes into blocks, and each block into stretches with no fork."""
        starts = [nodes.start]
        for node in range(nodes.start + 1, nodes.stop):
            forks = self._parents[node] != node - 1
            if node - starts[0] == most_nodes or (forks and len(starts) == most_branches):
                yield [*map(range, starts, [*starts[1:], node])]
                starts = [node]
            elif forks:
                starts.append(node)
        yield [*map(range, starts, [*starts[1:], nodes.stop])]

    def blocks(self, nodes: range, waste: int) -> Iterator[Block]:
        """Cut the nodes into blocks, each with about `waste` pairs that may have to be masked."""
        start = nodes.start
        while start < nodes.stop:
            keys = {ROOT}
            stop = start
            while (
                stop < nodes.stop and (stop - start) * (len(keys) - self.positions[start]) < waste
            ):
                node = stop
                while node not in keys:
                    keys.add(node)
                    node = self._parents[node]
                stop += 1
            yield self._block(sorted(keys)[1:], stop - start)
            start = stop

    def _block(self, keys: list[int], size: int) -> Block:
        ancestry = {ROOT: 0}  # a bit for each key
        for place, key in enumerate(keys):
            ancestry[key] = ancestry[self._parents[key]] | 1 << place
        width = (len(keys) + 7) // 8
        rows = b"".join(ancestry[node].to_bytes(width, "little") for node in keys[-size:])
        packed = np.frombuffer(rows, np.uint8).reshape(size, width)
        return Block(keys, np.unpackbits(packed, 1, len(keys), "little").view(np.bool_))
