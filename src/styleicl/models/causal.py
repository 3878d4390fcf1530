"""Greedy decoding for causal models: shared prefixes once, and drafts checked in one pass."""

from collections.abc import Sequence
from typing import Any

from styleicl.models.interface import Request
from styleicl.models.local import LocalModel, Row, greedy_choices
from styleicl.models.prefix_tree import PrefixTree, plant, shared_length
from styleicl.models.tree_attention import tree_logits, tree_size

Place = tuple[PrefixTree, int]

MIN_TRUNK = 48  # a shorter prefix is not worth a forward pass of its own


class CausalModel(LocalModel):
    _trunk: PrefixTree | None = None

    def batching_key(self, request: Request) -> Any:
        return request.prompt  # in alphabetical order, prompts that start alike are neighbours

    def _decode(self, rows: Sequence[Row]) -> None:
        device = self.network.device
        sequences = [row.prompt + row.draft for row in rows]
        planted = plant(sequences, tree_size(device), self._shared_trunk(rows))

        # A draft is a branch that is there already: a row walks along it for as long as the model
        # agrees, and grows a node of its own where it does not.
        standing: list[Place] = []
        wanted: dict[Place, None] = {}
        for row, (tree, path) in zip(rows, planted, strict=True):
            nodes = path[-len(row.draft) - 1 :]
            standing.append((tree, nodes[0]))
            wanted |= dict.fromkeys((tree, node) for node in nodes)

        choices: dict[Place, tuple[int, float]] = {}
        while wanted:
            logits = tree_logits(self.network, list(wanted), device, remember=True)
            choices.update(zip(wanted, greedy_choices(logits), strict=True))
            standing = [self._walk(*pair, choices) for pair in zip(rows, standing, strict=True)]
            wanted = dict.fromkeys(place for place in standing if place not in choices)

    def _walk(self, row: Row, place: Place, choices: dict[Place, tuple[int, float]]) -> Place:
        """Write as far as the model's choices are known, and return where the row then stands."""
        tree, node = place
        while not row.finished and (tree, node) in choices:
            self._write(row, *choices[tree, node])
            if not row.finished:
                child = tree.child(node, row.written[-1])
                # A node inside another prompt was computed without its logits.
                if child is None or (child < tree.computed and (tree, child) not in choices):
                    child = tree.grow(node, row.written[-1])
                node = child
        return tree, node

    def _shared_trunk(self, rows: Sequence[Row]) -> PrefixTree | None:
        """The whole lines that all prompts start with, kept computed from one call to the next."""
        prompts = [row.prompt for row in rows]
        shared = min(prompts)[: shared_length(min(prompts)[:-1], max(prompts))]
        while shared and not self._breaks_line(shared[-1]):
            shared.pop()
        if len(shared) < MIN_TRUNK:
            return None
        if self._trunk is None or self._trunk.tokens != shared:
            trunk = PrefixTree()
            last = trunk.add(shared)[-1]
            tree_logits(self.network, [(trunk, last)], self.network.device, remember=True)
            self._trunk = trunk
        return self._trunk
