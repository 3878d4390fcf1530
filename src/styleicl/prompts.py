"""Templates: the one place where an episode becomes text."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from styleicl.episodes import Episode

FIELD_LABELS = {"en": ("Instruction", "Input", "Output"), "ja": ("指示", "入力", "出力")}

_ESCAPED = {"\n": "n", "\r": "r"}
_UNESCAPED = {letter: line_break for line_break, letter in _ESCAPED.items()}


@dataclass(frozen=True)
class Template:
    name: str
    repeats_instruction: bool

    def prompt(self, episode: Episode) -> str:
        """The episode up to the colon after which the model answers."""
        labels = FIELD_LABELS.get(episode.task.language, FIELD_LABELS["en"])
        instruction_label, input_label, output_label = labels
        answers = [*(completion(shown.output) for shown in episode.demonstrations), ""]
        lines: list[str] = []
        for example, answer in zip((*episode.demonstrations, episode.query), answers, strict=True):
            if episode.instruction and (self.repeats_instruction or not lines):
                lines.append(f"{instruction_label}: {escape(episode.instruction)}")
            lines += [f"{input_label}: {escape(example.input)}", f"{output_label}:{answer}"]
        return "\n".join(lines)

    def shorten(self, episode: Episode, fits: Callable[[str], bool]) -> Episode | None:
        """Drop whole demonstrations, the last first, until the prompt fits. None if none does."""
        for shots in range(len(episode.demonstrations), -1, -1):
            shorter = replace(episode, demonstrations=episode.demonstrations[:shots])
            if fits(self.prompt(shorter)):
                return shorter
        return None


TEMPLATES = {
    "compact": Template("compact", repeats_instruction=False),
    "paper": Template("paper", repeats_instruction=True),
}
DEFAULT_TEMPLATE = "compact"


def completion(output: str) -> str:
    """An output as it follows a prompt."""
    return f" {escape(output)}"


def escape(text: str) -> str:
    r"""Write line breaks as `\n` and `\r`. Backslashes are doubled only where they would clash."""

    def escaped(match: re.Match[str]) -> str:
        slashes, last = match.groups()
        return slashes * 2 + (f"\\{_ESCAPED[last]}" if last in _ESCAPED else last)

    return re.sub(r"(?<!\\)(\\*)([nr\n\r])", escaped, text)


def unescape(text: str) -> str:
    def unescaped(match: re.Match[str]) -> str:
        pairs, odd = divmod(len(match[1]), 2)
        return "\\" * pairs + (_UNESCAPED[match[2]] if odd else match[2])

    return re.sub(r"(?<!\\)(\\+)([nr])", unescaped, text)
