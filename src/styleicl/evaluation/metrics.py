"""The metrics of one prediction: exact match, and what kind of miss a wrong prediction is."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Literal

from styleicl.episodes.episode import Episode

Miss = Literal["wrong-style", "wrong-answer", "both-wrong", "did-not-stop", "unclassified"]
MISSES: dict[Miss, str] = {
    "wrong-style": "right answer, wrong style",
    "wrong-answer": "wrong answer, right style",
    "both-wrong": "both wrong",
    "did-not-stop": "did not stop",
    "unclassified": "wrong, style unknown",
}


def classify(
    prediction: str,
    episode: Episode,
    *,
    stopped: bool,
    recognises: Callable[[str], bool] | None = None,
) -> Miss | None:
    """None for an exact match."""
    if not stopped:
        return "did-not-stop"
    if prediction in (answer.strip() for answer in episode.query.answers):
        return None
    bare = prediction.replace(episode.symbol, " ") if episode.symbol else prediction
    references = episode.reference.answers
    if _squashed(bare) in map(_squashed, references):
        return "wrong-style"
    in_style = recognises or partial(_in_style, episode=episode)
    if episode.frame is not None and not in_style(episode.query.output.strip()):
        return "unclassified"  # the style depends on the answer, so no frame tells it
    if in_style(prediction):
        return "wrong-answer"
    holds_answer = any(re.search(rf"(?<!\w){re.escape(right)}(?!\w)", bare) for right in references)
    return "wrong-style" if holds_answer else "both-wrong"


def matches_after_nfkc(prediction: str, episode: Episode) -> bool:
    """The lenient score, in which `３０` is `30`."""
    return _nfkc(prediction) in map(_nfkc, episode.query.answers)


def _in_style(prediction: str, episode: Episode) -> bool:
    if episode.frame is None:
        return any(prediction == shown.output for shown in episode.demonstrations)
    return episode.inside_frame(prediction) is not None


def _nfkc(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip()


def _squashed(text: str) -> str:
    return "".join(_nfkc(text).casefold().split())
