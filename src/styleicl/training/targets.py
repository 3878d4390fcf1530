"""From tasks to the token ids that the Trainer reads."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from torch.utils.data import Dataset

from styleicl.console import count, first_few, log
from styleicl.episodes.episode import Episode, earlier_episodes, plain_episode
from styleicl.models.backends.huggingface import TransformersBackend
from styleicl.models.engine.teacher_forcing import Target
from styleicl.models.suitability import ROOM_FOR_SYMBOL, unwritable_examples
from styleicl.prompts.context import fit_to_context
from styleicl.prompts.templates import PromptFormat, escape
from styleicl.tasks.overlap import pair_hashes
from styleicl.tasks.splits import large_enough, refuse_evaluation_only
from styleicl.tasks.task import Example, Task
from styleicl.training.streams import Stream

SURVEYED = 300  # targets


@dataclass(frozen=True)
class FittedTarget:
    target: Target
    episode: Episode
    template: PromptFormat
    shots_drawn: int
    shots_used: int
    left_plain: bool  # its styled answer is too long, or cannot be written


class EpisodeTargets(Dataset[Target]):
    def __init__(
        self, stream: Stream, size: int, backend: TransformersBackend, template: PromptFormat
    ) -> None:
        self._stream = stream
        self._size = size
        self._backend = backend
        self._template = template
        self._every_answer = stream.recipe.loss_on_every_answer and backend.causal

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: int) -> Target:
        if index >= self._size:
            raise IndexError(index)
        return self.fitted(index).target

    def survey(self) -> list[FittedTarget]:
        """How the first targets fit the model."""
        return [self._last_answer(index) for index in range(min(self._size, SURVEYED))]

    def fingerprint(self) -> str:
        """Tells apart two styles or templates of the user's own that have the same name."""
        targets = (self._last_answer(index).target for index in range(min(self._size, 60)))
        first = [(target.prompt, target.answer) for target in targets]
        return hashlib.sha256(repr(first).encode()).hexdigest()[:16]

    def seen(self) -> tuple[set[str], set[str]]:
        """The names of the tasks that these targets show, and the hashes of their pairs."""
        episodes = map(self._stream.unstyled, range(self._size))
        shown = {
            (e.task.name, example) for e in episodes for example in (*e.demonstrations, e.query)
        }
        return {name for name, _ in shown}, {pair_hashes(example)[0] for _, example in shown}

    def fitted(self, index: int) -> FittedTarget:
        fit = self._last_answer(index)
        if not self._every_answer:
            return fit
        earlier = self._earlier_answers(fit.episode, fit.template, fit.target.prompt)
        return replace(fit, target=replace(fit.target, earlier=tuple(earlier)))

    def _last_answer(self, index: int) -> FittedTarget:
        """With loss on the query's answer only. Placing the others takes most of the time."""
        drawn, styled = self._stream[index], None
        learned = (*drawn.demonstrations, drawn.query) if self._every_answer else [drawn.query]
        if all(self._backend.can_write([escape(example.output) for example in learned])):
            styled = self._fit(drawn, self._stream.template(index, self._template))
        fitted = styled or self._fit(self._stream.unstyled(index), self._template)
        assert fitted  # `trainable` kept only the rows that fit and can be written
        episode, target = fitted
        template = self._stream.template(index, self._template) if styled else self._template
        shots = len(drawn.demonstrations), len(episode.demonstrations)
        return FittedTarget(target, episode, template, *shots, not styled)

    def _fit(self, episode: Episode, template: PromptFormat) -> tuple[Episode, Target] | None:
        tokens = self._backend.tokens
        completion = template.completion(episode.query.output)
        answer = tokens.answer_ids(template.prompt(episode), completion)
        fitted = fit_to_context(episode, template, self._backend, len(answer))
        if fitted is None:
            return None
        return fitted[0], Target(tokens.prompt_ids(fitted[1]), answer)

    def _earlier_answers(
        self, episode: Episode, template: PromptFormat, ids: list[int]
    ) -> Iterator[int]:
        """Their places in `ids`, for those that stand there as the model would write them."""
        tokens = self._backend.tokens
        for earlier in earlier_episodes(episode):
            prompt = template.prompt(earlier)
            start = tokens.prompt_ids(prompt)
            whole = start + tokens.answer_ids(prompt, template.completion(earlier.query.output))
            # The stop token may merge with what follows it, as one line break does with another.
            for end in (len(whole), len(whole) - 1):
                if ids[:end] == whole[:end]:
                    yield from range(len(start), end)
                    break


def trainable(
    tasks: Sequence[Task], backend: TransformersBackend, template: PromptFormat, shots: int
) -> list[Task]:
    """The tasks without the rows that this model cannot learn from, each kind of loss named."""
    refuse_evaluation_only(tasks)
    tasks = large_enough(tasks, shots)
    unwritable = unwritable_examples(backend, tasks, then="They are left out of training.")
    too_long = []

    def usable(task: Task, example: Example) -> bool:
        alone = template.prompt(plain_episode(task, (), example)) + example.output
        if not backend.fits(alone, ROOM_FOR_SYMBOL):
            too_long.append(f"{example.input[:30]!r} in {task.name}")
            return False
        return example not in unwritable

    def usable_part(task: Task) -> Task:
        # A character takes four bytes at most, and so four tokens, so short rows surely fit.
        longest = 4 * max(len(e.input) + len(e.output) for e in task.examples)
        bare = template.prompt(plain_episode(task, (), Example("", "")))
        if not unwritable and backend.fits(bare, longest + ROOM_FOR_SYMBOL) and backend.causal:
            return task
        return replace(task, examples=tuple(e for e in task.examples if usable(task, e)))

    kept = list(map(usable_part, tasks))
    if too_long:
        log.warning(
            "Leaving out %s longer than the model's %d tokens: %s.",
            *(count(len(too_long), "row"), backend.max_length, first_few(too_long)),
        )
    return large_enough(kept, shots)
