"""What the models that run in this process have in common, and the plain way to decode."""

import inspect
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import torch
from transformers import GenerationConfig

from styleicl.errors import InputError
from styleicl.models.engine.attention import without_cudnn_attention
from styleicl.models.engine.teacher_forcing import Target, answer_losses, decoder_start, padded
from styleicl.models.hardware import bound_cached_memory
from styleicl.models.interface import Answer, Request
from styleicl.prompts.templates import ChatPrompt
from styleicl.prompts.thoughts import empty_thought, mentions_thought, opened_thought
from styleicl.prompts.tokenizer import TextTokenizer

SCORED_TOGETHER = 16


@dataclass
class Row:
    """One request while it is being decoded."""

    prompt: list[int]
    draft: list[int]  # without its stop token, whose successor nobody needs
    limit: int
    multiline: bool = False
    written: list[int] = field(default_factory=list)
    log_probability: float = 0.0
    stopped: bool = False
    past_thought: bool = False

    @property
    def finished(self) -> bool:
        return self.stopped or len(self.written) >= self.limit


class Engine:
    """Decodes with transformers' `generate`, which serves every architecture."""

    def __init__(self, network: Any, tokens: TextTokenizer) -> None:
        self.network = network.eval()
        self.tokens = tokens
        saved = network.generation_config
        saved_ends = saved.eos_token_id if isinstance(saved.eos_token_id, list) else []
        self._ends = {tokens.tokenizer.eos_token_id, *(saved_ends or [saved.eos_token_id])} - {None}
        if tokens.causal and tokens.tokenizer.chat_template:
            self._ends.add(tokens.end_of_turn)
        self._breaks_line = cache(lambda token: "\n" in tokens.decode([token]))
        # A model's saved penalties and sampling would make decoding other than greedy.
        network.generation_config = GenerationConfig(
            decoder_start_token_id=None if tokens.causal else decoder_start(network),
            forced_bos_token_id=saved.forced_bos_token_id,
            pad_token_id=tokens.pad_id,
        )
        # Without these, padding shifts the positions (BART's decoder) or is read as text (RWKV).
        accepted = inspect.signature(type(network).forward).parameters
        self._can_pad = not tokens.causal or "position_ids" in accepted

    def generate(self, requests: Sequence[Request]) -> list[Answer]:
        rows = [self._row(request) for request in requests]
        pending = list(zip(rows, requests, strict=True))
        while pending:
            with torch.inference_mode(), without_cudnn_attention():
                self._decode([row for row, _ in pending])
            pending = [pair for pair in pending if self._skip_preamble(*pair)]
        bound_cached_memory(self.network.device)
        return [self._answer(row) for row in rows]

    def score(self, completions: Sequence[tuple[str, str]]) -> list[float]:
        bound_cached_memory(self.network.device)
        targets = [
            Target(self.tokens.prompt_ids(prompt), self.tokens.answer_ids(prompt, completion))
            for prompt, completion in completions
        ]
        with torch.inference_mode(), without_cudnn_attention():
            return self._score(targets) if targets else []

    def batching_key(self, request: Request) -> Any:
        return len(self.tokens.prompt_ids(request.prompt))

    def _skip_preamble(self, row: Row, request: Request) -> bool:
        """If the model began a thought or a blank line, move that to the prompt, to go on from."""
        text = self.tokens.decode(row.written)
        tag = opened_thought(text)
        blank = text.isspace() and isinstance(request.prompt, ChatPrompt)
        if tag and not row.past_thought and not mentions_thought(request.prompt):
            row.prompt = row.prompt + self.tokens.encode(empty_thought(tag))
            row.past_thought = True
        elif blank and len(row.written) < row.limit:
            row.prompt, row.limit = row.prompt + row.written, row.limit - len(row.written)
        else:
            return False
        row.written, row.draft, row.log_probability, row.stopped = [], [], 0.0, False
        return True

    def _score(self, targets: Sequence[Target]) -> list[float]:
        parts = (targets[i : i + SCORED_TOGETHER] for i in range(0, len(targets), SCORED_TOGETHER))
        return [-loss for part in parts for loss in answer_losses(self.network, part).tolist()]

    def _decode(self, rows: Sequence[Row]) -> None:
        # `generate` runs finished rows on, which could take a long one past the last position.
        alike = defaultdict(list)
        for row in rows:
            alike[row.limit, self._can_pad or len(row.prompt)].append(row)
        for some in alike.values():
            self._generate_together(some)

    def _generate_together(self, rows: Sequence[Row]) -> None:
        side = "left" if self.tokens.causal else "right"
        ids, real = padded([row.prompt for row in rows], self.network.device, side)

        def take_step(_: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            for row, choice in zip(rows, greedy_choices(scores), strict=True):
                if not row.finished:
                    self._write(row, *choice)
            return scores

        def finished(*_: Any, **__: Any) -> torch.Tensor:
            return torch.tensor([row.finished for row in rows], device=ids.device)

        self.network.generate(
            input_ids=ids,
            attention_mask=real.long(),
            max_new_tokens=rows[0].limit,
            logits_processor=[take_step],
            stopping_criteria=[finished],
        )

    def _write(self, row: Row, token: int, log_probability: float) -> None:
        row.written.append(token)
        row.log_probability += log_probability
        row.stopped = token in self._ends or (not row.multiline and self._breaks_line(token))

    def _row(self, request: Request) -> Row:
        draft = self.tokens.answer_ids(request.prompt, request.draft) if request.draft else []
        limit = request.max_new_tokens
        return Row(
            self.tokens.prompt_ids(request.prompt),
            draft[:-1][: limit - 1],
            limit,
            request.multiline,
        )

    def _answer(self, row: Row) -> Answer:
        unshown = {*self._ends, *self.tokens.answer_opening}
        text = self.tokens.decode([token for token in row.written if token not in unshown])
        return Answer(
            text if row.multiline else text.partition("\n")[0], row.stopped, row.log_probability
        )


def greedy_choices(logits: torch.Tensor) -> list[tuple[int, float]]:
    """For logits [places, vocabulary], the likeliest token at each and its log probability."""
    tokens = logits.argmax(dim=-1)
    # A few places at a time, so that no second copy of the logits is made.
    parts = logits.split(32 if logits.is_cpu else 512)
    log_probabilities = torch.cat(
        [part.log_softmax(-1, torch.float32).amax(-1) for part in parts]
    ).tolist()
    if not all(map(math.isfinite, log_probabilities)):
        raise InputError("The model's outputs are not finite numbers. Try --dtype float32.")
    return list(zip(tokens.tolist(), log_probabilities, strict=True))
