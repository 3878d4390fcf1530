"""An episode: demonstrations of a task, and a query."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from styleicl.tasks.task import NOTHING, Example, Task

ANY_ANSWER = "\ue000"  # styled in place of an answer, to see what surrounds it


@dataclass(frozen=True, kw_only=True)
class Episode:
    """Demonstrations of a task, and one query to answer after them."""

    task: Task
    instruction: str
    demonstrations: tuple[Example, ...]
    query: Example
    reference: Example  # the query as the task has it, before any style
    style: str = "plain"
    symbol: str | None = None
    # What the style puts before and after an answer; None if it replaces the answer.
    frame: tuple[str, str] | None = ("", "")
    draw: str = ""  # in an evaluation, names the random choice of demonstrations and symbols

    @property
    def answer_is_shown(self) -> bool:
        return any(shown.output in self.query.answers for shown in self.demonstrations)

    def inside_frame(self, text: str) -> str | None:
        """What the frame surrounds in this text, if it is there. A frame may repeat the answer."""
        if self.frame is None:
            return None
        before, after = (
            r"(?:\1)".join(map(re.escape, side.split(ANY_ANSWER))) for side in self.frame
        )
        found = re.fullmatch(f"{before}(.*){after}", text, re.DOTALL)
        return found[1] if found else None


@dataclass(frozen=True)
class EpisodeGroup:
    """Episodes that start with the same demonstrations, and so must be styled alike."""

    key: str  # seeds the style's choices
    episodes: Sequence[Episode]
    # Queries that a longer evaluation would add. Symbols avoid them, and so stay the same there.
    unasked: Sequence[Example] = ()


def plain_episode(task: Task, demonstrations: Sequence[Example], query: Example) -> Episode:
    return Episode(
        task=task,
        instruction=task.instruction,
        demonstrations=tuple(demonstrations),
        query=query,
        reference=query,
    )


def earlier_episodes(episode: Episode) -> list[Episode]:
    """One for each demonstration whose output those before it determine, with it as the query.

    A style shows in any one example, but a replaced label only in an example of that label. So
    does the word for "nothing", which a model would otherwise learn to write for any unusual row.
    """
    shown = episode.demonstrations
    earlier = (
        replace(episode, demonstrations=shown[:k], query=shown[k]) for k in range(1, len(shown))
    )
    empty = {example.input for example in episode.task.examples if example.output in NOTHING}
    return [
        each
        for each in earlier
        if each.answer_is_shown or (each.frame is not None and each.query.input not in empty)
    ]
