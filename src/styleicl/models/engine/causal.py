"""Greedy decoding for causal models: prefix caching, and speculative decoding of drafts."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from math import inf
from operator import eq
from typing import Any

import torch

from styleicl.models.engine.base import Engine, Row, greedy_choices
from styleicl.models.engine.kv_cache import KVCache
from styleicl.models.engine.prefix_tree import PrefixTree
from styleicl.models.engine.quantized import is_quantized
from styleicl.models.engine.teacher_forcing import Target
from styleicl.models.engine.tree_attention import tree_logits
from styleicl.models.hardware import to_device
from styleicl.models.interface import Request
from styleicl.prompts.tokenizer import TextTokenizer

Choices = dict[int, tuple[int, float]]  # by node: the likeliest next token and its log probability

MIN_CACHED_PREFIX = 48  # a shorter prefix is not worth a forward pass of its own
NODES_A_PASS_ON_CPU = 512  # more would spill the processor's cache
NODES_A_PASS_ON_GPU = 8192
# A pass over this few nodes waits for the weights to be read, so further guesses cost little.
FREE_NODES, LONGEST_DRAFT = 24, 6
KV_NUMBERS_ON_CPU = 2**28  # half a gigabyte in 16 bits


class CausalEngine(Engine):
    def __init__(self, network: Any, tokens: TextTokenizer) -> None:
        super().__init__(network, tokens)
        # The order of attention's sums depends on the batch. Rounding to eight bits would blow
        # float32's last digit up into other answers, and float64's never reaches it.
        quantized = is_quantized(network)
        self._kv_cache = KVCache(torch.float16, torch.float64) if quantized else KVCache()
        config = network.config.get_text_config()
        heads = getattr(config, "num_key_value_heads", config.num_attention_heads)
        width = getattr(config, "head_dim", 0) or config.hidden_size // config.num_attention_heads
        a_node = 2 * config.num_hidden_layers * heads * width
        self._most_nodes = KV_NUMBERS_ON_CPU / a_node if network.device.type == "cpu" else inf

    def batching_key(self, request: Request) -> Any:
        return request.prompt  # in alphabetical order, prompts that start alike are neighbours

    def _decode(self, rows: Sequence[Row]) -> None:
        for group in self._within_memory([row.prompt + row.draft for row in rows]):
            self._decode_together([rows[index] for index in group])

    def _decode_together(self, rows: Sequence[Row]) -> None:
        tree = self._tree_with_cached_prefix([row.prompt for row in rows])
        computed = len(tree)
        # A draft is a branch that is there already: a row walks along it for as long as the model
        # agrees, and grows a node of its own where it does not.
        paths = tree.add_all([row.prompt + row.draft for row in rows])
        answering = [path[len(row.prompt) - 1 :] for row, path in zip(rows, paths, strict=True)]
        standing = [nodes[0] for nodes in answering]
        wanted = {node for nodes in answering for node in nodes}

        choices: Choices = {}
        while wanted:
            for nodes, logits in self._compute(tree, computed, wanted):
                choices.update(zip(nodes, greedy_choices(logits), strict=True))
            computed = len(tree)
            standing = [
                self._walk(row, node, tree, computed, choices)
                for row, node in zip(rows, standing, strict=True)
            ]
            going = {
                node: row for row, node in zip(rows, standing, strict=True) if not row.finished
            }
            if going and (length := min(FREE_NODES // len(going) - 1, LONGEST_DRAFT)) > 0:
                for node, row in going.items():
                    tree.add(_copied_draft(row, length), node)
            wanted = set(range(computed, len(tree)))

    def _walk(self, row: Row, node: int, tree: PrefixTree, computed: int, choices: Choices) -> int:
        """Write as far as the model's choices are known, and return where the row then stands."""
        while not row.finished and node in choices:
            self._write(row, *choices[node])
            if not row.finished:
                child = tree.child(node, row.written[-1])
                # A node inside another prompt was computed without its logits.
                if child is None or (child < computed and child not in choices):
                    child = tree.grow(node, row.written[-1])
                node = child
        return node

    def _score(self, targets: Sequence[Target]) -> list[float]:
        scores: dict[int, float] = {}
        for group in self._within_memory([target.prompt + target.answer for target in targets]):
            found = self._score_together([targets[index] for index in group])
            scores.update(zip(group, found, strict=True))
        return [scores[index] for index in range(len(targets))]

    def _score_together(self, targets: Sequence[Target]) -> list[float]:
        tree = self._tree_with_cached_prefix([target.prompt for target in targets])
        computed = len(tree)
        paths = tree.add_all([target.prompt + target.answer[:-1] for target in targets])
        asked = defaultdict(list)  # by node: which target wants which token next
        for index, (target, path) in enumerate(zip(targets, paths, strict=True)):
            for node, token in zip(path[-len(target.answer) :], target.answer, strict=True):
                asked[node].append((index, token))

        scores = [0.0] * len(targets)
        for nodes, logits in self._compute(tree, computed, asked):
            found = [(i, *pair) for i, node in enumerate(nodes) for pair in asked.get(node, ())]
            if found:
                places, tokens = to_device(found, logits.device).T[::2]
                values = logits.float().log_softmax(-1)[places, tokens].tolist()
                for (_, index, _), value in zip(found, values, strict=True):
                    scores[index] += value
        return scores

    def _compute(
        self, tree: PrefixTree, start: int, wanted: Collection[int]
    ) -> Iterator[tuple[list[int], torch.Tensor]]:
        """Compute the nodes from `start` on. Each pass yields its wanted nodes and their logits."""
        device = self.network.device
        step = NODES_A_PASS_ON_CPU if device.type == "cpu" else NODES_A_PASS_ON_GPU
        for first in range(start, len(tree), step):
            nodes = range(first, min(first + step, len(tree)))
            some = [node for node in nodes if node in wanted] or [first]
            yield some, tree_logits(self.network, tree, nodes, some, device, self._kv_cache)

    def _tree_with_cached_prefix(self, prompts: Sequence[list[int]]) -> PrefixTree:
        """A tree of the whole lines that all prompts start with. Later calls find them computed."""
        prefix = min(prompts)[: _shared_length(min(prompts)[:-1], max(prompts))]
        while prefix and not self._breaks_line(prefix[-1]):
            prefix.pop()
        if len(prefix) < MIN_CACHED_PREFIX:
            prefix = []
        tree, cache = PrefixTree(), self._kv_cache
        tree.add(prefix)
        cache.prefix = prefix[: _shared_length(prefix, cache.prefix)]
        list(self._compute(tree, len(cache.prefix), wanted=()))
        cache.prefix = prefix
        return tree

    def _within_memory(self, sequences: Sequence[list[int]]) -> Iterator[list[int]]:
        """Their indices, in groups whose trees fit the KV cache's room beside what they share."""
        group: list[int] = []
        nodes = 0
        for index in sorted(range(len(sequences)), key=sequences.__getitem__):
            if group:
                own = sequences[index]
                nodes += len(own) - _shared_length(own, sequences[group[-1]])
            if nodes > self._most_nodes:
                yield group
                group, nodes = [], 0
            group.append(index)
        yield group


def _shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    return sum(takewhile(bool, map(eq, first, second)))


def _copied_draft(row: Row, length: int) -> list[int]:
    """What follows in the prompt where the answer's last tokens last stood: it may be a copy."""
    for size in (2, 1):
        ending = row.written[-size:]
        for end in range(len(row.prompt) - 1, len(ending) - 1, -1):
            if row.prompt[end - len(ending) : end] == ending:
                return row.prompt[end : end + min(length, row.limit - len(row.written) - 1)]
    return []
