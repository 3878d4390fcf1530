"""Scores between right and wrong: for the style alone, and for the text inside it."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from types import SimpleNamespace

import regex

from styleicl.episodes.episode import Episode
from styleicl.errors import InputError
from styleicl.settings.base import Metric
from styleicl.styles.probes import Probe

Measure = Callable[[str, Sequence[str]], float]  # of a prediction and its references, from 0 to 1

STYLE = "style"
# Scripts without spaces count by character. ROUGE's own tokenizer drops all but ASCII.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_TOKEN = regex.compile(rf"[{_UNSPACED}]|[\w--[{_UNSPACED}]]+", regex.V1)


def load_measures(metrics: Sequence[Metric]) -> dict[str, Measure]:
    try:
        return {m.name: m.function or _library_measure(m.name) for m in metrics if m.name != STYLE}
    except ImportError as error:
        raise InputError(
            f"--metrics needs the package {error.name}. Add the extra: pip install '.[metrics]'"
        ) from None


def partial_credit(
    prediction: str,
    episode: Episode,
    probe: Probe,
    measures: Mapping[str, Measure],
    *,
    stopped: bool,
) -> dict[str, float]:
    scores = {}
    # Where the expected output fails the test itself, the test says nothing about this style.
    if _has_style(episode.query.output.strip(), episode, probe, stopped=True):
        scores[STYLE] = float(_has_style(prediction, episode, probe, stopped=stopped))
    bare = _unstyled(prediction, episode)
    references = [_unstyled(answer.strip(), episode) for answer in episode.query.answers]
    for name, measure in measures.items():
        score = measure(bare, references)
        if not (isinstance(score, Real) and 0 <= float(score) <= 1):
            raise InputError(f"The metric {name} gave {score!r}. Return a number from 0 to 1.")
        scores[name] = float(score)
    return scores


def _has_style(text: str, episode: Episode, probe: Probe, *, stopped: bool) -> bool:
    if probe.style.recognises:
        return probe.style.recognises(text)
    if episode.frame is None or not any(episode.frame):
        return False
    before, after = episode.frame
    inside = episode.inside_frame(text)
    if inside is None or (after and not stopped):
        return False
    if probe.style.per_token:
        marked = [word == episode.symbol for word in text.split()]
        return len(marked) > 1 and marked == [
            (n % 2 == 0) == bool(before) for n in range(len(marked))
        ]
    return bool(inside.strip()) and episode.symbol not in inside.split()


def _unstyled(text: str, episode: Episode) -> str:
    """So that copying the style earns nothing here, and missing it costs nothing."""
    if episode.frame is None:
        return text
    before, after = episode.frame
    text = episode.inside_frame(text) or text.removeprefix(before).removesuffix(after)
    if episode.symbol:
        text = regex.sub(rf" ?(?<!\w){regex.escape(episode.symbol)}(?!\w)", "", text)
    return text.strip()


def _library_measure(name: str) -> Measure:
    if name == "chrf":
        from sacrebleu.metrics.chrf import CHRF

        chrf = CHRF()
        return lambda text, references: min(1.0, chrf.sentence_score(text, references).score / 100)

    from rouge_score.rouge_scorer import RougeScorer

    kind = {"token-f1": "rouge1", "rouge-l": "rougeL"}[name]  # ROUGE-1's F-measure is token F1
    scorer = RougeScorer([kind], tokenizer=SimpleNamespace(tokenize=_tokens))
    return lambda text, references: float(scorer.score_multi(references, text)[kind].fmeasure)


def _tokens(text: str) -> list[str]:
    """Words, or where there are none, as in `:-)`, whatever stands between spaces."""
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold()) or text.split()
