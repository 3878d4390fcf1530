"""A style rewrites every output of an episode in the same way."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from random import Random
from typing import Literal

from styleicl.episodes.episode import ANY_ANSWER, Episode, EpisodeGroup
from styleicl.errors import InputError
from styleicl.prompts.segmentation import words
from styleicl.prompts.tokenizer import TextTokenizer
from styleicl.styles.symbols import Pool
from styleicl.tasks.task import Example, closed_labels

TokenUnit = Literal["token", "word"]

MAX_DRAWS = 200


@dataclass(frozen=True)
class Style:
    """Turns an episode into another.

    `rewrite(output, choices)` changes every output, the expected one too. It takes anything random
    from `choices`, such as `choices.symbol`, which is the same throughout an episode.
    """

    name: str
    rewrite: Callable[[str, "Choices"], str] | None = None
    _: KW_ONLY
    rearrange: Callable[[Episode, "Choices"], Episode] | None = None  # anything but the answer
    recognises: Callable[[str], bool] | None = None  # its outputs, where no frame marks them
    replaces_answer: bool = False  # then only a demonstration can reveal the right output
    per_token: bool = False


@dataclass(frozen=True)
class Styler:
    """Applies styles, with symbols that every tokenizer of the run can write."""

    pool: Pool
    tokenizers: Sequence[TextTokenizer] = ()
    token_unit: TokenUnit = "word"

    def apply(self, style: Style, group: EpisodeGroup) -> list[Episode]:
        choices = Choices(self, group)
        return [_restyle(episode, style, choices) for episode in group.episodes]

    def pieces(self, output: str, language: str) -> list[str]:
        if self.token_unit == "token":
            return self.tokenizers[0].pieces(output)
        return words(output, language)


class Choices:
    """The random choices of one episode. Each is made on first use and then kept."""

    def __init__(self, styler: Styler, group: EpisodeGroup) -> None:
        self.symbols: dict[str | None, str] = {}
        self._styler = styler
        self._group = group

    def pieces(self, output: str) -> list[str]:
        return self._styler.pieces(output, self._group.episodes[0].task.language)

    def random(self, purpose: str) -> Random:
        """A generator that starts alike whenever this episode asks for this purpose."""
        return Random(f"{purpose}/{self._group.key}")

    @cached_property
    def labels(self) -> list[str]:
        """The task's closed set of outputs, or else the outputs that it has."""
        task = self._group.episodes[0].task
        return closed_labels(task) or sorted({example.output for example in task.examples})

    @property
    def symbol(self) -> str:
        return self.symbol_for(None)

    def symbol_for(self, label: str | None) -> str:
        """A symbol that stands for this label and no other."""
        if label not in self.symbols:
            self.symbols[label] = self._draw(Random(f"symbol/{self._group.key}/{label}"))
        return self.symbols[label]

    def _draw(self, rng: Random) -> str:
        task = self._group.episodes[0].task
        texts = [task.instruction, *self.symbols.values()]
        for episode in self._group.episodes:
            for example in (*episode.demonstrations, episode.query, *self._group.unasked):
                texts += [example.input, *example.answers]
        taken = "\n".join(texts).casefold()
        for _ in range(MAX_DRAWS):
            symbol = self._styler.pool.draw(rng, task.language)
            writable = (tokens.can_write([symbol])[0] for tokens in self._styler.tokenizers)
            if symbol.casefold() not in taken and all(writable):
                return symbol
        raise InputError(
            f"Task {task.name}: in {MAX_DRAWS} draws, every symbol was in the episode already or "
            "could not be written by the model. Use a longer --word-list or another --pool."
        )


def _restyle(episode: Episode, style: Style, choices: Choices) -> Episode:
    episode = style.rearrange(episode, choices) if style.rearrange else episode
    if (rewrite := style.rewrite) is None:
        return replace(episode, style=style.name)

    def restyled(example: Example) -> Example:
        output, *alternatives = (rewrite(answer, choices) for answer in example.answers)
        options = tuple(rewrite(option, choices) for option in example.options)
        return Example(example.input, output, tuple(alternatives), options)

    demonstrations = tuple(map(restyled, episode.demonstrations))
    query = restyled(episode.query)
    frame = None
    if not style.replaces_answer:
        before, found, after = rewrite(ANY_ANSWER, choices).partition(ANY_ANSWER)
        frame = (before, after) if found else ("", "")
    return replace(
        episode,
        demonstrations=demonstrations,
        query=query,
        style=style.name,
        symbol=choices.symbols.get(episode.query.output if style.replaces_answer else None),
        frame=frame,
    )
